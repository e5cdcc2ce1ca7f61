//! Says how far a right program is from the time limit, and why.

mod forecast;
pub mod steps;

use serde::Serialize;

use super::super::cause::Cause;
use super::super::{seen::Seen, Subject};
use crate::message::{say, Message};
use crate::problem::verdict::Verdict;
use crate::problem::Problem;
use crate::program::Program;
use crate::run::limits::Limits;
use crate::run::Runner;
use crate::size::JUDGED_MAX;
use forecast::{round, usual, usual_from, Growth};

/// The largest N that counts as tiny. No search takes long on such a board.
const TINY: usize = 4;
/// The factor by which the judge may be slower than the kit. It is the most that accepted runs have
/// shown: see docs/judging.md.
const ON_THE_JUDGE: f64 = 1.3;

/// The time at an N that did not run.
#[derive(Clone, Copy, Serialize)]
pub struct Forecast {
    pub n: usize,
    pub seconds: f64,
    /// Whether `seconds` is only the least that it would take.
    pub is_lower_bound: bool,
    pub tle_expected: bool,
}

/// Advises a program that passed each case or ran out of time on it, and forecasts N=14 if it can.
pub fn advise(
    runner: &mut Runner,
    seen: &[&Seen],
    Subject {
        submission,
        program,
        ..
    }: Subject,
    problem: &Problem,
) -> (Vec<Cause>, Option<Forecast>) {
    let (limit, is_cut_short) = (
        problem.limits(submission.extra()).cpu.as_secs_f64(),
        problem.left_out > 0,
    );
    let late = seen.iter().find(|case| case.is(Verdict::TimeLimit));
    if let Some(message) = late.and_then(|case| no_search(case, limit)) {
        return (vec![message.into()], None);
    }
    let passed = seen.iter().take_while(|case| case.outcome.passed());
    let times =
        Vec::from_iter(passed.map(|case| (case.n(), case.outcome.usage.time().as_secs_f64())));
    let (last_n, last_time) = times.last().copied().unwrap_or_default();

    // Cases that stop short of the largest N and all pass may be another judge's whole set.
    let growth = Growth::of(&times).filter(|_| is_cut_short || late.is_some());
    // A case that ran out of time says more than any smaller one.
    let least = late.map_or(last_time, |case| limit * usual_from(case.n()));
    let estimate = growth
        .as_ref()
        .map(|growth| round(growth.seconds_at_the_largest().max(least)));
    let has_run = seen.iter().any(|case| case.n() == JUDGED_MAX);
    let forecast = estimate.filter(|_| !has_run).map(|seconds| Forecast {
        n: JUDGED_MAX,
        seconds,
        is_lower_bound: growth.as_ref().is_some_and(|growth| !growth.is_settled),
        tle_expected: seconds > limit,
    });

    let finding = match late {
        Some(case) => Some(over_the_limit(case.n(), limit)),
        None => program
            .filter(|_| is_cut_short && forecast.is_none())
            .and_then(|program| too_quick(runner, program, times.clone())),
    };
    let too_slow_by = estimate.unwrap_or(least) * ON_THE_JUDGE / limit;
    let foretold = forecast.map(|forecast| foretold(forecast, limit));
    let messages = match growth.and_then(|growth| growth.steep) {
        _ if too_slow_by <= 1.0 => vec![finding, foretold],
        Some(steep) => vec![
            Some(steps::prune(submission, steep, usual(last_n))),
            finding,
            foretold,
        ],
        None => vec![
            finding,
            foretold,
            Some(steps::speed_up(submission, too_slow_by)),
        ],
    };
    (
        messages.into_iter().flatten().map(Cause::from).collect(),
        forecast,
    )
}

fn over_the_limit(n: usize, limit: f64) -> Message {
    say!(
        "At N={n} it takes over the limit of {limit} s on this machine.",
        "이 컴퓨터에서 N={n}일 때 제한 시간 {limit}초를 넘깁니다.",
    )
}

