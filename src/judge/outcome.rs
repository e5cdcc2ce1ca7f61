//! One program on one case.

use anyhow::Result;

use crate::problem::cases::Case;
use crate::problem::check;
use crate::problem::verdict::Verdict;
use crate::run::excerpt::Excerpt;
use crate::run::limits::Usage;
use crate::run::{Job, Runner};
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
    /// Runs `job` on `case`. The texts are read again only if `keep` wants them for the verdict.
    pub fn of(
        runner: &mut Runner,
        job: &Job,
        case: &Case,
        keep: impl FnOnce(Verdict) -> bool,
    ) -> Result<Self> {
        let run = runner.run(job, case.input.open()?)?;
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
