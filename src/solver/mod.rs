//! Everything that can be submitted: std only, one thread, and it compiles on rustc 1.73.
//!
//! Read [`textbook`], [`bitmask`], [`symmetry`] and [`simd`] in that order: each adds one idea.
//! A bundle is made of whole files from here, so they hold no tests and nothing unused.

pub mod attack;
pub mod bitmask;
pub mod opening;
pub mod remainder;
pub mod simd;
pub mod symmetry;
#[cfg(test)]
pub mod tests;
pub mod textbook;

/// A way to search. All give the same count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Solver {
    /// `board[row] = col` with a promising test.
    Textbook,
    /// Column and diagonal masks, with mirror symmetry.
    Bitmask,
    /// Border queens first, under all eight symmetries.
    Symmetry,
    /// The same openings, finished many boards at a time.
    #[default]
    Simd,
}

impl Solver {
    /// Every solver, slowest first.
    pub const ALL: &'static [Self] = &[Self::Textbook, Self::Bitmask, Self::Symmetry, Self::Simd];

    /// The name that `--solver` takes.
    pub fn name(self) -> &'static str {
        match self {
            Self::Textbook => "textbook",
            Self::Bitmask => "bitmask",
            Self::Symmetry => "symmetry",
            Self::Simd => "simd",
        }
    }

    /// Counts the solutions as the submitted program does, for `n` from 1 to 18.
    pub(crate) fn count(self, n: usize) -> u64 {
        match self {
            Self::Textbook => textbook::count(n),
            Self::Bitmask => bitmask::count(n),
            Self::Symmetry => symmetry::count(n),
            Self::Simd => simd::count(n),
        }
    }
}
