//! `nqueen bundle SOURCE`.

use assert_cmd::Command;
use predicates::prelude::*;
use predicates::str::contains;
use proconio::marker::{self, Bytes, Chars, Isize1, Usize1};
use proconio::source::once::OnceSource;
use tempfile::TempDir;

use crate::common::{assert_refused, folder, nqueen, read};

fn bundle(dir: &TempDir, source: &str) -> Command {
    let mut command = nqueen();
    command.current_dir(dir).args(["bundle", source]);
    command
}

/// Bundles `source`, builds that with no warning, and returns the command that runs it.
fn built(dir: &TempDir, source: &str) -> Command {
    bundle(dir, source)
        .args(["-o", "Out.rs"])
        .assert()
        .success()
        .stderr("");
    let mut rustc = Command::new(std::env::var("NQUEEN_TEST_RUSTC").unwrap_or("rustc".into()));
    rustc
        .current_dir(dir)
        .args(["--edition=2021", "Out.rs"])
        .assert()
        .success()
        .stderr("");
    Command::new(dir.path().join("Out"))
}

#[test]
fn modules_are_brought_in_at_any_depth_and_all_else_is_kept() {
    let main = "// mod gone;\nmod a;\nmod inline { pub mod d; }\n#[path = \"else/where.rs\"] mod e;\n#[cfg(test)] mod absent;\n\
                fn main() { print!(\"mod gone; {} {} {}\", a::b::c::TEXT, inline::d::N, e::f::N); }\n";
    let dir = folder(&[
        ("src/main.rs", main),
        ("src/a.rs", "\u{feff}//! Doc.\r\npub mod b; /* mod gone; */"),
        ("src/a/b/mod.rs", "pub(crate) mod c; // the end"),
        (
            "src/a/b/c.rs",
            "pub const TEXT: &str = r#\"\"\n mod gone;\"#;",
        ),
        ("src/inline/d.rs", "pub const N: u8 = 1;"),
        ("src/else/where.rs", "pub mod f;"),
        ("src/else/f.rs", "pub const N: u8 = 2;"),
    ]);
    built(&dir, ".")
        .assert()
        .stdout("mod gone; \"\n mod gone; 1 2");
    let text = read(dir.path().join("Out.rs"));
    assert!(
        text.starts_with("// mod gone;\nmod a {\n//! Doc.\n") && !text.contains("proconio"),
        "{text}"
    );
    assert_refused(
        bundle(&dir, ".").args(["--force", "-o", "src/a/../a.rs"]),
        "one of the sources",
    );
}

#[test]
fn proconio_works_however_it_is_imported() {
    let nested = "use ::proconio::{self as p, fastout as fast};
        #[fast] fn main() { #![allow(clippy::all)] p::input!(n: u8); print!(\"{n} \"); println!(); a::f(); }
        mod a {
            use proconio::*;
            #[proconio::fastout] pub fn f() { input! { n: marker::Usize1 } if n > 0 { println!(\"{n}\"); } }
        }";
    let old = "#[macro_use]\nextern crate proconio;
        #[fastout] fn main() { let (a, b) = a::f(); println!(\"{}\\n{a} \", b - 1); }
        mod a { pub fn f() -> (u8, u8) { input!(a: u8); (a, read_value!(u8)) } }";
    for (code, output) in [(nested, "8 \n2\n"), (old, "2\n8 \n")] {
        built(&folder(&[("a.rs", code)]), "a.rs")
            .write_stdin("8 3")
            .assert()
            .stdout(output);
    }
}

