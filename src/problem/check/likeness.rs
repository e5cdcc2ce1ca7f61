//! Finds how a wrong output differs from the answer, where that can be said in a sentence.

use std::io::Read;

use super::compare;
use super::numbers::{are_within, is_an_integer, is_wrapped, number, parsed};
use crate::message::{say, Message};

/// Decimals that are this near may differ only in how they were rounded.
const NEAR: f64 = 1e-4;

/// A way in which a wrong output can resemble the answer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Likeness {
    /// It is empty, or only whitespace.
    Nothing,
    /// It has decimals where the answer has integers.
    DecimalForInteger,
    NearDecimals,
    /// Each number that differs is the answer's, wrapped to this many bits.
    Wrapped(u32),
    /// It has the answer's lines in another order.
    Reordered,
    /// Each of its numbers is this much more than the answer's.
    OffBy(i128),
    /// It has the whole answer, and other text before that.
    TextBefore,
    /// It starts with the whole answer, and goes on.
    TextAfter,
    /// Several tokens differ, but each line has as many as the answer's, with numbers where it has numbers.
    SameShape,
}

impl Likeness {
    /// A text of more bytes than this is not looked at, since both texts are held in memory.
    pub const LONGEST: u64 = 1 << 20;

    /// Returns the plainest likeness that a wrong `output` has to the `answer`.
    pub fn between(answer: &str, output: &str) -> Option<Self> {
        // This counts the tokens that differ, if the texts are otherwise the same and `allows` takes each.
        let differences = |allows: &dyn Fn(&[u8], &[u8]) -> bool| {
            let mut count = 0;
            let difference = compare(
                answer.as_bytes(),
                output.as_bytes(),
                &mut |expected, got| {
                    count += 1;
                    allows(expected, got)
                },
            );
            matches!(difference, Ok(None)).then_some(count)
        };
        let is_a_decimal = |token: &[u8]| number(token).is_some() && !is_an_integer(token);
        let shape = |token: &[u8]| (token.is_empty(), is_an_integer(token), is_a_decimal(token));

        if output.trim().is_empty() {
            Some(Self::Nothing)
        } else if differences(&|expected, got| is_an_integer(expected) && is_a_decimal(got))
            .is_some()
        {
            Some(Self::DecimalForInteger)
        } else if differences(&|expected, got| {
            is_a_decimal(expected) && are_within(expected, got, NEAR)
        })
        .is_some()
        {
            Some(Self::NearDecimals)
        } else if sorted_lines(answer) == sorted_lines(output) {
            Some(Self::Reordered)
        } else {
            // One wrong number is no sign of another right answer.
            let has_its_shape =
                differences(&|expected, got| shape(expected) == shape(got)) > Some(1);
            let likeness = offset(answer, output).or_else(|| surroundings(answer, output));
            likeness.or(has_its_shape.then_some(Self::SameShape))
        }
    }

    /// Finds whether a wrong `output` is the `answer` with its large numbers wrapped. The texts may
    /// have any length.
    pub fn wrapped(answer: impl Read, output: impl Read) -> Option<Self> {
        let (mut widths, mut is_all_zero) = (vec![32, 64], true);
        let difference = compare(answer, output, &mut |expected, got| {
            widths.retain(|&bits| is_wrapped(expected, got, bits));
            is_all_zero &= got == b"0";
            !widths.is_empty()
        });
        // A program prints 0 for many other reasons.
        let is_shown = matches!(difference, Ok(None)) && !is_all_zero;
        widths
            .first()
            .filter(|_| is_shown)
            .map(|&bits| Self::Wrapped(bits))
    }

    /// Returns whether it says what is wrong with the output. Otherwise it only says what might be.
    pub fn is_a_fault(self) -> bool {
        !matches!(self, Self::NearDecimals | Self::SameShape)
    }

