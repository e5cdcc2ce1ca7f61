//! Forecasts a program's time at N=14 from its times at small N.

use crate::size::JUDGED_MAX;

/// A search that takes fewer seconds than this, after the program has started, cannot be told from
/// noise.
const AUDIBLE: f64 = 0.01;
/// A time that grew less than this from the N before is still mostly a compiler warming up.
const LEAST_GROWTH: f64 = 2.5;
/// A search prunes too little if over two sizes its time grows this much more than usual, which is
/// about 1.5 times at each. Over one size the bar is no lower: a busy machine slows a run by 1.7.
const TOO_FAST: f64 = 2.1;

/// How a program's time grows, as far as it was measured.
pub struct Growth {
    /// The seconds that even N=1 takes.
    start: f64,
    /// The last N, and its seconds less the start.
    n: usize,
    search: f64,
    /// The factor from each N to the next, if that is too high for row-by-row backtracking.
    pub steep: Option<f64>,
    /// Whether enough sizes were timed to show how it grows. If not, it may grow much faster than
    /// usual, and the estimate is only a lower bound.
    pub is_settled: bool,
}

/// Returns what a row-by-row search's time is multiplied by on reaching `n`, fitted to
/// `nqueen stats`.
pub fn usual(n: usize) -> f64 {
    1.8 + 0.3 * n as f64
}

/// Returns what such a search's time is multiplied by from `n` all the way to the largest N.
pub fn usual_from(n: usize) -> f64 {
    (n + 1..=JUDGED_MAX).map(usual).product()
}

impl Growth {
    /// Measures the growth from each N and its seconds. Returns `None` if the search does not stand
    /// out from the program's start.
    pub fn of(times: &[(usize, f64)]) -> Option<Self> {
        let start = times.iter().map(|&(_, seconds)| seconds).reduce(f64::min)?;
        // A runtime that is slow to start also pauses to compile, for up to a few times as long.
        let floor = AUDIBLE.max(4.0 * start);
        let &[.., (_, earlier), (n, seconds)] = times else {
            return None;
        };
        let search = seconds - start;
        let is_warming_up = search < LEAST_GROWTH * (earlier - start) && n + 1 < JUDGED_MAX;
        if search < floor || is_warming_up {
            return None;
        }
        // The growth is taken over two steps where there are two, since one time may be off. A time
        // that is mostly noise is taken for longer than it was, which can only hide a steep growth.
        let base = times
            .iter()
            .find(|&&(base, _)| (1..=2).contains(&(n - base)));
        let steep = base.and_then(|&(base, seconds)| {
            let factor = search / (seconds - start).max(start).max(AUDIBLE / 5.0);
            let bar = TOO_FAST * (base + 1..=n).map(usual).product::<f64>();
            (factor > bar).then(|| if n - base == 2 { factor.sqrt() } else { factor })
        });
        let is_usual =
            earlier - start >= floor && search / (earlier - start) <= TOO_FAST.sqrt() * usual(n);
        Some(Self {
            is_settled: steep.is_some() || is_usual,
            start,
            n,
            search,
            steep,
        })
    }

    /// Estimates the seconds at the largest N. It is rounded to two figures, which is all that an
    /// estimate has.
    pub fn seconds_at_the_largest(&self) -> f64 {
        // A steep factor itself grows with N, as that of N! does.
        let factor = |n: usize| {
            self.steep
                .map_or(usual(n), |steep| steep * n as f64 / (self.n - 1) as f64)
        };
        round(self.start + self.search * (self.n + 1..=JUDGED_MAX).map(factor).product::<f64>())
    }
}

pub fn round(number: f64) -> f64 {
    format!("{number:.1e}").parse().unwrap_or(number)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn from(first: usize, start: f64, seconds: &[f64]) -> Option<Growth> {
        let times = [(1, start)]
            .into_iter()
            .chain((first..).zip(seconds.iter().copied()));
        Growth::of(&Vec::from_iter(times))
    }

    #[test]
    fn the_start_of_a_program_is_not_multiplied() {
        let growth = from(11, 0.2, &[0.4, 1.2]).unwrap();
        assert_eq!(
            (growth.seconds_at_the_largest(), growth.steep),
            (34.0, None)
        );
    }

    #[test]
    fn trying_every_order_grows_faster_than_backtracking() {
        let growth = from(9, 0.0, &[0.036, 0.36, 4.0]).unwrap();
        let ratio = growth.seconds_at_the_largest() / (4.0 * 12.0 * 13.0 * 14.0);
        assert!(
            growth.steep.is_some() && (0.5..2.0).contains(&ratio),
            "{ratio}"
        );
    }

    #[test]
    fn trying_every_square_shows_at_the_first_size_that_can_be_timed() {
        assert!(from(7, 0.001, &[0.003, 0.025, 0.21])
            .unwrap()
            .steep
            .is_some());
    }

    #[test]
    fn one_size_that_can_be_timed_does_not_settle_the_growth() {
        assert!(!from(6, 0.011, &[0.013, 0.025, 0.107]).unwrap().is_settled);
        assert!(
            from(6, 0.011, &[0.013, 0.025, 0.107, 0.751])
                .unwrap()
                .is_settled
        );
        assert!(from(9, 0.011, &[0.1, 0.45]).unwrap().is_settled);
    }

    #[test]
    fn one_slow_run_is_no_steep_growth() {
        assert_eq!(from(8, 0.017, &[0.026, 0.060, 0.369]).unwrap().steep, None);
        assert_eq!(
            from(9, 0.0, &[0.1, 0.48, 0.48 * 5.1 * 1.8]).unwrap().steep,
            None
        );
    }

    #[test]
    fn noise_and_warming_up_give_no_estimate() {
        assert!(from(5, 0.020, &[0.020, 0.024]).is_none());
        assert!(from(9, 0.05, &[0.2, 0.3]).is_none());
        assert!(from(7, 0.03, &[0.031, 0.032, 0.067]).is_none());
    }
}
