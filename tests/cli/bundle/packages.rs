//! Cargo packages, for `bundle`, `judge` and `compare`.

use assert_cmd::Command;
use predicates::prelude::*;
use predicates::str::contains;
use tempfile::TempDir;

use crate::common::{assert_refused, folder, nqueen, write};

const ONE: &str = "fn main() { println!(\"1\") }";

/// A package in the folder `p`. `more` goes at the end of its manifest.
fn package(more: &str, files: &[(&str, &str)]) -> TempDir {
    let dir = folder(&[(
        "p/Cargo.toml",
        &format!("[package]\nname = \"my-kit\"\nedition = \"2024\"\n{more}"),
    )]);
    for (name, text) in files {
        write(&dir.path().join("p"), name, text);
    }
    dir
}

fn run(dir: &TempDir, line: &str) -> Command {
    let mut command = nqueen();
    command.current_dir(dir).args(line.split(' '));
    command
}

#[test]
fn the_edition_is_the_packages_and_stays_with_its_bundle() {
    // Rust 2021 holds the borrow through the `else`, and panics.
    let main = "fn main() { let memo = std::cell::RefCell::new(None::<u8>);
        if let Some(_) = *memo.borrow() {} else { memo.take(); println!(\"1\") }; }";
    let dir = package("", &[("src/main.rs", main)]);
    run(&dir, "bundle p")
        .assert()
        .success()
        .stderr("Submit it as Rust 2024.\n")
        .stdout(contains("Submit it as Rust 2024."));
    run(&dir, "bundle p/Cargo.toml -o Main.rs")
        .assert()
        .success();
    for program in ["p", "p/src/main.rs", "Main.rs"] {
        run(&dir, &format!("judge --max-n 1 {program}"))
            .assert()
            .success()
            .stdout(contains("Language: Rust 2024."));
    }
    run(&dir, "judge --max-n 1 p --build-flags=--edition=2021")
        .assert()
        .code(1)
        .stdout(contains("01  RE"));
    assert_eq!(dir.path().join("p").read_dir().unwrap().count(), 2);
}

#[test]
fn one_binary_is_taken_and_several_are_listed() {
    let dir = package("", &[("src/bin/a.rs", ONE)]);
    for line in [
        "bundle p",
        "judge p --max-n 1",
        "compare p p/src/bin/a.rs --max-n 1",
    ] {
        run(&dir, line).assert().success();
    }
    write(dir.path(), "p/src/bin/b/main.rs", ONE);
    for line in ["bundle p", "judge p"] {
        assert_refused(&mut run(&dir, line), "2 binaries");
        assert_refused(&mut run(&dir, line), "a.rs");
    }
    write(dir.path(), "p/src/main.rs", ONE);
    assert_refused(&mut run(&dir, "judge p"), "3 binaries");
    run(&dir, "bundle p")
        .assert()
        .success()
        .stderr(contains("3 binaries").and(contains("a.rs")));
}

#[test]
fn what_only_cargo_could_give_is_refused_by_name() {
    let features = "[features]\ndefault = [\"all\"]\nall = [\"fast\"]\nfast = []\nlocal = []";
    for (main, cause) in [
        (
            "fn main() { my_kit::go() }",
            "line 1: `my_kit` is the package's own library",
        ),
        (
            "#[cfg(feature = \"local\")] fn f() {}\nfn main() { cfg!(feature = \"fast\"); }",
            "line 2: this depends on the default feature `fast`",
        ),
    ] {
        let dir = package(
            features,
            &[("src/main.rs", main), ("src/lib.rs", "pub fn go() {}")],
        );
        assert_refused(&mut run(&dir, "bundle p"), cause);
    }
    let broken = package("[", &[("src/bin/a.rs", ONE)]);
    assert_refused(&mut run(&broken, "bundle p"), "Cargo cannot read");
    run(&broken, "bundle p/src/bin/a.rs")
        .assert()
        .success()
        .stderr(contains("is not known"));
}
