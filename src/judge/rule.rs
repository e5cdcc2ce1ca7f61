//! Decides whether an output is right.

use std::io::Read;

use anyhow::Result;

use super::checker::Checker;
use crate::escape::quoted;
use crate::message::{say, Message};
use crate::problem::cases::Case;
use crate::problem::check::{self, are_within, Likeness};
use crate::problem::verdict::Verdict;
use crate::run::excerpt::Excerpt;
use crate::run::{Printed, Runner};
use crate::text::LineEnds;

/// The rule for an output. With neither a checker nor a tolerance, it must be the answer.
#[derive(Default)]
pub struct Rule {
    pub checker: Option<Checker>,
    /// How far the numbers of an output may be from the answer's.
    pub tolerance: Option<f64>,
}

impl Rule {
    /// Returns whether an output must be the answer itself.
    pub fn is_exact(&self) -> bool {
        self.checker.is_none() && self.tolerance.is_none()
    }

    /// Returns the verdict on `output` for `case`, and the reason for it. A checker is first probed
    /// on one of `others`, if that has a longer answer.
    pub fn check(
        &self,
        runner: &mut Runner,
        case: &Case,
        output: &Printed,
        others: &[Case],
    ) -> Result<(Verdict, Option<Message>)> {
        if let Some(checker) = &self.checker {
            if let Some(ruling) = checker.check(runner, case, output, others)? {
                return Ok(ruling);
            }
        }
        if case.answer.is_none() {
            let output = quoted(Excerpt::start(output.open()?)?.text());
            let reason = say!(
                "there is no answer to hold {output} against",
                "정답이 없어서 출력 {output}의 정오는 알 수 없습니다"
            );
            return Ok((Verdict::NotJudged, Some(reason)));
        }
        let output = || output.open().map(LineEnds::new);
        let allows = &mut |expected: &[u8], got: &[u8]| {
            self.tolerance
                .is_some_and(|tolerance| are_within(expected, got, tolerance))
        };
        let Some(difference) = check::compare(case.open_answer()?, output()?, allows)? else {
            return Ok((Verdict::Accepted, None));
        };
        let reason = difference.describe(case.open_answer()?, output()?)?;
        Ok((difference.verdict, Some(reason)))
    }

    /// Finds how the wrong `output` differs from the answer of `case`.
    pub fn likeness(&self, case: &Case, output: &Printed) -> Result<Option<Likeness>> {
        let output = || output.open().map(LineEnds::new);
        if let Some(wrapped) = Likeness::wrapped(case.open_answer()?, output()?) {
            return Ok(Some(wrapped));
        }
        let (mut expected, mut got) = (Vec::new(), Vec::new());
        case.open_answer()?
            .take(Likeness::LONGEST)
            .read_to_end(&mut expected)?;
        output()?.take(Likeness::LONGEST).read_to_end(&mut got)?;
        let is_whole = (expected.len().max(got.len()) as u64) < Likeness::LONGEST;
        let likeness = Likeness::between(
            &String::from_utf8_lossy(&expected),
            &String::from_utf8_lossy(&got),
        );
        // With a checker or a tolerance, the output need not be the answer itself.
        let must_match = self.is_exact() && is_whole;
        Ok(likeness
            .filter(|&likeness| must_match || (likeness == Likeness::Nothing && got.is_empty())))
    }
}
