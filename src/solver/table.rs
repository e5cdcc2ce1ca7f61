//! Turns the table of solvers into the `Solver` type.

use super::pieces::Pieces;

/// All that the kit knows of a solver.
pub struct Row {
    /// That of its module, and what `--solver` takes.
    pub name: &'static str,
    /// The module's `count`, as it is submitted. It must take every N of 9663.
    pub count: fn(usize) -> u64,
    /// The files of its bundle: each one's path under `src/solver/` without `.rs`, and its text.
    pub files: &'static [(&'static str, &'static str)],
    /// The largest N that `nqueen count` may give it.
    pub largest: usize,
    /// How `nqueen count` cuts its work.
    pub pieces: fn(usize) -> Box<dyn Pieces>,
}

macro_rules! solvers {
    ($($(#[$attribute:meta])* $variant:ident = $number:literal, $module:ident {
        files: [$($path:literal),* $(,)?],
        largest: $largest:expr,
        pieces: $pieces:expr,
    })*) => {
        /// A way to search. All give the same count.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Solver {
            $($(#[$attribute])* $variant = $number,)*
        }

        impl Solver {
            /// Every solver, slowest first.
            pub const ALL: &'static [Self] = &[$(Self::$variant),*];

            /// The name that `--solver` takes.
            pub fn name(self) -> &'static str {
                self.row().name
            }

            /// Counts the solutions as the submitted program does.
            pub(crate) fn count(self, n: usize) -> u64 {
                (self.row().count)(n)
            }

            pub(crate) fn row(self) -> table::Row {
                match self {$(
                    Self::$variant => table::Row {
                        name: stringify!($module),
                        count: $module::count,
                        files: &[$(($path, include_str!(concat!($path, ".rs")))),*],
                        largest: $largest,
                        pieces: $pieces,
                    },
                )*}
            }
        }
    };
}
pub(super) use solvers;
