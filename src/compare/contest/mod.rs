//! Checks two programs on the cases, and then times them.
//!
//! ```text
//! 1. check NEW on every case
//! 2. check OLD, as far as it takes to find the case to time      these checks are the warm-up too
//! 3. time that case, in pairs of runs
//!    of cases in any order, time all of them together too
//! 4. conclude: a failure outranks any timing
//! ```

mod pairs;
mod runs;
mod slowed;
#[cfg(test)]
mod tests;

use std::time::Duration;

use anyhow::{Context, Result};

use super::comparison::{Comparison, Timing};
use super::decision::Decision;
use crate::judge::outcome::Outcome;
use crate::problem::verdict::Verdict;
use crate::run::limits::Usage;
use pairs::{time, Tally};
use runs::{Record, Runs};
pub use runs::{Side, Track};
use slowed::{survey, Survey};

/// A run is quick if it takes at most this much more than the first case does.
const QUICK: Duration = Duration::from_millis(500);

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
    /// Time the case with this number if both finish it, and otherwise choose as `Quick` does.
    Case(usize),
    /// Among cases that grow, time the last that is quick for both.
    Quick,
    /// Among cases in any order, time the one that each side takes longest on.
    Longest,
}

pub fn contest(track: &mut dyn Track, plan: Plan) -> Result<Comparison> {
    let mut runs = Runs::on(track);
    runs.check_up_to(Side::New, plan.cases)?;
    let timing = match plan.timed {
        Choice::Longest => time_the_longest(&mut runs, plan.threshold)?,
        Choice::Case(n) if n <= runs.new.reached() => time_that_case(&mut runs, n, plan.threshold)?,
        Choice::Case(_) | Choice::Quick => {
            check_old_while_quick(&mut runs)?;
            time_a_quick_case(&mut runs, plan.cases, plan.threshold)?
        }
    };
    conclude(runs, timing)
}

fn time_the_longest(runs: &mut Runs, threshold: f64) -> Result<Option<Timing>> {
    runs.check_up_to(Side::Old, runs.new.reached())?;
    if runs.is_anyone_wrong() {
        return Ok(None);
    }
    let Some(Survey { longest, slowed }) = survey(runs, threshold)? else {
        return Ok(None);
    };
    let Some(mut timing) = time(runs, &longest, Tally::Slowest, threshold)? else {
        return Ok(None);
    };
    timing.slowed = slowed;
    // Timing all the cases together takes long, so it is left out if NEW was faster on every one.
    let checks = Vec::from_iter(runs.old.passed.iter().zip(&runs.new.passed));
    let has_won_all = timing.decision == Decision::Faster
        && checks.iter().all(|(old, new)| new.time() < old.time());
    if checks.len() > 1 && !has_won_all && !timing.identical && timing.decision != Decision::Slower
    {
        let all = Vec::from_iter(1..=checks.len());
        let Some(together) = time(runs, &all, Tally::Sum, threshold)? else {
            return Ok(None);
        };
        timing.together = Some(together.into());
    }
    Ok(Some(timing))
}

fn time_that_case(runs: &mut Runs, n: usize, threshold: f64) -> Result<Option<Timing>> {
    if runs.check_up_to(Side::Old, n)? {
        if let Some(timing) = time(runs, &[n], Tally::Slowest, threshold)? {
            return Ok(Some(timing));
        }
    }
    time_a_quick_case(runs, n - 1, threshold)
}

/// Checks OLD on one case after another, and stops at the first that is slow for either side.
fn check_old_while_quick(runs: &mut Runs) -> Result<()> {
    for n in 1..=runs.new.reached() {
        if !runs.check_up_to(Side::Old, n)? || last_quick_case(runs) < n {
            break;
        }
    }
    Ok(())
}

/// Times the last quick case up to `most`. If a side passes a limit on it after all, it times the
/// one before, and so on.
fn time_a_quick_case(runs: &mut Runs, most: usize, threshold: f64) -> Result<Option<Timing>> {
    for n in (1..=last_quick_case(runs).min(most)).rev() {
        if runs.is_anyone_wrong() {
            break;
        }
        if let Some(timing) = time(runs, &[n], Tally::Slowest, threshold)? {
            return Ok(Some(timing));
        }
    }
    Ok(None)
}

/// Returns the last case up to which every case that both have passed is quick for both.
fn last_quick_case(runs: &Runs) -> usize {
    let last = |Record { passed, .. }: &Record| {
        let times = passed.iter().map(|usage| usage.time());
        times
            .take_while(|&time| time <= passed[0].time() + QUICK)
            .count()
    };
    last(&runs.old).min(last(&runs.new))
}

fn conclude(runs: Runs, timing: Option<Timing>) -> Result<Comparison> {
    let (old_is_wrong, new_is_wrong) = (runs.is_old_wrong(), runs.is_new_wrong());
    let Runs { old, new, .. } = runs;
    let identical = timing.as_ref().is_some_and(|timing| timing.identical);
    // The two may have different limits, so a verdict alone does not show which needs less.
    let is_outrun = |case: &Outcome| {
        let needs_less = |usage: &Usage| match case.verdict {
            Verdict::MemoryLimit => usage.memory_kib < case.usage.memory_kib,
            _ => usage.own_wall() < case.usage.own_wall(),
        };
        !identical && new.passed.iter().all(needs_less)
    };
    Ok(match (old.failure, new.failure) {
        (_, Some(case)) if new_is_wrong => Comparison::NewFails(case),
        (_, Some(case)) => Comparison::NewTooSlow(case, timing),
        (Some(case), None) if !old_is_wrong && is_outrun(&case) => {
            Comparison::OldRunsOut(case, timing)
        }
        (failure, None) => match timing {
            Some(timing) => Comparison::Timed(timing),
            None => Comparison::OldFails(failure.context("there is no case to time")?),
        },
    })
}
