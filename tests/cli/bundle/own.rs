//! `nqueen bundle SOURCE`.

use assert_cmd::Command;
use predicates::prelude::*;
use predicates::str::contains;
use proconio::marker::{self, Bytes, Chars, Isize1, Usize1};
use proconio::source::once::OnceSource;
use tempfile::TempDir;

use crate::common::{assert_refused, folder, nqueen, read, write};

pub fn bundle(dir: &TempDir, source: &str) -> Command {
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
        .stderr(contains("warning").not());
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
#[ignore = "slow"]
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
    // Each module has another form, and `early` comes before the line that it depends on.
    let mixed = "mod early { pub fn f() -> u8 { input!(n: u8); n } }
        #[macro_use(input)] pub extern crate proconio;
        pub use proconio::input;
        mod bare { #[allow(unused)] use proconio; pub fn f() -> u8 { return ::proconio::read_value!(u8) } }
        #[allow(unused)] mod with_self { use proconio::{self, input}; fn f() { input!(); proconio::input!(); } }
        fn main() { print!(\"{}\", early::f() + bare::f()); }";
    // Its own names and macros meet none of the stand-in's.
    let crowded = "#![allow(unused)]
        macro_rules! assert { () => {} } macro_rules! format_args { () => {} } macro_rules! thread_local { () => {} }
        macro_rules! println { () => {} } macro_rules! read_value { () => {} } macro_rules! marker { () => {} }
        mod mine { pub fn read() -> u8 { 1 } pub fn write() {} pub struct Fastout; pub struct FromToken; }
        use {mine::*, proconio::*};
        fn fastout(_: Fastout, _: FromToken) { write() }
        #[fastout] fn main() { input! { n: [u8; 2] } println!(\"{}\", n[0] + read()); }";
    for (code, output) in [
        (nested, "2\n8 \n"),
        (old, "2\n8 \n"),
        (mixed, "11"),
        (crowded, "9\n"),
    ] {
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
#[ignore = "slow"]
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
        ("\ninclude!(\"b/c.rs\");", "b.rs, line 2: `include!`"),
        (
            "macro_rules! m { ($name:ident) => { mod $name; } }\nm!(c);",
            "b.rs, line 1: a macro makes this module",
        ),
        (
            "#[cfg_attr(all(), path = \"b\")] mod x {\nmod c; }",
            "b.rs, line 2: `cfg_attr` chooses",
        ),
        // Both places have a file `c.rs`, and the one beside the macro is not the one that counts here.
        (
            "macro_rules! m { () => { mod c; } } m!(); mod x { m!(); }",
            "c.rs, which the bundle lacks",
        ),
    ] {
        let dir = folder(&[
            ("a.rs", "mod b;\nfn main() {}"),
            ("b.rs", code),
            ("b/c.rs", ""),
            ("b/x/c.rs", ""),
        ]);
        assert_refused(bundle(&dir, "a.rs").args(["-o", "Out.rs"]), cause);
        assert!(!dir.path().join("Out.rs").exists());
    }
    assert_refused(&mut bundle(&folder(&[("a.py", "")]), "a.py"), "only Rust");
}

#[test]
#[ignore = "slow"]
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
            .and(contains("`nqueen bundle 'my file.rs' -o Main.rs`"))
            .and(contains("\nCE  ").and(contains("(the copy gets AC: 1 of 1 passed"))),
    );
    run(&["compare", "--threshold", "1000", "my file.rs"])
        .success()
        .stdout(contains("NEW is timed with the changes"));
}

#[test]
fn each_fastout_function_has_a_buffer_of_its_own_as_in_proconio() {
    let code = "use proconio::fastout;
        #[fastout] fn inner() { println!(\"inner\"); }
        #[fastout] fn main() { println!(\"outer\"); inner(); }";
    built(&folder(&[("a.rs", code)]), "a.rs")
        .assert()
        .stdout("inner\nouter\n");
}

#[test]
fn the_copy_that_is_judged_has_the_edition_of_the_bundle() {
    let code = "fn main() { proconio::input! { n: u8 } if let Some(n) = n.checked_add(0) && n > 0 { print!(\"{n}\") } }";
    let mut judge = nqueen();
    let dir = folder(&[("a.rs", code)]);
    judge
        .current_dir(&dir)
        .args(["judge", "a.rs", "--max-n", "1"]);
    judge
        .assert()
        .code(1)
        .stdout(contains("submit it as Rust 2024").and(contains("the copy gets AC")));
}

#[test]
fn rustc_says_which_file_a_condition_or_a_macro_chooses() {
    let main = "#[cfg_attr(not(debug_assertions), path = \"fast.rs\")] mod count;
        macro_rules! pass { ($($item:item)*) => { $($item)* } }
        pass! { mod passed; }
        fn main() { print!(\"{} {} {}\", count::WHICH, passed::WHICH, stringify!(mod other;).ends_with(\";\")) }";
    let which = |name| format!("pub const WHICH: &str = \"{name}\";");
    let dir = folder(&[("main.rs", main)]);
    for name in ["fast", "count", "passed", "other"] {
        write(dir.path(), &format!("{name}.rs"), which(name));
    }
    built(&dir, "main.rs").assert().stdout("fast passed true");
}

#[test]
#[ignore = "slow"]
fn every_line_number_is_the_users() {
    let main = "use proconio::input;\nmod search;\n\nfn main() {\n    input! { n: usize }\n    search::go(n);\n    input! { _m: u8 }\n}";
    for (search, words) in [
        (
            "\npub fn go(n: usize) {\n    [0][n];\n}",
            &[
                "panicked at search.rs:3:",
                "crashes at N=1 on search.rs, line 3, `[0][n];`",
            ][..],
        ),
        (
            "\npub fn go(_: usize) {\n    oops\n}",
            &[
                "--> search.rs:3:5",
                "3 |     oops",
                "about search.rs, line 3, `oops`",
            ],
        ),
        ("\npub fn go(_: usize) {}", &["panicked at main.rs:7:"]),
    ] {
        let dir = folder(&[("main.rs", main), ("search.rs", search)]);
        let output = nqueen()
            .current_dir(&dir)
            .args(["judge", "main.rs", "--max-n", "1"])
            .output()
            .unwrap();
        let all = String::from_utf8([output.stderr, output.stdout].concat()).unwrap();
        assert!(
            words.iter().all(|words| all.contains(words)) && !all.contains("Main.rs:"),
            "{all}"
        );
    }
}

#[test]
fn with_o_it_says_what_it_wrote_and_what_that_replaced() {
    let dir = folder(&[]);
    write(
        dir.path(),
        "mine.rs",
        b"/// \xc4\xfd\nfn main() {\n print!(\"\xc4\xfd\") }",
    );
    assert_refused(
        &mut bundle(&dir, "mine.rs"),
        "mine.rs, line 3: a string is not UTF-8",
    );
    write(dir.path(), "mine.rs", b"/// \xc4\xfd\nfn main() {}");
    let said = |source: &str| {
        let assert = bundle(&dir, source)
            .args(["-o", "Main.rs"])
            .assert()
            .success();
        String::from_utf8(assert.get_output().stderr.clone()).unwrap()
    };
    let first = said("mine.rs");
    assert_eq!(
        first,
        "Wrote Main.rs: a bundle of mine.rs, 0.1 KB. Submit it as Rust 2021.\n"
    );
    let second = said("--solver=flags");
    assert!(
        second.starts_with("Wrote Main.rs: a bundle of the kit's flags solver, "),
        "{second}"
    );
    assert!(second.ends_with("It replaced a bundle of mine.rs.\n") && second.lines().count() == 1);
}
