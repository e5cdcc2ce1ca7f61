//! Two programs, first checked and then timed. All running is behind [`Track`].

#[cfg(test)]
mod tests;

use std::time::Duration;

use anyhow::{Context, Result};

use super::comparison::{Comparison, Summary, Timing};
use super::decision::{median, Decision, Estimate, LEAST_PAIRS};
use crate::judge::outcome::Outcome;
use crate::message::{say, Message};
use crate::problem::verdict::Verdict;
use crate::run::limits::Usage;

/// A run is quick if it takes at most this much more than N=1 does.
const QUICK: Duration = Duration::from_millis(500);
/// CPU time is the measure only if a run lasts so many steps of its clock.
const LEAST_STEPS: u32 = 50;
/// Identical programs are timed only to fill in the report, and for about this long at most.
const FOR_THE_RECORD: Duration = Duration::from_secs(1);
/// The factor by which a total must be past the bar before it counts against the median.
const CLEARLY: f64 = 1.1;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Side {
    Old,
    New,
}

pub trait Track {
    /// Judges one side on case `n`, counted from 1.
    fn run(&mut self, side: Side, n: usize, timed: bool) -> Result<Outcome>;
    /// From any fixed moment.
    fn now(&self) -> Duration;
    /// The resolution of a run's CPU time.
    fn cpu_step(&self) -> Duration;
    /// Whether the two sides are one program.
    fn identical(&self) -> bool;
    fn say(&mut self, status: Message);
}

#[derive(Clone, Copy)]
pub struct Plan {
    /// How many cases there are.
    pub cases: usize,
    pub timed: Choice,
    /// The slowdown that is allowed, as a fraction.
    pub threshold: f64,
}

/// Which case to time.
#[derive(Clone, Copy, PartialEq)]
pub enum Choice {
    /// That one if both finish it, and else as `Quick`.
    Case(usize),
    /// Of cases that grow, the last that is quick for both.
    Quick,
    /// Of cases in any order, the one that OLD takes longest on.
    Longest,
}

pub fn contest(track: &mut impl Track, plan: Plan) -> Result<Comparison> {
    let mut contest = Contest {
        track,
        plan,
        passed: Default::default(),
        failed: Default::default(),
    };
    let timing = contest.hold()?;
    let [_, new_passed] = contest.passed;
    let is_late = |case: &Outcome| case.verdict == Verdict::TimeLimit;
    // The two may have different limits, so a TLE alone does not show which is faster.
    let is_outrun = |case: &Outcome| {
        new_passed
            .iter()
            .all(|usage| usage.own_wall() < case.usage.own_wall())
            && !timing.as_ref().is_some_and(|timing| timing.identical)
    };
    Ok(match contest.failed {
        [_, Some(new)] if is_late(&new) => Comparison::NewTooSlow(new, timing),
        [_, Some(new)] => Comparison::NewFails(new),
        [Some(old), None] if is_late(&old) && is_outrun(&old) => {
            Comparison::OldTooSlow(old, timing)
        }
        [old, None] => timing
            .map(Comparison::Timed)
            .or(old.map(Comparison::OldFails))
            .context("there is no case to time")?,
    })
}

struct Contest<'a, T> {
    track: &'a mut T,
    plan: Plan,
    /// For each side, what cases 1, 2, … used, and the case that stopped it.
    passed: [Vec<Usage>; 2],
    failed: [Option<Outcome>; 2],
}

impl<T: Track> Contest<'_, T> {
    /// `None` if a side is wrong, or finishes no case at all.
    fn hold(&mut self) -> Result<Option<Timing>> {
        // The checks are the warm-up too. OLD's go no further than the case that is timed.
        while self.reached(Side::New) < self.plan.cases && self.check_next(Side::New)? {}
        if self.plan.timed == Choice::Longest {
            return self.time_the_longest();
        }
        let wanted = match self.plan.timed {
            Choice::Case(n) if n <= self.reached(Side::New) => Some(n),
            _ => None,
        };
        while !self.is_anyone_wrong()
            && self.reached(Side::Old) < wanted.unwrap_or(self.reached(Side::New))
            && (wanted.is_some() || self.largest_quick() == self.reached(Side::Old))
            && self.check_next(Side::Old)?
        {}
        let wanted = wanted.filter(|&n| n == self.reached(Side::Old));
        let mut n = wanted.unwrap_or(self.largest_quick());
        while n > 0 && !self.is_anyone_wrong() {
            if let Some(timing) = self.time(n)? {
                return Ok(Some(timing));
            }
            n = self.largest_quick().min(n - 1); // one was too slow this time
        }
        Ok(None)
    }

    fn time_the_longest(&mut self) -> Result<Option<Timing>> {
        while !self.is_anyone_wrong()
            && self.reached(Side::Old) < self.reached(Side::New)
            && self.check_next(Side::Old)?
        {}
        let longest = (1..)
            .zip(&self.passed[Side::Old as usize])
            .max_by_key(|(_, usage)| usage.time());
        match longest.filter(|_| !self.is_anyone_wrong()) {
            Some((n, _)) => self.time(n),
            None => Ok(None),
        }
    }

    fn reached(&self, side: Side) -> usize {
        self.passed[side as usize].len()
    }

    fn is_anyone_wrong(&self) -> bool {
        self.failed
            .iter()
            .flatten()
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
        self.track.say(say!(
            "checking answers: case {n}",
            "답 확인 중: {n}번째 테스트"
        ));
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
        self.failed[side as usize] = Some(outcome);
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
        let (mut usages, mut all_times, mut ratios) =
            ([Vec::new(), Vec::new()], Vec::new(), Vec::new());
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
            all_times.push(times);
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
                let decision = estimate.decide(threshold);
                let bar = if decision == Decision::Faster {
                    1.0
                } else {
                    1.0 + threshold
                };
                let total = contradiction(&all_times, estimate.ratio, bar).filter(|_| !identical);
                return Ok(Some(Timing {
                    n,
                    old,
                    new,
                    pairs,
                    estimate,
                    decision: total.map_or(decision, |_| Decision::Unclear),
                    total,
                    by_wall_clock,
                    identical,
                }));
            }
            let ratio = estimate.ratio;
            self.track.say(say!(
                "timing: after pair {pairs}, NEW/OLD is {ratio:.3}",
                "시간 측정 중: {pairs}쌍째, NEW/OLD {ratio:.3}"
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

/// NEW/OLD in total time, if that is clearly on one side of `bar` and the `median` on the other.
/// It must stay there whichever one pair is left out, so that one outlier is not enough.
fn contradiction(times: &[[f64; 2]], median: f64, bar: f64) -> Option<f64> {
    let [old, new] = [0, 1].map(|side| times.iter().map(|pair| pair[side]).sum::<f64>());
    let mut but_one = times.iter().map(|pair| (new - pair[1]) / (old - pair[0]));
    let contradicts = |total: f64| match median <= bar {
        true => total > bar * CLEARLY,
        false => total < bar / CLEARLY,
    };
    but_one.all(contradicts).then_some(new / old)
}
