//! Sixteen 32-bit lanes.

use super::super::words::Words;
use super::super::{instructions, Unit, Vector};
use super::any_lanes;
use std::arch::x86_64::*;

#[derive(Clone, Copy)]
pub struct Wide(pub(super) __m512i);

impl Vector for Wide {
    any_lanes!();
    #[inline(always)]
    fn splat(_: Unit<Self>, mask: u32) -> Self {
        // SAFETY: the contract of `Vector`.
        Self(unsafe { _mm512_set1_epi32(mask as i32) })
    }
    #[inline(always)]
    fn eq(self, other: Self) -> Self {
        // SAFETY: the contract of `Vector`.
        Self(unsafe { _mm512_maskz_set1_epi32(_mm512_cmpeq_epi32_mask(self.0, other.0), !0) })
    }
    #[inline(always)]
    fn shl(self, by: u32) -> Self {
        // SAFETY: the contract of `Vector`.
        Self(unsafe { _mm512_sllv_epi32(self.0, self.unit().splat(by).0) })
    }
    #[inline(always)]
    fn shr(self, by: u32) -> Self {
        // SAFETY: the contract of `Vector`.
        Self(unsafe { _mm512_srlv_epi32(self.0, self.unit().splat(by).0) })
    }
}

impl Words for Wide {
    const WIDTH: usize = 16;

    instructions! { add = _mm512_add_epi32, }
    #[inline(always)]
    fn load(_: Unit<Self>, from: &[u32]) -> Self {
        // SAFETY: the contract of `Vector`, and the slice is as long as a vector.
        Self(unsafe { _mm512_loadu_si512(from[..16].as_ptr().cast()) })
    }
    #[inline(always)]
    fn store(self, to: &mut [u32]) {
        // SAFETY: the contract of `Vector`, and the slice is as long as a vector.
        unsafe { _mm512_storeu_si512(to[..16].as_mut_ptr().cast(), self.0) }
    }
    #[inline(always)]
    fn prefetch(_: Unit<Self>, words: &[u32], at: usize) {
        // SAFETY: a hint reads nothing, so any address will do.
        unsafe { _mm_prefetch::<_MM_HINT_T0>(words.as_ptr().wrapping_add(at).cast()) }
    }
    #[inline(always)]
    fn without(self, other: Self) -> Self {
        // SAFETY: the contract of `Vector`.
        Self(unsafe { _mm512_andnot_si512(other.0, self.0) })
    }
    #[inline(always)]
    fn count_ones(self) -> Self {
        // SAFETY: the contract of `Vector`.
        Self(unsafe { _mm512_popcnt_epi32(self.0) })
    }
    #[inline(always)]
    fn zero_lanes(self) -> usize {
        // SAFETY: the contract of `Vector`.
        unsafe { _mm512_testn_epi32_mask(self.0, self.0).into() }
    }
    #[inline(always)]
    fn pack(self, kept: usize) -> Self {
        // SAFETY: the contract of `Vector`.
        Self(unsafe { _mm512_maskz_compress_epi32(kept as u16, self.0) })
    }
    #[inline(always)]
    fn carry(&mut self, a: Self, b: Self) -> Self {
        // One instruction gives any function of three bits. These are the truth tables.
        const AN_ODD_NUMBER: i32 = 0b1001_0110;
        const TWO_OR_MORE: i32 = 0b1110_1000;
        let digit = self.0;
        // SAFETY: the contract of `Vector`.
        unsafe {
            self.0 = _mm512_ternarylogic_epi32::<AN_ODD_NUMBER>(digit, a.0, b.0);
            Self(_mm512_ternarylogic_epi32::<TWO_OR_MORE>(digit, a.0, b.0))
        }
    }
    #[inline(always)]
    fn shr_halves(self, by: u32) -> Self {
        // SAFETY: the contract of `Vector`.
        Self(unsafe { _mm512_srlv_epi16(self.0, _mm512_set1_epi16(by as i16)) })
    }
    #[inline(always)]
    fn swap_halves(self, really: bool) -> Self {
        let by = self.unit().splat(16 * u32::from(really));
        // SAFETY: the contract of `Vector`.
        Self(unsafe { _mm512_rolv_epi32(self.0, by.0) })
    }
}
