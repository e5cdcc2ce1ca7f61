//! `--checker`.

use super::{assert_verdict, folder, judge, judge_actor, sample};
use crate::common::{assert_refused, read, root, write};

/// It does as the first word of the output says, and takes the answer, 92.
#[cfg(unix)]
fn obedient(dir: &tempfile::TempDir) -> std::path::PathBuf {
    let text = r#"#!/bin/sh
        read n < "$1"; read word < "$2"; read answer < "$3"
        printf 'saw %s %s %s\033' "$n" "$word" "$answer" >&2
        case $word in 92) exit 0;; kill) kill -9 $$;; *) exit "$word";; esac"#;
    crate::common::script(dir.path(), "check", text)
}

#[test]
#[cfg(unix)]
fn its_exit_code_is_the_verdict_and_its_words_are_shown() {
    let dir = sample();
    let checker = obedient(&dir);
    let options = ["--checker", checker.to_str().unwrap(), "--lang", "java"];
    for (code, verdict) in [(0, "AC"), (1, "WA"), (2, "PE")] {
        let report = assert_verdict(
            &mut judge_actor(&dir, &options, &[&format!("print={code}")]),
            verdict,
        );
        assert!(
            report.contains(&format!(r"checker: saw 8 {code} 92\u{{1b}}")),
            "{report}"
        );
    }
    assert_verdict(
        &mut judge_actor(&dir, &options, &["print=0", "exit=1"]),
        "RE",
    );
    assert_refused(
        &mut judge_actor(&dir, &options, &["print=3"]),
        "exit code 3",
    );
    assert_refused(&mut judge_actor(&dir, &options, &["print=kill"]), "SIGKILL");
    write(dir.path(), "1.out", "1");
    assert_refused(
        &mut judge_actor(&dir, &options, &["print=1"]),
        "refuses even the answer",
    );
}

#[test]
fn one_that_does_not_compile_is_no_verdict() {
    let dir = sample();
    let checker = write(dir.path(), "check.rs", "fn main() { oops }");
    assert_refused(
        judge(&dir).arg("--checker").arg(checker),
        "does not compile",
    );
}

#[test]
#[cfg(unix)]
#[ignore = "needs g++, and takes 10 s"]
fn it_finds_a_header_beside_it_and_may_not_take_long() {
    let dir = sample();
    write(dir.path(), "testlib.h", "#include <unistd.h>");
    let checker = write(
        dir.path(),
        "check.cpp",
        "#include \"testlib.h\"\nint main() { sleep(99); }",
    );
    assert_refused(judge(&dir).arg("--checker").arg(checker), "limit of 10 s");
}

#[test]
#[ignore = "needs python3"]
fn the_manuals_checker_takes_any_placement() {
    let page = read(root().join("docs/judging.md"));
    let code = page
        .split("```python\n")
        .nth(1)
        .unwrap()
        .split("```")
        .next()
        .unwrap();
    let dir = folder(&[("1.in", "4"), ("1.out", "2\n4\n1\n3"), ("check.py", code)]);
    let checker = dir.path().join("check.py");
    for (output, verdict) in [
        ("3 1 4 2", "AC"),
        ("1 2 3 4", "WA"),
        ("3 1 4", "WA"),
        ("4 2 5 3", "WA"),
        ("none", "WA"),
    ] {
        let mut command = judge_actor(
            &dir,
            &["--checker", checker.to_str().unwrap()],
            &[&format!("print={output}")],
        );
        assert_verdict(&mut command, verdict);
    }
}
