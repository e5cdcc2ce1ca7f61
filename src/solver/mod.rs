//! Everything that can be submitted: std only, one thread, and it compiles on rustc 1.73.
//! Only the AVX-512 back end, which `widest` chooses and no bundle holds, needs a later one.
//!
//! Read them in this order, since each adds one idea: `textbook`, `flags`, `bitmask`, `symmetry`,
//! `simd`, `colour`. The kit learns of a solver from its row in `count/table.rs`,
//! and of its files from `bundle/manifest.rs`.
//! A bundle is made of whole files from here, so they hold no tests, and must build with no warning.

pub mod attack;
pub mod bitmask;
pub mod border;
pub mod colour;
pub mod flags;
pub mod opening;
pub mod remainder;
pub mod simd;
pub mod symmetry;
#[cfg(test)]
mod tests;
pub mod textbook;
pub mod vector;
pub mod widest;

pub use remainder::LARGEST;
