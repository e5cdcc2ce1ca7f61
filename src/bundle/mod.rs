//! From source files to the one `Main.rs` that a judge compiles: a solver's, or the user's own.

mod code;
mod label;
mod modules;
mod origins;
mod own;
mod proconio;
mod solver;
mod tokens;

pub use label::{Edition, Label};
pub use modules::Obstacle;
pub use origins::Origins;
pub use own::Bundle;
pub use proconio::STAND_IN;
pub use solver::{of_solver, outdated_by};
