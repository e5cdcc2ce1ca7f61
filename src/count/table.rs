//! The table of solvers, at the foot of this file, and the `Solver` type that is made from it.

use super::pieces::{self, Pieces};
use crate::solver::{self, colour, join, symmetry, textbook, widest, LARGEST};

/// A path under `src/solver/` without `.rs`, and the file's text when the binary was built.
pub type File = (&'static str, &'static str);

macro_rules! files {
    ($($path:literal),* $(,)?) => {
        &[$(($path, include_str!(concat!("../solver/", $path, ".rs")))),*]
    };
}

/// What is in no bundle, and yet decides the answer of plain `nqueen`.
pub const UNBUNDLED: &[File] = files![
    "../count/table",
    "widest",
    "vector/avx512/mod",
    "vector/avx512/narrow",
    "vector/avx512/words",
];

/// All that the kit knows of a solver.
pub struct Entry {
    /// That of its module, and what `--solver` takes.
    pub name: &'static str,
    /// The module's `count`, unless the row names another. It must take every N of 9663.
    pub count: fn(usize) -> u64,
    /// Those of its bundle.
    pub files: &'static [File],
    /// The largest N that `nqueen count` may give it.
    pub largest: usize,
    /// How `nqueen count` cuts its work.
    pub pieces: fn(usize) -> Box<dyn Pieces>,
}

macro_rules! solvers {
    ($($(#[$attribute:meta])* $variant:ident, $module:ident {
        $(count: $count:expr,)?
        files: [$($path:literal),* $(,)?],
        largest: $largest:expr,
        pieces: $pieces:expr,
    })*) => {
        /// A way to search. All give the same count.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Solver {
            $($(#[$attribute])* $variant,)*
        }

        impl Solver {
            /// Every solver, each with one more idea than the one before.
            pub const ALL: &'static [Self] = &[$(Self::$variant),*];

            /// The name that `--solver` takes.
            pub fn name(self) -> &'static str {
                self.entry().name
            }

            /// Counts the solutions in one piece, as plain `nqueen` does.
            pub(crate) fn count(self, n: usize) -> u64 {
                (self.entry().count)(n)
            }

            pub(crate) fn entry(self) -> Entry {
                match self {$(
                    Self::$variant => Entry {
                        name: stringify!($module),
                        count: [$($count,)? solver::$module::count][0],
                        files: files![$($path),*],
                        largest: $largest,
                        pieces: $pieces,
                    },
                )*}
            }
        }
    };
}

// One row declares a solver, in the order of reading: see `Entry`.
solvers! {
    /// `board[row] = col` with a promising test.
    Textbook, textbook {
        files: ["attack", "textbook"],
        largest: LARGEST,
        pieces: |n| pieces::by_top_rows(n, n.saturating_sub(10), textbook::place),
    }
    /// The same, with a flag for each column and diagonal.
    Flags, flags {
        files: ["flags"],
        largest: LARGEST,
        pieces: |n| pieces::by_top_rows(n, n.saturating_sub(11), pieces::with_flags),
    }
    /// Column and diagonal masks, with mirror symmetry.
    Bitmask, bitmask {
        files: ["bitmask"],
        largest: LARGEST,
        pieces: |n| pieces::by_top_rows(n, n.saturating_sub(12), pieces::with_masks),
    }
    /// Border queens first, under all eight symmetries.
    Symmetry, symmetry {
        files: ["attack", "border", "opening", "remainder", "symmetry"],
        largest: LARGEST,
        pieces: |n| pieces::by_openings(n, n.saturating_sub(19), |_| Box::new(symmetry::finish)),
    }
    /// The same openings, finished many boards at a time.
    #[default]
    Simd, simd {
        count: widest::simd,
        files: [
            "attack", "border", "opening", "remainder", "simd/mod", "simd/sweep", "vector/mod",
            "vector/lanes", "vector/portable/mod", "vector/portable/narrow", "vector/avx2/mod",
            "vector/avx2/narrow", "vector/neon/mod", "vector/neon/narrow",
        ],
        largest: LARGEST,
        pieces: |n| pieces::by_openings(n, n.saturating_sub(19), |n| widest::kernel(n)()),
    }
    /// No backtracking: half boards are listed, and the pairs that fit are counted.
    Join, join {
        count: widest::join,
        files: [
            "join/mod", "join/split", "join/sets", "join/halves", "join/builder", "join/bands",
            "join/index", "join/stretch", "join/sieve", "join/pairs", "join/diagonals",
            "join/slice", "join/tally", "vector/mod",
            "vector/words", "vector/portable/mod", "vector/portable/words", "vector/avx2/mod",
            "vector/avx2/words", "vector/neon/mod", "vector/neon/words",
        ],
        largest: join::LARGEST,
        pieces: pieces::by_splits,
    }
    /// Black queens and white ones are counted apart, and multiplied: for large boards.
    Colour, colour {
        count: widest::colour,
        files: [
            "colour/mod", "colour/key", "colour/quarter", "colour/products", "colour/slice",
            "colour/dense", "colour/sparse", "colour/hits", "vector/mod",
            "vector/words", "vector/portable/mod", "vector/portable/words", "vector/avx2/mod",
            "vector/avx2/words", "vector/neon/mod", "vector/neon/words",
        ],
        largest: colour::LARGEST,
        pieces: pieces::by_keys,
    }
}
