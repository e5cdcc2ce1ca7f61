//! Counting on boards up to 28×28: threads, shards, and solutions up to symmetry.

pub mod pieces;
mod shard;
mod table;
#[cfg(all(test, feature = "cli"))]
mod tests;
#[cfg(feature = "cli")]
mod threads;
mod unique;

use crate::size::JUDGED_MAX;
use crate::Size;
pub use shard::Shard;
pub use table::Solver;
#[cfg(feature = "cli")]
pub use threads::count_shard;
pub use unique::unique;

/// Counts the solutions on a board, searching on the calling thread.
pub fn count(size: Size, solver: Solver) -> u64 {
    let n = size.get();
    if n <= JUDGED_MAX {
        return solver.count(n);
    }
    let pieces = (solver.entry().pieces)(n);
    let total = (0..pieces.len()).map(pieces.counter()).sum();
    total
}

/// Returns the solver that takes the least time on a board of `size`.
pub fn fastest(size: Size) -> Solver {
    match size.get() {
        ..12 => Solver::Simd,
        _ => Solver::Colour,
    }
}
