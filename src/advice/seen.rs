//! What advice looks at: a report's cases as sizes of the board, and the program behind it.

use crate::judge::outcome::{Outcome, Texts};
use crate::judge::Report;
use crate::problem::verdict::Verdict;
use crate::problem::{cases::Case, Problem};
use crate::program::build::Toolchain;
use crate::program::{source::Source, Program};
use crate::run::{limits::Limits, Runner};
use crate::size::JUDGED_MAX;
use crate::Solver;

/// A smaller board has no solution, or needs no search.
pub const SMALLEST_TELLING: usize = 4;

pub struct Seen<'a> {
    pub n: usize,
    pub case: &'a Case,
    pub outcome: &'a Outcome,
    pub texts: &'a Texts,
}

/// A source, with all that it takes to run it again in another way.
#[derive(Clone, Copy)]
pub struct Suspect<'a> {
    pub source: &'a Source,
    pub tools: &'a Toolchain,
    pub limits: Limits,
}

impl Suspect<'_> {
    /// `None` if it does not build with these further flags.
    pub fn build(self, runner: &mut Runner, flags: &[&str]) -> Option<Program> {
        let build = self
            .tools
            .with(flags)
            .build_unchecked(runner, &self.source.text, self.limits);
        build.ok()?.program
    }
}

impl Seen<'_> {
    pub fn is(&self, verdict: Verdict) -> bool {
        self.outcome.verdict == verdict
    }
}

/// One case for each N of 9663, smallest first. There is none on another problem.
pub fn sizes<'a>(problem: &'a Problem, report: &'a Report) -> Vec<Seen<'a>> {
    let seen = |(case, outcome): (&'a Case, &'a Outcome)| {
        let (n, texts) = (case.n? as usize, outcome.texts.as_deref()?);
        (problem.is_9663 && n <= JUDGED_MAX).then_some(Seen {
            n,
            case,
            outcome,
            texts,
        })
    };
    let mut seen = Vec::from_iter(problem.cases.iter().zip(&report.outcomes).filter_map(seen));
    seen.sort_by_key(|case| (case.n, case.outcome.passed()));
    seen.dedup_by_key(|case| case.n);
    seen
}

/// The one to show, of failures in the order of their `n`: the first that is telling, if there is one.
pub fn example<T>(failures: impl Iterator<Item = T>, n: impl Fn(&T) -> usize) -> Option<T> {
    failures.min_by_key(|failure| n(failure) < SMALLEST_TELLING)
}

/// An empty board has one solution too.
pub fn answer(n: usize) -> i128 {
    match n {
        0 => 1,
        _ => Solver::default().count(n).into(),
    }
}
