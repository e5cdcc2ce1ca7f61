//! The manual shows what the binary prints and what the source says.

use crate::common::{read, root, stdout};

#[test]
fn the_picture_is_what_tree_draws() {
    let picture = read(root().join("docs/tree-4.svg"));
    assert!(
        picture == stdout("tree 4"),
        "run `nqueen tree 4 -o docs/tree-4.svg`"
    );
}

#[test]
fn the_page_on_backtracking_shows_real_output() {
    let page = read(root().join("docs/backtracking.md"));
    for command in ["trace 3", "stats 4", "solve 4", "solve 4 --format board"] {
        let transcript = format!("$ nqueen {command}\n{}```", stdout(command));
        assert!(
            page.contains(&transcript),
            "the page should hold:\n{transcript}"
        );
    }
}

#[test]
fn the_readme_quotes_the_textbook_solver() {
    let readme = read(root().join("README.md"));
    let (_, rest) = readme.split_once("```rust\n").unwrap();
    let (code, _) = rest.split_once("```").unwrap();
    assert!(read(root().join("src/solver/textbook.rs")).contains(code));
}

#[test]
fn every_commands_help_has_an_example() {
    assert!(stdout("--help").contains("\n  echo 8 | nqueen\n"));
    for command in [
        "bundle", "judge", "compare", "count", "solve", "trace", "tree", "stats",
    ] {
        assert!(stdout(&format!("{command} --help")).contains(&format!("\n  nqueen {command} ")));
    }
}
