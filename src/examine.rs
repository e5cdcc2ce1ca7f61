//! All that `judge` does for one program: its verdict, that of a mended copy, and advice.

use anyhow::Result;

use crate::advice::{advise, changes, Advice, Sanitized, Subject};
use crate::judge::outcome::Outcome;
use crate::judge::{judge, Report, Trial};
use crate::problem::allowance::Allowance;
use crate::problem::Problem;
use crate::program::mend::prepare;
use crate::program::submission::Submission;
use crate::run::excerpt::Excerpt;
use crate::run::Runner;

/// All that `judge` has to tell of one program.
pub struct Examined {
    pub submission: Submission,
    pub report: Report,
    /// Of a copy in the form that the judge takes, if this one is not.
    pub mended: Option<Report>,
    pub advice: Advice,
}

impl Examined {
    /// The report that tests the algorithm.
    pub fn tested(&self) -> &Report {
        self.mended.as_ref().unwrap_or(&self.report)
    }

    /// Those that it was held to: a limit that this system cannot measure is not among them.
    pub fn judged_limits(&self, problem: &Problem) -> Allowance {
        let mut allowance = problem.allowance(self.submission.extra());
        if self
            .tested()
            .outcomes
            .iter()
            .any(|case| case.usage.memory_kib.is_none())
        {
            allowance.memory_mb = None;
        }
        allowance
    }
}

/// What can be shown before the end.
pub enum Event<'a> {
    /// With the compiler's messages.
    Built(&'a Excerpt),
    Case(&'a Outcome),
    /// The cases that follow are the mended copy's.
    Mending,
}

pub fn examine(
    runner: &mut Runner,
    submission: Submission,
    trial: &Trial,
    fail_fast: bool,
    show: &mut dyn FnMut(Event) -> Result<()>,
) -> Result<Examined> {
    let limits = trial.problem.limits(submission.extra());
    let (prepared, sanitized) = match &submission {
        Submission::Source(source, tools) if !tools.compiler.checks.is_empty() => {
            let (text, tools) = (source.text.clone(), (**tools).clone());
            Sanitized::build_during(runner, text, tools, |runner| {
                prepare(runner, submission, limits)
            })?
        }
        _ => (prepare(runner, submission, limits)?, None),
    };
    let subject = |submission| Subject {
        submission,
        program: prepared.usable().program.as_ref(),
        sanitized: sanitized.as_ref(),
    };
    // Where there is a copy, the original's messages would mislead: they advise renaming the file.
    show(Event::Built(&prepared.usable().messages))?;
    let report = judge(runner, &prepared.build, trial, fail_fast, &mut |case| {
        show(Event::Case(case))
    })?;
    let (mended, mut advice) = match &prepared.mending {
        None => (
            None,
            advise(runner, subject(&prepared.submission), trial, &report),
        ),
        Some(mending) => {
            show(Event::Mending)?;
            let mended = judge(runner, &mending.build, trial, fail_fast, &mut |case| {
                show(Event::Case(case))
            })?;
            let mut advice = advise(runner, subject(&mending.copy), trial, &mended);
            advice.messages.insert(0, changes(mending, &mended));
            (Some(mended), advice)
        }
    };
    advice.messages.extend(prepared.how_to_submit);
    Ok(Examined {
        submission: prepared.submission,
        report,
        mended,
        advice,
    })
}
