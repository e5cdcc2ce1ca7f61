//! Adds what the 32-bit lanes of `words` lack for the sweep.

use super::super::{instructions, wide::Arithmetic};
use std::arch::x86_64::*;

pub use super::words::Wide;

impl Arithmetic for Wide {
    instructions! { min = _mm512_min_epu32, }
}
