//! Sixteen 16-bit lanes. AVX2 can only pack 32-bit lanes, so a buffer holds the masks in pairs.

use super::super::lanes::{Lanes, States, CAPACITY};
use super::super::{instructions, shuffles, Unit, Vector};
use super::any_lanes;
use std::arch::x86_64::*;

// SAFETY: any 32 bytes are a vector.
static SHUFFLES: [__m256i; 256] = unsafe { std::mem::transmute(shuffles::<32>(false, 4, 4)) };

#[derive(Clone, Copy)]
pub struct Narrow(__m256i);

impl Vector for Narrow {
    any_lanes!();
    instructions! { eq = _mm256_cmpeq_epi16, }
    #[inline(always)]
    fn splat(_: Unit<Self>, mask: u32) -> Self {
        // SAFETY: the contract of `Vector`.
        Self(unsafe { _mm256_set1_epi16(mask as i16) })
    }
    #[inline(always)]
    fn shl(self, by: u32) -> Self {
        // SAFETY: the contract of `Vector`.
        Self(unsafe { _mm256_sll_epi16(self.0, _mm_cvtsi32_si128(by as i32)) })
    }
    #[inline(always)]
    fn shr(self, by: u32) -> Self {
        // SAFETY: the contract of `Vector`.
        Self(unsafe { _mm256_srl_epi16(self.0, _mm_cvtsi32_si128(by as i32)) })
    }
}

impl Lanes for Narrow {
    const WIDTH: usize = 16;
    const BITS: u32 = 16;
    type Buffer = [[u32; CAPACITY]; 2];
    const EMPTY: Self::Buffer = [[0; CAPACITY]; 2];

    instructions! {
        sub = _mm256_sub_epi16,
        min = _mm256_min_epu16,
    }
    #[inline(always)]
    fn all_zero(self) -> bool {
        // SAFETY: the contract of `Vector`.
        unsafe { _mm256_testz_si256(self.0, self.0) == 1 }
    }
    #[inline(always)]
    fn load(_: Unit<Self>, buffer: &Self::Buffer, at: usize) -> States<Self> {
        let [free, left] = Self::unzip(&buffer[0][at..at + 16]);
        let [right, untried] = Self::unzip(&buffer[1][at..at + 16]);
        States {
            free,
            left,
            right,
            untried,
        }
    }
    #[inline(always)]
    fn pack(buffer: &mut Self::Buffer, mut at: usize, states: States<Self>, keep: Self) -> usize {
        let pairs = [
            states.free.zip(states.left),
            states.right.zip(states.untried),
        ];
        let dead = keep.eq(keep.unit().splat(0));
        let dead = dead.zip(dead);
        assert!(at <= CAPACITY - 16);
        for half in 0..2 {
            // SAFETY: the contract of `Vector`, and the assertion leaves room for both halves.
            unsafe {
                let dropped = _mm256_movemask_ps(_mm256_castsi256_ps(dead[half].0)) as usize;
                for side in 0..2 {
                    let packed =
                        _mm256_permutevar8x32_epi32(pairs[side][half].0, SHUFFLES[dropped]);
                    _mm256_storeu_si256(buffer[side].as_mut_ptr().add(at).cast(), packed);
                }
                at += 8 - dropped.count_ones() as usize;
            }
        }
        at
    }
}

impl Narrow {
    /// Pairs each lane with the same lane of `other`. The pairs come out of order, which no stack minds.
    #[inline(always)]
    fn zip(self, other: Self) -> [Self; 2] {
        // SAFETY: the contract of `Vector`.
        unsafe {
            let low = _mm256_unpacklo_epi16(self.0, other.0);
            let high = _mm256_unpackhi_epi16(self.0, other.0);
            [Self(low), Self(high)]
        }
    }
    /// Takes sixteen pairs apart again. A read that is one lane off saves a shift.
    #[inline(always)]
    fn unzip(pairs: &[u32]) -> [Self; 2] {
        let lanes = pairs[..16].as_ptr().cast::<u16>();
        // SAFETY: the contract of `Vector`, and each read takes 16 of the slice's 32 lanes.
        unsafe {
            let read = |from: usize| lanes.add(from).cast::<__m256i>().read_unaligned();
            let firsts = _mm256_blend_epi16(read(0), read(15), 0xAA);
            let seconds = _mm256_blend_epi16(read(1), read(16), 0xAA);
            [Self(firsts), Self(seconds)]
        }
    }
}
