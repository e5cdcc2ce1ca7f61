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
//! for each way to split the columns:                          splitting
//!     tops    = every half on the one set of columns          listing
//!     bottoms = every half on the other
//!     solutions += the pairs that share no diagonal           pairing
//! ```
//!
//! That is the *plain form*, and all of the kit's `plain.rs`: read it first. Four things make it
//! fast. Each figure is how many times as long N=16 takes on AVX2 with that one left out.
//!
//! 1. **One split of each four** (`split`; 3.7). Mirroring the board, or turning it over, gives
//!    a split with as many solutions.
//! 2. **Listing by filtering** (`builder`, `sieve`; 48). Short halves are listed once, for all
//!    splits, each in a word or two. A longer half is one of those with a band under it, and a
//!    vector tries many at once.
//! 3. **Pairing by slices** (`slice`; 24). Four look-ups give all the bottoms of a slice that fit
//!    a top.
//! 4. **Cutting long lists** (`pairs`; nothing at N=16, and 1.5 at N=18). Halves that hold a crowded
//!    diagonal need meet only those that do not.
//!
//! | word | meaning |
//! |---|---|
//! | half | the queens of the top rows, or of the bottom rows, kept as the diagonals that they *hold* |
//! | split | which columns go to the top, and which to the bottom |
//! | band | a few rows with their queens, to go under a shorter half |
//! | block | 16 halves of a list, which are read together |
//! | task | one block, to be tried with two bands |
//! | slice | as many bottoms as a vector has bits |
//! | group | a run of diagonals that share a look-up table |
//!
//! Cost: about 2^N / (5 √N) splits, each with two lists of at most ⌈N/2⌉! halves. Only one split's
//! lists are in memory at a time.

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
pub mod tally;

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
    count_with(n, counter()(n))
}

pub fn count_with(n: usize, mut counter: SplitCounter) -> u64 {
    splits(n).map(|split| split.weight * counter(split)).sum()
}

/// Counts the solutions of one split, and keeps its lists for the next.
pub type SplitCounter = Box<dyn FnMut(Split) -> u64>;

/// What makes one for a board: on the native back end, if this processor has it.
pub fn counter() -> fn(usize) -> SplitCounter {
    match native::words::Wide::available() {
        true => counter_on::<native::words::Wide>,
        false => counter_on::<portable::words::Wide>,
    }
}

pub fn counter_on<V: Words>(n: usize) -> SplitCounter {
    assert!((1..=LARGEST).contains(&n));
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
