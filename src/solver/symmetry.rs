//! One opening for each family of eight, finished by plain recursion on bit masks.
//!
//! ```text
//! for each opening:
//!     solutions += its weight × the ways to fill its empty rows, as `bitmask` would
//! ```
//!
//! Cost: O(N⁴) time and memory for the openings. Then about an eighth of the whole search is
//! left, in constant time for each board.

use super::opening::openings;
use super::remainder::{Remainder, Row};

/// Counts the solutions on an `n`×`n` board. Panics where [`openings`] does.
pub fn count(n: usize) -> u64 {
    openings(n)
        .map(|opening| opening.weight * finish(&opening.remainder))
        .sum()
}

/// Counts the ways to fill a remainder.
pub fn finish(remainder: &Remainder) -> u64 {
    match remainder.rows.split_first() {
        Some((first, below)) => fill(first.open, below, remainder.free, 0, 0),
        None => 1,
    }
}

/// Tries each square of `untried` in the current row, then fills the rows `below`.
///
/// `free` holds the empty columns. `left` and `right` hold the squares of the current row
/// that the queens placed by this recursion attack along a diagonal.
fn fill(mut untried: u32, below: &[Row], free: u32, left: u32, right: u32) -> u64 {
    let Some((next, below)) = below.split_first() else {
        return u64::from(untried.count_ones());
    };
    let mut solutions = 0;
    while untried != 0 {
        let queen = untried & untried.wrapping_neg(); // the lowest bit
        untried ^= queen;
        let free = free ^ queen;
        let left = (left | queen) >> next.gap;
        let right = (right | queen) << next.gap;
        let open = next.open & free & !(left | right);
        if open != 0 {
            solutions += fill(open, below, free, left, right);
        }
    }
    solutions
}
