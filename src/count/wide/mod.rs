//! The same sweep on 32-bit lanes, for the boards that 16 bits cannot hold.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "aarch64")]
mod neon;

use super::NARROW_MAX;
use crate::solver::simd::{self, Kernel};
use crate::Size;

/// The fastest kernel that this processor can run on a board of `size`.
pub fn kernel(size: Size) -> Kernel {
    if size.get() <= NARROW_MAX {
        return simd::kernel();
    }
    #[cfg(target_arch = "x86_64")]
    if let Some(kernel) = avx2::kernel() {
        return kernel;
    }
    #[cfg(target_arch = "aarch64")]
    if let Some(kernel) = neon::kernel() {
        return kernel;
    }
    simd::portable::kernel()
}
