use super::{assert_script, assert_verdict, each, folder, json, judge, judge_actor, sample};
use crate::common::assert_refused;

#[test]
fn accepted() {
    for output in ["print=92\n", "print=92", "print=92  \r\n\r\n\n"] {
        let report = assert_script(&[], &[output, "complain=noise"], "AC", &[]);
        assert!(!report.contains("noise") && !report.contains('\x1b'));
    }
}

#[test]
fn the_cheer_is_only_for_all_of_9663_under_its_own_rules() {
    let on_all = |options: &[&str]| {
        let mut command = crate::common::nqueen();
        assert_verdict(
            command.args(["judge", "--solver", "colour"]).args(options),
            "AC",
        )
    };
    // Wine measures no memory, so there nothing is judged in full.
    assert!(on_all(&[]).contains(if cfg!(unix) {
        "맞았습니다!!"
    } else {
        "14 of 14"
    }));
    let sum = folder(&[("1.in", "2 3"), ("1.out", "5")]);
    let limits = ["--time-limit", "1", "--memory-limit", "128"];
    for (report, words) in [
        (on_all(&["--tolerance", "1"]), "not under all the rules"),
        (on_all(&["--time-limit", "11"]), "not under all the rules"),
        (
            assert_script(&[], &["print=92"], "AC", &[]),
            "not tried: N=1-7, 9-14",
        ),
        (
            assert_verdict(&mut judge_actor(&sum, &limits, &["print=5"]), "AC"),
            "this one case passed, and the judge has others",
        ),
    ] {
        assert!(
            report.contains(words) && !report.contains("맞았습니다"),
            "{report}"
        );
    }
}

#[test]
fn a_newline_may_stand_for_a_space_and_the_reverse() {
    for (answer, output, verdict) in [
        ("1 2 3", "1\n2\n3\n", "AC"),
        ("1\n2\n3", "1 2 3 ", "AC"),
        ("1\n\n2", "1 2", "PE"),
        ("1 2", "1\t2", "PE"),
        ("1 2", "1\n 2", "PE"),
    ] {
        let dir = folder(&[("1.in", "3"), ("1.out", answer)]);
        assert_verdict(
            &mut judge_actor(&dir, &[], &[&format!("print={output}")]),
            verdict,
        );
    }
}

#[test]
fn a_file_that_is_in_no_case_is_named_unless_it_is_a_note_or_code() {
    let names = [
        "1.in",
        "1.out",
        "sampleinput2.txt",
        "2.in.bak",
        "README.md",
        "a.py",
        "notes.txt",
    ];
    let dir = folder(&names.map(|name| (name, "5")));
    let report = assert_verdict(&mut judge_actor(&dir, &[], &["print=5"]), "AC");
    assert!(
        report.contains("Not used: sampleinput2.txt, 2.in.bak. "),
        "{report}"
    );
    let report = json(&mut judge_actor(&dir, &["--json"], &["print=5"]));
    assert_eq!(report["not_judged"].as_array().unwrap().len(), 2);
}

#[test]
fn wrong_answer() {
    let words = [
        "틀렸습니다",
        "input     8",
        "expected  92",
        "output    93",
        "stderr    why",
        "line 1",
    ];
    assert_script(&[], &["print=93\n", "complain=why"], "WA", &words);
    assert_script(&[], &[], "WA", &["output    (nothing)"]);
}

