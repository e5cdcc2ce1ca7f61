//! The widest vector unit that this processor has: AVX-512, or else what a bundle would choose.
//!
//! The kit runs `simd` and `join` through here. It is not bundled. Without AVX-512 it calls the very
//! `count` that is submitted, so that `compare --base` times an edit to that.

use super::join::{self, SplitCounter};
use super::simd::{self, kernel_on, Kernel};
use super::vector::{native, Vector};

#[cfg(target_arch = "x86_64")]
use super::vector::avx512 as widest;
#[cfg(not(target_arch = "x86_64"))]
use native as widest;

/// Whether the kit runs on other instructions than its bundles do.
pub fn is_avx512() -> bool {
    cfg!(target_arch = "x86_64") && widest::narrow::Narrow::available()
}

pub fn simd(n: usize) -> u64 {
    match is_avx512() {
        true => simd::count_with(n, kernel(n)),
        false => simd::count(n),
    }
}

pub fn join(n: usize) -> u64 {
    match is_avx512() {
        true => join::count_with(n, split_counter(n)),
        false => join::count(n),
    }
}

/// The sweep, on the narrowest lanes that hold a board of `n`.
pub fn kernel(n: usize) -> Kernel {
    match (n <= simd::LARGEST, is_avx512()) {
        (true, true) => kernel_on::<widest::narrow::Narrow>(),
        (true, false) => simd::kernel(),
        (false, true) => kernel_on::<widest::wide::Wide>(),
        (false, false) => kernel_on::<native::wide::Wide>(),
    }
}

pub fn split_counter(n: usize) -> SplitCounter {
    match is_avx512() {
        true => join::counter_on::<widest::words::Wide>(n),
        false => join::counter(n),
    }
}
