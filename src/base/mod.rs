//! Finds the programs that `compare --base` compares: one of the user's as git has it at a revision,
//! or the solvers of two builds of the kit.

mod earlier;
mod git;
pub mod kit;
mod packages;
pub mod solvers;

use crate::run::limits::Limits;
pub use earlier::earlier_version;

/// Cargo and git run under these limits. A first build compiles every dependency.
const TOOL_LIMITS: Limits = Limits::new(3600, 16_384);
