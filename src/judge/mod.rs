//! A local judge: build a program, run it on cases under limits, and check what it prints.

pub mod cases;
mod check;
pub mod excerpt;
pub mod interrupt;
mod language;
pub mod limits;
pub mod mistakes;
pub mod program;
pub mod run;
mod text;
pub mod verdict;

use std::io::{self, Seek};

use anyhow::{Context, Result};

use cases::Case;
use excerpt::Excerpt;
use limits::{Limits, Usage};
use program::Program;
use run::{run, scratch_file};
use text::LineEnds;
use verdict::Verdict;

/// What one case came to.
pub struct Outcome {
    pub verdict: Verdict,
    pub usage: Usage,
    /// Why the verdict is not AC, in one line.
    pub reason: Option<String>,
    pub input: Excerpt,
    pub expected: Excerpt,
    pub output: Excerpt,
    pub stderr: Excerpt,
}

/// Runs `program` on one case. Texts are streamed through files, so the judge stays small.
pub fn judge(program: &Program, case: &Case, limits: Limits) -> Result<Outcome> {
    let mut stdin = scratch_file()?;
    io::copy(&mut case.input.open()?, &mut stdin).context("cannot copy a case's input")?;
    stdin.rewind()?;
    let run = run(&mut program.command(), stdin.into(), limits)?;
    let output = || run.stdout().map(LineEnds::new);

    let failure = if let Some(passed) = limits.passed_by(&run.usage) {
        Some(passed)
    } else if let Some(crash) = run.crash() {
        Some((Verdict::RuntimeError, crash))
    } else if let Some(difference) = check::compare(case.answer.open()?, output()?)? {
        let reason = difference.describe(case.answer.open()?, output()?)?;
        Some((difference.verdict, reason))
    } else {
        None
    };
    let (verdict, reason) = failure.unzip();
    Ok(Outcome {
        verdict: verdict.unwrap_or(Verdict::Accepted),
        usage: run.usage,
        reason,
        input: Excerpt::start(case.input.open()?)?,
        expected: Excerpt::start(case.answer.open()?)?,
        output: Excerpt::start(output()?)?,
        stderr: Excerpt::both_ends(run.stderr()?)?,
    })
}
