//! A package's own library: its bundle prints what `cargo run --release` does.

use assert_cmd::Command;
use predicates::prelude::*;
use predicates::str::contains;
use tempfile::TempDir;

use super::packages::{package, run};
use crate::common::write;

/// Of the package `p`, for the input 7.
#[track_caller]
pub fn bundles_output(dir: &TempDir, edition: &str) -> String {
    run(dir, "bundle p -o Out.rs").assert().success();
    let mut rustc = Command::new(std::env::var("NQUEEN_TEST_RUSTC").unwrap_or("rustc".into()));
    rustc
        .current_dir(dir)
        .args(["--edition", edition, "-o", "out.exe", "Out.rs"])
        .assert()
        .success();
    String::from_utf8(
        Command::new(dir.path().join("out.exe"))
            .write_stdin("7")
            .unwrap()
            .stdout,
    )
    .unwrap()
}

pub fn cargos_output(dir: &TempDir) -> String {
    let mut cargo = Command::new("cargo");
    cargo.current_dir(dir.path().join("p")).args([
        "run",
        "--release",
        "--quiet",
        "--offline",
        "--target-dir",
        "target",
    ]);
    String::from_utf8(cargo.write_stdin("7").unwrap().stdout).unwrap()
}

fn with_library(library: &str, main: &str) -> TempDir {
    let read = "pub fn number() -> usize { std::io::read_to_string(std::io::stdin()).unwrap().trim().parse().unwrap() }";
    let dir = package(
        "",
        &[
            ("src/lib.rs", library),
            ("src/read.rs", read),
            ("src/bin/a.rs", main),
        ],
    );
    write(
        dir.path(),
        "p/Cargo.toml",
        "[package]\nname = \"my-kit\"\nedition = \"2021\"",
    );
    dir
}

#[test]
fn paths_and_macros_keep_their_meaning() {
    let library = "#![doc = \"crate::x\"]\npub mod read;
        pub mod board { pub fn squares() -> usize { crate::read::number().pow(2) } pub(in crate::board) fn _f() {} }
        mod deep { mod deeper {
            #[macro_export] macro_rules! twice { ($n:expr) => { $crate::add!($n, $n) } }
            #[macro_export] macro_rules! add { ($a:expr, $b:expr) => { $crate::sum($a, $b) } }
            #[macro_export] macro_rules! bare { () => { twice!(1) } }
        } }
        pub fn sum(a: usize, b: usize) -> usize { a + b }
        pub fn four() -> usize { crate::twice!(2) }
        pub struct S; impl S { pub(crate) fn name(&self) -> u8 { 1 } }
        pub mod my_kit { pub fn sum(_: u8, _: u8) -> u8 { 0 } }
        pub fn main() { print!(\"library {}\", S.name()) }";
    for (main, output) in [
        ("fn main() { print!(\"{} crate::a my_kit::b\", my_kit::board::squares()) } // crate::c", "49 crate::a my_kit::b"),
        (
            "use my_kit::{twice, four}; use ::my_kit as k; fn sum() -> usize { 1 }
             mod m { pub fn f() -> usize { crate::sum() + my_kit::add!(1, 2) + crate::own!() } }
             #[macro_export] macro_rules! own { () => { $crate::sum() } }
             fn main() -> Result<(), ()> { print!(\"{} {} {} {}\", twice!(3), four(), m::f(), k::sum(1, 1)); Ok(()) }",
            "6 4 5 2",
        ),
        ("mod early { pub fn f() -> usize { bare!() } } #[macro_use] extern crate my_kit; fn main() { print!(\"{}\", early::f()) }", "2"),
        // What is private to the library does not get in the binary's way.
        ("use my_kit::S; trait T { fn name(&self) -> u8 { 2 } } impl T for S {} fn main() { print!(\"{}\", S.name()) }", "2"),
        ("fn main() { print!(\"{} \", my_kit::my_kit::sum(1, 1)); my_kit::main() }", "0 library 1"),
        ("#![no_main]\n#[no_mangle] fn main() -> i32 { println!(\"{}\", my_kit::four()); 0 }", "4\n"),
    ] {
        let dir = with_library(library, main);
        assert_eq!(bundles_output(&dir, "2021"), output, "{main}");
        assert_eq!(cargos_output(&dir), output);
    }
}

#[test]
fn proconio_works_inside_it_and_an_unused_one_is_left_out() {
    let library =
        "#[proconio::fastout] pub fn echo() { proconio::input! { n: u8 } println!(\"{n}\"); }";
    assert_eq!(
        bundles_output(
            &with_library(library, "fn main() { my_kit::echo() }"),
            "2021"
        ),
        "7\n"
    );
    run(&with_library("use rand;", "fn main() {}"), "bundle p")
        .assert()
        .success()
        .stdout(contains("rand").not());
}

#[test]
fn it_is_judged_as_its_bundle_with_its_own_lines() {
    let library = "pub mod read;\npub fn count() -> u8 {\n    [0, 1][read::number()]\n}";
    let dir = with_library(library, "fn main() { print!(\"{}\", my_kit::count()) }");
    for program in ["p", "p/src/bin/a.rs"] {
        let how =
            format!("`nqueen bundle {program} -o Main.rs`, and submit it as Rust 2021.\nAC  ");
        run(&dir, &format!("judge {program} --max-n 1"))
            .assert()
            .success()
            .stdout(contains(how));
    }
    run(&dir, "judge p --max-n 2")
        .assert()
        .code(1)
        .stdout(contains("lib.rs, line 3, `[0, 1]"));
    run(&dir, "compare p p --max-n 1 --threshold 1000")
        .assert()
        .success();
}
