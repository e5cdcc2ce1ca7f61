//! Which files make up each solver's bundle. Their text is embedded when the kit is built.

use crate::Solver;

/// A path under `src/solver/` without `.rs`, and the file's text when the binary was built.
pub type File = (&'static str, &'static str);

macro_rules! files {
    ($($path:literal),* $(,)?) => {
        &[$(($path, include_str!(concat!("../solver/", $path, ".rs")))),*]
    };
}

/// Returns the files that make up the bundle of `solver`.
pub fn files_of(solver: Solver) -> &'static [File] {
    match solver {
        Solver::Textbook => files!["attack", "textbook"],
        Solver::Flags => files!["flags"],
        Solver::Bitmask => files!["bitmask"],
        Solver::Symmetry => files!["attack", "border", "opening", "remainder", "symmetry"],
        Solver::Simd => files![
            "attack",
            "border",
            "opening",
            "remainder",
            "simd/mod",
            "simd/sweep",
            "vector/mod",
            "vector/lanes",
            "vector/portable/mod",
            "vector/portable/narrow",
            "vector/avx2/mod",
            "vector/avx2/narrow",
            "vector/neon/mod",
            "vector/neon/narrow",
        ],
        Solver::Colour => files![
            "colour/mod",
            "colour/quarter",
            "colour/symmetry",
            "colour/crowding",
            "colour/dense/mod",
            "colour/dense/list",
            "colour/dense/slices",
            "colour/dense/tables",
            "colour/dense/pairing",
            "colour/dense/light",
            "colour/dense/heavy",
            "vector/mod",
            "vector/words",
            "vector/portable/mod",
            "vector/portable/words",
            "vector/avx2/mod",
            "vector/avx2/words",
            "vector/neon/mod",
            "vector/neon/words",
        ],
    }
}

/// These files are in no bundle, and yet decide the answer of plain `nqueen`, or what a bundle holds.
pub const UNBUNDLED: &[File] = files![
    "../bundle/manifest",
    "../count/table",
    "widest",
    "vector/avx512/mod",
    "vector/avx512/narrow",
    "vector/avx512/words",
];
