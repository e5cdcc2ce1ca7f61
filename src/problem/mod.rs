//! What a program is held to: cases, limits, and the check of an output.

pub mod allowance;
pub mod cases;
pub mod check;
pub mod verdict;

use std::path::PathBuf;

use anyhow::{ensure, Result};

use crate::message::Message;
use crate::run::limits::{Extra, Limits};
use crate::size::JUDGED_MAX;
use allowance::{Allowance, Denied};
use cases::{Case, Loaded, Text};

pub const LIMITS_OF_9663: Limits = Limits::new(10, 128);

/// What is known of a problem apart from its cases.
#[derive(Clone, Default)]
pub struct Terms {
    /// The largest N that the user wants to run.
    pub max_n: Option<u64>,
    /// The limits that the user or the problem's folder has given.
    pub limits: Allowance,
    pub denied: Denied,
    /// Whether the problem is known to have one right answer to each input.
    pub has_one_answer: bool,
    /// What the reader must know before the cases, such as a generator that was left out.
    pub notes: Vec<Message>,
}

/// A problem that is ready to judge by. It never changes.
pub struct Problem {
    /// The fixed cases. There is at least one, unless a generator gives the inputs. On 9663 they go
    /// from the smallest N up.
    pub cases: Vec<Case>,
    /// The folder of the cases, or the file of a single input. It is `None` for the built-in ones,
    /// and where there are none.
    pub place: Option<PathBuf>,
    /// Whether the user has asked for just one input, which is then shown whole.
    pub is_single: bool,
    /// Notes and code that are named like a part of a case.
    pub passed_over: Vec<PathBuf>,
    /// The other files in the folder that are in no case.
    pub unused: Vec<PathBuf>,
    /// How many cases were above the largest N that was asked for.
    pub left_out: usize,
    /// Whether the cases show that the problem is 9663. Those that are left out count too.
    pub is_9663: bool,
    /// The limits on its page, which are for C and C++.
    pub page: Allowance,
    pub terms: Terms,
}

impl Terms {
    /// Returns whether `case` is to be run, which it is unless its N is above the largest.
    pub fn wants(&self, case: &Case) -> bool {
        self.max_n.is_none() || case.n <= self.max_n
    }
}

impl Problem {
    /// Makes a problem of the cases that were `loaded`, but for those that its `terms` leave out.
    pub fn new(loaded: Loaded, terms: Terms) -> Result<Self> {
        let mut cases = loaded.cases;
        let (is_9663, all) = (are_telling(&cases) && are_9663s(&cases)?, cases.len());
        cases.retain(|case| terms.wants(case));
        ensure!(
            all == 0 || !cases.is_empty(),
            "--max-n {} leaves out every case; give a larger one",
            terms.max_n.unwrap_or_default()
        );
        let mut page = terms.limits;
        if is_9663 {
            cases.sort_by_key(|case| case.n);
            page = page.or(LIMITS_OF_9663);
        }
        Ok(Self {
            left_out: all - cases.len(),
            cases,
            place: loaded.place,
            is_single: loaded.is_single,
            passed_over: loaded.passed_over,
            unused: loaded.unused,
            is_9663,
            page,
            terms,
        })
    }

    /// Returns whether these are all the inputs that the problem can have, under limits no looser
    /// than its page's. Only 9663 has so few.
    pub fn is_complete(&self) -> bool {
        self.is_9663
            && self.sizes_not_tried().is_empty()
            && self.page.cpu <= Some(LIMITS_OF_9663.cpu)
            && self.page.memory_mb <= Some(LIMITS_OF_9663.memory_mb)
    }

    /// Lists the sizes of 9663 that no case has.
    pub fn sizes_not_tried(&self) -> Vec<u64> {
        let is_missing = |n: &u64| self.cases.iter().all(|case| case.n != Some(*n));
        (1..=JUDGED_MAX as u64).filter(is_missing).collect()
    }

    /// Returns the limits that a language with that `extra` is judged by.
    pub fn allowance(&self, extra: Extra) -> Allowance {
        self.page.with(extra, self.terms.denied)
    }

    /// Returns the limits at which a run of such a language is stopped.
    pub fn limits(&self, extra: Extra) -> Limits {
        self.allowance(extra).limits()
    }
}

/// Returns whether each is a case of 9663, or could be of a larger board. One with no answer only
/// has to be a size.
fn are_9663s(cases: &[Case]) -> Result<bool> {
    let count = |case: &Case| case.answer.as_ref().map_or(Ok(None), Text::number);
    let known = cases::built_in()?
        .iter()
        .map(count)
        .collect::<Result<Vec<_>>>()?;
    for case in cases {
        let fits = match case.n.and_then(|n| usize::try_from(n).ok()) {
            Some(1..=crate::Size::MAX) if case.answer.is_none() => true,
            Some(n @ 1..=JUDGED_MAX) => count(case)? == known[n - 1],
            Some(1..=crate::Size::MAX) => count(case)? > known[JUDGED_MAX - 1],
            _ => false,
        };
        if !fits {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Returns whether the cases can only be those of 9663. Many problems give 1 for 1, or 2 for 4. Few
/// give 40 for 7, or three such answers together.
fn are_telling(cases: &[Case]) -> bool {
    let answered = || cases.iter().filter(|case| case.answer.is_some());
    let has = |n: &u64| answered().any(|case| case.n == Some(*n));
    let sizes = Vec::from_iter((1..=JUDGED_MAX as u64).filter(has));
    sizes.last() >= Some(&if sizes.len() >= 3 { 4 } else { 7 })
}
