//! No backtracking at all: list the half boards, and count the pairs that fit.
//!
//! Backtracking finishes the bottom of the board again under every top. Here each is listed once:
//!
//! ```text
//! . Q . . . .
//! . . . Q . .     the top half takes the columns 1, 3 and 5
//! . . . . . Q
//! -----------     rows and columns cannot clash, so the two halves fit
//! Q . . . . .     unless they share a diagonal that crosses this line
//! . . Q . . .
//! . . . . Q .     the bottom half takes the others, and is a top half turned over
//!
//! for each way to split the columns:                          step 1: split
//!     tops    = every half on the one set of columns          step 2: builder
//!     bottoms = every half on the other
//!     solutions += the pairs that share no diagonal           step 3: pairs
//! ```
//!
//! The kit's `plain.rs` is just that, so read it first. Each file here makes one of its steps faster.

pub mod bands;
pub mod builder;
pub mod diagonals;
pub mod halves;
pub mod index;
pub mod pairs;
pub mod plain;
pub mod sets;
pub mod sieve;
pub mod slice;
pub mod split;
pub mod stretch;

use super::vector::words::Words;
use super::vector::{native, portable, Vector};
use builder::Builder;
use halves::Halves;
use pairs::Pairs;
use split::{splits, Split};

/// Past this the lists of one split take over 256 MB.
pub const LARGEST: usize = 22;
/// Up to here a half fits one word.
pub const ONE_WORD: usize = 17;

/// Counts the solutions on an `n`×`n` board. Panics unless `n` is from 1 to [`LARGEST`].
pub fn count(n: usize) -> u64 {
    count_with(n, counter(n))
}

pub fn count_with(n: usize, mut counter: SplitCounter) -> u64 {
    splits(n).map(|split| split.weight * counter(split)).sum()
}

/// Counts the solutions of one split, and keeps its lists for the next.
pub type SplitCounter = Box<dyn FnMut(Split) -> u64>;

/// On the native back end, if this processor has it.
pub fn counter(n: usize) -> SplitCounter {
    match native::words::Wide::available() {
        true => counter_on::<native::words::Wide>(n),
        false => counter_on::<portable::words::Wide>(n),
    }
}

pub fn counter_on<V: Words>(n: usize) -> SplitCounter {
    assert!((1..=LARGEST).contains(&n));
    #[cfg(test)]
    super::tests::note_back_end::<V>();
    match n {
        0..=ONE_WORD => join::<V, 1>(n),
        _ => join::<V, 2>(n),
    }
}

/// A half takes `W` words.
fn join<V: Words, const W: usize>(n: usize) -> SplitCounter {
    let (mut builder, mut pairs) = (Builder::<V, W>::new(n), Pairs::<V, W>::new(n));
    let (mut tops, mut bottoms) = (Halves::default(), Halves::default());
    Box::new(move |split| {
        builder.list(split.top, split.centre, &mut tops);
        builder.list(split.bottom, 0, &mut bottoms);
        pairs.count(split, &mut tops, &mut bottoms)
    })
}
