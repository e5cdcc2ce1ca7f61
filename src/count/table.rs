//! The table of solvers, at the foot of this file, and the `Solver` type that is made from it.

use super::pieces::{self, Pieces};
use crate::solver::{self, symmetry, textbook, widest};

/// How to run a solver.
pub struct Entry {
    /// The name of its module, which is also what `--solver` takes.
    pub name: &'static str,
    /// The module's `count`, unless the row names another. It must take every N of 9663.
    pub count: fn(usize) -> u64,
    /// How `nqueen count` cuts its work.
    pub pieces: fn(usize) -> Box<dyn Pieces>,
}

macro_rules! solvers {
    ($($(#[$attribute:meta])* $variant:ident, $module:ident {
        $(count: $count:expr,)?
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

            /// Returns the name that `--solver` takes.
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
        pieces: |n| pieces::by_top_rows(n, n.saturating_sub(10), textbook::place),
    }
    /// `board[row] = col` with a flag for each column and diagonal.
    Flags, flags {
        pieces: |n| pieces::by_top_rows(n, n.saturating_sub(11), pieces::with_flags),
    }
    /// Column and diagonal masks, with mirror symmetry.
    Bitmask, bitmask {
        pieces: |n| pieces::by_top_rows(n, n.saturating_sub(12), pieces::with_masks),
    }
    /// Border queens first, under all eight symmetries.
    Symmetry, symmetry {
        pieces: |n| pieces::by_openings(n, n.saturating_sub(19), |_| Box::new(symmetry::finish)),
    }
    /// The openings of `symmetry`, finished many boards at a time.
    #[default]
    Simd, simd {
        count: widest::simd,
        pieces: |n| pieces::by_openings(n, n.saturating_sub(19), |n| widest::kernel(n)()),
    }
    /// Black queens and white ones are counted apart, and multiplied.
    Colour, colour {
        count: widest::colour,
        pieces: pieces::by_keys,
    }
}
