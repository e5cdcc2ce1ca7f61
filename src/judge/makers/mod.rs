//! The helpers that make cases: generators and a validator give inputs, and references give answers.

pub mod generated;
pub mod large;
mod memory;
pub mod printer;
pub mod references;
