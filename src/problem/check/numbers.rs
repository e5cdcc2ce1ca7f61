//! Reads tokens as numbers, and decides when two different ones count as the same.

/// Returns whether two numbers differ by at most `tolerance`, or by at most that part of the
/// expected one.
pub fn are_within(expected: &[u8], got: &[u8], tolerance: f64) -> bool {
    let (Some(a), Some(b)) = (number(expected), number(got)) else {
        return false;
    };
    // Whole numbers are subtracted exactly, since two long ones can round to the same float.
    let error = match (parsed::<i128>(expected), parsed::<i128>(got)) {
        (Some(a), Some(b)) => a.abs_diff(b) as f64,
        _ => (a - b).abs(),
    };
    let allowed = tolerance * a.abs().max(1.0);
    // A float is not quite the decimal that was written, and that must not fail an exact difference.
    let rounding = 2.0 * f64::EPSILON * a.abs().max(b.abs());
    error <= allowed + rounding.min(allowed / 1000.0)
}

/// Reads a token as a number, which `nan` and `inf` are not.
pub fn number(token: &[u8]) -> Option<f64> {
    parsed(token).filter(|number: &f64| number.is_finite())
}

pub fn parsed<T: std::str::FromStr>(token: &[u8]) -> Option<T> {
    std::str::from_utf8(token).ok()?.parse().ok()
}

/// Returns whether a token is a number with no decimal point and no exponent.
pub fn is_an_integer(token: &[u8]) -> bool {
    number(token).is_some() && !token.iter().any(|byte| b".eE".contains(byte))
}

/// Returns whether `got` is what a signed or an unsigned integer of that many `bits` makes of the
/// whole number `expected`, which does not fit it.
pub fn is_wrapped(expected: &[u8], got: &[u8], bits: u32) -> bool {
    let digits = expected.strip_prefix(b"-").unwrap_or(expected);
    let (Some(got), true) = (parsed::<i128>(got), digits.iter().all(u8::is_ascii_digit)) else {
        return false;
    };
    let (range, sign) = (1_i128 << bits, if digits == expected { 1 } else { -1 });
    let add_digit = |sum: i128, digit: &u8| (10 * sum + i128::from(digit - b'0')) % range;
    let remainder = sign * digits.iter().fold(0, add_digit);
    parsed(expected) != Some(got)
        && (-range / 2..range).contains(&got)
        && (remainder - got) % range == 0
}
