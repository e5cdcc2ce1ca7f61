//! What a program is held to: cases, limits, and the check of an output.

pub mod cases;
pub mod check;
pub mod verdict;

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{ensure, Result};

use crate::run::limits::{Extra, Limits};
use crate::size::JUDGED_MAX;
use cases::{Answers, Case, Stray};

/// 9663's, which serve for any problem until the user gives others.
pub const USUAL_LIMITS: Limits = Limits::new(10, 128);

pub struct Problem {
    /// At least one.
    pub cases: Vec<Case>,
    /// `None` for the built-in cases.
    pub folder: Option<PathBuf>,
    pub strays: Vec<Stray>,
    /// How many cases were above the largest N that was asked for.
    pub left_out: usize,
    /// Whether no case speaks against it. This and the next are decided from those left out too.
    pub may_be_9663: bool,
    /// Whether the cases show it.
    pub is_9663: bool,
    pub given: Given,
}

/// The limits that the user gave. They are never scaled for a language.
#[derive(Clone, Copy)]
pub struct Given {
    pub cpu: Option<Duration>,
    pub memory_mb: Option<u64>,
}

impl Problem {
    /// The cases in `folder`, or the built-in ones, but for those whose N is above `max_n`.
    pub fn load(
        folder: Option<&Path>,
        answers: Answers,
        max_n: Option<u64>,
        given: Given,
    ) -> Result<Self> {
        let (mut cases, strays) = match folder {
            Some(folder) => cases::load(folder, answers)?,
            None => (cases::built_in()?, Vec::new()),
        };
        let may_be_9663 = are_9663s(&cases)?;
        let is_9663 = may_be_9663 && are_telling(&cases);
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
            strays,
            may_be_9663,
            is_9663,
            given,
        })
    }

    /// Whether it is known to take only the answer itself.
    pub fn is_known_to_be_exact(&self) -> bool {
        self.is_9663
    }

    /// For a language with that `extra`.
    pub fn limits(&self, extra: Extra) -> Limits {
        let usual = USUAL_LIMITS.with(extra);
        Limits {
            cpu: self.given.cpu.unwrap_or(usual.cpu),
            memory_mb: self.given.memory_mb.unwrap_or(usual.memory_mb),
            ..usual
        }
    }
}

/// Whether one of them is a case of 9663, and the others are too, or could be of larger boards.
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
    Ok(cases.iter().any(|case| case.n <= Some(JUDGED_MAX as u64)))
}

/// Many problems give 1 for 1, or 2 for 4. Few give 40 for 7, or three such answers together.
fn are_telling(cases: &[Case]) -> bool {
    let has = |n: &u64| cases.iter().any(|case| case.n == Some(*n));
    let sizes = Vec::from_iter((1..=JUDGED_MAX as u64).filter(has));
    sizes.last() >= Some(&if sizes.len() >= 3 { 4 } else { 7 })
}
