//! A solution kit for Baekjoon (BOJ) 9663, N-Queen.
//!
//! ```
//! use nqueen::{count, Size, Solver};
//!
//! let eight = Size::new(8).unwrap();
//! assert_eq!(count(eight, Solver::default()), 92);
//! ```
//!
//! The default feature `cli` adds `run`, which is the whole `nqueen` command. Without it the library
//! depends on no other crate.

// The solvers' table also holds what only the commands read.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

mod count;
mod size;
#[clippy::msrv = "1.73"]
mod solver;
#[cfg(test)]
mod testing;

#[cfg(feature = "cli")]
mod advice;
#[cfg(feature = "cli")]
mod base;
#[cfg(feature = "cli")]
mod bundle;
#[cfg(feature = "cli")]
mod cli;
#[cfg(feature = "cli")]
mod compare;
#[cfg(feature = "cli")]
mod escape;
#[cfg(feature = "cli")]
mod explain;
#[cfg(feature = "cli")]
mod feedback;
#[cfg(feature = "cli")]
mod input;
#[cfg(feature = "cli")]
mod judge;
#[cfg(feature = "cli")]
mod message;
#[cfg(feature = "cli")]
mod problem;
#[cfg(feature = "cli")]
mod program;
#[cfg(feature = "cli")]
mod run;
#[cfg(feature = "cli")]
mod text;

#[cfg(feature = "cli")]
pub use cli::run;
pub use count::{count, Solver};
pub use size::Size;
