//! Finds the programs that `compare --base` compares: one of the user's as git has it at a revision,
//! or the solvers of two builds of the kit.

mod earlier;
mod git;
pub mod kit;
mod packages;
pub mod solvers;

pub use earlier::earlier_version;
