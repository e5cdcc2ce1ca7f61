//! A report's cases, as sizes of the board.

use crate::judge::outcome::{Outcome, Texts};
use crate::judge::verdict::Verdict;
use crate::judge::Report;
use crate::size::JUDGED_MAX;
use crate::Solver;

pub struct Seen<'a> {
    pub n: usize,
    /// The case's place in the trial.
    pub index: usize,
    pub outcome: &'a Outcome,
    pub texts: &'a Texts,
}

impl Seen<'_> {
    pub fn is(&self, verdict: Verdict) -> bool {
        self.outcome.verdict == verdict
    }
}

/// One case for each N, smallest first. `None` if they are the cases of another problem.
pub fn of_9663(report: &Report) -> Option<Vec<Seen<'_>>> {
    let mut seen = Vec::new();
    for (index, outcome) in report.outcomes.iter().enumerate() {
        let Some(texts) = outcome.texts.as_deref() else {
            continue;
        };
        let n = usize::try_from(texts.input.number()?).ok()?;
        if (1..=JUDGED_MAX).contains(&n) {
            (texts.expected.number()? == answer(n)).then_some(())?;
            seen.push(Seen {
                n,
                index,
                outcome,
                texts,
            });
        }
    }
    seen.sort_by_key(|case| (case.n, case.outcome.passed()));
    seen.dedup_by_key(|case| case.n);
    (!seen.is_empty()).then_some(seen)
}

/// An empty board has one solution too.
pub fn answer(n: usize) -> i128 {
    match n {
        0 => 1,
        _ => Solver::default().count(n).into(),
    }
}
