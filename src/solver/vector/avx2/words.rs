//! Eight 32-bit lanes.

use super::super::words::Words;
use super::super::{instructions, shuffles, Unit, Vector};
use super::any_lanes;
use std::arch::x86_64::*;
use std::mem::transmute;

// SAFETY: any 32 bytes are a vector.
static SHUFFLES: [__m256i; 256] = unsafe { transmute(shuffles::<32>(true, 4, 4)) };

#[derive(Clone, Copy)]
pub struct Wide(pub(super) __m256i);

impl Wide {
    /// Looks up the count of every four bits.
    #[inline(always)]
    fn ones_by_byte(self) -> __m256i {
        let counts: [u8; 16] = [0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4];
        let four_bits = self.unit().splat(0x0f0f_0f0f);
        // SAFETY: the contract of `Vector`, and any 32 bytes are a vector.
        unsafe {
            let counts = transmute::<[[u8; 16]; 2], __m256i>([counts; 2]);
            let low = _mm256_shuffle_epi8(counts, self.and(four_bits).0);
            let high = _mm256_shuffle_epi8(counts, self.shr(4).and(four_bits).0);
            _mm256_add_epi8(low, high)
        }
    }
}

impl Vector for Wide {
    any_lanes!();
    instructions! { eq = _mm256_cmpeq_epi32, }
    #[inline(always)]
    fn splat(_: Unit<Self>, mask: u32) -> Self {
        // SAFETY: the contract of `Vector`.
        Self(unsafe { _mm256_set1_epi32(mask as i32) })
    }
    #[inline(always)]
    fn shl(self, by: u32) -> Self {
        // SAFETY: the contract of `Vector`.
        Self(unsafe { _mm256_sllv_epi32(self.0, self.unit().splat(by).0) })
    }
    #[inline(always)]
    fn shr(self, by: u32) -> Self {
        // SAFETY: the contract of `Vector`.
        Self(unsafe { _mm256_srlv_epi32(self.0, self.unit().splat(by).0) })
    }
}

impl Words for Wide {
    const WIDTH: usize = 8;

    instructions! { add = _mm256_add_epi32, }
    #[inline(always)]
    fn load(_: Unit<Self>, from: &[u32]) -> Self {
        // SAFETY: the contract of `Vector`, and the slice is as long as a vector.
        Self(unsafe { _mm256_loadu_si256(from[..8].as_ptr().cast()) })
    }
    #[inline(always)]
    fn store(self, to: &mut [u32]) {
        // SAFETY: the contract of `Vector`, and the slice is as long as a vector.
        unsafe { _mm256_storeu_si256(to[..8].as_mut_ptr().cast(), self.0) }
    }
    #[inline(always)]
    fn shr_halves(self, by: u32) -> Self {
        // SAFETY: the contract of `Vector`.
        Self(unsafe { _mm256_srl_epi16(self.0, _mm_cvtsi32_si128(by as i32)) })
    }
    #[inline(always)]
    fn swap_halves(self, really: bool) -> Self {
        const fn order(swap: u32) -> [[u32; 4]; 2] {
            [[
                0x0302_0100 ^ swap,
                0x0706_0504 ^ swap,
                0x0b0a_0908 ^ swap,
                0x0f0e_0d0c ^ swap,
            ]; 2]
        }
        // SAFETY: any 32 bytes are a vector.
        static ORDERS: [__m256i; 2] = unsafe { transmute([order(0), order(0x0202_0202)]) };
        // SAFETY: the contract of `Vector`.
        Self(unsafe { _mm256_shuffle_epi8(self.0, ORDERS[usize::from(really)]) })
    }
    #[inline(always)]
    fn without(self, other: Self) -> Self {
        // SAFETY: the contract of `Vector`.
        Self(unsafe { _mm256_andnot_si256(other.0, self.0) })
    }
    #[inline(always)]
    fn count_ones(self) -> Self {
        // SAFETY: the contract of `Vector`. This adds up the bytes of every 64 bits.
        Self(unsafe { _mm256_sad_epu8(self.ones_by_byte(), self.unit().splat(0).0) })
    }
    #[inline(always)]
    fn count_by_lane<const DIGITS: usize>(digits: [Self; DIGITS]) -> Self {
        let (unit, mut bytes) = (digits[0].unit(), digits[0].ones_by_byte());
        // SAFETY: the contract of `Vector`.
        unsafe {
            for digit in &digits[1..] {
                bytes = _mm256_add_epi8(_mm256_add_epi8(bytes, bytes), digit.ones_by_byte());
            }
            // Each of these multiplies by 1, and adds neighbours.
            let halves = _mm256_maddubs_epi16(bytes, unit.splat(0x0101_0101).0);
            Self(_mm256_madd_epi16(halves, unit.splat(0x0001_0001).0))
        }
    }
    #[inline(always)]
    fn any(self) -> bool {
        // SAFETY: the contract of `Vector`.
        unsafe { _mm256_testz_si256(self.0, self.0) == 0 }
    }
    #[inline(always)]
    fn zero_lanes(self) -> usize {
        // SAFETY: the contract of `Vector`.
        unsafe { _mm256_movemask_ps(_mm256_castsi256_ps(self.eq(self.unit().splat(0)).0)) as usize }
    }
    #[inline(always)]
    fn pack(self, kept: usize) -> Self {
        // SAFETY: the contract of `Vector`.
        Self(unsafe { _mm256_permutevar8x32_epi32(self.0, SHUFFLES[kept]) })
    }
}
