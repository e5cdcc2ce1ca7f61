//! `nqueen bundle`. `NQUEEN_TEST_RUSTC` names another compiler to build the bundles with.

mod editions;
mod library;
mod own;
mod packages;
mod trees;

use std::fs;
use std::path::Path;

use assert_cmd::Command;
use nqueen::Solver;
use predicates::prelude::*;
use predicates::str::contains;
use tempfile::tempdir;

use crate::common::{assert_passes, assert_refused, folder, nqueen, read, root, stdout, write};

fn source(solver: Solver) -> String {
    stdout(&format!("bundle --solver {}", solver.name()))
}

fn compile(rustc: &str, dir: &Path, solver: Solver, flags: &str) {
    write(dir, "Main.rs", source(solver));
    let mut command = Command::new(rustc);
    command
        .current_dir(dir)
        .args(flags.split(' '))
        .arg("Main.rs");
    command.assert().success().stderr("");
}

fn assert_builds_as_on_the_judge_and_passes(solver: Solver) {
    let rustc = std::env::var("NQUEEN_TEST_RUSTC").unwrap_or("rustc".into());
    let dir = tempdir().unwrap();
    compile(&rustc, dir.path(), solver, "--edition 2021 -O -o Main");
    let main = || Command::new(dir.path().join("Main"));
    assert_passes(&root().join("testcases"), &mut main());
    main().write_stdin("\n8\r\n").assert().stdout("92\n");
    main().write_stdin("19\n").assert().code(2).stdout("");
}

#[test]
fn the_default_bundle_builds_as_on_the_judge_and_passes() {
    assert_builds_as_on_the_judge_and_passes(Solver::default());
}

#[test]
#[ignore = "slow"]
fn every_bundle_builds_as_on_the_judge_and_passes() {
    Solver::ALL
        .iter()
        .copied()
        .for_each(assert_builds_as_on_the_judge_and_passes);
}

#[test]
fn every_bundle_compiles_as_edition_2024() {
    for &solver in Solver::ALL {
        compile(
            "rustc",
            tempdir().unwrap().path(),
            solver,
            "--edition 2024 --emit metadata",
        );
    }
}

#[test]
fn bundles_are_small_and_made_of_whole_files() {
    let (textbook, default) = (source(Solver::Textbook), stdout("bundle"));
    assert!(textbook.len() < 2_500, "{} bytes", textbook.len());
    assert!(Solver::ALL
        .iter()
        .all(|&solver| source(solver).len() < 512 << 10));
    // Of the vector code, each has only its own.
    assert!(!default.contains("trait Words") && !default.contains("mod wide"));
    assert!(!source(Solver::Colour).contains("trait Lanes"));
    let unindented = |text: &str| text.lines().map(str::trim).collect::<Vec<_>>().join("\n");
    for (bundle, file) in [(&textbook, "textbook.rs"), (&default, "simd/sweep.rs")] {
        let file = read(root().join("src/solver").join(file));
        assert!(unindented(bundle).contains(&unindented(&file)));
    }
    assert!(!default.contains("allow(") && !default.contains('\r'));
}

fn bundle_to(path: &Path) -> Command {
    let mut command = nqueen();
    command.args(["bundle", "-o"]).arg(path);
    command
}

#[test]
fn an_earlier_bundle_is_replaced() {
    let dir = tempdir().unwrap();
    let earlier = source(Solver::Textbook);
    for earlier in [
        earlier.clone(),
        format!("\u{feff}{}", earlier.replace('\n', "\r\n")),
    ] {
        let path = write(dir.path(), "Main.rs", earlier);
        bundle_to(&path).assert().success().stdout("");
        assert_eq!(read(&path), stdout("bundle"));
        assert_eq!(fs::read_dir(dir.path()).unwrap().count(), 1);
    }
}

#[test]
fn a_file_with_the_first_releases_checksum_line_is_replaced() {
    let dir = tempdir().unwrap();
    // The checksum is FNV-1a, of which this is a published example.
    let path = write(
        dir.path(),
        "Main.rs",
        "foo\nbar\n// Made by `nqueen bundle`, checksum bf9cf968.\n",
    );
    bundle_to(&path).assert().success();
}

#[test]
fn any_other_file_needs_force() {
    let dir = tempdir().unwrap();
    let bundle = source(Solver::Textbook);
    let edited = bundle.replace("solutions", "found");
    for mine in ["fn main() {}\n".to_owned(), edited, bundle + "// mine\n"] {
        let path = write(dir.path(), "Main.rs", &mine);
        assert_refused(&mut bundle_to(&path), "--force");
        assert_eq!(read(&path), mine);
        bundle_to(&path).arg("--force").assert().success();
        assert_eq!(read(&path), stdout("bundle"));
    }
}

#[test]
fn another_languages_name_gets_a_warning() {
    let dir = tempdir().unwrap();
    bundle_to(&dir.path().join("Main.py"))
        .assert()
        .success()
        .stderr(contains("a bundle is Rust"));
    bundle_to(&dir.path().join("Main.rs"))
        .assert()
        .success()
        .stderr(contains("warning").not());
}

#[test]
fn a_checkout_with_other_solvers_is_noticed() {
    let manifest = read(root().join("Cargo.toml"));
    let dir = folder(&[
        ("Cargo.toml", &manifest),
        ("src/solver/attack.rs", "// edited"),
    ]);
    for (command, code) in [("bundle", 0), ("judge", 2)] {
        let mut nqueen = nqueen();
        nqueen
            .current_dir(dir.path().join("src"))
            .args([command, "--solver", "simd"]);
        nqueen
            .assert()
            .code(code)
            .stderr(contains("differs from the copy in this nqueen"));
    }
}

#[test]
fn so_is_one_whose_bundles_have_other_files() {
    let dir = folder(&[("Cargo.toml", &read(root().join("Cargo.toml")))]);
    for entry in walkdir::WalkDir::new(root().join("src")) {
        let path = entry.unwrap().into_path();
        if path.is_file() {
            let name = path.strip_prefix(root()).unwrap().to_str().unwrap();
            write(dir.path(), name, fs::read(&path).unwrap());
        }
    }
    let mut bundle = nqueen();
    bundle.current_dir(&dir).arg("bundle");
    bundle.assert().success().stderr("");
    write(dir.path(), "src/bundle/manifest.rs", "// edited");
    bundle.assert().success().stderr(contains("manifest.rs"));
}

#[test]
fn a_path_that_cannot_be_a_file_is_refused() {
    let dir = tempdir().unwrap();
    assert_refused(bundle_to(dir.path()).arg("--force"), "not a regular file");
    assert_refused(&mut bundle_to(&dir.path().join("no/Main.rs")), "no folder");
    assert_eq!(fs::read_dir(dir.path()).unwrap().count(), 0);
}
