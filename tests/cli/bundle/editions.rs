//! A bundle means what Cargo's build does, whatever the editions and the settings, or it is refused.

use tempfile::TempDir;

use crate::common::{assert_refused, folder, run};

/// Makes the binary `app` and its library `algo`. Each is given by its edition, the rest of its
/// manifest and its code. The one case wants the output `1`.
fn packages(app: [&str; 3], algo: [&str; 3]) -> TempDir {
    let manifest = |name, [edition, rest, _]: [&str; 3], dependency| {
        format!("[package]\nname = \"{name}\"\nedition = \"{edition}\"\n[dependencies]\n{dependency}\n{rest}")
    };
    folder(&[
        (
            "app/Cargo.toml",
            &manifest("app", app, "algo.path = \"../algo\""),
        ),
        ("app/src/main.rs", app[2]),
        ("algo/Cargo.toml", &manifest("algo", algo, "")),
        ("algo/src/lib.rs", algo[2]),
        ("testcases/1.in", ""),
        ("testcases/1.out", "1"),
    ])
}

const PRINTS_IT: &str = "fn main() { println!(\"{}\", algo::v()) }";

#[test]
#[ignore = "slow"]
fn an_older_library_is_bundled_where_it_means_the_same() {
    let plain = "pub fn v() -> i32 { 1 }";
    // In Rust 2024 the first rule would take the `_`.
    let fragment =
        "macro_rules! m { ($e:expr) => { 2 }; (_) => { 1 } }\npub fn v() -> i32 { m!(_) }";
    let keyword =
        "macro_rules! m { (gen) => { 1 }; ($t:tt) => { 2 } }\npub fn v() -> i32 { let gen = m!(gen); gen }";
    for (newer, code) in [("2021", plain), ("2024", fragment), ("2024", keyword)] {
        run(
            &packages([newer, "", PRINTS_IT], ["2018", "", code]),
            "judge app",
        )
        .assert()
        .success();
    }
    let by_reference = "std::mem::size_of_val(&[0_u8].into_iter().next().unwrap())";
    let in_a_macro = format!("#[macro_export]\nmacro_rules! v {{ () => {{ {by_reference} }} }}");
    for (main, code) in [
        (
            PRINTS_IT,
            format!("\npub fn v() -> usize {{ {by_reference} }}"),
        ),
        (&PRINTS_IT.replace("v()", "v!()"), in_a_macro),
    ] {
        let dir = packages(["2021", "", main], ["2018", "", &code]);
        assert_refused(
            &mut run(&dir, "bundle app"),
            "lib.rs, line 2: the library algo may mean something else",
        );
    }
    let dir = packages(["2018", "", PRINTS_IT], ["2021", "", plain]);
    assert_refused(
        &mut run(&dir, "bundle app"),
        "newer edition than the binary",
    );
}

#[test]
#[ignore = "slow"]
fn what_would_print_otherwise_than_under_cargo_is_refused() {
    let shows = "#[macro_export] macro_rules! show { ($e:expr) => { print!(\"{}\", stringify!($e)) } }\npub fn v() {}";
    for main in [
        "print!(\"{}\", stringify!(crate::a)); algo::v()",
        "algo::show!(crate::main)",
    ] {
        let dir = packages(
            ["2021", "", &format!("fn main() {{ {main} }}")],
            ["2021", "", shows],
        );
        assert_refused(
            &mut run(&dir, "bundle app"),
            "may turn its arguments into text",
        );
    }

    let for_tests = "[dev-dependencies]\nalgo = { path = \"../algo\", features = [\"big\"] }";
    let algo = [
        "2018",
        "[features]\nbig = []",
        "pub fn v() -> i32 { 1 + cfg!(feature = \"big\") as i32 }",
    ];
    assert_refused(
        &mut run(
            &packages(["2018", for_tests, PRINTS_IT], algo),
            "bundle app",
        ),
        "comes out otherwise",
    );
    run(&packages(["2021", for_tests, PRINTS_IT], algo), "judge app")
        .assert()
        .success();

    let catches =
        "fn main() { print!(\"{}\", std::panic::catch_unwind(|| panic!()).is_err() as i32) }";
    let aborting = packages(
        ["2021", "[profile.release]\npanic = \"abort\"", catches],
        algo,
    );
    assert_refused(
        &mut run(&aborting, "bundle app"),
        "`catch_unwind` comes out otherwise",
    );
    run(&packages(["2021", "", catches], algo), "judge app")
        .assert()
        .success();
}

#[test]
fn a_crate_from_a_registry_is_refused_with_the_way_to_use_a_clone() {
    let dir = packages(
        [
            "2021",
            "ac-library-rs = \"0.1\"",
            "use ac_library::Dsu; fn main() {}",
        ],
        ["2021", "", ""],
    );
    assert_refused(
        &mut run(&dir, "bundle app"),
        "`ac-library-rs = { path = \"../ac-library-rs\" }`",
    );
}
