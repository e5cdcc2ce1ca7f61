//! Judges NEW, then OLD, and then times them on the cases that both have passed.

use std::io;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use super::comparison::{Comparison, Summary, Timing};
use super::timer::{quick_cases, Checked, Choice, Side, Stop, Stopwatch, Timer};
use crate::judge::outcome::Outcome;
use crate::judge::{judge, Grader, Plan, Report, Say};
use crate::message::{say, Message};
use crate::problem::allowance::Allowance;
use crate::problem::cases::Case;
use crate::problem::verdict::Verdict;
use crate::program::Program;
use crate::run::limits::{Limits, Usage};
use crate::run::{Runner, CPU_STEP};

/// A run that takes longer than this is never taken for just the start of a process.
const LONGEST_START: Duration = Duration::from_millis(400);

/// All that decides how two programs are compared.
#[derive(Clone, Copy)]
pub struct Contest<'a> {
    pub grader: &'a Grader,
    /// The limits of OLD and of NEW.
    pub limits: [Allowance; 2],
    pub choice: Choice,
    /// The slowdown that is allowed, as a fraction.
    pub threshold: f64,
    pub say: Say<'a>,
}

impl Contest<'_> {
    /// Compares `[old, new]`, and returns NEW's report too.
    pub fn run(
        &self,
        runner: &mut Runner,
        programs: [&Program; 2],
    ) -> Result<(Comparison, Report)> {
        let new = self.judge(runner, programs[1], Side::New, None)?;
        if let Some(failure) = new.failure().filter(|failure| is_wrong(Side::New, failure)) {
            return Ok((Comparison::NewFails(failure.clone()), new));
        }
        let old = self.judge(runner, programs[0], Side::Old, self.cases_for_old(&new))?;
        let (mut failures, mut timing) = ([&old, &new].map(|side| side.failure().cloned()), None);
        let mut checked = passed_by_both(&old, &new);
        // A side that runs out during the timing has failed that case, and is timed on the others.
        while timing.is_none() && !checked.is_empty() && !is_anyone_wrong(&failures) {
            match self.time(runner, programs, &checked) {
                Ok(timed) => timing = Some(timed),
                Err(Stop::Fault(fault)) => return Err(fault),
                Err(Stop::Failure(side, outcome)) => {
                    checked.retain(|one| one.case.name != outcome.case.name);
                    failures[side as usize] = Some(*outcome);
                }
            }
        }
        Ok((
            conclude(failures, new.peak.unwrap_or_default(), timing)?,
            new,
        ))
    }

    /// Judges one side, up to its first failure.
    pub fn judge(
        &self,
        runner: &mut Runner,
        program: &Program,
        side: Side,
        only_first: Option<usize>,
    ) -> Result<Report> {
        let plan = Plan {
            limits: self.limits[side as usize],
            fail_fast: true,
            is_alone: false,
            only_first,
        };
        (self.say)(say!("checking answers", "답 확인 중"));
        judge(
            runner,
            &program.clone().into(),
            self.grader,
            plan,
            &mut |_| Ok(()),
            self.say,
        )
    }

    /// Returns how many first cases OLD must pass, where that is not all. On 9663 those up to the
    /// timed one are enough, and a slow program would take long on the rest.
    fn cases_for_old(&self, new: &Report) -> Option<usize> {
        let passed = new.outcomes.iter().filter(|outcome| outcome.passed());
        match self.choice {
            Choice::Longest => new.failure().map(|_| new.passed()),
            Choice::Case(index) if index < new.passed() => Some(index + 1),
            Choice::Case(_) | Choice::Quick => {
                Some(quick_cases(passed.map(|outcome| outcome.usage)))
            }
        }
    }

    fn time(
        &self,
        runner: &mut Runner,
        programs: [&Program; 2],
        checked: &[Checked],
    ) -> Result<Timing, Stop> {
        // Cores differ from moment to moment, so sharing one narrows the interval.
        let on_one_core = programs.map(|program| program.on_one_core());
        let mut timer = Timer {
            stopwatch: &mut Real {
                runner,
                programs: on_one_core,
                contest: self,
                start: Instant::now(),
            },
            threshold: self.threshold,
            identical: programs[0].is_identical_to(programs[1])?,
        };
        let mut timing = timer.time(checked, self.choice)?;
        if !self.grader.problem.is_9663 && !timing.identical {
            timing.is_all_start_up =
                is_all_start_up(runner, programs[0], Side::Old, &timing.old, checked)?
                    && is_all_start_up(runner, programs[1], Side::New, &timing.new, checked)?;
        }
        Ok(timing)
    }
}

