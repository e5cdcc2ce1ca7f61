//! Finds the programs that `compare --base` compares: one of the user's as git has it at a revision,
//! or the solvers of two builds of the kit.

mod git;
pub mod kit;
pub mod solvers;

pub use git::earlier_version;
