//! Looks for cases on which NEW has become slower. Where cases come in any order, those need not be
//! OLD's longest.
//!
//! The checks give one time for each case, and one time may be noise. Noise only ever adds, so a case
//! that looks slower is run again on both sides, and the least times count.

use std::cmp::Reverse;
use std::time::Duration;

use super::super::comparison::Slowed;
use super::{Checked, Side, Stop, Timer};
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

/// The least time that each side has taken on a case.
#[derive(Clone, Copy)]
struct Times<'a> {
    checked: &'a Checked,
    old: Duration,
    new: Duration,
}

impl Times<'_> {
    fn is_past(&self, bar: Bar) -> bool {
        self.new > self.old.mul_f64(bar.factor) + bar.margin
    }
}

impl Timer<'_> {
    /// Returns the cases that take longest, and those to name as much slower. The first of the
    /// longest is OLD's. NEW's follows, if that is another case and NEW has become slower on it.
    pub(super) fn survey<'a>(
        &mut self,
        checked: &'a [Checked],
    ) -> Result<(Vec<&'a Checked>, Vec<Slowed>), Stop> {
        let mut cases = Vec::from_iter(checked.iter().map(|checked| {
            let [old, new] = checked.usages.map(|usage| self.time_of(&usage));
            Times { checked, old, new }
        }));
        cases.sort_by_key(|case| Reverse(case.old));
        let olds = cases.remove(0);
        cases.sort_by_key(|case| Reverse(case.new));

        // The bar is half the threshold, so that a case near the threshold is left to the timing.
        let slower = Bar {
            factor: 1.0 + self.threshold / 2.0,
            margin: Duration::from_micros(500),
        };
        let (mut news, mut to_beat, mut slowed) = (None, olds.old.min(olds.new), Vec::new());
        for mut case in cases {
            let may_be_longest = |case: &Times| case.new > to_beat && case.is_past(slower);
            let may_be_named =
                |case: &Times| slowed.len() < MOST_NAMED && case.is_past(MUCH_SLOWER);
            for _ in 0..AGAIN {
                if may_be_longest(&case) || may_be_named(&case) {
                    self.run_again(&mut case)?;
                }
            }
            let (is_longest, is_named) = (may_be_longest(&case), may_be_named(&case));
            let Times { checked, old, new } = case;
            if is_longest {
                (news, to_beat) = (Some(checked), new);
            }
            let name = checked.case.name.clone();
            slowed.extend(is_named.then_some(Slowed { name, old, new }));
        }
        Ok(([olds.checked].into_iter().chain(news).collect(), slowed))
    }

    fn run_again(&mut self, times: &mut Times) -> Result<(), Stop> {
        for (side, least) in [(Side::Old, &mut times.old), (Side::New, &mut times.new)] {
            let usage = self.stopwatch.run(side, &times.checked.case)?;
            *least = self.time_of(&usage).min(*least);
        }
        Ok(())
    }

    fn time_of(&self, usage: &Usage) -> Duration {
        match self.is_measurable(usage) {
            true => usage.time(),
            false => usage.wall,
        }
    }
}
