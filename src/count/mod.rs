//! Counting on boards up to 27×27: threads, shards, and solutions up to symmetry.

mod pieces;
#[cfg(test)]
mod tests;
mod unique;
mod wide;

use std::ops::Range;
use std::str::FromStr;

use anyhow::{Context, Result};
use rayon::prelude::*;

use crate::{Size, Solver};
use pieces::Pieces;
pub use unique::unique;

/// The largest board that fits the 16-bit lanes of the solvers that are submitted.
const NARROW_MAX: usize = 18;

/// Counts the solutions on a board, searching on the calling thread.
pub fn count(size: Size, solver: Solver) -> u64 {
    if size.get() <= NARROW_MAX {
        return solver.count(size.get());
    }
    let pieces = Pieces::new(size, solver);
    pieces.count(0..pieces.len(), &mut wide::kernel(size))
}

/// Share `index` of `shares`, counted from 1.
#[derive(Clone, Copy)]
pub struct Shard {
    index: u32,
    shares: u32,
}

impl Shard {
    pub const WHOLE: Self = Self {
        index: 1,
        shares: 1,
    };

    fn of(self, len: u64) -> Range<u64> {
        let cut = |index| (u128::from(len) * u128::from(index) / u128::from(self.shares)) as u64;
        cut(self.index - 1)..cut(self.index)
    }
}

impl FromStr for Shard {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.split_once('/').map(|(i, k)| (i.parse(), k.parse())) {
            Some((Ok(index), Ok(shares))) if (1..=shares).contains(&index) => {
                Ok(Self { index, shares })
            }
            _ => Err(format!(
                "give I/K with 1 <= I <= K <= {}, such as 3/8",
                u32::MAX
            )),
        }
    }
}

/// Counts one shard on `threads` threads, or on every core.
///
/// `advance` is told each fraction of the work as it is done.
pub fn count_shard(
    size: Size,
    solver: Solver,
    shard: Shard,
    threads: Option<usize>,
    advance: impl Fn(f64) + Sync,
) -> Result<u64> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.unwrap_or(0));
    let pool = pool
        .build()
        .context("cannot start the threads; try fewer with --threads")?;
    let pieces = Pieces::new(size, solver);
    let Range { start, end } = shard.of(pieces.len());
    // `par_bridge` hands the runs out one by one, so no thread idles while another has a queue.
    let runs = (start..end).step_by(pieces.run_len()).par_bridge();
    let counts = runs.map_init(
        || wide::kernel(size),
        |kernel, from| {
            let to = end.min(from + pieces.run_len() as u64);
            let solutions = pieces.count(from..to, kernel);
            advance((to - from) as f64 / (end - start) as f64);
            solutions
        },
    );
    Ok(pool.install(|| counts.sum()))
}
