//! Judges a program on a problem: on its fixed cases one by one, then on generated inputs, and last on
//! large ones.

pub mod checker;
mod grader;
mod hunt;
mod makers;
pub mod outcome;
mod report;
mod rule;
pub mod setup;

use anyhow::Result;

use crate::message::{say, Message};
use crate::problem::allowance::Allowance;
use crate::problem::cases::Case;
use crate::problem::verdict::Verdict;
use crate::problem::Problem;
use crate::program::build::Build;
use crate::program::submission::Submission;
use crate::program::Program;
use crate::run::Runner;
pub use grader::Grader;
pub use makers::generated::MAKING_TIME;
use outcome::Outcome;
pub use report::{Hunt, Report};

/// A report keeps the input and the output of this many first cases.
const FIRST_CASES: usize = 32;
/// A report also keeps the input and the output of this many first failures.
pub const FIRST_FAILURES: usize = 3;
/// An empty program of any language fits in this much memory, so a larger limit needs no test with
/// one.
const ROOM_FOR_ANY_RUNTIME_MB: u64 = 100;

/// A function that is told how far the work has got.
pub type Say<'a> = &'a (dyn Fn(Message) + Sync);

/// How one program is to be judged.
#[derive(Clone, Copy)]
pub struct Plan {
    /// The limits that it is held to.
    pub limits: Allowance,
    /// Whether to stop the fixed cases at the first that fails.
    pub fail_fast: bool,
    /// Whether no other program is judged with it, so that it may get more generated inputs.
    pub is_alone: bool,
    /// If it is to run only this many first cases and nothing else, their number.
    pub only_first: Option<usize>,
}

/// Returns the limits that `submission` is held to. Memory is not among them if even an empty
/// program of its language is past that limit here.
pub fn allowance(runner: &mut Runner, problem: &Problem, submission: &Submission) -> Allowance {
    let mut allowance = problem.allowance(submission.extra());
    if let Some(limit @ ..ROOM_FOR_ANY_RUNTIME_MB) = allowance.memory_mb {
        let least = submission.least_memory_kib(runner);
        allowance.memory_mb.take_if(|_| least > Some(limit * 1024));
    }
    allowance
}

/// Judges what was built. `show` gets the outcome of each fixed case as it comes.
pub fn judge(
    runner: &mut Runner,
    build: &Build,
    grader: &Grader,
    plan: Plan,
    show: &mut dyn FnMut(&Outcome) -> Result<()>,
    say: Say,
) -> Result<Report> {
    let mut report = Report::of(build, plan.limits);
    let Some(program) = &build.program else {
        return Ok(report);
    };
    let cases = &grader.problem.cases;
    if let Some(count) = plan.only_first {
        try_fixed(
            runner,
            program,
            grader,
            &cases[..count],
            plan,
            &mut report,
            show,
        )?;
    } else {
        let (early, late) = cases.split_at(grader.early_cases());
        try_fixed(runner, program, grader, early, plan, &mut report, show)?;
        if grader.generated.has_generators()
            && report.fault.is_none()
            && report.wants_a_counter_example()
        {
            let hunted = hunt::hunt(runner, program, grader, plan.is_alone, &mut report, say);
            hunted.or_else(|fault| outlive(&mut report, fault))?;
        }
        if report.failure().is_none() {
            try_fixed(runner, program, grader, late, plan, &mut report, show)?;
        }
        if report.failure().is_none() {
            try_large(runner, program, grader, &mut report, say)?;
        }
    }
    let worst = report
        .failure()
        .or(report.all().find(|outcome| !outcome.passed()));
    report.verdict = worst.map_or(Verdict::Accepted, |outcome| outcome.verdict);
    if report.verdict == Verdict::RuntimeError && report.outcomes.is_empty() {
        program.check_tools(runner)?;
    }
    report.is_conclusive = grader.is_all_of_its_problem() && report.limits.unjudged().is_empty();
    Ok(report)
}

/// Runs `cases`, which are the next of the fixed ones, one at a time.
fn try_fixed(
    runner: &mut Runner,
    program: &Program,
    grader: &Grader,
    cases: &[Case],
    plan: Plan,
    report: &mut Report,
    show: &mut dyn FnMut(&Outcome) -> Result<()>,
) -> Result<()> {
    let mut failures = 0;
    for (index, case) in (report.outcomes.len()..).zip(cases) {
        let keep = |verdict| {
            index < FIRST_CASES || (verdict != Verdict::Accepted && failures < FIRST_FAILURES)
        };
        let outcome = match grader.run_surely(runner, program, case, keep) {
            Ok(outcome) => outcome,
            Err(fault) => return outlive(report, fault),
        };
        if index == 0 && outcome.verdict == Verdict::RuntimeError {
            program.check_tools(runner)?;
        }
        show(&outcome)?;
        failures += usize::from(outcome.failed());
        report.measure(&outcome);
        report.outcomes.push(outcome);
        if plan.fail_fast && failures > 0 {
            break;
        }
    }
    Ok(())
}

/// Runs the large inputs one at a time, since their times count, up to the first that fails.
fn try_large(
    runner: &mut Runner,
    program: &Program,
    grader: &Grader,
    report: &mut Report,
    say: Say,
) -> Result<()> {
    let Some(large) = &grader.large else {
        return Ok(());
    };
    say(say!("making large inputs", "큰 입력 만드는 중"));
    let reference = grader
        .references
        .as_ref()
        .map(|all| all.first(runner, &grader.rule));
    let cases: Vec<Case> = match large.cases(runner, &grader.problem, reference.transpose()?)? {
        Ok(cases) => cases,
        Err(reason) => {
            report.why_no_large = Some(reason);
            return Ok(());
        }
    };
    for (number, case) in (1..).zip(&cases) {
        let count = cases.len();
        say(say!(
            "large input {number} of {count}",
            "큰 입력 {count}개 중 {number}번째"
        ));
        // An input is dropped if no reference is sound on it, or the checker cannot rule on it.
        let Ok(outcome) = grader.run_surely(runner, program, case, |_| true) else {
            continue;
        };
        if outcome.failed() && grader.is_disputed(runner, &outcome.case)? {
            continue;
        }
        report.measure(&outcome);
        report.large.push(outcome);
        if report.failure().is_some() {
            break;
        }
    }
    if report.large.is_empty() {
        report.why_no_large = Some(say!(
            "the reference or the checker cannot be trusted on them",
            "그 입력에서는 정답 코드나 체커를 믿을 수 없습니다"
        ));
    }
    Ok(())
}

/// Returns a helper's `fault` as the error, unless a failure has been found. That then stands, and
/// the fault is noted beside it.
fn outlive(report: &mut Report, fault: anyhow::Error) -> Result<()> {
    if report.failure().is_none() {
        return Err(fault);
    }
    report.fault = Some(format!("{fault:#}"));
    Ok(())
}
