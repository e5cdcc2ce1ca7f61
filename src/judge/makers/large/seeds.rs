//! Finds the seeds for which a validator, run backwards, gives its largest inputs.
//!
//! The search is bounded by counts and not by time, so it finds the same ones on every machine.

use std::io;
use std::time::{Duration, Instant};

use anyhow::Result;

use crate::program::cache::Key;
use crate::program::Program;
use crate::run::{Printed, Runner};

const MOST_INPUTS: usize = 16;
const MOST_SEEDS: usize = 400;
/// The search ends once the validator has written this many bytes, refused inputs included.
const MOST_BYTES: u64 = 64 << 20;
/// This many seeds are tried side by side.
const BATCH: usize = 4;
/// The search is given up after this long. Only a validator that is very slow to check gets there.
const LAST_RESORT: Duration = Duration::from_secs(20);

/// An input that the validator has written and accepted.
pub struct Written {
    pub seed: usize,
    pub input: Printed,
}

/// Returns up to 16 different inputs, each at least a third as long as the longest. Their seeds are
/// kept in the cache, and spare the next run the search.
pub fn largest(runner: &mut Runner, validator: &Program) -> Result<Vec<Written>> {
    let key = validator
        .key()
        .map(|build| Key::of((build, include_str!("seeds.rs"))));
    if let Some(seeds) = key.and_then(|key| key.recall::<Vec<usize>>(runner)) {
        return Ok(write(runner, validator, &seeds)?.inputs);
    }
    let (inputs, is_repeatable) = search(runner, validator)?;
    if let Some(key) = key.filter(|_| is_repeatable) {
        key.remember(runner, &Vec::from_iter(inputs.iter().map(|one| one.seed)));
    }
    Ok(inputs)
}

/// Tries seeds from 1. With the inputs it returns whether no limit of time had a part in the result.
fn search(runner: &mut Runner, validator: &Program) -> Result<(Vec<Written>, bool)> {
    let (mut inputs, mut hashes) = (Vec::<Written>::new(), Vec::new());
    let (start, mut bytes, mut is_repeatable) = (Instant::now(), 0, true);
    for seeds in Vec::from_iter(1..=MOST_SEEDS).chunks(BATCH) {
        let batch = write(runner, validator, seeds)?;
        for written in batch.inputs {
            let hash = Key::of(io::read_to_string(written.input.open()?)?);
            if !hashes.contains(&hash) {
                hashes.push(hash);
                inputs.push(written);
            }
        }
        let longest = inputs.iter().map(|one| one.input.size()).max().unwrap_or(0);
        inputs.retain(|one| 3 * one.input.size() >= longest);
        bytes += batch.bytes;
        is_repeatable = !batch.was_stopped && start.elapsed() < LAST_RESORT;
        if inputs.len() >= MOST_INPUTS || bytes >= MOST_BYTES || !is_repeatable {
            break;
        }
    }
    inputs.truncate(MOST_INPUTS);
    Ok((inputs, is_repeatable))
}

/// What the validator made of a few seeds.
#[derive(Default)]
struct Batch {
    inputs: Vec<Written>,
    /// How much it wrote, for the seeds that gave no input too.
    bytes: u64,
    /// Whether it was stopped at a limit.
    was_stopped: bool,
}

fn write(runner: &mut Runner, validator: &Program, seeds: &[usize]) -> Result<Batch> {
    let runs = runner.map(seeds, |runner, seed| {
        validator.with(&[seed.to_string()]).run(runner, io::empty())
    })?;
    let mut batch = Batch::default();
    for (&seed, run) in seeds.iter().zip(runs) {
        batch.bytes += run.stdout.size();
        batch.was_stopped |= run.excess.is_some();
        if run.has_ended_well() {
            batch.inputs.push(Written {
                seed,
                input: run.stdout,
            });
        }
    }
    Ok(batch)
}
