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
use crate::solver::widest;
use crate::Size;
pub use shard::Shard;
pub use table::{File, Solver, UNBUNDLED};
#[cfg(feature = "cli")]
pub use threads::count_shard;
pub use unique::unique;

/// Counts the solutions on a board, searching on the calling thread.
///
/// [`Solver::Join`] would need over 256 MB past N=22, so there it falls back on [`Solver::Colour`].
pub fn count(size: Size, solver: Solver) -> u64 {
    let n = size.get();
    if n <= JUDGED_MAX {
        return solver.count(n);
    }
    let solver = if n <= solver.entry().largest {
        solver
    } else {
        fastest(size)
    };
    let pieces = (solver.entry().pieces)(n);
    let total = (0..pieces.len()).map(pieces.counter()).sum();
    total
}

/// The solver that takes the least time on a board of `size`, on this processor's vectors.
pub fn fastest(size: Size) -> Solver {
    // A small board is mostly set-up for the join, which wider vectors do not shorten.
    let join_from = if widest::is_avx512() { 16 } else { 14 };
    match size.get() {
        n if n < join_from => Solver::Simd,
        ..18 => Solver::Join,
        _ => Solver::Colour,
    }
}
