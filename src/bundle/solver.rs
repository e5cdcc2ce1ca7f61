//! Joins a solver's source files into the one `Main.rs` that a judge compiles.

use std::fs;
use std::path::{Path, PathBuf};

use super::manifest::{files_of, File, UNBUNDLED};
use crate::size::JUDGED_MAX;
use crate::Solver;

/// Returns the whole program for `solver`.
pub fn of_solver(solver: Solver) -> String {
    let (name, files) = (solver.name(), files_of(solver));
    let mut root = format!("// BOJ 9663, N-Queen: the `{name}` solver.\n\nuse {name}::count;\n\n");
    root += &format!("const LARGEST: usize = {JUDGED_MAX};\n\n");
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

/// Returns the first solver file under `checkout` that is not the one built into this binary.
pub fn outdated_by(checkout: &Path) -> Option<PathBuf> {
    let bundled = Solver::ALL.iter().flat_map(|&solver| files_of(solver));
    bundled.chain(UNBUNDLED).find_map(|(path, text)| {
        let path = checkout.join(format!("src/solver/{path}.rs"));
        let is_same = fs::read_to_string(&path).is_ok_and(|now| now.lines().eq(text.lines()));
        (!is_same).then_some(path)
    })
}

/// Returns the module that a file's `path` stands for. Both `a/b` and `a/b/mod` are the module
/// `a/b`.
fn module(path: &str) -> &str {
    path.trim_end_matches("/mod")
}

/// Appends `text`, with each `mod child;` replaced by the child's file from `folder`, or left out
/// if that is not among `files`. It indents with tabs: spaces would add a quarter to the size.
fn inline(program: &mut String, text: &str, folder: &str, files: &[File]) {
    for line in text.lines() {
        let code = line.trim_start_matches("    ");
        let indent = "\t".repeat(folder.matches('/').count() + (line.len() - code.len()) / 4);
        let declaration = line.strip_suffix(';').unwrap_or_default();
        let Some(name) = declaration.trim_start_matches("pub ").strip_prefix("mod ") else {
            *program += format!("{indent}{code}").trim_end();
            program.push('\n');
            continue;
        };
        let child = format!("{folder}{name}");
        if let Some((_, text)) = files.iter().find(|(path, _)| module(path) == child) {
            *program += &format!("{indent}{declaration} {{\n");
            inline(program, text, &format!("{child}/"), files);
            *program += &format!("{indent}}}\n");
        }
    }
}
