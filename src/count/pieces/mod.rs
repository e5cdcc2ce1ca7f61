//! These are the ways to cut a search into numbered pieces, for threads and shards. None is
//! bundled.
//!
//! Users add up shards from different runs and releases. So once a solver is released, what each
//! of its pieces counts must never change.

mod keys;
mod openings;
mod rows;

pub use keys::by_keys;
pub use openings::by_openings;
pub use rows::{by_top_rows, with_flags, with_masks};

/// Counts the solutions in the piece with that number. It may keep buffers for the next.
pub type Counter<'a> = Box<dyn FnMut(u64) -> u64 + 'a>;

pub trait Pieces: Sync {
    /// Returns how many pieces there are. They are numbered from 0.
    fn len(&self) -> u64;

    /// Makes a counter of pieces. Each thread takes one.
    fn counter(&self) -> Counter<'_>;

    /// Returns how many pieces to hand out at once. That is more than one where most are dismissed
    /// at a glance.
    fn run_len(&self) -> u64 {
        1
    }

    /// Returns the most memory that a counter takes, where that is more than a megabyte or so.
    fn megabytes(&self) -> usize {
        1
    }
}

/// A closure is one piece, which suits a solver that is just starting out:
/// `pieces: |n| Box::new(move || count(n))`.
impl<F: Fn() -> u64 + Sync> Pieces for F {
    fn len(&self) -> u64 {
        1
    }

    fn counter(&self) -> Counter<'_> {
        Box::new(|_| self())
    }
}

/// The most digits that the number of a piece may have in base N. With more, it would not fit 64
/// bits.
const MOST_DIGITS: usize = 12;

/// Yields the columns that `number` stands for, from its last digit in base `n`.
fn digits(mut number: u64, n: usize) -> impl Iterator<Item = usize> {
    std::iter::repeat_with(move || {
        let digit = number % n as u64;
        number /= n as u64;
        digit as usize
    })
}
