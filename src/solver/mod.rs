//! Everything that can be submitted: std only, one thread, and it compiles on rustc 1.73.
//!
//! Read the solvers in the order of the table below: each adds one idea.
//! A bundle is made of whole files from here, so they hold no tests and nothing unused.

pub mod attack;
pub mod bitmask;
pub mod border;
pub mod flags;
pub mod join;
pub mod opening;
pub mod pieces;
pub mod remainder;
pub mod simd;
pub mod symmetry;
mod table;
#[cfg(test)]
mod tests;
pub mod textbook;
pub mod vector;

pub use remainder::LARGEST;

// One row declares a solver, slowest first: see `table::Row`. The numbers are public, so a new
// solver takes the next one, wherever it stands.
table::solvers! {
    /// `board[row] = col` with a promising test.
    Textbook = 0, textbook {
        files: ["attack", "textbook"],
        largest: LARGEST,
        pieces: |n| pieces::by_top_rows(n, n.saturating_sub(10), textbook::place),
    }
    /// The same, with a flag for each column and diagonal.
    Flags = 4, flags {
        files: ["flags"],
        largest: LARGEST,
        pieces: |n| pieces::by_top_rows(n, n.saturating_sub(11), pieces::with_flags),
    }
    /// Column and diagonal masks, with mirror symmetry.
    Bitmask = 1, bitmask {
        files: ["bitmask"],
        largest: LARGEST,
        pieces: |n| pieces::by_top_rows(n, n.saturating_sub(12), pieces::with_masks),
    }
    /// Border queens first, under all eight symmetries.
    Symmetry = 2, symmetry {
        files: ["attack", "border", "opening", "remainder", "symmetry"],
        largest: LARGEST,
        pieces: |n| pieces::by_openings(n, n.saturating_sub(19), |_| Box::new(symmetry::finish)),
    }
    /// The same openings, finished many boards at a time.
    #[default]
    Simd = 3, simd {
        files: [
            "attack", "border", "opening", "remainder", "simd/mod", "simd/sweep", "vector/mod",
            "vector/lanes", "vector/portable/mod", "vector/portable/narrow", "vector/avx2/mod",
            "vector/avx2/narrow", "vector/neon/mod", "vector/neon/narrow",
        ],
        largest: LARGEST,
        pieces: |n| pieces::by_openings(n, n.saturating_sub(19), pieces::with_sweep),
    }
    /// No backtracking: half boards are listed, and the pairs that fit are counted.
    Join = 5, join {
        files: [
            "join/mod", "join/split", "join/sets", "join/halves", "join/builder", "join/bands",
            "join/stretch", "join/sieve", "join/pairs", "join/diagonals",
            "join/slice", "vector/mod",
            "vector/words", "vector/portable/mod", "vector/portable/words", "vector/avx2/mod",
            "vector/avx2/words", "vector/neon/mod", "vector/neon/words",
        ],
        largest: join::LARGEST,
        pieces: pieces::by_splits,
    }
}
