//! Black squares and white ones never share a diagonal: count the colours apart, and multiply.
//!
//! ```text
//!              even   odd   columns
//! even rows    black  white       A *quarter* is the squares in rows of one parity and columns of
//! odd rows     white  black       one parity. A colour's two quarters share diagonals, but no line.
//! ```
//!
//! A *line* is a row or a column. A *key* says which lines the black queens take, as four *sets*:
//! of even rows, of odd rows, of even columns and of odd columns. The white queens take the other
//! lines. A *placement* is one way to fill a quarter's lines with queens that do not attack each other.
//!
//! ```text
//! for each key:
//!     black = the pairs of placements, one on each black quarter, that share no diagonal
//!     white = the same
//!     solutions += black × white
//! ```
//!
//! Take N=4, and the key with black on rows 2 and 1, and on columns 0 and 3. Each quarter then has
//! one row and one column, and so one placement:
//!
//! ```text
//!     0 1 2 3
//! 0   . w . .       Black has (2, 0) and (1, 3), which share no diagonal: black = 1.
//! 1   . . . B       White has (0, 1) and (3, 2), which share none either: white = 1.
//! 2   B . . .
//! 3   . . w .       So this key has 1 × 1 solutions. Its mirror image has the other one.
//! ```
//!
//! On a larger board both factors are large, and one product stands for many solutions, none of which
//! is ever built. Read on in this order:
//!
//! 1. `plain.rs` is just the loop above. It is built only for the tests, and is in no bundle.
//! 2. `quarter` finds the placements, by backtracking.
//! 3. `symmetry` shows why seven keys in eight can be left out, and `crowding` rules out some more.
//! 4. `dense` counts the pairs of hundreds of keys at once. It is the form for boards up to 20.
//! 5. `sparse` is the form for larger boards, whose placements are too many to keep. It is in no bundle.

pub mod crowding;
pub mod dense;
pub mod plain;
pub mod quarter;
pub mod sparse;
pub mod symmetry;

use super::vector::words::Words;
use super::vector::{native, portable, Vector};
use crowding::may_have_solutions;
use dense::Family;
use quarter::{lines, EVEN};
use symmetry::even_rows;

/// Counts the solutions on an `n`×`n` board by the dense form. Panics unless `n` is from 1 to 20.
pub fn count(n: usize) -> u64 {
    match native::words::Wide::available() {
        true => count_on::<native::words::Wide>(n),
        false => count_on::<portable::words::Wide>(n),
    }
}

/// Counts the solutions with the vectors `V`, a *family* of keys at a time: those with one number of
/// queens on black's even rows.
pub fn count_on<V: Words>(n: usize) -> u64 {
    assert!((1..=dense::LARGEST).contains(&n));
    let all = even_rows(n);
    // The largest family comes first, so that the others fit in the memory that it leaves.
    let sizes = (0..=lines(n, EVEN) as u32).rev();
    let family = |queens| {
        let rows = Vec::from_iter(all.iter().copied().filter(|set| set.count_ones() == queens));
        match !rows.is_empty() && may_have_solutions(n, queens) {
            true => Family::<V>::new(n, queens).count(&rows),
            false => 0,
        }
    };
    sizes.map(family).sum()
}
