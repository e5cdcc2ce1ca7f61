//! Sixteen 16-bit lanes on x86-64.
//!
//! AVX2 can only pack 32-bit lanes, so a buffer holds the masks in pairs.

use super::super::remainder::Remainder;
use super::lanes::{instructions, shuffles, Lanes, States, CAPACITY};
use super::sweep::{self, Stack};
use super::Kernel;
use std::arch::x86_64::*;

// SAFETY: any 32 bytes are a vector.
pub static SHUFFLES: [__m256i; 256] = unsafe { std::mem::transmute(shuffles::<32>(4, 4)) };

pub fn kernel() -> Option<Kernel> {
    kernel_over::<Avx2>()
}

/// The sweep over `V`, compiled for AVX2, if this processor has it.
pub fn kernel_over<V: Lanes + 'static>() -> Option<Kernel> {
    #[target_feature(enable = "avx2,popcnt")]
    unsafe fn finish<V: Lanes>(stacks: &mut Vec<Stack<V>>, remainder: &Remainder) -> u64 {
        sweep::finish(stacks, remainder)
    }
    if !(is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt")) {
        return None;
    }
    let mut stacks = Vec::new();
    // SAFETY: both features were detected just above.
    Some(Box::new(move |rows| unsafe {
        finish::<V>(&mut stacks, rows)
    }))
}

#[derive(Clone, Copy)]
struct Avx2(__m256i);

impl Lanes for Avx2 {
    const WIDTH: usize = 16;
    type Buffer = [[u32; CAPACITY]; 2];
    const EMPTY: Self::Buffer = [[0; CAPACITY]; 2];

    instructions! {
        and = _mm256_and_si256,
        or = _mm256_or_si256,
        xor = _mm256_xor_si256,
        sub = _mm256_sub_epi16,
        min = _mm256_min_epu16,
        eq = _mm256_cmpeq_epi16,
    }
    #[inline(always)]
    fn splat(mask: u32) -> Self {
        // SAFETY: `kernel` detected AVX2.
        Self(unsafe { _mm256_set1_epi16(mask as i16) })
    }
    #[inline(always)]
    fn shl(self, by: u32) -> Self {
        // SAFETY: `kernel` detected AVX2.
        Self(unsafe { _mm256_sll_epi16(self.0, _mm_cvtsi32_si128(by as i32)) })
    }
    #[inline(always)]
    fn shr(self, by: u32) -> Self {
        // SAFETY: `kernel` detected AVX2.
        Self(unsafe { _mm256_srl_epi16(self.0, _mm_cvtsi32_si128(by as i32)) })
    }
    #[inline(always)]
    fn all_zero(self) -> bool {
        // SAFETY: `kernel` detected AVX2.
        unsafe { _mm256_testz_si256(self.0, self.0) == 1 }
    }
    #[inline(always)]
    fn load(buffer: &Self::Buffer, at: usize) -> States<Self> {
        let [a, b] = Self::load_pairs(&buffer[0][at..at + 16]);
        let [c, d] = Self::load_pairs(&buffer[1][at..at + 16]);
        [a, b, c, d]
    }
    #[inline(always)]
    fn pack(buffer: &mut Self::Buffer, mut at: usize, states: States<Self>, keep: Self) -> usize {
        let [a, b, c, d] = states;
        let (pairs, dead) = ([a.swap(b), c.swap(d)], keep.eq(Self::splat(0)));
        let dead = dead.swap(dead);
        assert!(at <= CAPACITY - 16);
        for half in 0..2 {
            // SAFETY: `kernel` detected AVX2, and the assertion leaves room for both halves.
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

impl Avx2 {
    /// Turns `a0 a1 …` and `b0 b1 …` into the pairs `a0 b0 …` and `a1 b1 …`, or back.
    #[inline(always)]
    fn swap(self, other: Self) -> [Self; 2] {
        // SAFETY: `kernel` detected AVX2.
        unsafe {
            let even = _mm256_blend_epi16(self.0, _mm256_slli_epi32(other.0, 16), 0xAA);
            let odd = _mm256_blend_epi16(_mm256_srli_epi32(self.0, 16), other.0, 0xAA);
            [Self(even), Self(odd)]
        }
    }
    #[inline(always)]
    fn load_pairs(words: &[u32]) -> [Self; 2] {
        // SAFETY: the slice is as long as two vectors, and the read needs no alignment.
        let [a, b] = unsafe { words[..16].as_ptr().cast::<[Self; 2]>().read_unaligned() };
        a.swap(b)
    }
}
