//! From a solver's source files to the one `Main.rs` that a judge compiles.

use std::fs;
use std::path::{Path, PathBuf};

use crate::Solver;

/// A path under `src/solver/`, and the file's text when the binary was built.
type File = (&'static str, &'static str);

macro_rules! files {
    ($($path:literal),* $(,)?) => {
        &[$(($path, include_str!(concat!("../solver/", $path)))),*]
    };
}

/// The files of a solver, in the order in which they are best read.
fn files(solver: Solver) -> &'static [File] {
    match solver {
        Solver::Textbook => files!["attack.rs", "textbook.rs"],
        Solver::Bitmask => files!["bitmask.rs"],
        Solver::Symmetry => files!["attack.rs", "opening.rs", "remainder.rs", "symmetry.rs"],
        Solver::Simd => files![
            "attack.rs",
            "opening.rs",
            "remainder.rs",
            "simd/mod.rs",
            "simd/lanes.rs",
            "simd/sweep.rs",
            "simd/portable.rs",
            "simd/avx2.rs",
            "simd/neon.rs",
        ],
    }
}

/// The whole program for `solver`.
pub fn bundle(solver: Solver) -> String {
    let (name, files) = (solver.name(), files(solver));
    let mut root = format!("// BOJ 9663, N-Queen: the `{name}` solver.\n\nuse {name}::count;\n\n");
    root += include_str!("main.rs.in");
    for (path, _) in files {
        let module = module(path);
        if !module.contains('/') {
            root += &format!("\nmod {module};\n");
        }
    }
    let mut program = String::new();
    inline(&mut program, &root, "", files);
    program
}

/// The first solver file under `checkout` that is not the one built into this binary.
pub fn outdated_by(checkout: &Path) -> Option<PathBuf> {
    let mut built_in = Solver::ALL.iter().flat_map(|&solver| files(solver));
    built_in.find_map(|(path, text)| {
        let path = checkout.join("src/solver").join(path);
        let is_same = fs::read_to_string(&path).is_ok_and(|now| now.lines().eq(text.lines()));
        (!is_same).then_some(path)
    })
}

/// `a/b.rs` and `a/b/mod.rs` are both the module `a/b`.
fn module(path: &str) -> &str {
    path.trim_end_matches(".rs").trim_end_matches("/mod")
}

/// Appends `text`, with each `mod child;` replaced by the child's file from `folder`.
///
/// It indents with tabs: spaces would make the default bundle a quarter larger.
fn inline(program: &mut String, text: &str, folder: &str, files: &[File]) {
    let depth = folder.matches('/').count();
    for line in text.lines() {
        let code = line.trim_start_matches("    ");
        let indent = "\t".repeat(depth + (line.len() - code.len()) / 4);
        let child = code.strip_suffix(';').and_then(|declaration| {
            let name = declaration
                .trim_start_matches("pub ")
                .strip_prefix("mod ")?;
            let wanted = format!("{folder}{name}");
            let (_, text) = files.iter().find(|(path, _)| module(path) == wanted)?;
            Some((declaration, wanted, text))
        });
        if let Some((declaration, child, text)) = child {
            *program += &format!("{indent}{declaration} {{\n");
            inline(program, text, &format!("{child}/"), files);
            *program += &format!("{indent}}}");
        } else if !code.is_empty() {
            *program += &format!("{indent}{code}");
        }
        program.push('\n');
    }
}
