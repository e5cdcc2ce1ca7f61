//! One program on one case.

use anyhow::Result;

use crate::problem::verdict::Verdict;
use crate::problem::{check, Problem};
use crate::program::Program;
use crate::run::excerpt::Excerpt;
use crate::run::limits::Usage;
use crate::run::Runner;
use crate::text::LineEnds;

/// What one case came to.
#[derive(Clone)]
pub struct Outcome {
    pub name: String,
    pub verdict: Verdict,
    pub usage: Usage,
    /// Why the verdict is not AC, in one line.
    pub reason: Option<String>,
    pub texts: Option<Box<Texts>>,
}

#[derive(Clone, Default)]
pub struct Texts {
    pub input: Excerpt,
    pub expected: Excerpt,
    pub output: Excerpt,
    pub stderr: Excerpt,
}

impl Outcome {
    /// Runs `program` on the case at `index`. The texts are kept if `keep` says so of the verdict.
    pub fn of(
        runner: &mut Runner,
        program: &Program,
        problem: &Problem,
        index: usize,
        keep: impl FnOnce(Verdict) -> bool,
    ) -> Result<Self> {
        let (case, (job, _copy)) = (&problem.cases[index], program.job(runner)?);
        let run = runner.run(&job, case.input.open()?)?;
        let output = || runner.stdout().map(LineEnds::new);
        let failure = if let Some(excess) = run.excess {
            Some((excess.into(), excess.to_string()))
        } else if let Some(crash) = run.crash {
            Some((Verdict::RuntimeError, crash.to_string()))
        } else if let Some(difference) = check::compare(case.answer.open()?, output()?)? {
            let reason = difference.describe(case.answer.open()?, output()?)?;
            Some((difference.verdict, reason))
        } else {
            None
        };
        let (verdict, reason) = failure.unzip();
        let verdict = verdict.unwrap_or(Verdict::Accepted);
        let mut texts = None;
        if keep(verdict) {
            texts = Some(Box::new(Texts {
                input: Excerpt::start(case.input.open()?)?,
                expected: Excerpt::start(case.answer.open()?)?,
                output: Excerpt::both_ends(runner.stdout()?)?,
                stderr: run.stderr,
            }));
        }
        if index == 0 && verdict == Verdict::RuntimeError {
            program.check_tools(runner)?;
        }
        Ok(Self {
            name: case.name.clone(),
            verdict,
            usage: run.usage,
            reason,
            texts,
        })
    }

    pub fn passed(&self) -> bool {
        self.verdict == Verdict::Accepted
    }
}
