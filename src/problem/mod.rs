//! What a program is held to: cases, limits, and the check of an output.

pub mod allowance;
pub mod cases;
pub mod check;
pub mod verdict;

use std::path::{Path, PathBuf};

use anyhow::{ensure, Result};

use crate::run::limits::{Extra, Limits};
use crate::size::JUDGED_MAX;
use allowance::{Allowance, Denied};
use cases::{Answers, Case};

pub const LIMITS_OF_9663: Limits = Limits::new(10, 128);

pub struct Problem {
    /// At least one.
    pub cases: Vec<Case>,
    /// `None` for the built-in cases.
    pub folder: Option<PathBuf>,
    /// Notes and code that are named like a part of a case.
    pub passed_over: Vec<PathBuf>,
    /// How many cases were above the largest N that was asked for.
    pub left_out: usize,
    /// Whether the cases show it, those that are left out too.
    pub is_9663: bool,
    /// The limits on its page, which are for C and C++.
    pub page: Allowance,
    pub denied: Denied,
}

impl Problem {
    /// The cases in `folder`, or the built-in ones, but for those whose N is above `max_n`.
    pub fn load(
        folder: Option<&Path>,
        answers: Answers,
        max_n: Option<u64>,
        given: Allowance,
        denied: Denied,
    ) -> Result<Self> {
        let (mut cases, passed_over) = match folder {
            Some(folder) => cases::load(folder, answers)?,
            None => (cases::built_in()?, Vec::new()),
        };
        let is_9663 = are_telling(&cases) && are_9663s(&cases)?;
        let (all, max_n) = (cases.len(), max_n.unwrap_or(u64::MAX));
        cases.retain(|case| case.n <= Some(max_n));
        ensure!(
            !cases.is_empty(),
            "--max-n {max_n} leaves out every case; give a larger one"
        );
        Ok(Self {
            left_out: all - cases.len(),
            folder: folder.map(Path::to_owned),
            cases,
            passed_over,
            is_9663,
            page: if is_9663 {
                given.or(LIMITS_OF_9663)
            } else {
                given
            },
            denied,
        })
    }

    /// For a language with that `extra`.
    pub fn allowance(&self, extra: Extra) -> Allowance {
        self.page.with(extra, self.denied)
    }

    /// Where a run of such a language is stopped.
    pub fn limits(&self, extra: Extra) -> Limits {
        self.allowance(extra).limits()
    }
}

/// Whether each is a case of 9663, or could be of a larger board.
fn are_9663s(cases: &[Case]) -> Result<bool> {
    let known = cases::built_in()?
        .into_iter()
        .map(|case| case.answer.number());
    let known = known.collect::<Result<Vec<_>>>()?;
    for case in cases {
        let fits = match case.n.and_then(|n| usize::try_from(n).ok()) {
            Some(n @ 1..=JUDGED_MAX) => case.answer.number()? == known[n - 1],
            Some(1..=crate::Size::MAX) => case.answer.number()? > known[JUDGED_MAX - 1],
            _ => false,
        };
        if !fits {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Many problems give 1 for 1, or 2 for 4. Few give 40 for 7, or three such answers together.
fn are_telling(cases: &[Case]) -> bool {
    let has = |n: &u64| cases.iter().any(|case| case.n == Some(*n));
    let sizes = Vec::from_iter((1..=JUDGED_MAX as u64).filter(has));
    sizes.last() >= Some(&if sizes.len() >= 3 { 4 } else { 7 })
}
