//! Searches for a counter-example, which is a generated input on which a program fails.
//!
//! The inputs that are short enough to show are run first, from the shortest up, so the first failure
//! is the one to report. After a failure on a longer one, the search goes on with shorter inputs only.
//! No input is cut down, which could make it invalid.

use std::time::{Duration, Instant};

use anyhow::{bail, Result};

use super::makers::generated::{End, USUAL_TRIES};
use super::outcome::Outcome;
use super::report::{Hunt, Report};
use super::{Grader, Say};
use crate::message::say;
use crate::problem::cases::Case;
use crate::program::Program;
use crate::run::{Company, Runner};

/// A program that is judged alone gets more than the usual inputs, for about this long in all.
const WHILE_QUICK: Duration = Duration::from_secs(5);

/// Tries `program` on generated inputs, and adds what they show to `report`. What was found stays
/// there if an error follows. `may_go_on` says whether it may get more inputs than others would.
pub fn hunt(
    runner: &mut Runner,
    program: &Program,
    grader: &Grader,
    may_go_on: bool,
    report: &mut Report,
    say: Say,
) -> Result<()> {
    let (start, mut company) = (Instant::now(), Company::Shared);
    for index in 0.. {
        let tried = report.hunt.as_ref().map_or(0, |hunt| hunt.tried);
        say(match report.failure() {
            None => say!(
                "no counter-example in {tried} inputs so far",
                "입력 {tried}개째, 아직 반례 없음"
            ),
            Some(_) => say!(
                "looking for a shorter counter-example",
                "더 짧은 반례 찾는 중"
            ),
        });
        let round = grader.round(runner, index)?;
        let (cases, tried) = (round.cases.unwrap_or_default(), round.numbers.end);
        if tried > 0 {
            let hunt = report.hunt.get_or_insert_with(Hunt::default);
            hunt.tried = tried;
            hunt.different += cases.len();
            hunt.is_cut_short = round.end == Some(End::Slow) && tried < USUAL_TRIES;
        }
        for mut stage in stages(cases) {
            stage.retain(|case| report.has_a_use_for(case));
            try_stage(runner, program, grader, &stage, &mut company, report)?;
        }

        if let Some(End::Fault(fault)) = round
            .end
            .as_ref()
            .filter(|_| report.wants_a_counter_example())
        {
            bail!(fault.clone());
        }
        let is_owed =
            tried < USUAL_TRIES || (grader.generated.tries.is_some() && report.failure().is_none());
        let has_time = may_go_on && report.failure().is_none() && start.elapsed() < WHILE_QUICK;
        if round.end.is_some() || !report.wants_a_counter_example() || !(is_owed || has_time) {
            break;
        }
    }
    Ok(())
}

/// Parts the `cases` of a round, which go from the shortest up, into what is run in turn: those that
/// are short enough to show, the longest, and the rest. A program that is too slow then fails at once,
/// and does not first crawl through every input that it can just manage.
fn stages(cases: Vec<Case>) -> [Vec<Case>; 3] {
    let (short, mut long): (Vec<_>, Vec<_>) = cases.into_iter().partition(Case::is_short);
    let longest = Vec::from_iter(long.pop());
    [short, longest, long]
}

/// What ends a stage early.
enum Stop {
    Failure(Box<Outcome>),
    Fault(anyhow::Error),
}

/// Runs `cases` side by side, up to the first that the program fails when it runs alone.
fn try_stage(
    runner: &mut Runner,
    program: &Program,
    grader: &Grader,
    cases: &[Case],
    company: &mut Company,
    report: &mut Report,
) -> Result<()> {
    let try_one = |runner: &mut Runner, case: &Case, company| {
        let outcome = match company {
            Company::Shared => grader.run(runner, program, case, |_| true),
            Company::Alone => grader.run_surely(runner, program, case, |_| true),
        };
        match outcome.map_err(Stop::Fault)? {
            failure if failure.failed() => Err(Stop::Failure(failure.into())),
            other => Ok(other),
        }
    };
    let (outcomes, stop) = runner.try_each(cases, company, |_| true, try_one)?;
    outcomes
        .into_iter()
        .for_each(|outcome| report.add_generated(outcome));
    match stop {
        Some(Stop::Failure(outcome)) => report.add_generated(*outcome),
        Some(Stop::Fault(fault)) => return Err(fault),
        None => {}
    }
    Ok(())
}
