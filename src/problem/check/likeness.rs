//! When two different tokens count as the same, and how near a wrong output comes to the answer.

use crate::message::{say, Message};

/// Decimals that are this near may differ only in how they were rounded.
const NEAR: f64 = 1e-4;

/// A kind of wrong output that is worth a word.
#[derive(Clone, Copy, PartialEq)]
pub enum Likeness {
    /// It has decimals where the answer has integers.
    DecimalForInteger,
    NearDecimals,
    /// Several tokens differ, but each line has as many as the answer's, with numbers where it has numbers.
    SameShape,
}

impl Likeness {
    /// The nearest first.
    pub const ALL: [Self; 3] = [Self::DecimalForInteger, Self::NearDecimals, Self::SameShape];

    /// Of two tokens that differ. One is empty if its text has ended.
    pub fn allows(self, expected: &[u8], got: &[u8]) -> bool {
        let is_integer = |token: &[u8]| {
            number(token).is_some() && !token.iter().any(|byte| b".eE".contains(byte))
        };
        match self {
            Self::DecimalForInteger => {
                is_integer(expected) && number(got).is_some() && !is_integer(got)
            }
            Self::NearDecimals => !is_integer(expected) && are_within(expected, got, NEAR),
            Self::SameShape => {
                let shape =
                    |token: &[u8]| (token.is_empty(), number(token).is_some(), is_integer(token));
                shape(expected) == shape(got)
            }
        }
    }

    /// So many tokens must differ. One wrong number is no sign of another right answer.
    pub fn least_differences(self) -> usize {
        1 + usize::from(self == Self::SameShape)
    }

    /// It names no tolerance: one that is not the page's could pass a real bug.
    pub fn remark(self) -> Message {
        match self {
            Self::DecimalForInteger => say!(
                "It prints a decimal where the answer is an integer.",
                "정답은 정수인데 소수를 출력합니다.",
            ),
            Self::NearDecimals => say!(
                "The numbers are very near the answer's. If the problem's page allows an error, give that \
                 very figure with `--tolerance`. If it allows none, the digits must match.",
                "수가 정답과 아주 가깝습니다. 문제에 허용 오차가 적혀 있다면 그 값을 그대로 `--tolerance` 옵션으로 \
                 알려 주세요. 적혀 있지 않다면 자릿수까지 같아야 합니다.",
            ),
            Self::SameShape => say!(
                "The output has the answer's shape. If the problem has several right answers, judge it \
                 with `--checker PROGRAM`.",
                "출력 형식은 정답과 같습니다. 답이 여러 개인 문제라면 `--checker 프로그램`으로 채점하세요.",
            ),
        }
    }
}

/// Whether two numbers differ by at most `tolerance`, or by at most that part of the expected one.
pub fn are_within(expected: &[u8], got: &[u8], tolerance: f64) -> bool {
    let (Some(a), Some(b)) = (number(expected), number(got)) else {
        return false;
    };
    // Two long whole numbers can round to one float.
    let error = match (parsed::<i128>(expected), parsed::<i128>(got)) {
        (Some(a), Some(b)) => a.abs_diff(b) as f64,
        _ => (a - b).abs(),
    };
    let allowed = tolerance * a.abs().max(1.0);
    // A float is not quite the decimal that was written, and that must not fail an exact difference.
    let rounding = 2.0 * f64::EPSILON * a.abs().max(b.abs());
    error <= allowed + rounding.min(allowed / 1000.0)
}

/// `nan` and `inf` are not numbers.
fn number(token: &[u8]) -> Option<f64> {
    parsed(token).filter(|number: &f64| number.is_finite())
}

fn parsed<T: std::str::FromStr>(token: &[u8]) -> Option<T> {
    std::str::from_utf8(token).ok()?.parse().ok()
}
