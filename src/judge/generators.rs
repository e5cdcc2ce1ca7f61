//! Generates the inputs of a problem, in an order that is the same on every run.
//!
//! The generators take turns, and each counts its seeds from 1. What they and the reference print
//! is kept, so that several programs are tried on it at the price of one.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use anyhow::Result;

use super::printer::Printer;
use crate::problem::cases::{Case, Text};
use crate::run::Runner;

/// At most this many bytes of cases are kept. A case that does not fit is made again when it is
/// needed.
const MOST_KEPT: u64 = 256 << 20;

pub struct Generators {
    printers: Vec<Printer>,
    /// How many inputs to try, if the user has said.
    pub tries: Option<usize>,
    kept: Mutex<Kept>,
}

#[derive(Default)]
struct Kept {
    cases: HashMap<usize, Case>,
    bytes: u64,
}

impl Generators {
    pub fn new(printers: Vec<Printer>, tries: Option<usize>) -> Self {
        Self {
            printers,
            tries,
            kept: Mutex::default(),
        }
    }

    pub fn count(&self) -> usize {
        self.printers.len()
    }

    /// Returns the generator and the seed of the input with that `number`, from 0.
    pub fn origin(&self, number: usize) -> (&Printer, usize) {
        (
            &self.printers[number % self.count()],
            1 + number / self.count(),
        )
    }

    /// Returns the input with that `number`. It has its answer only if that was asked for before.
    pub fn case(&self, runner: &mut Runner, number: usize) -> Result<Case> {
        if let Some(case) = self.kept().cases.get(&number) {
            return Ok(case.clone());
        }
        let (generator, seed) = self.origin(number);
        let input = Text::Printed(generator.input(runner, Some(seed))?);
        let case = Case::new(format!("{}, seed {seed}", generator.name), input, None)?;
        self.keep(number, &case, case.input.size());
        Ok(case)
    }

    /// Gives the `case` with that `number` the answer of `reference`, unless it has it.
    pub fn answer(
        &self,
        runner: &mut Runner,
        reference: &Printer,
        number: usize,
        case: &mut Case,
    ) -> Result<()> {
        if case.answer.is_none() {
            case.answer = Some(reference.answer(runner, case)?);
            self.keep(number, case, case.answer_size());
        }
        Ok(())
    }

    fn keep(&self, number: usize, case: &Case, more_bytes: u64) {
        let mut kept = self.kept();
        kept.bytes += more_bytes + size_of::<Case>() as u64;
        if kept.bytes <= MOST_KEPT {
            kept.cases.insert(number, case.clone());
        }
    }

    fn kept(&self) -> MutexGuard<'_, Kept> {
        self.kept.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
