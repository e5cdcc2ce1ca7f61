//! Runs one program on one case, and grades its output.

use std::io::Read;

use anyhow::{ensure, Result};

use super::checker::Checker;
use super::generators::Generators;
use super::outcome::{Outcome, Texts};
use super::printer::Printer;
use crate::escape::{quoted, visible};
use crate::message::{say, Message};
use crate::problem::allowance::Allowance;
use crate::problem::cases::Case;
use crate::problem::check::{self, are_within, Likeness};
use crate::problem::verdict::Verdict;
use crate::problem::Problem;
use crate::program::submission::Submission;
use crate::program::Program;
use crate::run::excerpt::Excerpt;
use crate::run::Runner;
use crate::text::LineEnds;

/// An empty program of any language fits in this much memory, so a larger limit needs no test with
/// one.
const ROOM_FOR_ANY_RUNTIME_MB: u64 = 100;

/// A problem, and who says whether an output is right.
pub struct Grader {
    pub problem: Problem,
    /// The program that rules on an output. Without one, an output must be the answer.
    pub checker: Option<Checker>,
    /// How far the numbers of an output may be from the answer's.
    pub tolerance: Option<f64>,
    /// The program that answers the inputs that have no answer.
    pub reference: Option<Printer>,
    pub generators: Generators,
}

impl Grader {
    /// Returns the limits that `submission` is held to. Memory is not among them if even an empty
    /// program of its language is past that limit here.
    pub fn allowance(&self, runner: &mut Runner, submission: &Submission) -> Allowance {
        let mut allowance = self.problem.allowance(submission.extra());
        if let Some(limit @ ..ROOM_FOR_ANY_RUNTIME_MB) = allowance.memory_mb {
            let least = submission.least_memory_kib(runner);
            allowance.memory_mb.take_if(|_| least > Some(limit * 1024));
        }
        allowance
    }

    /// Returns whether some input, fixed or generated, would have no answer.
    pub fn lacks_answers(&self) -> bool {
        let is_lacking = self.problem.cases.iter().any(|case| case.answer.is_none());
        self.reference.is_none() && (is_lacking || self.generators.count() > 0)
    }

    /// Holds `reference` to the cases that have an answer, and then has it answer the others.
    pub fn take_reference(&mut self, runner: &mut Runner, reference: Printer) -> Result<()> {
        let cases = self.problem.cases.iter();
        let (known, open): (Vec<_>, Vec<_>) = cases.partition(|case| case.answer.is_some());
        runner.map(&known, |runner, case| {
            reference.answer(runner, case)?;
            let (verdict, reason) = self.check(runner, case)?;
            ensure!(
                verdict == Verdict::Accepted,
                "{} gets {} on case {}, so its answers cannot be trusted; mend it, or give another\n{}",
                reference.title,
                verdict.code(),
                visible(&case.name),
                reason.unwrap_or_default()
            );
            Ok(())
        })?;
        let answers = runner.map(&open, |runner, case| reference.answer(runner, case))?;
        let open = self
            .problem
            .cases
            .iter_mut()
            .filter(|case| case.answer.is_none());
        open.zip(answers)
            .for_each(|(case, answer)| case.answer = Some(answer));
        self.reference = Some(reference);
        Ok(())
    }

    /// Returns whether a pass here is a pass on the judge: the cases are all that the problem can
    /// have, and no rule is looser than its own.
    pub fn is_all_of_its_problem(&self) -> bool {
        self.problem.is_complete() && self.checker.is_none() && self.tolerance.is_none()
    }

    /// Runs `program` on `case`. The texts are kept if `keep` says so of the verdict.
    pub fn run(
        &self,
        runner: &mut Runner,
        program: &Program,
        case: &Case,
        keep: impl FnOnce(Verdict) -> bool,
    ) -> Result<Outcome> {
        let (job, _copy) = program.job(runner)?;
        let run = runner.run(&job, case.input.open()?)?;
        let output = Excerpt::both_ends(runner.stdout()?)?;
        let (verdict, reason) = match (run.excess, run.crash) {
            (Some(excess), _) => (excess.into(), Some(self.problem.page.explain(excess))),
            (None, Some(crash)) => (Verdict::RuntimeError, Some(Message::of(crash))),
            (None, None) => self.check(runner, case)?,
        };
        let is_kept = keep(verdict);
        let likeness = match is_kept && verdict == Verdict::WrongAnswer {
            true => self.likeness(runner, case)?,
            false => None,
        };
        let is_the_first = self
            .problem
            .cases
            .first()
            .is_some_and(|first| first.name == case.name);
        if is_the_first && verdict == Verdict::RuntimeError {
            program.check_tools(runner)?;
        }
        let mut texts = None;
        if is_kept {
            texts = Some(Box::new(Texts {
                input: Excerpt::start(case.input.open()?)?,
                expected: Excerpt::start(case.open_answer()?)?,
                has_an_answer: case.answer.is_some(),
                output,
                stderr: program.with_users_places(run.stderr),
                likeness,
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

    /// Finds how the wrong output that the last run printed differs from the answer.
    fn likeness(&self, runner: &Runner, case: &Case) -> Result<Option<Likeness>> {
        let (mut answer, mut output) = (Vec::new(), Vec::new());
        case.open_answer()?
            .take(Likeness::LONGEST)
            .read_to_end(&mut answer)?;
        LineEnds::new(runner.stdout()?)
            .take(Likeness::LONGEST)
            .read_to_end(&mut output)?;
        let is_whole = (answer.len().max(output.len()) as u64) < Likeness::LONGEST;
        let likeness = Likeness::between(
            &String::from_utf8_lossy(&answer),
            &String::from_utf8_lossy(&output),
        );
        // With a checker or a tolerance, the output need not be the answer itself.
        let must_match = self.checker.is_none() && self.tolerance.is_none() && is_whole;
        Ok(likeness
            .filter(|&likeness| must_match || (likeness == Likeness::Nothing && output.is_empty())))
    }

    /// Returns the verdict on what the last run printed for `case`, and the reason for it.
    fn check(&self, runner: &mut Runner, case: &Case) -> Result<(Verdict, Option<Message>)> {
        if let Some(checker) = self
            .checker
            .as_ref()
            .filter(|checker| checker.can_judge(case))
        {
            return checker.check(runner, case, &self.problem.cases);
        }
        if case.answer.is_none() {
            let output = quoted(Excerpt::start(runner.stdout()?)?.text());
            let reason = say!(
                "there is no answer to hold {output} against",
                "정답이 없어서 출력 {output}의 정오는 알 수 없습니다"
            );
            return Ok((Verdict::NotJudged, Some(reason)));
        }
        let output = || runner.stdout().map(LineEnds::new);
        let allows = &mut |expected: &[u8], got: &[u8]| {
            self.tolerance
                .is_some_and(|tolerance| are_within(expected, got, tolerance))
        };
        Ok(
            match check::compare(case.open_answer()?, output()?, allows)? {
                Some(difference) => (
                    difference.verdict,
                    Some(difference.describe(case.open_answer()?, output()?)?),
                ),
                None => (Verdict::Accepted, None),
            },
        )
    }
}
