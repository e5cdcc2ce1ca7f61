//! Looks for cases on which NEW has become slower. Where cases come in any order, those need not be
//! OLD's longest.
//!
//! The checks give one time for each case, and one time may be noise. Noise only ever adds, so a case
//! that looks slower is run again on both sides, and the least times count.

use std::cmp::Reverse;
use std::time::Duration;

use anyhow::Result;

use super::super::comparison::Slowed;
use super::runs::{Runs, Side};
use crate::run::limits::Usage;

/// How often a case is run again.
const AGAIN: usize = 2;
/// A case is named in the report only if NEW is past this bar on it.
const MUCH_SLOWER: Bar = Bar {
    factor: 2.0,
    margin: Duration::from_millis(10),
};
/// The report names at most this many cases.
const MOST_NAMED: usize = 3;

/// A bar for slowness. NEW is past it if it takes `factor` times as long as OLD, and `margin` more.
#[derive(Clone, Copy)]
struct Bar {
    factor: f64,
    margin: Duration,
}

#[derive(Clone, Copy)]
struct Times {
    n: usize,
    old: Duration,
    new: Duration,
}

pub struct Survey {
    /// The cases that take longest. The first is OLD's longest. NEW's follows, if that is another
    /// case and NEW has become slower on it.
    pub longest: Vec<usize>,
    pub slowed: Vec<Slowed>,
}

/// Looks for slowdowns among the cases that both have passed. Returns `None` if there is no such
/// case, or a run fails now.
pub fn survey(runs: &mut Runs, threshold: f64) -> Result<Option<Survey>> {
    let checks = (1..).zip(runs.old.passed.iter().zip(&runs.new.passed));
    let mut cases = Vec::from_iter(checks.map(|(n, (old, new))| Times {
        n,
        old: time(runs, old),
        new: time(runs, new),
    }));
    let Some(olds) = cases.iter().copied().max_by_key(|case| case.old) else {
        return Ok(None);
    };
    cases.retain(|case| case.n != olds.n);
    cases.sort_unstable_by_key(|case| Reverse(case.new));

    // The bar is half the threshold, so that a case near the threshold is left to the timing.
    let slower = Bar {
        factor: 1.0 + threshold / 2.0,
        margin: Duration::from_micros(500),
    };
    let (mut news, mut to_beat, mut slowed) = (None, olds.old.min(olds.new), Vec::new());
    for mut case in cases {
        let may_be_longest = |case: &Times| case.new > to_beat && case.is_past(slower);
        let may_be_named = |case: &Times| slowed.len() < MOST_NAMED && case.is_past(MUCH_SLOWER);
        for _ in 0..AGAIN {
            if (may_be_longest(&case) || may_be_named(&case)) && !case.run_again(runs)? {
                return Ok(None);
            }
        }
        let (is_longest, is_named) = (may_be_longest(&case), may_be_named(&case));
        let Times { n, old, new } = case;
        if is_longest {
            (news, to_beat) = (Some(n), new);
        }
        slowed.extend(is_named.then_some(Slowed { n, old, new }));
    }
    let longest = [olds.n].into_iter().chain(news).collect();
    Ok(Some(Survey { longest, slowed }))
}

impl Times {
    fn is_past(&self, bar: Bar) -> bool {
        self.new > self.old.mul_f64(bar.factor) + bar.margin
    }

    /// Runs both sides on the case again, and returns whether both passed.
    fn run_again(&mut self, runs: &mut Runs) -> Result<bool> {
        for (side, least) in [(Side::Old, &mut self.old), (Side::New, &mut self.new)] {
            match runs.run(side, self.n, true)? {
                Some(usage) => *least = time(runs, &usage).min(*least),
                None => return Ok(false),
            }
        }
        Ok(true)
    }
}

fn time(runs: &Runs, usage: &Usage) -> Duration {
    match runs.is_measurable(usage) {
        true => usage.time(),
        false => usage.wall,
    }
}
