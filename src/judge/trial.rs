//! One program on one case.

use anyhow::Result;

use super::checker::Checker;
use super::outcome::{Outcome, Texts};
use crate::message::{say, Message};
use crate::problem::cases::Case;
use crate::problem::verdict::Verdict;
use crate::problem::{check, Problem};
use crate::program::Program;
use crate::run::excerpt::Excerpt;
use crate::run::Runner;
use crate::text::LineEnds;

/// A problem, and who says whether an output is right.
pub struct Trial {
    pub problem: Problem,
    /// With none, an output must be the answer.
    pub checker: Option<Checker>,
}

impl Trial {
    /// Runs `program` on the case at `index`. The texts are kept if `keep` says so of the verdict.
    pub fn run(
        &self,
        runner: &mut Runner,
        program: &Program,
        index: usize,
        keep: impl FnOnce(Verdict) -> bool,
    ) -> Result<Outcome> {
        let (case, (job, _copy)) = (&self.problem.cases[index], program.job(runner)?);
        let run = runner.run(&job, case.input.open()?)?;
        let output = Excerpt::both_ends(runner.stdout()?)?;
        let (verdict, reason) = match (run.excess, run.crash) {
            (Some(excess), _) => (excess.into(), Some(Message::of(excess))),
            (None, Some(crash)) => (Verdict::RuntimeError, Some(Message::of(crash))),
            (None, None) => self.check(runner, case)?,
        };
        if index == 0 && verdict == Verdict::RuntimeError {
            program.check_tools(runner)?;
        }
        let mut texts = None;
        if keep(verdict) {
            texts = Some(Box::new(Texts {
                input: Excerpt::start(case.input.open()?)?,
                expected: Excerpt::start(case.answer.open()?)?,
                output,
                stderr: run.stderr,
            }));
        }
        Ok(Outcome {
            name: case.name.clone(),
            verdict,
            usage: run.usage,
            reason,
            texts,
        })
    }

    /// Of what the last run printed.
    fn check(&self, runner: &mut Runner, case: &Case) -> Result<(Verdict, Option<Message>)> {
        if let Some(checker) = &self.checker {
            return Ok(match checker.check(runner, case)? {
                (verdict, remark) if remark.is_empty() => (verdict, None),
                (verdict, remark) => (verdict, Some(say!("checker: {remark}", "체커: {remark}"))),
            });
        }
        let output = || runner.stdout().map(LineEnds::new);
        Ok(match check::compare(case.answer.open()?, output()?)? {
            Some(difference) => (
                difference.verdict,
                Some(difference.describe(case.answer.open()?, output()?)?),
            ),
            None => (Verdict::Accepted, None),
        })
    }
}
