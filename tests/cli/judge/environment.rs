//! A source is built and run in the judge's surroundings, not the user's.

use super::{assert_verdict, folder, judge, judge_source, sample};
use crate::common::{assert_refused, read, script, write, BINARY};
use crate::fixture::source;

#[test]
fn a_source_gets_none_of_the_users_variables_but_a_command_gets_all() {
    let dir = sample();
    let code = r#"fn main() { assert!(std::env::var("MINE").is_err() && option_env!("MINE").is_none()); print!("92") }"#;
    assert_verdict(judge_source(&dir, "a.rs", code).env("MINE", "92"), "AC");
    assert_verdict(
        judge(&dir)
            .env("MINE", "92")
            .args(["--", "printenv", "MINE"]),
        "AC",
    );
}

#[test]
#[ignore = "needs every language"]
fn a_hostile_environment_changes_no_verdict() {
    let trap = folder(&[
        ("package.json", r#"{"type": "module"}"#),
        ("go.mod", "nonsense"),
        ("stdio.h", "#error"),
        ("iostream", "#error"),
        ("sitecustomize.py", "print(1)"),
        ("tmp/.keep", ""),
    ]);
    let rust = crate::common::stdout("bundle --solver bitmask");
    for (language, file) in [
        ("rust", ""),
        ("c", "c"),
        ("cpp", "cpp"),
        ("python", "py"),
        ("pypy", "py"),
        ("java", "java"),
        ("kotlin", "kt"),
        ("node", "js"),
        ("go", "go"),
    ] {
        let right = if file.is_empty() {
            rust.clone()
        } else {
            read(source(&format!("queens.{file}")))
        };
        for (text, verdict) in [(&right, "AC"), (&super::languages::broken(&right), "WA")] {
            let dir = sample();
            let mut command = judge_source(&dir, "a", text);
            for name in ["PYTHONPATH", "PYTHONHOME", "CLASSPATH", "CPATH", "GOROOT"] {
                command.env(name, trap.path());
            }
            for name in [
                "NODE_OPTIONS",
                "JAVA_TOOL_OPTIONS",
                "_JAVA_OPTIONS",
                "JAVA_OPTS",
                "GOFLAGS",
            ] {
                command.env(name, "--no-such-flag");
            }
            command.envs([
                ("FORCE_COLOR", "1"),
                ("LC_ALL", "C"),
                ("PYTHONIOENCODING", "utf-16"),
            ]);
            assert_verdict(
                command
                    .env("TMPDIR", trap.path().join("tmp"))
                    .args(["--lang", language]),
                verdict,
            );
        }
    }
}

#[test]
#[ignore = "needs gcc, python3, node and a JDK"]
fn what_the_judge_takes_passes_and_what_it_lacks_is_explained() {
    let java = |members: &str, body: &str| {
        format!("class Main {{ {members} public static void main(String[] a) {{ {body} }} }}")
    };
    let garbage = "for (int i = 0; i < 4000; i++) kept = new int[100000]; System.out.println(92);";
    let packages = folder(&[
        ("node_modules/answer.js", "module.exports = 92"),
        ("tmp/.keep", ""),
    ]);
    for (file, code, verdict, words) in [
        (
            "a.c",
            "typedef int bool;\nf() { return; }\nmain() { printf(\"%d\", abs(-92)); return 0; }",
            "AC",
            "",
        ),
        (
            "a.cpp",
            "#include <bit>\nint main() { return std::popcount(0u); }",
            "CE",
            "`--build-flags=-std=c++20`",
        ),
        (
            "a.py",
            "if __name__ == '__main__':\n  print(92)\n  exit()\nprint(1)",
            "AC",
            "",
        ),
        (
            "a.py",
            "import sys\nassert not any('-packages' in p for p in sys.path)\nimport pip",
            "RE",
            "standard library",
        ),
        (
            "a.js",
            "console.log(84 + +require('fs').readFileSync('dev/stdin'))",
            "AC",
            "",
        ),
        (
            "a.js",
            "require('fs').createReadStream('./dev/stdin').on('data', n => console.log(84 + +n))",
            "AC",
            "",
        ),
        (
            "a.js",
            "import fs from 'fs'; console.log(92)",
            "RE",
            "CommonJS",
        ),
        (
            "a.js",
            "console.log(require('answer'))",
            "RE",
            "only node's own modules",
        ),
        (
            "a.java",
            &java(
                "static class 퀸 { static int n = 92; }",
                "System.out.println(퀸.n);",
            ),
            "AC",
            "",
        ),
        (
            "a.java",
            &java("record A() {}", ""),
            "CE",
            "newer than Java 11",
        ),
        (
            "a.java",
            &java("static int[] kept;", garbage),
            "MLE",
            "Garbage counts",
        ),
        (
            "a.java",
            "public class main { public static void main(String[] a) { System.out.println(92); } }",
            "CE",
            "it gets AC",
        ),
    ] {
        let dir = sample();
        let mut command = judge_source(&dir, file, code);
        let report = assert_verdict(
            command
                .env("LC_ALL", "C")
                .env("TMPDIR", packages.path().join("tmp")),
            verdict,
        );
        assert!(report.contains(words), "{report}");
    }
}

#[test]
#[ignore = "needs a JDK"]
fn advice_that_would_not_help_is_not_given() {
    let dir = sample();
    let keeps = "class Main { public static void main(String[] a) { java.util.Arrays.fill(new int[80000000], 1); } }";
    assert!(!assert_verdict(&mut judge_source(&dir, "a.java", keeps), "MLE").contains("Garbage"));
    for body in [
        "static void main(String[] a) { oops }",
        "public static void main(int a) {}",
    ] {
        let report = assert_verdict(
            &mut judge_source(&dir, "a.java", format!("public class A {{ {body} }}")),
            "CE",
        );
        assert!(!report.contains("A copy"), "{report}");
    }
}

#[test]
#[ignore = "needs python3 and node"]
fn a_shim_is_asked_once_and_a_tool_that_cannot_run_is_no_verdict() {
    let dir = folder(&[
        ("1.in", "8"),
        ("1.out", "92"),
        ("2.in", "8"),
        ("2.out", "92"),
    ]);
    let (calls, path) = (dir.path().join("calls"), std::env::var("PATH").unwrap());
    script(
        dir.path(),
        "python3",
        "#!/bin/sh\necho >> \"$CALLS\"\nPATH=$REAL exec python3 \"$@\"",
    );
    let mut command = judge_source(&dir, "a.py", "print(92)");
    assert_verdict(
        command
            .env("PATH", dir.path())
            .env("REAL", path)
            .env("CALLS", &calls),
        "AC",
    );
    assert_eq!(read(calls), "\n");
    assert_refused(command.arg("--build-flags=-O"), "Python 3 has no compiler");

    let mut starved = assert_cmd::Command::new("sh");
    starved.args([
        "-c",
        r#"ulimit -c 0; ulimit -v 300000; exec "$0" judge "$1""#,
        BINARY,
    ]);
    assert_refused(
        starved.arg(write(dir.path(), "a.js", "console.log(1)")),
        "does not work",
    );
}

#[test]
fn a_broken_tool_does_not_hide_a_working_one() {
    let dir = sample();
    script(dir.path(), "rustc", "#!/bin/sh\nexit 103");
    script(dir.path(), "gone/rustc", "#!/no/such/shell");
    let (broken, real) = (dir.path().display(), std::env::var("PATH").unwrap());
    let mut command = judge_source(&dir, "a.rs", "fn main() { print!(\"92\") }");
    assert_verdict(
        command.env("PATH", format!("{broken}:{broken}/gone:{real}")),
        "AC",
    );
    assert_refused(command.env("PATH", dir.path()), "rustc does not work");
}

#[test]
fn with_no_rust_only_what_needs_it_is_refused() {
    let dir = folder(&[("a.rs", "fn main() {}")]);
    let without_rust = |line: &str| {
        let mut command = crate::common::nqueen();
        command
            .current_dir(&dir)
            .env("PATH", "")
            .args(line.split(' '));
        command
    };
    for line in [
        "bundle",
        "judge --solver simd --max-n 4",
        "count 8",
        "solve 4",
        "trace 4",
        "tree 4",
        "stats 4",
    ] {
        without_rust(line).assert().success();
    }
    for line in [
        "bundle a.rs",
        "judge a.rs",
        "compare a.rs a.rs",
        "compare --base HEAD",
    ] {
        assert_refused(&mut without_rust(line), "install Rust");
    }
}

#[test]
fn a_stray_keeper_variable_changes_nothing() {
    for value in ["", "1", "0:0"] {
        let mut count = crate::common::nqueen();
        count.env("NQUEEN_KEEPER", value).args(["count", "8"]);
        count.assert().success().stdout("92\n");
        assert_verdict(
            super::judge_solver(&sample()).env("NQUEEN_KEEPER", value),
            "AC",
        );
    }
}

#[test]
fn closed_standard_streams_change_no_verdict() {
    let mut shell = assert_cmd::Command::new("sh");
    shell.args([
        "-c",
        r#"exec "$0" judge --solver simd --max-n 5 <&- >&- 2>&-"#,
        BINARY,
    ]);
    shell.assert().success();
}
