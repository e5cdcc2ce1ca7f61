//! When two different tokens count as the same, and how near a wrong output comes to the answer.

use crate::message::{say, Message};

/// Decimals that are this near may differ only in how they were rounded.
const NEAR: f64 = 1e-4;

#[derive(Clone, Copy, PartialEq)]
pub enum Leeway {
    None,
    /// Numbers may differ by so much, absolutely or relatively.
    Tolerance(f64),
    /// To find out what a wrong output is like.
    Like(Likeness),
}

/// A kind of wrong output that another problem might take.
#[derive(Clone, Copy, PartialEq)]
pub enum Likeness {
    NearDecimals,
    /// Each line has as many tokens as the answer's, with numbers where it has numbers.
    SameShape,
}

impl Leeway {
    /// Of two tokens that differ. One is empty if its text has ended.
    pub(super) fn allows(self, expected: &[u8], got: &[u8]) -> bool {
        match self {
            Self::None => false,
            Self::Tolerance(tolerance) => are_within(expected, got, tolerance),
            Self::Like(Likeness::NearDecimals) => {
                (expected.contains(&b'.') || got.contains(&b'.')) && are_within(expected, got, NEAR)
            }
            Self::Like(Likeness::SameShape) => {
                let shape = |token: &[u8]| (token.is_empty(), number(token).is_some());
                shape(expected) == shape(got)
            }
        }
    }
}

impl Likeness {
    /// The option that would judge such an output rightly, if the problem takes it.
    pub fn option(self) -> Message {
        match self {
            Self::NearDecimals => say!(
                "The numbers are very near the answer's. If the problem allows an error, give it, as in \
                 `--tolerance 1e-6`.",
                "수가 정답과 아주 가깝습니다. 오차를 허용하는 문제라면 `--tolerance 1e-6`처럼 허용 오차를 \
                 알려 주세요.",
            ),
            Self::SameShape => say!(
                "The output has the answer's shape. If the problem has several right answers, judge it \
                 with `--checker PROGRAM`.",
                "출력 형식은 정답과 같습니다. 답이 여러 개인 문제라면 `--checker 프로그램`으로 채점하세요.",
            ),
        }
    }
}

fn are_within(expected: &[u8], got: &[u8], tolerance: f64) -> bool {
    let (Some(a), Some(b)) = (number(expected), number(got)) else {
        return false;
    };
    // Two long whole numbers can round to one float.
    let error = match (parsed::<i128>(expected), parsed::<i128>(got)) {
        (Some(a), Some(b)) => a.abs_diff(b) as f64,
        _ => (a - b).abs(),
    };
    error <= tolerance * a.abs().max(b.abs()).max(1.0)
}

/// `nan` and `inf` are not numbers.
fn number(token: &[u8]) -> Option<f64> {
    parsed(token).filter(|number: &f64| number.is_finite())
}

fn parsed<T: std::str::FromStr>(token: &[u8]) -> Option<T> {
    std::str::from_utf8(token).ok()?.parse().ok()
}
