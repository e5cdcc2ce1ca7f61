//! Runs two real programs on a problem's cases, as the [`Track`] of a contest.

use std::time::{Duration, Instant};

use anyhow::Result;

use super::comparison::Comparison;
use super::contest::{contest, Plan, Side, Track};
use crate::judge::outcome::Outcome;
use crate::judge::Grader;
use crate::message::Message;
use crate::problem::verdict::Verdict;
use crate::program::Program;
use crate::run::{Runner, CPU_STEP};

struct Real<'a> {
    runner: &'a mut Runner,
    programs: &'a [Program; 2],
    grader: &'a Grader,
    say: &'a dyn Fn(Message),
    identical: bool,
    start: Instant,
}

/// Checks `[old, new]` on the problem's cases, and times them. `say` is told how far it has got.
pub fn compare(
    runner: &mut Runner,
    programs: &[Program; 2],
    grader: &Grader,
    plan: Plan,
    say: &dyn Fn(Message),
) -> Result<Comparison> {
    let (identical, start) = (programs[0].is_identical_to(&programs[1])?, Instant::now());
    contest(
        &mut Real {
            runner,
            programs,
            grader,
            say,
            identical,
            start,
        },
        plan,
    )
}

impl Track for Real<'_> {
    fn run(&mut self, side: Side, n: usize, timed: bool) -> Result<Outcome> {
        // Cores differ from moment to moment, so sharing one narrows the interval.
        let program = &mut self.programs[side as usize].clone();
        program.one_core = timed;
        let has_failed = |verdict| verdict != Verdict::Accepted;
        self.grader.run(
            self.runner,
            program,
            &self.grader.problem.cases[n - 1],
            has_failed,
        )
    }

    fn now(&self) -> Duration {
        self.start.elapsed()
    }

    fn cpu_step(&self) -> Duration {
        CPU_STEP
    }

    fn identical(&self) -> bool {
        self.identical
    }

    fn say(&mut self, status: Message) {
        (self.say)(status);
    }
}
