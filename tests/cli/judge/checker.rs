//! `--checker`.

use super::{assert_verdict, folder, judge_actor, judge_solver, sample};
use crate::common::{assert_refused, read, root, write};

/// It does as the first word of the output says, and takes the answer, 92, in either place.
#[cfg(unix)]
fn obedient(dir: &tempfile::TempDir) -> std::path::PathBuf {
    let text = r#"#!/bin/sh
        read n < "$1"; read word < "$2"; read answer < "$3"
        printf 'saw %s %s %s\033' "$n" "$word" "${answer##*[!0-9]}" >&2
        case $word in 92) exit 0;; kill) kill -9 $$;; abort) kill -6 $$;; [!0-9]*) exit 7;; *) exit "$word";; esac"#;
    crate::common::script(dir.path(), "check", text)
}

#[test]
#[cfg(unix)]
fn its_exit_code_is_the_verdict_and_its_words_are_shown() {
    let dir = sample();
    let checker = obedient(&dir);
    let options = [
        "--checker",
        checker.to_str().unwrap(),
        "--checker-order",
        "output-first",
        "--lang",
        "java",
    ];
    for (code, verdict) in [(92, "AC"), (1, "WA"), (2, "PE")] {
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
    // An abort is a refusal, and so is what it does on nonsense.
    for word in ["print=abort", "print=7"] {
        assert_verdict(&mut judge_actor(&dir, &options, &[word]), "WA");
    }
    write(dir.path(), "1.out", "1");
    let report = assert_verdict(&mut judge_actor(&dir, &options, &["print=1"]), "WA");
    assert!(
        report.contains("has accepted nothing so far, so it may only be broken: saw 8 1 1"),
        "{report}"
    );
}

/// Judges `output` with a shell script as the checker. In it, `placed FILE` tests for four queens.
#[cfg(unix)]
fn with_script(dir: &tempfile::TempDir, body: &str, output: &str) -> assert_cmd::Command {
    with_options(dir, body, output, &[])
}

#[cfg(unix)]
fn with_options(
    dir: &tempfile::TempDir,
    body: &str,
    output: &str,
    options: &[&str],
) -> assert_cmd::Command {
    let text = format!("#!/bin/sh\nplaced() {{ grep -qxE '2 4 1 3|3 1 4 2' \"$1\"; }}\n{body}");
    let checker = crate::common::script(dir.path(), "check", &text);
    judge_actor(
        dir,
        &[&["--checker", checker.to_str().unwrap()], options].concat(),
        &[&format!("print={output}")],
    )
}

#[cfg(unix)]
fn placing() -> tempfile::TempDir {
    folder(&[("1.in", "4"), ("1.out", "2 4 1 3")])
}

#[test]
#[cfg(unix)]
fn one_that_would_pass_a_wrong_output_is_refused_with_the_cause() {
    let must_be_the_code = "The ruling must be the exit code";
    for (body, cause) in [
        ("placed $2 && echo AC || echo WA", must_be_the_code),
        ("placed $3 && echo AC || echo WA", must_be_the_code),
        ("placed $2 && echo 1 || echo 0", must_be_the_code),
        (
            "placed $2 && echo score 100 || echo score 0",
            must_be_the_code,
        ),
        (
            "placed $2 && echo Result: right >&2; true",
            must_be_the_code,
        ),
        // Whatever is no placement makes it crash, which is no refusal of a wrong one.
        (
            "grep -qx '[1-4 ]*' $2 || exit 1; placed $2 && echo AC || echo WA",
            must_be_the_code,
        ),
        (
            "grep -qx '2 4 1 3' $3 || exit 1; placed $2 && echo AC || echo WA",
            must_be_the_code,
        ),
        (
            "placed $2 && echo score 100 >&2 || echo score 0 >&2",
            must_be_the_code,
        ),
        (
            "grep -qx '[1-4 ]*' $2 || exit 1; placed $2 && echo score 100 >&2 || echo score 50 >&2",
            must_be_the_code,
        ),
        ("true", "accepts anything"),
    ] {
        assert_refused(&mut with_script(&placing(), body, "2 2 2 2"), cause);
    }
    let no_answer = folder(&[("1.in", "4")]);
    assert_refused(
        &mut with_script(&no_answer, "grep -qx '[1-4 ]*' $2 && echo WA", "2 2 2 2"),
        must_be_the_code,
    );
}

#[test]
#[cfg(unix)]
fn it_may_take_the_output_and_the_answer_in_either_order() {
    // The output may have no more words than the answer. Nonsense is refused in either place.
    let at_most =
        "grep -qx '[13 ]*' OUT && grep -qx '[13 ]*' ANS && [ $(wc -w <OUT) -le $(wc -w <ANS) ]";
    let dir = folder(&[("1.in", "4"), ("1.out", "3 1")]);
    for (output, answer, order) in [("$2", "$3", "output-first"), ("$3", "$2", "answer-first")] {
        let body = at_most.replace("OUT", output).replace("ANS", answer);
        assert_verdict(&mut with_script(&dir, &body, "1 3"), "AC");
        assert_verdict(&mut with_script(&dir, &body, "2 2"), "WA");
        for (printed, verdict) in [("1", "AC"), ("1 1 1 1", "WA")] {
            assert_refused(&mut with_script(&dir, &body, printed), "`--checker-order");
            assert_verdict(
                &mut with_options(&dir, &body, printed, &["--checker-order", order]),
                verdict,
            );
        }
        for refusal in ["kill -6 $$", "exit 3", "exit 9"] {
            let body = format!("placed {output} || {refusal}");
            assert_verdict(&mut with_script(&placing(), &body, "3 1 4 2"), "AC");
            assert_verdict(&mut with_script(&placing(), &body, "1 2 3 4"), "WA");
        }
    }
}

#[test]
#[cfg(unix)]
fn testlibs_complaint_about_its_answer_is_no_refusal() {
    let body = "grep -q '^2 4' $3 || exit 3; placed $2 || exit 1; echo ok $(cat $2) queens >&2";
    assert_verdict(&mut with_script(&placing(), body, "3 1 4 2"), "AC");
    assert_verdict(&mut with_script(&placing(), body, "1 2 3 4"), "WA");
}

#[test]
#[cfg(unix)]
fn baekjoons_copy_of_testlib_shows_its_own_order() {
    let body = "[ -f $3 ] || { echo wrong output format File not found >&2; exit 2; }
        grep -qx '[0-9]*' $2 && grep -qx '[0-9]*' $3 && [ $(cat $3) -le $(cat $2) ] && echo ok fine >&2";
    let dir = folder(&[("1.in", "4"), ("1.out", "10")]);
    assert_verdict(&mut with_script(&dir, body, "9"), "AC");
    assert_verdict(&mut with_script(&dir, body, "11"), "WA");
}

#[test]
#[cfg(unix)]
fn the_order_holds_for_a_case_whose_answer_is_empty_or_absent() {
    let dir = folder(&[
        ("1.in", "4"),
        ("1.out", "2 4 1 3"),
        ("2.in", "4"),
        ("3.in", "4"),
        ("3.out", ""),
    ]);
    for (output, verdict) in [("3 1 4 2", "AC"), ("-1", "WA")] {
        let report = super::json(&mut with_options(&dir, "placed $3", output, &["--json"]));
        assert_eq!(super::each(&report, "verdict"), [verdict; 3]);
    }
}

#[test]
#[cfg(unix)]
fn a_known_order_costs_one_call_a_case_and_keeps_the_answer_in_its_place() {
    let dir = folder(&[]);
    for case in 0..20 {
        write(dir.path(), &format!("{case}.in"), "4");
        write(dir.path(), &format!("{case}.out"), "2 4 1 3");
    }
    let log = dir.path().join(".log");
    let body = format!("cat $2 >>'{}'; placed $3 && echo right", log.display());
    for options in [&[][..], &["--checker-order", "answer-first"]] {
        write(dir.path(), ".log", "");
        assert_verdict(&mut with_options(&dir, &body, "3 1 4 2", options), "AC");
        let answers = read(&log);
        assert!((20..=30).contains(&answers.lines().count()), "{answers}");
        assert!(options.is_empty() || answers.lines().all(|line| line == "2 4 1 3"));
    }
}

#[test]
#[cfg(unix)]
#[ignore = "slow"]
fn one_that_hangs_on_a_probe_has_shown_nothing() {
    // Were the hang a refusal, the order would be taken for output-first.
    let body = "grep -q '^?' $2 && sleep 99; grep -q '^?' $3 || [ $(cat $3) -le $(cat $2) ] 2>&-";
    let dir = folder(&[("1.in", "4"), ("1.out", "10")]);
    assert_refused(&mut with_script(&dir, body, "11"), "`--checker-order");
}

#[test]
#[cfg(unix)]
fn a_right_one_gets_through_however_lenient() {
    for (body, right, wrong) in [
        ("placed $2 || kill -6 $$", "3 1 4 2", "1 2 3 4"),
        ("! grep -q '[^1-4 ]' $2", "2 4", "5"),
        ("read a _ <$2; read b _ <$3; [ $a = $b ]", "2", "3"),
    ] {
        assert_verdict(&mut with_script(&placing(), body, right), "AC");
        assert_verdict(&mut with_script(&placing(), body, wrong), "WA");
    }
}

#[test]
#[cfg(unix)]
fn the_answer_may_be_empty_or_absent() {
    for dir in [
        folder(&[("1.in", "4"), ("1.out", "")]),
        folder(&[("1.in", "4")]),
    ] {
        assert!(
            assert_verdict(&mut with_script(&dir, "placed $2", "3 1 4 2"), "AC")
                .contains("\n1  AC")
        );
        // With no answer to try it on, a refusal may only show that its order is the other one.
        for (body, output) in [("placed $2", "1 2 3 4"), ("placed $3", "3 1 4 2")] {
            assert_refused(&mut with_script(&dir, body, output), "`--checker-order");
        }
        let order = ["--checker-order", "output-first"];
        assert!(assert_verdict(
            &mut with_options(&dir, "placed $2", "1 2 3 4", &order),
            "WA"
        )
        .contains("may only be broken"));
        assert_refused(
            &mut with_script(&dir, "true", "1 2 3 4"),
            "accepts anything",
        );
    }
}

#[test]
#[ignore = "needs every language"]
fn it_may_be_in_any_language() {
    let c = "#include <assert.h>\n#include <stdio.h>\n\
             int main(int n, char **a) { int c = fgetc(fopen(a[2], \"r\")); assert(c == '2' || c == '3'); return 0; }";
    for (name, code) in [
        ("a.c", c),
        ("a.cpp", c),
        ("a.py", "import sys\nassert open(sys.argv[2]).read(1) in '23'"),
        ("a.js", "process.exit(/^[23]/.test(require('fs').readFileSync(process.argv[3])) ? 0 : 1)"),
        ("a.rs", "fn main() { assert!(b\"23\".contains(&std::fs::read(std::env::args().nth(2).unwrap()).unwrap()[0])) }"),
        ("Check.java", "public class Check { public static void main(String[] a) throws Exception {\n\
                        System.exit(new java.io.FileReader(a[1]).read() / 2 == 25 ? 0 : 1); } }"),
        ("Main.java", "class Main { public static void main(String[] a) throws Exception {\n\
                       assert new java.io.FileReader(a[2]).read() / 2 == 25; } }"),
        ("a.kt", "fun main(a: Array<String>) { assert(java.io.File(a[1]).readText()[0] in \"23\") }"),
        ("a.go", "package main\nimport \"os\"\nfunc main() { b, _ := os.ReadFile(os.Args[2]); if b[0]/2 != 25 { os.Exit(1) } }"),
    ] {
        let dir = folder(&[("1.in", "print=3"), ("1.out", "2"), ("2.in", "print=1"), ("2.out", "2")]);
        let checker = write(dir.path(), name, code);
        let options = ["--json", "--checker", checker.to_str().unwrap()];
        let report = super::json(&mut judge_actor(&dir, &options, &["obey-input"]));
        assert_eq!(super::each(&report, "verdict"), ["AC", "WA"], "{name}");
    }
}

#[test]
fn one_that_does_not_compile_is_no_verdict() {
    let dir = sample();
    let checker = write(dir.path(), "check.rs", "fn main() { oops }");
    assert_refused(
        judge_solver(&dir).arg("--checker").arg(checker),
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
    assert_refused(
        judge_solver(&dir).arg("--checker").arg(checker),
        "limit of 10 s",
    );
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
