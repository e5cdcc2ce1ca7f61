//! A report's cases, as sizes of the board.

use crate::judge::outcome::{Outcome, Texts};
use crate::judge::Report;
use crate::problem::verdict::Verdict;
use crate::problem::{cases::Case, Problem};
use crate::size::JUDGED_MAX;
use crate::Solver;

pub struct Seen<'a> {
    pub n: usize,
    pub case: &'a Case,
    pub outcome: &'a Outcome,
    pub texts: &'a Texts,
}

impl Seen<'_> {
    pub fn is(&self, verdict: Verdict) -> bool {
        self.outcome.verdict == verdict
    }
}

/// One case for each N of 9663, smallest first.
pub fn sizes<'a>(problem: &'a Problem, report: &'a Report) -> Vec<Seen<'a>> {
    let seen = |(case, outcome): (&'a Case, &'a Outcome)| {
        let (n, texts) = (case.n? as usize, outcome.texts.as_deref()?);
        (n <= JUDGED_MAX).then_some(Seen {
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

/// An empty board has one solution too.
pub fn answer(n: usize) -> i128 {
    match n {
        0 => 1,
        _ => Solver::default().count(n).into(),
    }
}
