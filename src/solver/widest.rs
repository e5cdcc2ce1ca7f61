//! The widest vector unit that this processor has: AVX-512, or else what a bundle would choose.
//!
//! The kit runs its vector solvers through here. It is not bundled. Without AVX-512 it calls the very
//! `count` that is submitted, so that `compare --base` times an edit to that.

use super::colour;
use super::join::{self, SplitCounter};
use super::simd::{self, Kernel};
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
        true => simd::count_with(n, kernel(n)()),
        false => simd::count(n),
    }
}

pub fn join(n: usize) -> u64 {
    match is_avx512() {
        true => join::count_with(n, split_counter()(n)),
        false => join::count(n),
    }
}

pub fn colour(n: usize) -> u64 {
    match is_avx512() {
        true => colour::count_with(n, key_counter()),
        false => colour::count(n),
    }
}

/// What makes the sweep, on the narrowest lanes that hold a board of `n`.
pub fn kernel(n: usize) -> fn() -> Kernel {
    match (n <= simd::LARGEST, is_avx512()) {
        (true, true) => simd::kernel::<widest::narrow::Narrow>(),
        (true, false) => simd::kernel::<native::narrow::Narrow>(),
        (false, true) => simd::kernel::<widest::wide::Wide>(),
        (false, false) => simd::kernel::<native::wide::Wide>(),
    }
}

pub fn split_counter() -> fn(usize) -> SplitCounter {
    match is_avx512() {
        true => join::counter_on::<widest::words::Wide>,
        false => join::counter(),
    }
}

pub fn key_counter() -> colour::Counter {
    match is_avx512() {
        true => colour::count_on::<widest::words::Wide>,
        false => colour::counter(),
    }
}