/// Defines `real`, which reads these forms with proconio, and `PROGRAM`, which does the same.
macro_rules! forms {
    ({ $($forms:tt)* } { $($kind:tt)* } $shown:expr) => {
        fn real(text: &str) -> String {
            let mut source = OnceSource::from(text);
            proconio::input! { from &mut source, $($forms)* }
            format!("{:?} {:?}", $shown, proconio::read_value!(from &mut source, $($kind)*))
        }
        const PROGRAM: &str = stringify!(
            use proconio::marker::{self, Bytes, Chars, Isize1, Usize1};
            fn main() {
                proconio::input! { $($forms)* }
                print!("{:?} {:?}", $shown, proconio::read_value!($($kind)*));
            }
        );
    };
}

forms! {
    {
        n: usize, mut a: i64, b: f64, c: char, d: String, (e, f): (Usize1, marker::Isize1),
        g: [[u8; n + 1]; n], h: [(Chars, [i32; 2], Bytes,)], mut i: [marker::Usize1], j: [[std::primitive::u32]; n], _: Isize1,
    }
    { [(u128, Usize1); n] }
    { a += 1; i.reverse(); (a, b, c, d, e, f, g, h, i, j) }
}

#[test]
fn the_stand_in_reads_what_proconio_reads() {
    let dir = folder(&[("a.rs", PROGRAM)]);
    let (mut program, mut random) = (built(&dir, "a.rs"), fastrand::Rng::with_seed(9663));
    for _ in 0..60 {
        // Any of these tokens will do for any of the forms, as a length too.
        let mut tokens = Vec::from_iter((0..90).map(|_| random.u8(1..4).to_string()));
        tokens[1] = random.i64(..i64::MAX).to_string();
        tokens[2] = (random.f64() - 0.5).to_string();
        tokens[3] = random.choice(["퀸", "-", "q"]).unwrap().into();
        tokens[4] = random.choice(["퀸#1", "a\"b"]).unwrap().into();
        let gaps = [" ", "\n", "\r\n", " \t\n\n"];
        let text = String::from_iter(
            tokens
                .iter()
                .flat_map(|token| [random.choice(gaps).unwrap(), token]),
        );
        program
            .write_stdin(&text[..])
            .assert()
            .success()
            .stdout(real(&text));
    }
}

#[test]
fn what_is_not_covered_is_refused_by_name_and_line() {
    for (code, cause) in [
        (
            "use proconio::input;\nuse itertools::Itertools;",
            "b.rs, line 2: unresolved import `itertools`",
        ),
        (
            "\n\nuse proconio::source::line::LineSource;",
            "b.rs, line 3: ",
        ),
        (
            "fn f() {\n proconio::input! { from s, n: u8 } }",
            "b.rs, line 2: proconio's `from` is not covered",
        ),
        (
            "\nmod missing;",
            "b.rs, line 2: file not found for module `missing`",
        ),
        ("\nfn f() { \"", "b.rs, line 2: this is not Rust"),
        ("#[path = \"b.rs\"] mod again;", "a module of itself"),
    ] {
        let dir = folder(&[("a.rs", "mod b;\nfn main() {}"), ("b.rs", code)]);
        assert_refused(bundle(&dir, "a.rs").args(["-o", "Out.rs"]), cause);
        assert!(!dir.path().join("Out.rs").exists());
    }
    assert_refused(&mut bundle(&folder(&[("a.py", "")]), "a.py"), "only Rust");
}

#[test]
fn the_judge_rejects_proconio_but_tests_the_bundled_copy() {
    let code = "use proconio::{fastout, input};\n#[fastout]\nfn main() { input! { n: u8 } println!(\"{}\", n); }";
    let dir = folder(&[("my file.rs", code)]);
    let run = |arguments: &[&str]| {
        nqueen()
            .current_dir(&dir)
            .args(arguments)
            .args(["my file.rs", "--max-n", "1"])
            .assert()
    };
    run(&["judge"]).code(1).stdout(
        contains("01  AC")
            .and(contains("`nqueen bundle 'my file.rs'`"))
            .and(contains("\nCE  ")),
    );
    run(&["compare", "my file.rs"])
        .success()
        .stdout(contains("NEW is timed with the changes"));
}
