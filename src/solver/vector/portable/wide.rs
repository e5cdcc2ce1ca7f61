//! For the boards that 16 bits cannot hold, the one lane is wide enough as it is.
#![cfg(any(test, not(any(target_arch = "x86_64", target_arch = "aarch64"))))]

pub use super::narrow::Narrow as Wide;
