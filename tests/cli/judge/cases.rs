use super::{assert_verdict, each, folder, json, judge, judge_actor, judge_solver};
use crate::common::{assert_refused, nqueen, write};

#[test]
fn cases_come_from_the_flag_else_the_current_folder_else_the_binary() {
    let report = |dir| {
        assert_verdict(
            nqueen()
                .current_dir(dir)
                .args(["judge", "--solver", "colour"]),
            "AC",
        )
    };
    let (empty, near) = (
        folder(&[]),
        folder(&[("testcases/a.in", "4"), ("testcases/a.out", "2")]),
    );
    assert!(report(&empty).starts_with("Cases: 14, built in (BOJ 9663). Limits: 10 s, 128 MB"));
    assert!(report(&near).starts_with("Cases: 1, from ./testcases."));
    let named = folder(&[("a.in", "4"), ("a.out", "3")]);
    for here in [".", "./"] {
        let arguments = ["judge", "--solver", "simd", "--cases", here];
        let report = assert_verdict(nqueen().current_dir(&named).args(arguments), "WA");
        assert!(report.starts_with("Cases: 1, from the current folder."));
    }
    assert_verdict(
        judge(&named)
            .current_dir(&near)
            .args(["--solver", "textbook"]),
        "WA",
    );
}

#[test]
fn every_layout_is_read_in_natural_order() {
    for (input, answer) in [
        ("#.in", "#.out"),
        ("#.IN", "#.Ans"),
        ("input#.txt", "Output#.TXT"),
        ("in/#.txt", "OUT/#.txt"),
        ("#/input.txt", "#/OUTPUT.txt"),
        ("in#.txt", "ans#.txt"),
        ("in_#.txt", "out_#.txt"),
        ("#", "#.a"),
        ("#_in.txt", "#_out.txt"),
        ("inputs/#.txt", "outputs/#.txt"),
        ("#.input", "answer-#"),
    ] {
        let dir = folder(&[
            ("README.md", ""),
            ("notes.txt", ""),
            ("._2.in", ""),
            (".git/input.txt", ""),
        ]);
        for (n, count) in [("10", "724"), ("2", "0"), ("9", "352")] {
            write(dir.path(), &input.replace('#', n), n);
            write(dir.path(), &answer.replace('#', n), count);
        }
        let report = json(judge_solver(&dir).arg("--json"));
        assert_eq!(report["verdict"], "AC", "{input}");
        assert_eq!(each(&report, "name"), ["2", "9", "10"], "{input}");
    }
}

#[test]
fn a_broken_folder_is_refused_by_the_files_name() {
    for (files, cause) in [
        (&["a.in", "a.out", "b.ans"][..], "b.ans has no input"),
        (
            &["a.in", "a.out", "a.output"],
            "a.output fits a case that another",
        ),
        (&["1.in", "1.out", "input1.txt"], "input1.txt fits a case"),
        (
            &["1.in", "1.input", "1.out"],
            "1.input fits a case that another",
        ),
        (&["1.in", "1.out", "old/deep/2.out"], "2.out has no input"),
        (
            &["1.in", "1.out", "2_expected.txt"],
            "2_expected.txt has no input",
        ),
        (&["1.in", "1.out", "2.in.gz", "2.out.gz"], "is packed"),
        (&["notes.txt"], "no test case"),
    ] {
        let dir = folder(&Vec::from_iter(files.iter().map(|&name| (name, "1"))));
        assert_refused(&mut judge_solver(&dir), cause);
    }
    assert_refused(
        nqueen().args(["judge", "a.py", "--cases", "nowhere"]),
        "cannot read the folder nowhere",
    );
}

#[test]
fn an_input_with_no_answer_is_a_case_in_any_layout() {
    for lone in ["b.in", "b/input.txt", "big_input.txt", "04"] {
        let dir = folder(&["1.in", "1.out", lone].map(|name| (name, "1")));
        let assert = judge_solver(&dir).assert().code(3);
        assert.stdout(predicates::str::contains("(1 of 2 passed)"));
    }
}

#[test]
fn files_saved_on_windows_judge_as_clean_ones() {
    let utf16 = |text: &str| Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
    // The program prints its input, escaped, so this is what it must have been given.
    let (input, answer) = ("\u{feff}1 2\r\n3", "\u{feff}1 2\\n3\\n\r\n");
    let dir = folder(&[("bom.in", input), ("bom.out", answer)]);
    write(dir.path(), "wide.in", utf16(input));
    write(dir.path(), "wide.out", utf16(answer));
    assert_verdict(&mut judge_actor(&dir, &[], &["show-input"]), "AC");
}

#[test]
#[cfg(unix)]
fn a_cases_name_is_escaped() {
    let dir = folder(&[("\x1b[2J\n.in", "1"), ("\x1b[2J\n.out", "1")]);
    assert!(assert_verdict(&mut judge_solver(&dir), "AC").contains(r"\u{1b}[2J\n  AC"));
}

/// The names of the cases in a folder of `files`, each of which holds 1, and the warnings.
fn names(files: &str) -> (Vec<String>, String) {
    names_in(&folder(&Vec::from_iter(
        files.split(' ').map(|name| (name, "1")),
    )))
}

