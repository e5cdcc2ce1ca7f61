//! Keeps track of how far OLD and NEW have got through the cases. All running goes through
//! [`Track`].

use std::time::Duration;

use anyhow::Result;

use crate::judge::outcome::Outcome;
use crate::message::{say, Message};
use crate::problem::verdict::Verdict;
use crate::run::limits::Usage;

/// CPU time is the measure only if a run lasts at least this many steps of the CPU clock.
const LEAST_STEPS: u32 = 50;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Side {
    Old,
    New,
}

pub trait Track {
    /// Judges one side on case `n`, counted from 1.
    fn run(&mut self, side: Side, n: usize, timed: bool) -> Result<Outcome>;
    /// Returns the time since some fixed moment.
    fn now(&self) -> Duration;
    /// Returns the resolution of a run's CPU time.
    fn cpu_step(&self) -> Duration;
    /// Returns whether the two sides are one program.
    fn identical(&self) -> bool;
    fn say(&mut self, status: Message);
}

pub struct Runs<'a> {
    pub track: &'a mut dyn Track,
    pub old: Record,
    pub new: Record,
}

/// How far one side has got.
#[derive(Default)]
pub struct Record {
    /// The time and memory that cases 1, 2, … used when they were checked.
    pub passed: Vec<Usage>,
    /// The run that this side failed, if it has failed one.
    pub failure: Option<Outcome>,
}

impl Record {
    /// Returns the last case that it has passed, or 0.
    pub fn reached(&self) -> usize {
        self.passed.len()
    }

    /// Returns whether it has failed with a verdict that is not among `excuses`.
    fn has_failed_but_for(&self, excuses: &[Verdict]) -> bool {
        self.failure
            .as_ref()
            .is_some_and(|case| !excuses.contains(&case.verdict))
    }
}

impl<'a> Runs<'a> {
    pub fn on(track: &'a mut dyn Track) -> Self {
        let (old, new) = Default::default();
        Self { track, old, new }
    }

    /// Returns whether OLD is wrong. Running out of time or memory does not count, since that may
    /// be just what NEW mends.
    pub fn is_old_wrong(&self) -> bool {
        self.old
            .has_failed_but_for(&[Verdict::TimeLimit, Verdict::MemoryLimit])
    }

    /// Returns whether NEW is wrong. If it only runs out of time, a smaller case can still be
    /// timed.
    pub fn is_new_wrong(&self) -> bool {
        self.new.has_failed_but_for(&[Verdict::TimeLimit])
    }

    pub fn is_anyone_wrong(&self) -> bool {
        self.is_old_wrong() || self.is_new_wrong()
    }

    /// Returns whether CPU time can measure a run such as this one.
    pub fn is_measurable(&self, usage: &Usage) -> bool {
        usage.cpu >= Some(self.track.cpu_step() * LEAST_STEPS)
    }

    /// Checks the side's next cases, up to `last`. Returns whether it got there.
    pub fn check_up_to(&mut self, side: Side, last: usize) -> Result<bool> {
        for n in self.record(side).reached() + 1..=last {
            if self.is_anyone_wrong() {
                return Ok(false);
            }
            self.track.say(say!(
                "checking answers: case {n}",
                "답 확인 중: {n}번째 테스트"
            ));
            let Some(usage) = self.run(side, n, false)? else {
                return Ok(false);
            };
            self.record(side).passed.push(usage);
        }
        Ok(true)
    }

    /// Runs one side on case `n`. Returns `None` if it failed, which goes on its record.
    pub fn run(&mut self, side: Side, n: usize, timed: bool) -> Result<Option<Usage>> {
        let outcome = self.track.run(side, n, timed)?;
        if outcome.passed() {
            return Ok(Some(outcome.usage));
        }
        self.record(side).failure = Some(outcome);
        Ok(None)
    }

    fn record(&mut self, side: Side) -> &mut Record {
        match side {
            Side::Old => &mut self.old,
            Side::New => &mut self.new,
        }
    }
}
