//! For the boards that 16 bits cannot hold, the one lane is wide enough as it is.

pub use super::narrow::Narrow as Wide;
