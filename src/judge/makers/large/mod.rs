//! Makes the large inputs of a problem, by running its validator backwards.
//!
//! The validator is built with the kit's own `testlib.h`, which writes a value wherever the real one
//! would read it. A validator's bounds are sometimes made up, so an input is kept only if the
//! reference answers it within the problem's limits.

mod seeds;

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::OnceLock;
use std::time::Duration;

use anyhow::Result;

use super::printer::Printer;
use crate::message::{say, Message};
use crate::problem::cases::{Case, Origin, Text};
use crate::problem::Problem;
use crate::program::helper::{DoesNotCompile, Helper};
use crate::run::Runner;

/// The headers that stand in for testlib, each under the name by which it is included.
const STAND_INS: &[(&str, &str)] = &[
    ("testlib.h", include_str!("testlib.h")),
    ("nqueen-pattern.h", include_str!("pattern.h")),
    ("nqueen-shapes.h", include_str!("shapes.h")),
];
/// The reference may take this long on a problem whose time limit is not known.
const WITH_NO_LIMIT: Duration = Duration::from_secs(10);
/// A reference that is past a limit on each of this many first inputs is not asked about the rest.
const MOST_TOO_SLOW: usize = 4;

/// The large cases of a problem, which are made when the first program has passed all the others.
pub struct Large {
    validator: Helper,
    made: OnceLock<Result<Vec<Case>, Message>>,
}

impl Large {
    pub fn new(validator: Helper) -> Self {
        Self {
            validator: Helper {
                stand_ins: STAND_INS,
                ..validator
            },
            made: OnceLock::new(),
        }
    }

    /// Returns the cases with their answers, or the reason why there are none.
    pub fn cases(
        &self,
        runner: &mut Runner,
        problem: &Problem,
        reference: Option<Printer>,
    ) -> Result<Result<Vec<Case>, Message>> {
        if let Some(made) = self.made.get() {
            return Ok(made.clone());
        }
        let made = self.make(runner, problem, reference)?;
        Ok(self.made.get_or_init(|| made).clone())
    }

    fn make(
        &self,
        runner: &mut Runner,
        problem: &Problem,
        reference: Option<Printer>,
    ) -> Result<Result<Vec<Case>, Message>> {
        let Some(reference) = reference else {
            return Ok(Err(say!(
                "there is no reference to try them on",
                "큰 입력을 확인해 줄 정답 코드가 없습니다"
            )));
        };
        let inputs = match Printer::build(runner, &self.validator) {
            Ok(validator) => inputs(runner, problem, &validator)?,
            // The validator has used a call that the stand-in lacks.
            Err(fault) if fault.is::<DoesNotCompile>() => Vec::new(),
            Err(fault) => {
                let fault = format!("{fault:#}");
                return Ok(Err(Message::of(fault.lines().next().unwrap_or_default())));
            }
        };
        if inputs.is_empty() {
            return Ok(Err(say!(
                "the kit cannot make one from this validator",
                "이 문제의 validator로는 입력을 만들 수 없습니다"
            )));
        }
        let cases = answered(runner, problem, reference, &inputs)?;
        if cases.is_empty() {
            return Ok(Err(say!(
                "the reference itself fails on them, or is too slow",
                "정답 코드도 그 입력에서 실패하거나 너무 느립니다"
            )));
        }
        Ok(Ok(cases))
    }
}

/// Returns what the `validator` writes, as cases with no answer.
fn inputs(runner: &mut Runner, problem: &Problem, validator: &Printer) -> Result<Vec<Case>> {
    let mut cases = Vec::new();
    for seeds::Written { seed, input } in seeds::largest(runner, &validator.program)? {
        let name = format!("{}, seed {seed}", validator.name);
        cases.push(Case {
            origin: Origin::Validator { seed },
            ..Case::new(name, Text::Printed(input), None)?
        });
    }
    cases.retain(|case| problem.terms.wants(case));
    Ok(cases)
}

/// Returns those of `inputs` that `reference` answers within the problem's limits, with their answers.
fn answered(
    runner: &mut Runner,
    problem: &Problem,
    reference: Printer,
    inputs: &[Case],
) -> Result<Vec<Case>> {
    let mut allowance = problem.allowance(reference.program.extra());
    allowance.cpu.get_or_insert(WITH_NO_LIMIT);
    let (program, too_slow) = (
        reference.program.under(allowance.limits()),
        AtomicUsize::new(0),
    );
    let answer = |runner: &mut Runner, case: &Case| {
        let run = program.run(runner, case.input.open()?)?;
        too_slow.fetch_add(run.excess.is_some().into(), Relaxed);
        Ok(run.has_ended_well().then(|| case.answered_by(run.stdout)))
    };
    let (first, rest) = inputs.split_at(inputs.len().min(MOST_TOO_SLOW));
    let mut cases = runner.map(first, answer)?;
    if too_slow.load(Relaxed) < MOST_TOO_SLOW {
        cases.extend(runner.map(rest, answer)?);
    }
    Ok(cases.into_iter().flatten().collect())
}
