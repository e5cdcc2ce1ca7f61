//! What the join's 32-bit lanes lack for the sweep.

use super::super::{instructions, wide::Arithmetic};
use std::arch::x86_64::*;

pub use super::words::Wide;

impl Arithmetic for Wide {
    instructions! {
        sub = _mm256_sub_epi32,
        min = _mm256_min_epu32,
    }
}
