//! Ordinary integers, for any processor.

pub mod narrow;
pub mod wide;
pub mod words;
