//! Does all that `judge` does for one program: it gives a verdict on it and on any mended copy, and
//! then advice.

use std::thread::JoinHandle;

use anyhow::Result;

use crate::advice::{advise, changes, Advice, Sanitized, Subject};
use crate::judge::outcome::Outcome;
use crate::judge::{allowance, judge, Grader, Plan, Report, Say};
use crate::problem::allowance::Allowance;
use crate::problem::Problem;
use crate::program::prepare::{prepare, Prepared};
use crate::program::submission::Submission;
use crate::run::Runner;

/// A program of the user's that has been built, and is ready to be judged.
pub struct Entry {
    pub prepared: Prepared,
    /// The limits that it is to be held to.
    pub limits: Allowance,
    /// The thread that makes its build with the sanitizers, if it has one.
    sanitizing: Option<JoinHandle<Option<Sanitized>>>,
}

/// All that `judge` has to tell of one program.
pub struct Feedback {
    pub submission: Submission,
    pub report: Report,
    /// The report on a copy in the form that the judge takes, if this program is not in that form.
    pub mended: Option<Report>,
    pub advice: Advice,
}

impl Feedback {
    /// Returns the report that tests the algorithm.
    pub fn tested(&self) -> &Report {
        self.mended.as_ref().unwrap_or(&self.report)
    }
}

/// Something that has happened during the judging, and can be shown at once.
pub enum Event<'a> {
    Case(&'a Outcome),
    /// The cases that follow are the mended copy's.
    Mending,
}

impl Entry {
    /// Builds `submission` to run under the limits of `problem`.
    pub fn build(runner: &mut Runner, submission: Submission, problem: &Problem) -> Result<Self> {
        let limits = allowance(runner, problem, &submission);
        let sanitizing = Sanitized::start_building(runner, &submission)?;
        let prepared = prepare(runner, submission, limits.limits())?;
        Ok(Self {
            // After a compile error, nothing waits for the second build.
            sanitizing: sanitizing.filter(|_| prepared.build.program.is_some()),
            prepared,
            limits,
        })
    }

    /// Returns whether there is anything to run, which there is not after a compile error.
    pub fn runs(&self) -> bool {
        self.prepared.build.program.is_some() || self.prepared.usable().program.is_some()
    }

    /// Judges it by `plan`, and advises. `show` gets what can be printed at once.
    pub fn judge(
        self,
        runner: &mut Runner,
        grader: &Grader,
        plan: Plan,
        show: &mut dyn FnMut(Event) -> Result<()>,
        say: Say,
    ) -> Result<Feedback> {
        let (prepared, sanitized) = (
            self.prepared,
            self.sanitizing.and_then(|thread| thread.join().ok()?),
        );
        let subject = |submission| Subject {
            submission,
            program: prepared.usable().program.as_ref(),
            sanitized: sanitized.as_ref(),
        };
        let report = judge(
            runner,
            &prepared.build,
            grader,
            plan,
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
                    plan,
                    &mut |case| show(Event::Case(case)),
                    say,
                )?;
                let mut advice = advise(runner, subject(&mending.copy), grader, &mended);
                advice.messages.insert(0, changes(mending, &mended));
                (Some(mended), advice)
            }
        };
        advice.messages.extend(prepared.how_to_submit);
        Ok(Feedback {
            submission: prepared.submission,
            report,
            mended,
            advice,
        })
    }
}
