//! Four 32-bit lanes, for the boards that 16 bits cannot hold.

use super::super::lanes::{Lanes, States, CAPACITY};
use super::super::{instructions, shuffles, Unit, Vector};
use super::any_lanes;
use std::arch::aarch64::*;

static SHUFFLES: [[u8; 16]; 256] = shuffles(false, 4, 1);

#[derive(Clone, Copy)]
pub struct Wide(uint32x4_t);

impl Vector for Wide {
    any_lanes!();
    instructions! {
        and = vandq_u32,
        or = vorrq_u32,
        xor = veorq_u32,
        eq = vceqq_u32,
    }
    fn splat(_: Unit<Self>, mask: u32) -> Self {
        // SAFETY: the contract of `Vector`.
        Self(unsafe { vdupq_n_u32(mask) })
    }
    fn shl(self, by: u32) -> Self {
        // SAFETY: the contract of `Vector`.
        Self(unsafe { vshlq_u32(self.0, vdupq_n_s32(by as i32)) })
    }
}

impl Lanes for Wide {
    const WIDTH: usize = 4;
    const BITS: u32 = 32;
    type Buffer = [[u32; CAPACITY]; 4];
    const EMPTY: Self::Buffer = [[0; CAPACITY]; 4];

    instructions! {
        sub = vsubq_u32,
        min = vminq_u32,
    }
    fn all_zero(self) -> bool {
        // SAFETY: the contract of `Vector`.
        unsafe { vmaxvq_u32(self.0) == 0 }
    }
    #[inline(always)]
    fn load(_: Unit<Self>, buffer: &Self::Buffer, at: usize) -> States<Self> {
        // SAFETY: the contract of `Vector`, and the slice is as long as a vector.
        let load = |mask: usize| Self(unsafe { vld1q_u32(buffer[mask][at..at + 4].as_ptr()) });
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
            let bits = vld1q_u32([1, 2, 4, 8].as_ptr());
            let dropped = vaddvq_u32(vandq_u32(vceqzq_u32(keep.0), bits)) as u8;
            let order = vld1q_u8(SHUFFLES[usize::from(dropped)].as_ptr());
            for (masks, state) in buffer.iter_mut().zip(states) {
                let packed = vqtbl1q_u8(vreinterpretq_u8_u32(state.0), order);
                vst1q_u8(masks[at..at + 4].as_mut_ptr().cast(), packed);
            }
            at + 4 - dropped.count_ones() as usize
        }
    }
}
