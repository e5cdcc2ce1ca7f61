//! Decides from pairs of times whether NEW is faster or slower. It is a pure function of the
//! samples.
//!
//! Each pair gives one ratio NEW/OLD, which cancels the machine's drift, and their median
//! ignores outliers. Around it is a *confidence sequence*: an interval that holds the true
//! median after every pair at once. So it may be looked at as often as we like.

#[cfg(test)]
mod tests;

use std::time::Duration;

pub const CONFIDENCE: f64 = 0.95;
/// At least this many pairs are timed. With fewer, the interval has no bounds.
pub const LEAST_PAIRS: usize = 8;
/// Timing goes on for this long, however clear the answer.
const AT_LEAST: Duration = Duration::from_secs(1);
/// Timing goes on for this long while it is known that NEW passes, but not whether it differs from
/// OLD.
const TO_TELL_APART: Duration = Duration::from_secs(3);
/// Timing gives up once this time and the number of pairs below are both spent.
const BUDGET: Duration = Duration::from_secs(30);
const BUDGET_PAIRS: usize = 20;

/// The median ratio NEW/OLD, and its interval.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    pub ratio: f64,
    pub low: f64,
    pub high: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Decision {
    Faster,
    /// NEW is not shown to be faster, but is no slower than the threshold allows.
    Within,
    Slower,
    Unclear,
}

impl Estimate {
    /// This is the estimate for a program against itself.
    pub const SAME: Self = Self {
        ratio: 1.0,
        low: 1.0,
        high: 1.0,
    };

    /// Makes the estimate from `ratios`, of which there must be at least one.
    pub fn of(ratios: &[f64]) -> Self {
        let mut sorted = ratios.to_vec();
        let ratio = median(&mut sorted);
        let (low, high) = match outside(sorted.len()) {
            Some(k) => (sorted[k], sorted[sorted.len() - 1 - k]),
            None => (0.0, f64::INFINITY),
        };
        Self { ratio, low, high }
    }

    /// Decides whether NEW is faster or slower. `threshold` is the slowdown that is allowed, as a
    /// fraction.
    pub fn decide(&self, threshold: f64) -> Decision {
        if self.high < 1.0 {
            Decision::Faster
        } else if self.high <= 1.0 + threshold {
            Decision::Within
        } else if self.low > 1.0 + threshold {
            Decision::Slower
        } else {
            Decision::Unclear
        }
    }

    /// Returns whether to stop timing.
    pub fn is_enough(&self, threshold: f64, pairs: usize, elapsed: Duration) -> bool {
        match self.decide(threshold) {
            Decision::Faster | Decision::Slower => elapsed >= AT_LEAST,
            Decision::Within => elapsed >= TO_TELL_APART,
            Decision::Unclear => elapsed >= BUDGET && pairs >= BUDGET_PAIRS,
        }
    }
}

/// Returns the median of `values`, of which there must be at least one. It sorts them.
pub fn median(values: &mut [f64]) -> f64 {
    values.sort_by(f64::total_cmp);
    (values[(values.len() - 1) / 2] + values[values.len() / 2]) / 2.0
}

/// Returns how many of `n` samples may be left outside each end of the interval.
///
/// A sample falls below the true median as a fair coin falls heads. With `k` heads, the odds
/// for "a coin of any bias" against "a fair coin" are `2^n k! (n-k)! / (n+1)!`. By Ville's
/// inequality, a fair coin ever takes them to 20 with a chance of at most 1 in 20.
fn outside(n: usize) -> Option<usize> {
    // The sum goes from the middle outwards, where the odds start small and cannot overflow.
    let factors = (1..=n.div_ceil(2)).map(|i| (2 * i) as f64 / (2 * i - 1) as f64);
    let mut odds = factors.product::<f64>() / (n + 1) as f64;
    (0..n / 2).rev().find(|&k| {
        odds *= (n - k) as f64 / (k + 1) as f64;
        odds * (1.0 - CONFIDENCE) >= 1.0
    })
}
