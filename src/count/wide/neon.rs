//! Four 32-bit lanes on AArch64.

use std::arch::aarch64::*;

use crate::solver::simd::lanes::{instructions, shuffles, Lanes, States, CAPACITY};
use crate::solver::simd::neon::kernel_over;
use crate::solver::simd::Kernel;

static SHUFFLES: [[u8; 16]; 256] = shuffles(4, 1);

pub fn kernel() -> Option<Kernel> {
    kernel_over::<Wide>()
}

#[derive(Clone, Copy)]
struct Wide(uint32x4_t);

impl Lanes for Wide {
    const WIDTH: usize = 4;
    type Buffer = [[u32; CAPACITY]; 4];
    const EMPTY: Self::Buffer = [[0; CAPACITY]; 4];

    instructions! {
        and = vandq_u32,
        or = vorrq_u32,
        xor = veorq_u32,
        sub = vsubq_u32,
        min = vminq_u32,
        eq = vceqq_u32,
    }
    fn splat(mask: u32) -> Self {
        // SAFETY: `kernel` detected NEON.
        Self(unsafe { vdupq_n_u32(mask) })
    }
    fn shl(self, by: u32) -> Self {
        // SAFETY: `kernel` detected NEON.
        Self(unsafe { vshlq_u32(self.0, vdupq_n_s32(by as i32)) })
    }
    fn shr(self, by: u32) -> Self {
        self.shl(by.wrapping_neg())
    }
    fn all_zero(self) -> bool {
        // SAFETY: `kernel` detected NEON.
        unsafe { vmaxvq_u32(self.0) == 0 }
    }
    #[inline(always)]
    fn load(buffer: &Self::Buffer, at: usize) -> States<Self> {
        // SAFETY: `kernel` detected NEON, and the slice is as long as a vector.
        std::array::from_fn(|mask| Self(unsafe { vld1q_u32(buffer[mask][at..at + 4].as_ptr()) }))
    }
    #[inline(always)]
    fn pack(buffer: &mut Self::Buffer, at: usize, states: States<Self>, keep: Self) -> usize {
        // SAFETY: `kernel` detected NEON, and each pointer is to a whole vector.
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
