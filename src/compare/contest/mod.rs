//! Two programs, first checked and then timed. All running is behind [`Track`].

#[cfg(test)]
mod tests;

use std::time::Duration;

use anyhow::Result;

use super::decision::{median, Decision, Estimate, LEAST_PAIRS};
use crate::judge::limits::Usage;
use crate::judge::outcome::Outcome;
use crate::judge::verdict::Verdict;

/// A run is quick if it takes at most this much more than N=1 does.
const QUICK: Duration = Duration::from_millis(500);
/// CPU time is the measure only if a run lasts so many steps of its clock.
const LEAST_STEPS: u32 = 50;
/// Identical programs are timed only to fill in the report, and for about this long at most.
const FOR_THE_RECORD: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Side {
    Old,
    New,
}

pub trait Track {
    /// Judges one side on the case for `n`.
    fn run(&mut self, side: Side, n: usize, timed: bool) -> Result<Outcome>;
    /// From any fixed moment.
    fn now(&self) -> Duration;
    /// The resolution of a run's CPU time.
    fn cpu_step(&self) -> Duration;
    /// Whether the two sides are one program.
    fn identical(&self) -> bool;
    fn say(&mut self, status: String);
}

#[derive(Clone, Copy)]
pub struct Plan {
    /// The largest case that is checked.
    pub max_n: usize,
    /// The size to time if both finish it. Failing that, it is the largest that is quick for both.
    pub size: Option<usize>,
    /// The slowdown that is allowed, as a fraction.
    pub threshold: f64,
}

#[derive(Default)]
pub struct Comparison {
    /// The case at which each side stopped, if it did.
    pub old_failure: Option<Outcome>,
    pub new_failure: Option<Outcome>,
    /// `None` if a side is wrong, or finishes no case at all.
    pub timing: Option<Timing>,
}

pub struct Timing {
    pub n: usize,
    pub old: Summary,
    pub new: Summary,
    pub pairs: usize,
    pub estimate: Estimate,
    pub by_wall_clock: bool,
    pub identical: bool,
}

pub struct Summary {
    /// Of the measure.
    pub median: Duration,
    pub median_wall: Duration,
    pub peak_kib: Option<u64>,
}

pub fn contest(track: &mut impl Track, plan: Plan) -> Result<Comparison> {
    let mut contest = Contest {
        track,
        plan,
        passed: [Vec::new(), Vec::new()],
        found: Comparison::default(),
    };
    contest.hold()?;
    Ok(contest.found)
}

struct Contest<'a, T> {
    track: &'a mut T,
    plan: Plan,
    /// For each side, what N=1, 2, … used.
    passed: [Vec<Usage>; 2],
    found: Comparison,
}

