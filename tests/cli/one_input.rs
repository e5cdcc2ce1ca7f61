//! One input that is shown whole, and a problem that is found by its number.

use assert_cmd::Command;

use crate::common::{assert_refused, assert_says, folder, run, write};
use crate::fixture::ACTOR;

/// Judges the actor, which does what its input says.
fn obeying(dir: impl AsRef<std::path::Path>, options: &str) -> Command {
    let mut command = run(&dir, &format!("judge {options} --"));
    command.arg(&*ACTOR).arg("obey-input");
    command
}

#[test]
fn one_input_is_shown_whole_even_on_a_pass() {
    let steps = String::from_iter((0..2000).map(|line| format!("complain=debug {line}.\n")));
    let long = "7".repeat(20_000);
    let input = format!("{steps}print={long}");
    let dir = folder(&[
        ("c/1.in", &input),
        ("c/1.out", &long),
        ("c/2.out", "has no input"),
    ]);
    let words = [
        "Case: c/1.in.",
        "complain=debug 1000.",
        "  debug 1000.",
        &format!("output    {long}\n"),
    ];
    assert_says(&mut obeying(&dir, "--cases c/1.in"), 0, &words);
    assert_says(
        obeying(&dir, "--cases -").write_stdin(input),
        3,
        &[words[1], words[2], "NJ"],
    );
    assert_refused(&mut obeying(&dir, "--cases c/1.out"), "is an answer");
    assert_refused(&mut obeying(&dir, "--cases c/1.out"), "its input, c");
    assert_refused(
        &mut obeying(&dir, "--cases c/9.in"),
        "cannot read the file c/9.in",
    );
}

#[test]
fn one_input_finds_its_answer_in_any_layout_and_no_generator_runs() {
    for (input, answer) in [("input2.txt", "output2.txt"), ("in/2.txt", "out/2.txt")] {
        let dir = folder(&[(input, "print=1"), (answer, "2"), ("broken.rs", "")]);
        assert_says(
            &mut obeying(&dir, &format!("--cases {input} --generator broken.rs")),
            1,
            &["expected  2"],
        );
    }
}

#[test]
fn a_text_is_not_cut_to_save_a_line_or_two() {
    let lines = |count| String::from_iter((1..=count).map(|line| format!("complain={line}\n")));
    let dir = folder(&[("c/1.in", &lines(12)), ("c/1.out", "1")]);
    assert!(!assert_says(&mut obeying(&dir, "--cases c"), 1, &["complain=6"]).contains('…'));
    write(dir.path(), "c/1.in", lines(100));
    assert_says(&mut obeying(&dir, "--cases c"), 1, &["…", "bytes in all)"]);
}

#[test]
fn a_problem_is_found_by_its_number_from_any_folder_below() {
    let dir = folder(&[("mine/1912/main.py", "")]);
    let mine = dir.path().join("mine");
    let words = [
        "git clone",
        "git -C testcase-ac sparse-checkout add third_party/testlib testcase/boj/1912",
        "no such problem",
    ];
    assert_says(&mut obeying(&mine, "--problem 1912"), 2, &words);
    for (name, text) in [
        ("FORMAT.md", ""),
        ("boj/1912/1.in", "print=1"),
        ("boj/1912/1.out", "1"),
    ] {
        write(dir.path(), &format!("testcase-ac/testcase/{name}"), text);
    }
    obeying(&mine, "--problem 1912").assert().success();
    let error = assert_says(
        &mut obeying(&mine, "--problem 1000"),
        2,
        &["git -C ../testcase-ac sparse", "boj/1000"],
    );
    assert!(!error.contains("git clone"), "{error}");

    #[cfg(unix)]
    {
        let problems = dir.path().join("testcase-ac/testcase/boj");
        std::os::unix::fs::symlink("../13195/checker.cpp", problems.join("1912/checker.cpp"))
            .unwrap();
        assert_refused(
            &mut obeying(&mine, "--problem 1912"),
            "testlib testcase/boj/13195\n",
        );
        std::os::unix::fs::symlink("../koi/1", problems.join("7")).unwrap();
        assert_refused(
            &mut obeying(&dir, "--problem testcase-ac/testcase/boj/7/"),
            "testlib testcase/koi/1\n",
        );
    }
}
