use super::{assert_verdict, each, folder, json, judge, judge_actor};
use crate::common::{assert_refused, nqueen, write};

#[test]
fn cases_come_from_the_flag_else_the_current_folder_else_the_binary() {
    let report = |dir| assert_verdict(nqueen().current_dir(dir).arg("judge"), "AC");
    let (empty, near) = (
        folder(&[]),
        folder(&[("testcases/a.in", "4"), ("testcases/a.out", "2")]),
    );
    assert!(report(&empty).starts_with("Cases: 14, built in (BOJ 9663). Limits: 10 s, 128 MB"));
    assert!(report(&near).starts_with("Cases: 1, from ./testcases."));
    let named = folder(&[("a.in", "4"), ("a.out", "3")]);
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
        let report = json(judge(&dir).arg("--json"));
        assert_eq!(report["verdict"], "AC", "{input}");
        assert_eq!(each(&report, "name"), ["2", "9", "10"], "{input}");
    }
}

#[test]
fn a_broken_folder_is_refused_by_the_files_name() {
    for (files, cause) in [
        (&["a.in", "a.out", "b.in"][..], "b.in has no answer"),
        (&["a.in", "a.out", "b.ans"], "b.ans has no input"),
        (&["a.in", "a.out", "a.ans"], "a.in has two answers"),
        (
            &["1.in", "1.out", "input1.txt"],
            "input1.txt are inputs of one case",
        ),
        (&["notes.txt"], "no test case"),
    ] {
        let dir = folder(&Vec::from_iter(files.iter().map(|&name| (name, "1"))));
        assert_refused(&mut judge(&dir), cause);
    }
    assert_refused(
        nqueen().args(["judge", "--cases", "nowhere"]),
        "cannot read the folder nowhere",
    );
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
    assert!(assert_verdict(&mut judge(&dir), "AC").contains(r"\u{1b}[2J\n  AC"));
}
