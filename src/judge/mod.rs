//! A program on a problem, case by case.

pub mod checker;
pub mod outcome;
mod trial;

use anyhow::Result;

use crate::problem::check::Likeness;
use crate::problem::verdict::Verdict;
use crate::program::build::Build;
use crate::run::excerpt::Excerpt;
use crate::run::limits::Excess;
use crate::run::Runner;
use outcome::Outcome;
pub use trial::Trial;

/// A report keeps the texts of so many first cases, and of so many first failures.
const FIRST_CASES: usize = 32;
pub const FIRST_FAILURES: usize = 3;

pub struct Report {
    /// The first that is not AC.
    pub verdict: Verdict,
    /// Of the first cases, in their order: all that were run.
    pub outcomes: Vec<Outcome>,
    /// The compiler's.
    pub messages: Excerpt,
    /// The limit at which the compiler was stopped, if it was.
    pub build_stopped: Option<Excess>,
}

/// Runs what was built on every case, or with `fail_fast` up to the first that it fails.
/// `show` gets each outcome as it comes.
pub fn judge(
    runner: &mut Runner,
    build: &Build,
    trial: &Trial,
    fail_fast: bool,
    show: &mut dyn FnMut(&Outcome) -> Result<()>,
) -> Result<Report> {
    let mut report = Report {
        verdict: Verdict::CompileError,
        outcomes: Vec::with_capacity(trial.problem.cases.len()),
        messages: build.messages.clone(),
        build_stopped: build.stopped,
    };
    let Some(program) = &build.program else {
        return Ok(report);
    };
    let mut failures = 0;
    for index in 0..trial.problem.cases.len() {
        let outcome = trial.run(runner, program, index, |verdict| {
            index < FIRST_CASES || (verdict != Verdict::Accepted && failures < FIRST_FAILURES)
        })?;
        show(&outcome)?;
        if failures == 0 {
            report.verdict = outcome.verdict;
        }
        failures += usize::from(!outcome.passed());
        report.outcomes.push(outcome);
        if fail_fast && failures > 0 {
            break;
        }
    }
    Ok(report)
}

impl Report {
    /// What every failure that was looked at is like, if they are all alike.
    pub fn likeness(&self) -> Option<Likeness> {
        let failures = self
            .outcomes
            .iter()
            .filter(|case| !case.passed() && case.texts.is_some());
        failures
            .map(Outcome::likeness)
            .reduce(|a, b| a.filter(|_| a == b))?
    }

    /// The compiler's first error, on one line that is safe to show.
    pub fn complaint(&self) -> Option<String> {
        let marks = ["error: ", "error[", "Error: ", "undefined reference"];
        let lines = self.messages.messages(usize::MAX).into_iter();
        let mut errors = lines.filter(|line| marks.iter().any(|mark| line.contains(mark)));
        let line = errors
            .next()
            .or_else(|| self.messages.messages(usize::MAX).pop())?;
        let cause = line
            .split_once("error: ")
            .map_or(&line[..], |(_, cause)| cause);
        Some(cause.trim().to_owned())
    }

    pub fn passed(&self) -> usize {
        self.outcomes.iter().filter(|case| case.passed()).count()
    }
}
