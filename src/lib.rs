//! A solution kit for Baekjoon (BOJ) 9663, N-Queen.
//!
//! ```
//! use nqueen::{count, Size, Solver};
//!
//! let eight = Size::new(8).unwrap();
//! assert_eq!(count(eight, Solver::default()), 92);
//! ```

mod advice;
mod bundle;
mod cli;
mod compare;
mod count;
mod escape;
mod explain;
mod input;
mod judge;
mod message;
mod problem;
mod program;
mod run;
mod size;
#[clippy::msrv = "1.73"]
mod solver;
#[cfg(test)]
mod testing;
mod text;

pub use cli::run;
pub use count::{count, Solver};
pub use size::Size;
