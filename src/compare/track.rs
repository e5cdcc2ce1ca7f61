//! The real [`Track`]: two programs on the built-in cases.

use std::fs;
use std::time::{Duration, Instant};

use anyhow::Result;

use super::contest::{contest, Comparison, Plan, Side, Track};
use super::{Event, Session};
use crate::judge::cases::{built_in, Case};
use crate::judge::limits::Limits;
use crate::judge::outcome::Outcome;
use crate::judge::program::Program;
use crate::judge::run::CPU_STEP;
use crate::judge::verdict::Verdict;

pub struct Contestant {
    pub program: Program,
    pub limits: Limits,
}

struct Real<'a, 'b> {
    session: &'a mut Session<'b>,
    sides: [Contestant; 2],
    identical: bool,
    cases: Vec<Case>,
    start: Instant,
}

impl Session<'_> {
    pub(super) fn race(
        &mut self,
        sides: [Contestant; 2],
        identical: bool,
        plan: Plan,
    ) -> Result<Comparison> {
        let (cases, start) = (built_in(), Instant::now());
        contest(
            &mut Real {
                session: self,
                sides,
                identical,
                cases,
                start,
            },
            plan,
        )
    }
}

/// Whether two executables are one, or hold the same machine code. Two copies of a script may
/// each start what lies beside it.
pub fn same_executable(old: &Program, new: &Program) -> bool {
    let [old, new] = [old, new].map(Program::executable);
    let same_bytes = |(old, new): (Vec<u8>, Vec<u8>)| old == new && !old.starts_with(b"#!");
    old == new
        || fs::read(old)
            .ok()
            .zip(fs::read(new).ok())
            .is_some_and(same_bytes)
}

impl Track for Real<'_, '_> {
    fn run(&mut self, side: Side, n: usize, timed: bool) -> Result<Outcome> {
        let (Contestant { program, limits }, runner) =
            (&self.sides[side as usize], &mut *self.session.runner);
        let mut job = program.job(runner, *limits)?;
        // Cores differ from moment to moment, so sharing one narrows the interval.
        job.one_core = timed;
        Outcome::of(runner, &job, &self.cases[n - 1], |verdict| {
            verdict != Verdict::Accepted
        })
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

    fn say(&mut self, status: String) {
        (self.session.show)(Event::Status(status));
    }
}