#[test]
fn presentation_error() {
    assert_script(&[], &["print= 92\n"], "PE", &["출력 형식이 잘못되었습니다"]);
    assert_script(&[], &["print=\n92\n"], "PE", &[r#"got "\n92\n""#]);
}

#[test]
fn time_limit() {
    let limit = ["--time-limit", "0.1"];
    assert_script(&limit, &["print=92", "spin"], "TLE", &["시간 초과"]);
    assert_script(&limit, &["print=92", "sleep"], "TLE", &["time limit of"]);
    // This one ends by itself, before the first look at it or soon after. Windows' clock is too coarse.
    #[cfg(unix)]
    assert_script(
        &["--time-limit", "0.001"],
        &["print=92", "megabytes=60"],
        "TLE",
        &[],
    );
}

#[test]
#[cfg(unix)]
fn memory_limit() {
    assert_script(&[], &["megabytes=140", "print=92"], "MLE", &["메모리 초과"]);
    assert_script(
        &["--memory-limit", "200"],
        &["megabytes=140", "print=92"],
        "AC",
        &[],
    );
    assert_script(&[], &["megabytes=140", "abort"], "MLE", &[]);
    for script in [&["leak"][..], &["in-child", "leak"]] {
        let report = json(&mut judge_actor(&sample(), &["--json"], script));
        assert_eq!(report["verdict"], "MLE");
        assert!(
            report["cases"][0]["memory_kib"].as_u64().unwrap() < 1024 * 1024,
            "{report}"
        );
    }
}

#[test]
fn output_limit() {
    let report = assert_script(&[], &["flood"], "OLE", &["출력 초과", "64 MB", "y…"]);
    assert!(report.len() < 2000);
}

#[test]
fn runtime_error() {
    assert_script(
        &[],
        &["print=92", "exit=3"],
        "RE",
        &["런타임 에러", "exit code 3"],
    );
    #[cfg(unix)]
    assert_script(&[], &["print=92", "abort"], "RE", &["SIGABRT"]);
}

#[test]
fn a_full_stderr_is_not_judged_and_its_end_is_shown() {
    assert_script(&[], &["flood-stderr", "print=92"], "AC", &[]);
    let steps = format!(
        "complain=first\n{}complain=last\nexit=1",
        "complain=middle\n".repeat(5000)
    );
    let cases = folder(&[("1.in", &steps), ("1.out", "")]);
    let report = assert_verdict(&mut judge_actor(&cases, &[], &["obey-input"]), "RE");
    let stderr = Vec::from_iter(
        report
            .split_once("    stderr")
            .unwrap()
            .1
            .split_whitespace(),
    );
    assert!(
        stderr[0] == "first" && stderr.contains(&"…") && stderr.contains(&"last"),
        "{report}"
    );
    assert!(stderr.len() < 100);
}

#[test]
fn a_large_input_may_be_ignored() {
    let cases = folder(&[("1.in", &"8\n".repeat(1 << 20)), ("1.out", "92")]);
    assert_verdict(&mut judge_actor(&cases, &[], &["print=92"]), "AC");
}

#[test]
fn the_programs_text_is_escaped() {
    let script = ["print=\u{feff}\x1b[2J", "complain=\x07"];
    let report = assert_script(&[], &script, "WA", &[r"\u{feff}\u{1b}[2J", r"\u{7}"]);
    assert!(!report.contains(['\x1b', '\x07', '\u{feff}']));
}

#[test]
fn every_case_is_run_and_the_first_failure_is_the_verdict() {
    let cases = folder(&[
        ("1.in", "megabytes=90"),
        ("2.in", "exit=1"),
        ("3.in", "print=1"),
        ("1.out", ""),
        ("2.out", ""),
        ("3.out", ""),
    ]);
    let report = json(&mut judge_actor(&cases, &["--json"], &["obey-input"]));
    assert_eq!(report["verdict"], "RE");
    assert_eq!(each(&report, "verdict"), ["AC", "RE", "WA"]);
    assert!(each(&report, "wall_ms")
        .iter()
        .all(|time| time.as_f64() > Some(0.0)));
    #[cfg(unix)]
    {
        assert!(each(&report, "cpu_ms")
            .iter()
            .all(|time| time.as_f64() > Some(0.0)));
        // The earlier, larger case does not show in a later one.
        let memory = each(&report, "memory_kib");
        assert!(
            memory[0].as_u64() > Some(90 * 1024) && memory[1].as_u64().unwrap() < 16 * 1024,
            "{report}"
        );
    }
}

#[test]
fn bad_usage_is_not_a_verdict() {
    for (arguments, cause) in [
        ("--time-limit 0", "0.001 to 3600"),
        ("--time-limit NaN", "0.001 to 3600"),
        ("--time-limit -1", "0.001 to 3600"),
        ("--memory-limit 0", "--memory-limit"),
        ("a.rs --solver simd", "cannot be used with"),
        ("--lang pypy", "required"),
        ("a.py --lang ruby", "pypy"),
        ("--max-n 0", "--max-n"),
        ("missing.rs", "cannot read the program missing.rs"),
        ("src", "not a regular file"),
        ("-- no-such-program", "cannot find no-such-program"),
    ] {
        assert_refused(judge(&sample()).args(arguments.split(' ')), cause);
    }
    assert_refused(
        judge(&sample()).arg("README.md"),
        "`--lang`, or give the command that runs it after `--`",
    );
}

#[test]
fn a_tab_in_a_stack_trace_is_white_space() {
    assert_script(
        &[],
        &["complain=\tat Main", "exit=1"],
        "RE",
        &["stderr        at Main"],
    );
}
