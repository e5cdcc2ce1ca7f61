//! Eight 32-bit lanes on x86-64.

use std::arch::x86_64::*;

use crate::solver::simd::avx2::{kernel_over, SHUFFLES};
use crate::solver::simd::lanes::{instructions, Lanes, States, CAPACITY};
use crate::solver::simd::Kernel;

pub fn kernel() -> Option<Kernel> {
    kernel_over::<Wide>()
}

#[derive(Clone, Copy)]
struct Wide(__m256i);

impl Lanes for Wide {
    const WIDTH: usize = 8;
    type Buffer = [[u32; CAPACITY]; 4];
    const EMPTY: Self::Buffer = [[0; CAPACITY]; 4];

    instructions! {
        and = _mm256_and_si256,
        or = _mm256_or_si256,
        xor = _mm256_xor_si256,
        sub = _mm256_sub_epi32,
        min = _mm256_min_epu32,
        eq = _mm256_cmpeq_epi32,
    }
    #[inline(always)]
    fn splat(mask: u32) -> Self {
        // SAFETY: `kernel` detected AVX2.
        Self(unsafe { _mm256_set1_epi32(mask as i32) })
    }
    #[inline(always)]
    fn shl(self, by: u32) -> Self {
        // SAFETY: `kernel` detected AVX2.
        Self(unsafe { _mm256_sllv_epi32(self.0, Self::splat(by).0) })
    }
    #[inline(always)]
    fn shr(self, by: u32) -> Self {
        // SAFETY: `kernel` detected AVX2.
        Self(unsafe { _mm256_srlv_epi32(self.0, Self::splat(by).0) })
    }
    #[inline(always)]
    fn all_zero(self) -> bool {
        self.zero_lanes() == u8::MAX
    }
    #[inline(always)]
    fn load(buffer: &Self::Buffer, at: usize) -> States<Self> {
        let mut states = [Self::splat(0); 4];
        for (state, masks) in states.iter_mut().zip(buffer) {
            // SAFETY: `kernel` detected AVX2, and the slice is as long as a vector.
            state.0 = unsafe { _mm256_loadu_si256(masks[at..at + 8].as_ptr().cast()) };
        }
        states
    }
    #[inline(always)]
    fn pack(buffer: &mut Self::Buffer, at: usize, states: States<Self>, keep: Self) -> usize {
        let dropped = keep.zero_lanes();
        for (masks, state) in buffer.iter_mut().zip(states) {
            // SAFETY: `kernel` detected AVX2, and the slice is as long as a vector.
            unsafe {
                let packed = _mm256_permutevar8x32_epi32(state.0, SHUFFLES[usize::from(dropped)]);
                _mm256_storeu_si256(masks[at..at + 8].as_mut_ptr().cast(), packed);
            }
        }
        at + dropped.count_zeros() as usize
    }
}

impl Wide {
    /// A bit for each lane that is zero.
    #[inline(always)]
    fn zero_lanes(self) -> u8 {
        // SAFETY: `kernel` detected AVX2.
        unsafe { _mm256_movemask_ps(_mm256_castsi256_ps(self.eq(Self::splat(0)).0)) as u8 }
    }
}
