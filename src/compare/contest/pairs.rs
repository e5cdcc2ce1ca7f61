//! Timing one case: pairs of runs, until the answer is clear.

use std::time::Duration;

use anyhow::Result;

use super::super::comparison::{Summary, Timing};
use super::super::decision::{median, Decision, Estimate, LEAST_PAIRS};
use super::runs::{Runs, Side};
use crate::message::say;
use crate::run::limits::Usage;

/// CPU time is the measure only if a run lasts so many steps of its clock.
const LEAST_STEPS: u32 = 50;
/// Identical programs are timed only to fill in the report, and for about this long at most.
const FOR_THE_RECORD: Duration = Duration::from_secs(1);
/// The factor by which a total must be past the bar before it counts against the median.
const CLEARLY: f64 = 1.1;

/// The timed runs so far, pair by pair.
struct Pairs {
    old: Vec<Usage>,
    new: Vec<Usage>,
    by_wall_clock: bool,
}

/// Times case `n`, which both sides have passed. `None` if a run fails now.
pub fn time(runs: &mut Runs, n: usize, threshold: f64) -> Result<Option<Timing>> {
    let shortest = runs.old.passed[n - 1].cpu.min(runs.new.passed[n - 1].cpu);
    let mut pairs = Pairs {
        old: Vec::new(),
        new: Vec::new(),
        by_wall_clock: shortest < Some(runs.track.cpu_step() * LEAST_STEPS),
    };
    let (start, mut order) = (runs.track.now(), [Side::Old, Side::New]);
    loop {
        for side in order {
            let Some(usage) = runs.run(side, n, true)? else {
                return Ok(None);
            };
            pairs.add(side, usage);
        }
        order.reverse(); // going first may help or hurt, so the sides take turns at it

        let (count, elapsed) = (pairs.old.len(), runs.track.now() - start);
        let estimate = pairs.estimate();
        // The same bytes can act differently, say by their path: a wide gap is believed.
        let identical = runs.track.identical() && estimate.decide(1.0) != Decision::Slower;
        let has_a_record = count >= LEAST_PAIRS || elapsed >= FOR_THE_RECORD;
        if (identical && has_a_record) || estimate.is_enough(threshold, count, elapsed) {
            return Ok(Some(pairs.conclude(n, threshold, identical)));
        }
        let ratio = estimate.ratio;
        runs.track.say(say!(
            "timing: after pair {count}, NEW/OLD is {ratio:.3}",
            "시간 측정 중: {count}쌍째, NEW/OLD {ratio:.3}"
        ));
    }
}

impl Pairs {
    fn add(&mut self, side: Side, usage: Usage) {
        match side {
            Side::Old => self.old.push(usage),
            Side::New => self.new.push(usage),
        }
    }

    fn measure(&self, usage: &Usage) -> Duration {
        match self.by_wall_clock {
            true => usage.wall,
            false => usage.time(),
        }
    }

    /// Of each pair, as `[old, new]`.
    fn seconds(&self) -> Vec<[f64; 2]> {
        let seconds = |usage| self.measure(usage).as_secs_f64().max(1e-6);
        let pairs = self.old.iter().zip(&self.new);
        pairs
            .map(|(old, new)| [seconds(old), seconds(new)])
            .collect()
    }

    fn estimate(&self) -> Estimate {
        Estimate::of(&Vec::from_iter(
            self.seconds().iter().map(|[old, new]| new / old),
        ))
    }

    fn conclude(&self, n: usize, threshold: f64, identical: bool) -> Timing {
        let estimate = if identical {
            Estimate::SAME
        } else {
            self.estimate()
        };
        let decision = estimate.decide(threshold);
        // The ratio that the decision rests on being under, or over.
        let bar = match decision {
            Decision::Faster => 1.0,
            _ => 1.0 + threshold,
        };
        let total = contradiction(&self.seconds(), estimate.ratio, bar).filter(|_| !identical);
        Timing {
            n,
            old: Summary::of(&self.old, |usage| self.measure(usage)),
            new: Summary::of(&self.new, |usage| self.measure(usage)),
            pairs: self.old.len(),
            estimate,
            decision: total.map_or(decision, |_| Decision::Unclear),
            total,
            by_wall_clock: self.by_wall_clock,
            identical,
        }
    }
}

impl Summary {
    fn of(usages: &[Usage], measure: impl Fn(&Usage) -> Duration) -> Self {
        let middle = |time: &dyn Fn(&Usage) -> Duration| {
            let mut seconds = Vec::from_iter(usages.iter().map(|usage| time(usage).as_secs_f64()));
            Duration::from_secs_f64(median(&mut seconds))
        };
        Self {
            median: middle(&measure),
            median_wall: middle(&|usage| usage.wall),
            peak_kib: usages.iter().filter_map(|usage| usage.memory_kib).max(),
        }
    }
}

/// NEW/OLD in total time, if that is clearly on one side of `bar` and the `median` on the other.
/// It must stay there whichever one pair is left out, so that one outlier is not enough.
pub fn contradiction(times: &[[f64; 2]], median: f64, bar: f64) -> Option<f64> {
    let [old, new] = [0, 1].map(|side| times.iter().map(|pair| pair[side]).sum::<f64>());
    let mut but_one = times.iter().map(|pair| (new - pair[1]) / (old - pair[0]));
    let contradicts = |total: f64| match median <= bar {
        true => total > bar * CLEARLY,
        false => total < bar / CLEARLY,
    };
    but_one.all(contradicts).then_some(new / old)
}
