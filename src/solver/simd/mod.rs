//! The openings again, finished many boards at a time on the processor's vector unit.
//!
//! ```text
//! for each opening, as in `symmetry`:
//!     solutions += its weight × the ways that the sweep finds to fill its remainder
//! ```

pub mod sweep;

use super::opening::openings;
use super::remainder::Remainder;
use super::vector::lanes::Lanes;
use super::vector::{native, portable};
use sweep::Sweep;

/// A mask leaves out the two outer columns, so this is what fits a 16-bit lane.
pub const LARGEST: usize = 18;

/// Counts the solutions on an `n`×`n` board. Panics unless `n` is from 1 to [`LARGEST`].
pub fn count(n: usize) -> u64 {
    assert!((1..=LARGEST).contains(&n));
    let mut kernel = kernel();
    openings(n)
        .iter()
        .map(|opening| opening.weight * kernel.finish(&opening.remainder))
        .sum()
}

/// The sweep on lanes `V`, if this processor has them.
pub enum Kernel<V: Lanes> {
    Native(Sweep<V>),
    Portable(Sweep<portable::narrow::Narrow>),
}

/// The fastest for boards up to [`LARGEST`].
pub fn kernel() -> Kernel<native::narrow::Narrow> {
    Kernel::choose()
}

impl<V: Lanes> Kernel<V> {
    pub fn choose() -> Self {
        match V::available() {
            true => Self::Native(Sweep::new()),
            false => Self::Portable(Sweep::new()),
        }
    }

    /// Counts the ways to fill a remainder.
    pub fn finish(&mut self, remainder: &Remainder) -> u64 {
        match self {
            Self::Native(sweep) => sweep.finish(remainder),
            Self::Portable(sweep) => sweep.finish(remainder),
        }
    }
}
