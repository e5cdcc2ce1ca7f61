//! The openings again, finished many boards at a time on the processor's vector unit.

pub mod lanes;
pub mod portable;
pub mod sweep;

#[cfg(target_arch = "x86_64")]
pub mod avx2;
#[cfg(target_arch = "aarch64")]
pub mod neon;

use super::opening::openings;
use super::remainder::Remainder;

/// Counts the ways to fill a remainder, and keeps its buffers for the next one.
pub type Kernel = Box<dyn FnMut(&Remainder) -> u64>;

/// Counts the solutions on an `n`×`n` board, for `n` from 1 to 18.
pub fn count(n: usize) -> u64 {
    let mut finish = kernel();
    openings(n)
        .iter()
        .map(|opening| opening.weight * finish(&opening.remainder))
        .sum()
}

/// The fastest kernel that this processor can run, for boards up to 18×18.
pub fn kernel() -> Kernel {
    #[cfg(target_arch = "x86_64")]
    if let Some(kernel) = avx2::kernel() {
        return kernel;
    }
    #[cfg(target_arch = "aarch64")]
    if let Some(kernel) = neon::kernel() {
        return kernel;
    }
    portable::kernel()
}
