//! A local judge for any problem: build a program, run it on cases under limits, and check
//! what it prints.

pub mod build;
pub mod cases;
mod check;
pub mod excerpt;
pub mod language;
pub mod limits;
pub mod outcome;
pub mod program;
pub mod run;
pub mod submission;
mod text;
pub mod verdict;

use anyhow::Result;

use cases::Case;
use excerpt::Excerpt;
use language::java::Change;
use limits::Limits;
use outcome::Outcome;
use run::Runner;
use submission::Submission;
use verdict::Verdict;

/// A report keeps the texts of so many first cases, and of so many first failures.
const FIRST_CASES: usize = 32;
pub const FIRST_FAILURES: usize = 3;

/// What a submission is held to.
pub struct Trial<'a> {
    pub cases: &'a [Case],
    pub limits: Limits,
    /// Whether to stop at the first case that fails.
    pub fail_fast: bool,
}

pub struct Report {
    /// The first that is not AC.
    pub verdict: Verdict,
    /// Of the first cases, in their order: all that were run.
    pub outcomes: Vec<Outcome>,
    /// Why the compiler was stopped, if it was.
    pub build_stopped: Option<String>,
    pub mended: Option<Box<Mended>>,
}

/// How a source that the judge rejects for its form fares once that is changed.
pub struct Mended {
    pub changes: Vec<Change>,
    pub report: Report,
}

/// What can be shown before the report is whole.
pub enum Event<'a> {
    /// The compiler's messages.
    Built(&'a Excerpt),
    Case(&'a Outcome),
    /// What follows is of the mended copy.
    Mending,
}

pub fn judge(
    runner: &mut Runner,
    submission: &Submission,
    trial: &Trial,
    show: &mut dyn FnMut(Event) -> Result<()>,
) -> Result<Report> {
    let mending = submission.mended();
    let mut report = as_it_is(runner, submission, trial, &mut |event| match event {
        // They advise renaming the file. The copy's messages name any other error.
        Event::Built(_) if mending.is_some() => Ok(()),
        event => show(event),
    })?;
    let rejected = matches!(
        report.verdict,
        Verdict::CompileError | Verdict::RuntimeError
    );
    if let Some((copy, changes)) = mending.filter(|_| rejected) {
        show(Event::Mending)?;
        report.mended = Some(Box::new(Mended {
            changes,
            report: as_it_is(runner, &copy, trial, show)?,
        }));
    }
    Ok(report)
}

fn as_it_is(
    runner: &mut Runner,
    submission: &Submission,
    trial: &Trial,
    show: &mut dyn FnMut(Event) -> Result<()>,
) -> Result<Report> {
    let build = submission.build(runner, trial.limits)?;
    show(Event::Built(&build.messages))?;
    let mut report = Report {
        verdict: Verdict::CompileError,
        outcomes: Vec::with_capacity(trial.cases.len()),
        build_stopped: build.stopped,
        mended: None,
    };
    let Some(program) = build.program else {
        return Ok(report);
    };
    let mut failures = 0;
    for (index, case) in trial.cases.iter().enumerate() {
        let job = program.job(runner, trial.limits)?;
        let outcome = Outcome::of(runner, &job, case, |verdict| {
            index < FIRST_CASES || (verdict != Verdict::Accepted && failures < FIRST_FAILURES)
        })?;
        show(Event::Case(&outcome))?;
        if failures == 0 {
            report.verdict = outcome.verdict;
        }
        failures += usize::from(!outcome.passed());
        report.outcomes.push(outcome);
        if trial.fail_fast && failures > 0 {
            break;
        }
    }
    Ok(report)
}

impl Report {
    /// The report that tests the algorithm: this one, or that of the mended copy.
    pub fn tested(&self) -> &Self {
        self.mended.as_ref().map_or(self, |mended| &mended.report)
    }

    pub fn passed(&self) -> usize {
        self.outcomes.iter().filter(|case| case.passed()).count()
    }
}
