//! Finds out whether NEW is still right, and whether it is really faster than OLD.

pub mod comparison;
mod contest;
pub mod decision;
pub mod findings;
mod git;
mod request;
mod revision;
mod sides;
mod solvers;
mod track;

pub use git::earlier_version;
pub use request::Request;
pub use sides::Sides;