/// Returns whether `failure` makes a side wrong. If NEW only runs out of time, a smaller case can
/// still be timed. OLD may run out of memory too, since that may be just what NEW mends.
fn is_wrong(side: Side, failure: &Outcome) -> bool {
    match failure.verdict {
        Verdict::TimeLimit => false,
        Verdict::MemoryLimit => side == Side::New,
        _ => true,
    }
}

fn is_anyone_wrong(failures: &[Option<Outcome>; 2]) -> bool {
    let mut sides = [Side::Old, Side::New].into_iter().zip(failures);
    sides.any(|(side, failure)| {
        failure
            .as_ref()
            .is_some_and(|failure| is_wrong(side, failure))
    })
}

fn passed_by_both(old: &Report, new: &Report) -> Vec<Checked> {
    let both = old.all().zip(new.all());
    let both =
        both.filter(|(old, new)| old.passed() && new.passed() && old.case.name == new.case.name);
    Vec::from_iter(both.map(|(old, new)| Checked {
        case: new.case.clone(),
        usages: [old.usage, new.usage],
    }))
}

/// Weighs each side's failure and the timing. A failure outranks any timing.
fn conclude(
    [old, new]: [Option<Outcome>; 2],
    news_peak: Usage,
    timing: Option<Timing>,
) -> Result<Comparison> {
    // The two may have different limits, so a verdict alone does not show which needs less.
    let is_outrun = |failure: &Outcome| match failure.verdict {
        _ if timing.as_ref().is_some_and(|timing| timing.identical) => false,
        Verdict::MemoryLimit => news_peak.memory_kib < failure.usage.memory_kib,
        Verdict::TimeLimit => news_peak.own_wall() < failure.usage.own_wall(),
        _ => false,
    };
    Ok(match (old, new) {
        (_, Some(failure)) if is_wrong(Side::New, &failure) => Comparison::NewFails(failure),
        (_, Some(failure)) => Comparison::NewTooSlow(failure, timing),
        (Some(failure), None) if is_outrun(&failure) => Comparison::OldRunsOut(failure, timing),
        (failure, None) => match timing {
            Some(timing) => Comparison::Timed(timing),
            None => Comparison::OldFails(failure.context("there is no case to time")?),
        },
    })
}

/// Returns whether half or more of a side's `timed` run is the start of its process. The start takes
/// no longer than any other case does, nor than a run with no input at all.
fn is_all_start_up(
    runner: &mut Runner,
    program: &Program,
    side: Side,
    timed: &Summary,
    checked: &[Checked],
) -> Result<bool> {
    if timed.median > LONGEST_START {
        return Ok(false);
    }
    let limits = Limits {
        cpu: LONGEST_START,
        ..program.limits
    };
    let empty = program.under(limits).run(runner, io::empty())?;
    let empty = Some(empty).filter(|run| run.excess.is_none());
    let others = checked
        .iter()
        .filter(|one| one.case.name != timed.case.name);
    let usages = others
        .map(|one| one.usages[side as usize])
        .chain(empty.map(|run| run.usage));
    let start = usages.map(|usage| usage.wall).min().unwrap_or_default();
    Ok(timed.median_wall <= 2 * start + Duration::from_millis(1))
}

/// The stopwatch that runs the two real programs.
struct Real<'a> {
    runner: &'a mut Runner,
    programs: [Program; 2],
    contest: &'a Contest<'a>,
    start: Instant,
}

impl Stopwatch for Real<'_> {
    fn run(&mut self, side: Side, case: &Case) -> Result<Usage, Stop> {
        let (grader, program) = (self.contest.grader, &self.programs[side as usize]);
        let outcome = grader.run(self.runner, program, case, |verdict| {
            verdict != Verdict::Accepted
        })?;
        match outcome.passed() {
            true => Ok(outcome.usage),
            false => Err(Stop::Failure(side, outcome.into())),
        }
    }

    fn now(&self) -> Duration {
        self.start.elapsed()
    }

    fn cpu_step(&self) -> Duration {
        CPU_STEP
    }

    fn say(&self, status: Message) {
        (self.contest.say)(status);
    }
}
