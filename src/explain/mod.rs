//! The search as a stream of steps, and the views of it: solutions, trace, tree and figures.

pub mod solutions;
pub mod stats;
pub mod trace;
pub mod tree;
mod walk;