    /// Puts it in words. They name no tolerance: one that is not the page's could pass a real bug.
    /// A checker or a tolerance is suggested only if the problem may have several right answers.
    pub fn remark(self, has_one_answer: bool) -> Option<Message> {
        Some(match self {
            Self::SameShape if has_one_answer => return None,
            Self::Reordered if has_one_answer => say!(
                "It prints the right lines in another order.",
                "줄의 내용은 맞지만 순서가 다릅니다.",
            ),
            Self::NearDecimals if has_one_answer => say!(
                "The numbers are very near the answer's, but this problem wants every digit to match.",
                "수가 정답과 아주 가깝지만, 이 문제는 자릿수까지 같아야 합니다.",
            ),
            Self::Wrapped(bits) => say!(
                "The output is the answer wrapped to {bits} bits: the answer does not fit the type that \
                 holds or prints it. Use a wider type.",
                "출력은 정답을 {bits}비트로 자른 값입니다. 정답이 그 값을 담거나 출력하는 자료형의 범위를 넘으니, \
                 더 큰 자료형을 쓰세요.",
            ),
            Self::Nothing => say!("It prints nothing where it fails.", "틀린 테스트에서 아무것도 출력하지 않습니다."),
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
            Self::Reordered => say!(
                "It prints the right lines in another order. If the problem allows any order, judge it with \
                 `--checker PROGRAM`.",
                "줄의 내용은 맞지만 순서가 다릅니다. 순서가 상관없는 문제라면 `--checker 프로그램`으로 채점하세요.",
            ),
            Self::OffBy(more) => {
                let amount = more.unsigned_abs();
                let way = if more > 0 { say!("high", "큽니다") } else { say!("low", "작습니다") };
                say!(
                    "Where it fails, every number is {amount} too {way}.",
                    "틀린 테스트에서는 모든 수가 정답보다 {amount}만큼 {way:#}.",
                )
            }
            Self::TextBefore => say!(
                "There is text before the answer. A prompt, a label or a debugging line counts as output.",
                "정답 앞에 다른 내용이 출력됩니다. 안내 문구, 설명, 디버그 출력도 모두 출력으로 칩니다.",
            ),
            Self::TextAfter => say!(
                "The answer is there, but the output goes on after it.",
                "정답 뒤에 다른 내용이 더 출력됩니다.",
            ),
            Self::SameShape => say!(
                "The output has the answer's shape. If the problem has several right answers, judge it \
                 with `--checker PROGRAM`.",
                "출력 형식은 정답과 같습니다. 답이 여러 개인 문제라면 `--checker 프로그램`으로 채점하세요.",
            ),
        })
    }
}

fn sorted_lines(text: &str) -> Vec<&str> {
    let mut lines = Vec::from_iter(text.trim_end().lines().map(str::trim_end));
    lines.sort_unstable();
    lines
}

/// Finds whether the two texts are whole numbers that all differ by one amount.
fn offset(answer: &str, output: &str) -> Option<Likeness> {
    let numbers = |text: &str| {
        let tokens = text.split_ascii_whitespace();
        Option::<Vec<i128>>::from_iter(tokens.map(|token| parsed(token.as_bytes())))
    };
    let (expected, got) = (numbers(answer)?, numbers(output)?);
    let mut differences = got
        .iter()
        .zip(&expected)
        .map(|(got, expected)| got.checked_sub(*expected));
    let first = differences.next()??;
    let is_constant = got.len() == expected.len() && differences.all(|other| other == Some(first));
    (is_constant && first != 0).then_some(Likeness::OffBy(first))
}

/// Finds whether the output starts or ends with the whole answer, and not in the middle of a number or a word.
fn surroundings(answer: &str, output: &str) -> Option<Likeness> {
    let spaced = |text: &str| Vec::from_iter(text.split_ascii_whitespace()).join(" ");
    let (answer, output) = (spaced(answer), spaced(output));
    let is_a_break = |c: char| !c.is_alphanumeric() && !".-".contains(c);
    if output
        .strip_suffix(&answer)
        .is_some_and(|before| before.ends_with(is_a_break))
    {
        return Some(Likeness::TextBefore);
    }
    let after = output.strip_prefix(&answer)?;
    after.starts_with(is_a_break).then_some(Likeness::TextAfter)
}

#[cfg(test)]
mod tests {
    use super::Likeness::{self, *};

    #[test]
    fn each_likeness_is_found_and_none_is_made_up() {
        for (answer, output, likeness) in [
            ("7", " \n", Some(Nothing)),
            ("7", "7.0", Some(DecimalForInteger)),
            ("0.33333", "0.333333", Some(NearDecimals)),
            ("a 1\nb 2\n", "b 2 \na 1", Some(Reordered)),
            ("1\n2\n3", "0\n1\n2", Some(OffBy(-1))),
            ("1\n2", "N: 1\n2\n", Some(TextBefore)),
            ("92", "answer=92", Some(TextBefore)),
            ("92", "92\ndone", Some(TextAfter)),
            ("1 2", "3 5", Some(SameShape)),
            ("1 2", "1 3", None),
            ("1 2", "-1 2", None),
            ("1 2", "1 25", None),
            ("YES", "NO", None),
            ("1 2", "2", None),
        ] {
            assert_eq!(Likeness::between(answer, output), likeness, "{output}");
        }
    }

    #[test]
    fn a_wrapped_answer_is_found_at_either_width_and_sign() {
        for (answer, output, bits) in [
            ("1 10000000000", "1 1410065408", Some(32)),
            ("3000000000", "-1294967296", Some(32)),
            ("-3000000000", "1294967296", Some(32)),
            ("51090942171709440000", "-4249290049419214848", Some(64)),
            ("51090942171709440000", "14197454024290336768", Some(64)),
            ("10000000000 5", "1410065408 6", None),
            ("10000000000", "5705032704", None),
            ("4294967296", "0", None),
            ("7", "07", None),
        ] {
            let found = Likeness::wrapped(answer.as_bytes(), output.as_bytes());
            assert_eq!(found, bits.map(Wrapped), "{output}");
        }
    }
}
