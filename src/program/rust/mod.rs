//! The user's Rust. Cargo says what a package is, and rustc which files are the source.

mod bundling;
mod package;

pub use bundling::{ensure_whole, files_read, verified};
pub use package::{is_a_package, Root};
