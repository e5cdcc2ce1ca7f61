//! Times two programs on cases that both have passed. It knows no process: every run goes through a
//! [`Stopwatch`].

mod pairs;
mod slowed;
#[cfg(test)]
mod tests;

use std::time::Duration;

use super::comparison::Timing;
use super::decision::Decision;
use crate::judge::outcome::Outcome;
use crate::message::Message;
use crate::problem::cases::Case;
use crate::run::limits::Usage;
use pairs::Tally;

/// A run is quick if it takes at most this much more than the first case does.
const QUICK: Duration = Duration::from_millis(500);
/// CPU time is the measure only if a run lasts at least this many steps of the CPU clock.
const LEAST_STEPS: u32 = 50;
/// All the cases together are plainly faster if NEW's checks took at most this part of OLD's time.
const PLAINLY_FASTER: f64 = 0.7;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Side {
    Old,
    New,
}

/// Which case to time.
#[derive(Clone, Copy, PartialEq)]
pub enum Choice {
    /// Time the case with this index if both finish it, and otherwise choose as `Quick` does.
    Case(usize),
    /// Among cases that grow, time the last that is quick for both.
    Quick,
    /// Among cases in any order, time the one that each side takes longest on.
    Longest,
}

/// A case that both sides have passed, with what OLD and NEW used on it.
pub struct Checked {
    pub case: Case,
    pub usages: [Usage; 2],
}

/// The reason why a timing has ended early.
pub enum Stop {
    /// This side has failed a case that it passed before.
    Failure(Side, Box<Outcome>),
    Fault(anyhow::Error),
}

impl From<anyhow::Error> for Stop {
    fn from(fault: anyhow::Error) -> Self {
        Self::Fault(fault)
    }
}

pub trait Stopwatch {
    /// Runs one side on `case`, and checks its answer.
    fn run(&mut self, side: Side, case: &Case) -> Result<Usage, Stop>;
    /// Returns the time since some fixed moment.
    fn now(&self) -> Duration;
    /// Returns the resolution of a run's CPU time.
    fn cpu_step(&self) -> Duration;
    fn say(&self, status: Message);
}

pub struct Timer<'a> {
    pub stopwatch: &'a mut dyn Stopwatch,
    /// The slowdown that is allowed, as a fraction.
    pub threshold: f64,
    /// Whether the two sides are one program.
    pub identical: bool,
}

impl Timer<'_> {
    /// Times the case that `choice` picks from `checked`, which must not be empty.
    pub fn time(&mut self, checked: &[Checked], choice: Choice) -> Result<Timing, Stop> {
        let quick = |side: usize| quick_cases(checked.iter().map(|one| one.usages[side]));
        let index = match choice {
            Choice::Longest => return self.time_the_longest(checked),
            Choice::Case(index) if index < checked.len() => index,
            Choice::Case(_) | Choice::Quick => quick(0).min(quick(1)) - 1,
        };
        self.time_pairs(&[&checked[index]], Tally::Slowest)
    }

    /// Times each side's longest case, and then all the cases together if that could matter.
    fn time_the_longest(&mut self, checked: &[Checked]) -> Result<Timing, Stop> {
        let (longest, slowed) = self.survey(checked)?;
        let mut timing = self.time_pairs(&longest, Tally::Slowest)?;
        timing.slowed = slowed;
        let total = |side: usize| {
            checked
                .iter()
                .map(|one| one.usages[side].wall)
                .sum::<Duration>()
        };
        let is_settled = match timing.decision {
            Decision::Faster => total(1) < total(0).mul_f64(PLAINLY_FASTER),
            Decision::Slower => true,
            Decision::Within | Decision::Unclear => timing.identical,
        };
        if checked.len() > 1 && !is_settled {
            timing.together = Some(
                self.time_pairs(&Vec::from_iter(checked), Tally::Sum)?
                    .into(),
            );
        }
        Ok(timing)
    }

    /// Returns whether CPU time can measure a run such as this one.
    fn is_measurable(&self, usage: &Usage) -> bool {
        usage.cpu >= Some(self.stopwatch.cpu_step() * LEAST_STEPS)
    }
}

/// Counts how many of a side's first cases are quick, from what it used on each.
pub fn quick_cases(usages: impl Iterator<Item = Usage>) -> usize {
    let times = Vec::from_iter(usages.map(|usage| usage.time()));
    times
        .iter()
        .take_while(|&&time| time <= times[0] + QUICK)
        .count()
}
