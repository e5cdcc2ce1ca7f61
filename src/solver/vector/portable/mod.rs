//! Ordinary integers, for any processor.

pub mod narrow;
pub mod words;
