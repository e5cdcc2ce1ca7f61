//! Judges a program on a problem: on its fixed cases one by one, and then on generated inputs.

pub mod checker;
mod generators;
mod grader;
pub mod hunt;
pub mod outcome;
mod printer;
pub mod problem_folder;
mod setup;

use anyhow::Result;

use crate::message::Message;
use crate::problem::cases::Case;
use crate::problem::check::Likeness;
use crate::problem::verdict::Verdict;
use crate::problem::Problem;
use crate::program::build::Build;
use crate::program::complaints::complaints;
use crate::run::excerpt::Excerpt;
use crate::run::limits::Excess;
use crate::run::Runner;
pub use grader::Grader;
use hunt::{Example, Hunt};
use outcome::Outcome;
pub use printer::Printer;
pub use setup::Setup;

/// A report keeps the input and the output of this many first cases.
const FIRST_CASES: usize = 32;
/// A report also keeps the input and the output of this many first failures.
pub const FIRST_FAILURES: usize = 3;

pub struct Report {
    /// The verdict of the first failure. With no failure it is NJ if any case is, and else AC.
    pub verdict: Verdict,
    /// The outcome of each fixed case that was run, in their order.
    pub outcomes: Vec<Outcome>,
    /// What the generated inputs have shown, if any were tried.
    pub hunt: Option<Hunt>,
    /// The compiler's messages.
    pub messages: Excerpt,
    /// The limit at which the compiler was stopped, if it was.
    pub build_stopped: Option<Excess>,
}

/// Runs what was built on every case, or with `fail_fast` up to the first that it fails.
/// If none fails, it goes on to generated inputs. `show` gets the outcome of each fixed case as it
/// comes, and `say` is told how far the generated ones have got.
pub fn judge(
    runner: &mut Runner,
    build: &Build,
    grader: &Grader,
    fail_fast: bool,
    show: &mut dyn FnMut(&Outcome) -> Result<()>,
    say: &(dyn Fn(Message) + Sync),
) -> Result<Report> {
    let mut report = Report {
        verdict: Verdict::CompileError,
        outcomes: Vec::with_capacity(grader.problem.cases.len()),
        hunt: None,
        messages: build.messages.clone(),
        build_stopped: build.stopped,
    };
    let Some(program) = &build.program else {
        return Ok(report);
    };
    let mut failures = 0;
    for (index, case) in grader.problem.cases.iter().enumerate() {
        let outcome = grader.run(runner, program, case, |verdict| {
            index < FIRST_CASES || (verdict != Verdict::Accepted && failures < FIRST_FAILURES)
        })?;
        show(&outcome)?;
        failures += usize::from(outcome.failed());
        report.outcomes.push(outcome);
        if fail_fast && failures > 0 {
            break;
        }
    }
    if failures == 0 {
        report.hunt = Hunt::run(runner, program, grader, say)?;
    }
    let worst = report
        .first_failure()
        .or(report.all().find(|case| !case.passed()));
    report.verdict = worst.map_or(Verdict::Accepted, |case| case.verdict);
    Ok(report)
}

impl Report {
    /// Lists the outcomes of the fixed cases, and then that of the one generated input that is kept.
    pub fn all(&self) -> impl Iterator<Item = &Outcome> {
        let generated = self.hunt.iter().map(|hunt| &hunt.example.outcome);
        self.outcomes.iter().chain(generated)
    }

    /// Lists the same outcomes, each with its case.
    pub fn with_cases<'a>(
        &'a self,
        problem: &'a Problem,
    ) -> impl Iterator<Item = (&'a Case, &'a Outcome)> {
        let generated = self.hunt.iter().map(|hunt| &hunt.example.case);
        problem.cases.iter().chain(generated).zip(self.all())
    }

    pub fn first_failure(&self) -> Option<&Outcome> {
        self.all().find(|case| case.failed())
    }

    pub fn counter_example(&self) -> Option<&Example> {
        self.hunt.as_ref()?.counter_example()
    }

    /// Returns how the failures that were looked at differ from their answers, if they all do so
    /// alike.
    pub fn likeness(&self) -> Option<Likeness> {
        outcome::common_likeness(self.all().filter(|case| case.failed()))
    }

    /// Returns the compiler's first error, or else its last words, on one line that is safe to show.
    pub fn complaint(&self) -> Option<String> {
        let messages = self.messages.messages(usize::MAX).join("\n");
        let first = complaints(&messages)
            .next()
            .map(|error| error.cause().to_owned());
        first.or(messages.lines().last().map(String::from))
    }

    /// Counts the fixed cases that passed.
    pub fn passed(&self) -> usize {
        self.outcomes.iter().filter(|case| case.passed()).count()
    }
}
