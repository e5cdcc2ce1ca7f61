//! All that `judge` does for one program: its verdict, that of a mended copy, and advice.

use anyhow::Result;

use super::render;
use super::render::judge::{Examined, Lines};
use super::terminal::print;
use crate::advice::{advise, changes};
use crate::judge::{judge, Trial};
use crate::problem::verdict::Verdict;
use crate::program::mend::mended;
use crate::program::submission::Submission;
use crate::run::Runner;

/// With `lines`, it prints the compiler's messages, and each case as it ends.
pub fn examine(
    runner: &mut Runner,
    submission: Submission,
    trial: &Trial,
    fail_fast: bool,
    mut lines: Option<&mut Lines>,
) -> Result<Examined> {
    let limits = trial.problem.limits(submission.extra());
    let build = submission.build(runner, limits)?;
    let mending = mended(runner, &submission, limits)?;
    // Where a copy builds, the original's messages would mislead: they advise renaming the file.
    let shown = mending.as_ref().map_or(&build, |mending| &mending.build);
    if lines.is_some() {
        render::messages(&shown.messages);
    }
    let mut show = |line: &dyn Fn(&mut Lines) -> String| {
        lines.as_mut().map_or(Ok(()), |lines| print(&line(lines)))
    };
    let report = judge(runner, &build, trial, fail_fast, |case| {
        show(&|lines| lines.case(case))
    })?;

    let is_rejected = matches!(
        report.verdict,
        Verdict::CompileError | Verdict::RuntimeError
    );
    let Some(mending) = mending.filter(|_| is_rejected) else {
        let advice = advise(runner, &submission, trial, &report);
        return Ok(Examined {
            submission,
            report,
            mended: None,
            advice,
        });
    };
    show(&|lines| lines.mending())?;
    let mended = judge(runner, &mending.build, trial, fail_fast, |case| {
        show(&|lines| lines.case(case))
    })?;
    let mut advice = advise(runner, &mending.copy, trial, &mended);
    advice.messages.insert(0, changes(&mending, &mended));
    Ok(Examined {
        submission,
        report,
        mended: Some(mended),
        advice,
    })
}
