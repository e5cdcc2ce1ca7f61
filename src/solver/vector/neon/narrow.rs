//! Eight 16-bit lanes.

use super::super::lanes::{Lanes, States, CAPACITY};
use super::super::{instructions, shuffles, Unit, Vector};
use super::any_lanes;
use std::arch::aarch64::*;

static SHUFFLES: [[u8; 16]; 256] = shuffles(false, 2, 1);

#[derive(Clone, Copy)]
pub struct Narrow(uint16x8_t);

impl Vector for Narrow {
    any_lanes!();
    instructions! {
        and = vandq_u16,
        or = vorrq_u16,
        xor = veorq_u16,
        eq = vceqq_u16,
    }
    fn splat(_: Unit<Self>, mask: u32) -> Self {
        // SAFETY: the contract of `Vector`.
        Self(unsafe { vdupq_n_u16(mask as u16) })
    }
    fn shl(self, by: u32) -> Self {
        // SAFETY: the contract of `Vector`.
        Self(unsafe { vshlq_u16(self.0, vdupq_n_s16(by as i16)) })
    }
}

impl Lanes for Narrow {
    const WIDTH: usize = 8;
    const BITS: u32 = 16;
    type Buffer = [[u16; CAPACITY]; 4];
    const EMPTY: Self::Buffer = [[0; CAPACITY]; 4];

    instructions! {
        sub = vsubq_u16,
        min = vminq_u16,
    }
    fn all_zero(self) -> bool {
        // SAFETY: the contract of `Vector`.
        unsafe { vmaxvq_u16(self.0) == 0 }
    }
    #[inline(always)]
    fn load(_: Unit<Self>, buffer: &Self::Buffer, at: usize) -> States<Self> {
        // SAFETY: the contract of `Vector`, and the slice is as long as a vector.
        let load = |mask: usize| Self(unsafe { vld1q_u16(buffer[mask][at..at + 8].as_ptr()) });
        let [free, left, right, untried] = std::array::from_fn(load);
        States {
            free,
            left,
            right,
            untried,
        }
    }
    #[inline(always)]
    fn pack(buffer: &mut Self::Buffer, at: usize, states: States<Self>, keep: Self) -> usize {
        let states = [states.free, states.left, states.right, states.untried];
        // SAFETY: the contract of `Vector`, and each pointer is to a whole vector.
        unsafe {
            let bits = vld1q_u16([1, 2, 4, 8, 16, 32, 64, 128].as_ptr());
            let dropped = vaddvq_u16(vandq_u16(vceqzq_u16(keep.0), bits)) as u8;
            let order = vld1q_u8(SHUFFLES[usize::from(dropped)].as_ptr());
            for (masks, state) in buffer.iter_mut().zip(states) {
                let packed = vqtbl1q_u8(vreinterpretq_u8_u16(state.0), order);
                vst1q_u8(masks[at..at + 8].as_mut_ptr().cast(), packed);
            }
            at + 8 - dropped.count_ones() as usize
        }
    }
}