impl<T: Track> Contest<'_, T> {
    fn hold(&mut self) -> Result<()> {
        // The checks are the warm-up too. OLD's go no further than the size that is timed.
        while self.reached(Side::New) < self.plan.max_n && self.check_next(Side::New)? {}
        let wanted = self.plan.size.filter(|&n| n <= self.reached(Side::New));
        while !self.is_anyone_wrong()
            && self.reached(Side::Old) < wanted.unwrap_or(self.reached(Side::New))
            && (wanted.is_some() || self.largest_quick() == self.reached(Side::Old))
            && self.check_next(Side::Old)?
        {}
        let wanted = wanted.filter(|&n| n == self.reached(Side::Old));
        let mut n = wanted.unwrap_or(self.largest_quick());
        while n > 0 && !self.is_anyone_wrong() && self.found.timing.is_none() {
            self.found.timing = self.time(n)?;
            n = self.largest_quick().min(n - 1); // in case one was too slow this time
        }
        Ok(())
    }

    fn reached(&self, side: Side) -> usize {
        self.passed[side as usize].len()
    }

    fn is_anyone_wrong(&self) -> bool {
        let failures = self.found.old_failure.iter().chain(&self.found.new_failure);
        failures
            .into_iter()
            .any(|case| case.verdict != Verdict::TimeLimit)
    }

    fn largest_quick(&self) -> usize {
        let quick = |usages: &Vec<Usage>| {
            let is_quick = |usage: &&Usage| usage.time() <= usages[0].time() + QUICK;
            usages.iter().take_while(is_quick).count()
        };
        self.passed.iter().map(quick).min().unwrap_or(0)
    }

    /// Returns whether it passed.
    fn check_next(&mut self, side: Side) -> Result<bool> {
        let n = self.reached(side) + 1;
        self.track.say(format!("checking answers: N={n}"));
        let usage = self.run(side, n, false)?;
        self.passed[side as usize].extend(usage);
        Ok(usage.is_some())
    }

    /// `None` if it failed, which is noted.
    fn run(&mut self, side: Side, n: usize, timed: bool) -> Result<Option<Usage>> {
        let outcome = self.track.run(side, n, timed)?;
        if outcome.passed() {
            return Ok(Some(outcome.usage));
        }
        match side {
            Side::Old => self.found.old_failure = Some(outcome),
            Side::New => self.found.new_failure = Some(outcome),
        }
        Ok(None)
    }

    /// `None` if a run failed.
    fn time(&mut self, n: usize) -> Result<Option<Timing>> {
        let too_short = |usage: Usage| usage.cpu < Some(self.track.cpu_step() * LEAST_STEPS);
        let by_wall_clock = self.passed.iter().any(|usages| too_short(usages[n - 1]));
        let measure = |usage: &Usage| {
            if by_wall_clock {
                usage.wall
            } else {
                usage.time()
            }
        };
        let (mut usages, mut ratios) = ([Vec::new(), Vec::new()], Vec::new());
        // Going first may help or hurt, so the sides take turns at it.
        let (start, mut order) = (self.track.now(), [Side::Old, Side::New]);
        loop {
            let mut times = [0.0; 2];
            for side in order {
                let Some(usage) = self.run(side, n, true)? else {
                    return Ok(None);
                };
                times[side as usize] = measure(&usage).as_secs_f64().max(1e-6);
                usages[side as usize].push(usage);
            }
            order.reverse();
            ratios.push(times[Side::New as usize] / times[Side::Old as usize]);

            let (pairs, elapsed) = (ratios.len(), self.track.now() - start);
            let (estimate, threshold) = (Estimate::of(&ratios), self.plan.threshold);
            // The same bytes can act differently, say by their path: a wide gap is believed.
            let identical = self.track.identical() && estimate.decide(1.0) != Decision::Slower;
            if identical && (pairs >= LEAST_PAIRS || elapsed >= FOR_THE_RECORD)
                || estimate.is_enough(threshold, pairs, elapsed)
            {
                let [old, new] = usages.map(|usages| Summary::of(&usages, measure));
                let estimate = if identical { Estimate::SAME } else { estimate };
                return Ok(Some(Timing {
                    n,
                    old,
                    new,
                    pairs,
                    estimate,
                    by_wall_clock,
                    identical,
                }));
            }
            let ratio = estimate.ratio;
            self.track.say(format!(
                "timing N={n}: after pair {pairs}, NEW/OLD is {ratio:.3}"
            ));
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

impl Timing {
    /// NEW/OLD in wall time, where that tells a very different story from the measure.
    pub fn wall_surprise(&self) -> Option<f64> {
        let (old, new) = (self.old.median_wall, self.new.median_wall);
        let ratio = new.as_secs_f64() / old.as_secs_f64();
        let agrees = (1.0 / 1.5..1.5).contains(&(ratio / self.estimate.ratio));
        let waited = |side: &Summary| side.median_wall.saturating_sub(side.median);
        let matters = waited(&self.new).abs_diff(waited(&self.old)) > Duration::from_millis(20);
        (matters && !agrees).then_some(ratio)
    }
}
