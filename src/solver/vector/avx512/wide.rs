//! What the join's 32-bit lanes lack for the sweep.

use super::super::{instructions, wide::Arithmetic};
use std::arch::x86_64::*;

pub use super::words::Wide;

impl Arithmetic for Wide {
    instructions! {
        sub = _mm512_sub_epi32,
        min = _mm512_min_epu32,
    }
}
