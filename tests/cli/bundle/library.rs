//! A package's own library and its path dependencies: the bundle prints what `cargo run --release` does.

use assert_cmd::Command;
use predicates::prelude::*;
use predicates::str::contains;
use tempfile::TempDir;

use super::packages::{package, run};
use crate::common::{assert_refused, write};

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
#[ignore = "slow"]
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
#[ignore = "slow"]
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

#[test]
#[ignore = "slow"]
fn names_resolve_as_in_their_own_crate_and_no_lint_trips() {
    for (library, main, output) in [
        ("mod a { pub fn main() { print!(\"92\") } } pub use a::*; #[macro_export] macro_rules! m { () => {} }", "fn main() { my_kit::main() }", "92"),
        (
            "pub const M: i64 = 7; #[macro_export] macro_rules! md { ($a:expr) => { $a % crate::M } } pub fn f() -> i64 { md!(9) }",
            "const M: i64 = 1000; fn main() { print!(\"{} {}\", my_kit::md!(12345), my_kit::f()) }",
            "345 2",
        ),
        (
            "#[rustfmt::skip] #[macro_export] macro_rules! three { () => { 3 } }",
            "use my_kit::three; fn main() { print!(\"{}\", three!()) }",
            "3",
        ),
        (
            "//! A note.\n#![deny(warnings, missing_docs)]\n#![forbid(unused_imports)]\n/// One.\npub fn f() -> u8 { 7 }\n/// Two.\npub fn unused() {}",
            "#![forbid(unused)]\n#![cfg_attr(all(), deny(unreachable_pub))]\nmod m {} fn main() { print!(\"{}\", my_kit::f()) }",
            "7",
        ),
        (
            "pub mod my_kit { pub fn f() -> u8 { 1 } } extern crate self as me; pub mod m { pub fn g() -> u8 { me::my_kit::f() + 1 } }",
            "extern crate my_kit as k; mod a { pub fn g() -> u8 { k::m::g() } } mod b { use ::my_kit::my_kit; pub fn f() -> u8 { my_kit::f() } }
             fn main() { print!(\"{} {}\", a::g(), b::f()) }",
            "2 1",
        ),
        ("pub fn my_kit() -> u8 { 4 }", "use my_kit::my_kit; fn main() { print!(\"{}\", my_kit()) }", "4"),
        ("pub mod my_kit { pub const N: u8 = 5; }", "use my_kit::my_kit; fn main() { print!(\"{}\", my_kit::N) }", "5"),
    ] {
        let dir = with_library(library, main);
        assert_eq!(cargos_output(&dir), output, "{main}");
        assert_eq!(bundles_output(&dir, "2021"), output, "{main}");
    }
    let debug = "#[macro_export] macro_rules! debug { () => { 1 } }";
    let dir = with_library(
        &format!("{debug} pub fn f() {{}}"),
        &format!("{debug} fn main() {{ my_kit::f() }}"),
    );
    assert_refused(
        &mut run(&dir, "bundle p"),
        "a.rs, line 1: another crate exports a macro of this name too",
    );
}

/// The package `p` uses `algo`, which is in its workspace, and both use `base`, which is outside it.
fn with_a_chain(base: &str, asked_of_base: &str) -> TempDir {
    let head = |name| format!("[package]\nname = \"{name}\"\nedition = \"2021\"\n");
    let main =
        "use algo::{base::one, twice}; mod m { pub fn f() -> u8 { low::one() + algo::four!() } }
        fn main() { print!(\"{} {} {}\", twice(4), m::f(), one()) }";
    let algo = "pub use base; pub fn twice(n: u8) -> u8 { inner::two() * n }
        mod inner { pub(crate) fn two() -> u8 { base::one() + base::unit!() } }
        #[macro_export] macro_rules! four { () => { $crate::twice(2) } }";
    crate::common::folder(&[
        ("p/Cargo.toml", &(head("sol") + "[workspace]\n[dependencies]\nalgo.path = \"algo\"\nlow = { package = \"base\", path = \"../base\" }")),
        ("p/src/main.rs", main),
        ("p/algo/Cargo.toml", &format!("{}[dependencies]\nbase = {{ path = \"../../base\"{asked_of_base} }}", head("algo"))),
        ("p/algo/src/lib.rs", algo),
        ("base/Cargo.toml", &(head("base") + "[features]\nbig = []")),
        ("base/src/lib.rs", &format!("{base} #[macro_export] macro_rules! unit {{ () => {{ $crate::one() }} }}")),
    ])
}

#[test]
#[ignore = "slow"]
fn a_chain_of_path_dependencies_is_bundled_each_once() {
    let base = "pub fn one() -> u8 { 1 + cfg!(feature = \"big\") as u8 }";
    let dir = with_a_chain(base, "");
    assert_eq!(cargos_output(&dir), "8 5 1");
    assert_eq!(bundles_output(&dir, "2021"), "8 5 1");
    assert_eq!(
        crate::common::read(dir.path().join("Out.rs"))
            .matches("pub fn one")
            .count(),
        1
    );

    write(
        dir.path(),
        "base/Cargo.toml",
        "[package]\nname = \"base\"\nedition = \"2018\"",
    );
    assert_eq!(bundles_output(&dir, "2021"), "8 5 1");
    let dir = with_a_chain(base, ", features = [\"big\"]");
    assert_refused(
        &mut run(&dir, "bundle p"),
        "lib.rs, line 1: `cfg!(feature = \"big\")`",
    );
}

#[test]
fn inside_a_package_the_kits_solver_must_be_asked_for() {
    let dir = with_library("", "fn main() {}");
    let inside = |line| {
        let mut command = run(&dir, line);
        command.current_dir(dir.path().join("p/src"));
        command
    };
    assert_refused(&mut inside("bundle -o Main.rs"), "`--solver simd`");
    assert!(!dir.path().join("p/src/Main.rs").exists());
    inside("bundle --solver simd").assert().success();
}

#[test]
#[ignore = "slow"]
fn what_is_too_large_or_no_file_is_refused_before_rustc_reads_it() {
    let paths = "crate::f;\n".repeat(50_000);
    let dir = with_library(
        &format!("pub fn f() {{ {paths} }}"),
        "fn main() { my_kit::f() }",
    );
    assert_refused(&mut run(&dir, "bundle p"), "512 KB");
    #[cfg(unix)]
    assert_refused(&mut run(&dir, "bundle /dev/zero"), "not a regular file");
}
