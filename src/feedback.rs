//! Does all that `judge` does for one program: it gives a verdict on it and on any mended copy, and
//! then advice.

use anyhow::Result;

use crate::advice::{advise, changes, Advice, Sanitized, Subject};
use crate::judge::outcome::Outcome;
use crate::judge::{judge, Grader, Report};
use crate::message::Message;
use crate::problem::allowance::Allowance;
use crate::program::prepare::prepare;
use crate::program::submission::Submission;
use crate::run::excerpt::Excerpt;
use crate::run::Runner;

/// All that `judge` has to tell of one program.
pub struct Feedback {
    pub submission: Submission,
    pub report: Report,
    /// The report on a copy in the form that the judge takes, if this program is not in that form.
    pub mended: Option<Report>,
    pub advice: Advice,
    /// The limits that it was held to. One that cannot be judged here is not among them.
    pub limits: Allowance,
    /// Whether it was run on every input of 9663, under rules no looser than the judge's.
    pub is_conclusive: bool,
}

impl Feedback {
    /// Returns the report that tests the algorithm.
    pub fn tested(&self) -> &Report {
        self.mended.as_ref().unwrap_or(&self.report)
    }
}

/// Something that has happened during the judging, and can be shown at once.
pub enum Event<'a> {
    /// The submission is about to be built, to run under these limits.
    Starting(&'a Submission, Allowance),
    /// It was built, with these messages from the compiler.
    Built(&'a Excerpt),
    Case(&'a Outcome),
    /// The cases that follow are the mended copy's.
    Mending,
}

/// Builds and judges `submission`. `show` gets what can be printed at once, and `say` is told how far
/// the generated inputs have got.
pub fn judge_and_advise(
    runner: &mut Runner,
    submission: Submission,
    grader: &Grader,
    fail_fast: bool,
    show: &mut dyn FnMut(Event) -> Result<()>,
    say: &(dyn Fn(Message) + Sync),
) -> Result<Feedback> {
    let mut limits = grader.allowance(runner, &submission);
    show(Event::Starting(&submission, limits))?;
    let building = Sanitized::start_building(runner, &submission)?;
    let prepared = prepare(runner, submission, limits.limits())?;
    // After a compile error, nothing waits for the second build.
    let sanitized = building
        .filter(|_| prepared.build.program.is_some())
        .and_then(|thread| thread.join().ok()?);
    let subject = |submission| Subject {
        submission,
        program: prepared.usable().program.as_ref(),
        sanitized: sanitized.as_ref(),
    };
    // If a mended copy was made, the original's messages would mislead: they advise renaming the
    // file.
    show(Event::Built(&prepared.usable().messages))?;
    let report = judge(
        runner,
        &prepared.build,
        grader,
        fail_fast,
        &mut |case| show(Event::Case(case)),
        say,
    )?;
    let (mended, mut advice) = match &prepared.mending {
        None => (
            None,
            advise(runner, subject(&prepared.submission), grader, &report),
        ),
        Some(mending) => {
            show(Event::Mending)?;
            let mended = judge(
                runner,
                &mending.build,
                grader,
                fail_fast,
                &mut |case| show(Event::Case(case)),
                say,
            )?;
            let mut advice = advise(runner, subject(&mending.copy), grader, &mended);
            advice.messages.insert(0, changes(mending, &mended));
            (Some(mended), advice)
        }
    };
    advice.messages.extend(prepared.how_to_submit);
    let tested = mended.as_ref().unwrap_or(&report);
    if tested.all().any(|case| case.usage.memory_kib.is_none()) {
        limits.memory_mb = None;
    }
    Ok(Feedback {
        limits,
        is_conclusive: grader.is_all_of_its_problem(),
        submission: prepared.submission,
        report,
        mended,
        advice,
    })
}
