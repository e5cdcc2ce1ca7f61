//! The sweep on the 32-bit lanes of `words`, for the boards that 16 bits cannot hold.
#![cfg(target_arch = "x86_64")]

use super::lanes::{Lanes, States, CAPACITY};
use super::words::Words;
use super::Unit;

/// This trait adds to [`Words`] the operation that the sweep needs and `colour` does not: see
/// [`Lanes`].
pub trait Arithmetic: Words {
    fn min(self, other: Self) -> Self;
}

impl<V: Arithmetic> Lanes for V {
    const WIDTH: usize = <V as Words>::WIDTH;
    const BITS: u32 = 32;
    type Buffer = [[u32; CAPACITY]; 4];
    const EMPTY: Self::Buffer = [[0; CAPACITY]; 4];

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Words::sub(self, other)
    }
    #[inline(always)]
    fn min(self, other: Self) -> Self {
        Arithmetic::min(self, other)
    }
    #[inline(always)]
    fn all_zero(self) -> bool {
        occupied(self) == 0
    }

    #[inline(always)]
    fn load(unit: Unit<V>, [free, left, right, untried]: &Self::Buffer, at: usize) -> States<V> {
        States {
            free: Words::load(unit, &free[at..]),
            left: Words::load(unit, &left[at..]),
            right: Words::load(unit, &right[at..]),
            untried: Words::load(unit, &untried[at..]),
        }
    }

    #[inline(always)]
    fn pack(buffer: &mut Self::Buffer, at: usize, states: States<V>, keep: V) -> usize {
        let kept = occupied(keep);
        let states = [states.free, states.left, states.right, states.untried];
        for (masks, state) in buffer.iter_mut().zip(states) {
            Words::pack(state, kept).store(&mut masks[at..]);
        }
        at + kept.count_ones() as usize
    }
}

/// Returns a bit for each lane that is not zero.
#[inline(always)]
fn occupied<V: Words>(words: V) -> usize {
    words.zero_lanes() ^ ((1 << V::WIDTH) - 1)
}