fn names_in(dir: &tempfile::TempDir) -> (Vec<String>, String) {
    let output = judge_solver(dir)
        .arg("--json")
        .assert()
        .success()
        .get_output()
        .clone();
    let report = serde_json::from_slice(&output.stdout).unwrap();
    let names = each(&report, "name")
        .into_iter()
        .map(|name| name.as_str().unwrap().to_owned());
    (names.collect(), String::from_utf8(output.stderr).unwrap())
}

#[test]
fn a_failing_case_deep_down_fails_the_program() {
    let dir = folder(&[
        ("1.in", "8"),
        ("1.out", "92"),
        ("secret/g1/2.in", "4"),
        ("secret/g1/2.ans", "2"),
    ]);
    let report = assert_verdict(&mut judge_actor(&dir, &[], &["print=92"]), "WA");
    assert!(report.contains("secret/g1/2  WA"), "{report}");
}

#[test]
fn layouts_may_be_mixed_even_with_the_same_numbers() {
    let (names, warnings) = names(
        "1.in 1.out in1.txt ans1.txt in_1.txt out_1.txt 1 1.a q.in.1a q.out.1a \
         sample/1.in sample/1.ans big/in/1.txt big/out/1.txt big/2/input.txt big/2/output.txt",
    );
    assert_eq!((names.len(), &warnings[..]), (8, ""), "{names:?}");
    for name in ["1", "q.1a", "sample/1", "big/1", "big/2"] {
        assert!(names.iter().any(|found| found == name), "{names:?}");
    }
}

#[test]
fn notes_and_code_are_harmless() {
    let found = names("1.in 1.out src/config.h.in src/main.c README input.py output.md input_notes.txt inputs.zip");
    assert_eq!(found, (vec!["1".to_owned()], String::new()));
}

#[test]
fn what_lies_in_real_folders_is_no_fault() {
    let (composed, decomposed) = ("\u{ac00}", "\u{1100}\u{1161}");
    let dir = folder(&[
        (&format!("{composed}.in"), "1"),
        (&format!("{decomposed}.out"), "1"),
        ("a.out", "\x7fELF\x02"),
        ("__MACOSX/2.in", ""),
        ("lost+found/3.in", ""),
    ]);
    assert_eq!(names_in(&dir), (vec![composed.to_owned()], String::new()));
}

#[test]
#[cfg(target_os = "linux")]
fn cp949_names_stay_apart_and_links_that_loop_are_left() {
    use std::os::unix::{ffi::OsStrExt, fs::symlink};
    let dir = folder(&[("sub/1.in", "1"), ("sub/1.out", "1")]);
    for name in [
        &b"\xb0\xa1.in"[..],
        b"\xb0\xa1.out",
        b"\xb3\xaa.in",
        b"\xb3\xaa.out",
    ] {
        std::fs::write(dir.path().join(std::ffi::OsStr::from_bytes(name)), "1").unwrap();
    }
    for (target, link) in [(".", "sub/here"), ("..", "sub/up"), ("..", "above")] {
        symlink(target, dir.path().join(link)).unwrap();
    }
    let (names, warnings) = names_in(&dir);
    assert_eq!((names.len(), &warnings[..]), (3, ""), "{names:?}");
    symlink("gone", dir.path().join("secret")).unwrap();
    assert_refused(&mut judge_solver(&dir), "secret is a broken link");
}

#[test]
fn no_case_is_lost_beside_a_usual_one() {
    for (input, answer) in [
        ("queen_input0.txt", "queen_output0.txt"),
        ("A.in1", "A.ans1"),
        ("big_input.txt", "big_expected.txt"),
    ] {
        let dir = folder(&[("1.in", "8"), ("1.out", "92"), (input, "4"), (answer, "2")]);
        assert_verdict(&mut judge_actor(&dir, &[], &["print=92"]), "WA");
    }
}

#[test]
fn what_a_program_wrote_and_backups_are_no_cases() {
    let dir = folder(&[("1.in", "4"), ("1.ans", "2"), ("1.out", "92")]);
    assert_verdict(&mut judge_actor(&dir, &[], &["print=92"]), "WA");
    let found = names("1.in 1.ans 1.out 1.in.bak 1.ans.bak 1.in~ 1.ans~ 1.in.gz 1.out.gz 1.in.md5");
    assert_eq!(found, (vec!["1".to_owned()], String::new()));
}

#[test]
fn a_file_that_is_not_judged_is_named_in_json_too() {
    let dir = folder(&[("1.in", "1"), ("1.out", "1"), ("input.py", "1")]);
    let report = json(judge_solver(&dir).arg("--json"));
    assert_eq!(
        report["not_judged"],
        serde_json::json!([dir.path().join("input.py")])
    );
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "gives up root's rights in a namespace of its own"]
fn a_folder_that_cannot_be_read_is_refused_at_any_depth() {
    use std::os::unix::fs::PermissionsExt;
    for (sub, mode) in [("a", 0o644), ("a/b", 0o644), ("a/b", 0o000)] {
        let dir = folder(&[
            ("1.in", "1"),
            ("1.out", "1"),
            ("a/b/2.in", "1"),
            ("a/b/2.out", "1"),
        ]);
        let set =
            |mode| std::fs::set_permissions(dir.path().join(sub), PermissionsExt::from_mode(mode));
        set(mode).unwrap();
        let mut command = assert_cmd::Command::new("unshare");
        command.args(["-U", crate::common::BINARY, "judge", "a.py", "--cases"]);
        assert_refused(command.arg(dir.path()), "cannot read the folder");
        set(0o755).unwrap();
    }
}