/// Explains a TLE in which it was not the search that took the time.
fn no_search(case: &Seen, limit: f64) -> Option<Message> {
    let (n, outcome) = (case.n(), case.outcome);
    let (cpu, asleep) = (
        outcome.usage.cpu?.as_secs_f64(),
        outcome.usage.asleep.as_secs_f64(),
    );
    if cpu < limit && asleep > cpu {
        return Some(say!(
            "At N={n} it was waiting, not searching: it used only {cpu:.2} s of CPU time. Look for \
             a sleep, a pause, or a wait for something that never comes.",
            "N={n}일 때 탐색이 아니라 대기하느라 시간이 지났습니다. CPU는 {cpu:.2}초만 썼습니다. \
             sleep이나 pause처럼 무언가를 기다리는 코드가 있는지 찾아보세요.",
        ));
    }
    (n <= TINY && limit >= 0.5).then(|| {
        say!(
            "It runs out of time even at N={n}, which no search should. Look for a loop that never \
             ends, or for work that does not depend on N.",
            "N={n}에서도 시간이 초과됩니다. 탐색이 느려서가 아니니, 끝나지 않는 반복문이나 N과 \
             상관없이 하는 일이 있는지 찾아보세요.",
        )
    })
}

fn foretold(
    Forecast {
        seconds,
        is_lower_bound,
        ..
    }: Forecast,
    limit: f64,
) -> Message {
    if is_lower_bound {
        return say!(
            "N={JUDGED_MAX} would take at least {seconds} s on this machine, where the limit is {limit} s. It may \
             be far more, since too few sizes were timed to show how it grows: try a larger `--max-n`.",
            "이 컴퓨터에서 N={JUDGED_MAX}일 때는 적어도 {seconds}초(제한 {limit}초)가 걸릴 것 같습니다. 시간을 잴 수 있었던 \
             N이 적어서 훨씬 오래 걸릴 수도 있으니, `--max-n` 값을 키워 보세요.",
        );
    }
    let times = round(seconds / limit);
    let against = match seconds > limit {
        true => say!(
            "{times} times the limit of {limit} s",
            "제한 {limit}초의 {times}배"
        ),
        false => say!("within the limit of {limit} s", "제한 {limit}초 이내"),
    };
    say!(
        "N={JUDGED_MAX} would take about {seconds} s, {against}. That is an estimate on this \
         machine, from the smaller N.",
        "N={JUDGED_MAX}일 때는 약 {seconds}초({against:#})가 걸릴 것 같습니다. 작은 N의 시간을 보고 \
         이 컴퓨터 기준으로 어림한 값입니다.",
    )
}

/// Says why there is no forecast from these `times`. The size that would give one is found by
/// trying the next ones, which are quick.
fn too_quick(
    runner: &mut Runner,
    program: &Program,
    mut times: Vec<(usize, f64)>,
) -> Option<Message> {
    for n in times.last()?.0 + 1..JUDGED_MAX {
        let (mut job, _copy) = program.job(runner).ok()?;
        job.limits = Limits::new(1, job.limits.memory_mb);
        let run = runner.run(&job, format!("{n}\n").as_bytes()).ok()?;
        let seconds = run.usage.time().as_secs_f64();
        // The size that is suggested must give a forecast even if it runs faster next time.
        let is_enough = Growth::of(&[&times[..], &[(n, 0.6 * seconds)]].concat()).is_some();
        if is_enough || !run.has_ended_well() {
            return Some(say!(
                "These sizes are too small to forecast N={JUDGED_MAX}. Judge it with `--max-n {n}`.",
                "N이 작아서 N={JUDGED_MAX}의 시간을 예상할 수 없습니다. `--max-n {n}` 옵션으로 채점해 보세요.",
            ));
        }
        times.push((n, seconds));
    }
    Some(say!(
        "These sizes are too quick to forecast N={JUDGED_MAX}. Judge it without --max-n.",
        "너무 빨라서 N={JUDGED_MAX}의 시간을 예상할 수 없습니다. --max-n 없이 채점해 보세요.",
    ))
}
