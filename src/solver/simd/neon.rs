//! Eight 16-bit lanes on AArch64.

use super::lanes::{instructions, shuffles, Lanes, States, CAPACITY};
use super::{sweep, Kernel};
use std::arch::{aarch64::*, is_aarch64_feature_detected};

static SHUFFLES: [[u8; 16]; 256] = shuffles(2, 1);

pub fn kernel() -> Option<Kernel> {
    kernel_over::<Neon>()
}

/// The sweep over `V`, if this processor has NEON.
pub fn kernel_over<V: Lanes + 'static>() -> Option<Kernel> {
    if !is_aarch64_feature_detected!("neon") {
        return None;
    }
    let mut stacks = Vec::new();
    Some(Box::new(move |rows| sweep::finish::<V>(&mut stacks, rows)))
}

#[derive(Clone, Copy)]
struct Neon(uint16x8_t);

impl Lanes for Neon {
    const WIDTH: usize = 8;
    type Buffer = [[u16; CAPACITY]; 4];
    const EMPTY: Self::Buffer = [[0; CAPACITY]; 4];

    instructions! {
        and = vandq_u16,
        or = vorrq_u16,
        xor = veorq_u16,
        sub = vsubq_u16,
        min = vminq_u16,
        eq = vceqq_u16,
    }
    fn splat(mask: u32) -> Self {
        // SAFETY: `kernel` detected NEON.
        Self(unsafe { vdupq_n_u16(mask as u16) })
    }
    fn shl(self, by: u32) -> Self {
        // SAFETY: `kernel` detected NEON.
        Self(unsafe { vshlq_u16(self.0, vdupq_n_s16(by as i16)) })
    }
    fn shr(self, by: u32) -> Self {
        self.shl(by.wrapping_neg()) // NEON shifts right by a negative count
    }
    fn all_zero(self) -> bool {
        // SAFETY: `kernel` detected NEON.
        unsafe { vmaxvq_u16(self.0) == 0 }
    }
    #[inline(always)]
    fn load(buffer: &Self::Buffer, at: usize) -> States<Self> {
        // SAFETY: `kernel` detected NEON, and the slice is as long as a vector.
        std::array::from_fn(|mask| Self(unsafe { vld1q_u16(buffer[mask][at..at + 8].as_ptr()) }))
    }
    #[inline(always)]
    fn pack(buffer: &mut Self::Buffer, at: usize, states: States<Self>, keep: Self) -> usize {
        // SAFETY: `kernel` detected NEON, and each pointer is to a whole vector.
        unsafe {
            let bits = vld1q_u16([1, 2, 4, 8, 16, 32, 64, 128].as_ptr());
            let dropped = vaddvq_u16(vandq_u16(vceqzq_u16(keep.0), bits)) as u8;
            let order = vld1q_u8(SHUFFLES[usize::from(dropped)].as_ptr());
            for (masks, state) in buffer.iter_mut().zip(states) {
                let packed = vqtbl1q_u8(vreinterpretq_u8_u16(state.0), order);
                vst1q_u8(masks[at..at + 8].as_mut_ptr().cast(), packed);
            }
            at + dropped.count_zeros() as usize
        }
    }
}
