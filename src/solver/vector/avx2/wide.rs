//! The sweep on the join's 32-bit lanes, for the boards that 16 bits cannot hold.

use super::super::lanes::{Lanes, States, CAPACITY};
use super::super::words::Words;
use super::super::{instructions, Unit};
use std::arch::x86_64::*;

pub use super::words::Wide;

impl Lanes for Wide {
    const WIDTH: usize = 8;
    const BITS: u32 = 32;
    type Buffer = [[u32; CAPACITY]; 4];
    const EMPTY: Self::Buffer = [[0; CAPACITY]; 4];

    instructions! {
        sub = _mm256_sub_epi32,
        min = _mm256_min_epu32,
    }
    #[inline(always)]
    fn all_zero(self) -> bool {
        self.zero_lanes() == 0xff
    }
    #[inline(always)]
    fn load(
        unit: Unit<Self>,
        [free, left, right, untried]: &Self::Buffer,
        at: usize,
    ) -> States<Self> {
        States {
            free: Words::load(unit, &free[at..]),
            left: Words::load(unit, &left[at..]),
            right: Words::load(unit, &right[at..]),
            untried: Words::load(unit, &untried[at..]),
        }
    }
    #[inline(always)]
    fn pack(buffer: &mut Self::Buffer, at: usize, states: States<Self>, keep: Self) -> usize {
        let kept = keep.zero_lanes() ^ 0xff;
        let states = [states.free, states.left, states.right, states.untried];
        for (masks, state) in buffer.iter_mut().zip(states) {
            Words::pack(state, kept).store(&mut masks[at..]);
        }
        at + kept.count_ones() as usize
    }
}
