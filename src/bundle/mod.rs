//! From source files to the one `Main.rs` that a judge compiles: a solver's, or the user's own.

mod edits;
mod own;
mod solver;
mod tokens;

pub use own::Bundle;
pub use solver::{of_solver, outdated_by};
