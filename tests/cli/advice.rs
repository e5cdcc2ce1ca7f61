//! What `nqueen judge` says of a wrong or slow solution of 9663.

use std::path::Path;

use assert_cmd::Command;
use predicates::str::contains;

use crate::common::{folder, json, nqueen, read, stdout, write};
use crate::fixture::{source, ACTOR, FLAGGING, LOOPING};

fn judge(options: &str, program: &Path, arguments: &str) -> Command {
    let mut command = nqueen();
    command.arg("judge").args(options.split_whitespace());
    command
        .arg("--")
        .arg(program)
        .args(arguments.split_whitespace());
    command
}

fn hint(command: &mut Command) -> String {
    json(command)["hint"]
        .as_str()
        .unwrap_or_default()
        .to_owned()
}

fn hint_for(program: &Path, mistakes: &str) -> String {
    hint(&mut judge("--json --max-n 7", program, mistakes))
}

fn hint_for_source(name: &str, text: &str, options: &str) -> String {
    let dir = folder(&[(name, text)]);
    hint(
        nqueen()
            .current_dir(&dir)
            .args(["judge", "--json", name])
            .args(options.split_whitespace()),
    )
}

#[test]
fn a_slip_that_both_shapes_can_make_is_named_in_both() {
    for (mistake, words) in [
        ("and", "\"and\" stands where"),
        ("row-early", "only N - 1 queens"),
        ("column-long", "one column too many"),
        ("first-solution", "stops at the first solution"),
        ("first-safe", "only one safe column"),
        ("first-unsafe", "first unsafe column"),
        ("middle-dropped", "drops the middle column"),
        ("middle-doubled", "doubles the middle column"),
    ] {
        for program in [&LOOPING, &FLAGGING] {
            let hint = hint_for(program, mistake);
            assert!(hint.contains(words), "{mistake}: {hint}");
        }
    }
}

#[test]
fn each_shapes_own_slips_are_named() {
    for (program, mistake, words) in [
        (&LOOPING, "no-abs", "only one of the two diagonal"),
        (&LOOPING, "i-minus-row", "can never be true"),
        (&LOOPING, "neighbours-only", "only partly tested"),
        (&LOOPING, "no-column", "column test takes no effect"),
        (&LOOPING, "herself", "against herself"),
        (&LOOPING, "skips-first-row", "starts one late"),
        (&LOOPING, "skips-last-row", "ends one early"),
        (&LOOPING, "last-row-only", "only one earlier row"),
        (&LOOPING, "returns-in-loop", "only one earlier row"),
        (&LOOPING, "from-column-1", "one column is never tried"),
        (&LOOPING, "from-row-1", "never filled"),
        (
            &LOOPING,
            "middle-dropped one-apart",
            "drops the middle column",
        ),
        (
            &LOOPING,
            "middle-doubled one-apart",
            "doubles the middle column",
        ),
        (&FLAGGING, "one-diagonal", "only one of the two diagonal"),
        (&FLAGGING, "one-array", "use one array"),
        (&FLAGGING, "abs-index", "goes negative"),
        (&FLAGGING, "wraps-as-in-python", "goes negative"),
        (&FLAGGING, "no-undo", "not taken back"),
        (&FLAGGING, "one-undo-missing", "not taken back"),
        (&FLAGGING, "column-short", "one column is never tried"),
        (&FLAGGING, "from-row-1", "starts at row 1"),
    ] {
        let hint = hint_for(program, mistake);
        assert!(
            hint.contains(words) && hint.lines().count() <= 4,
            "{mistake}: {hint}"
        );
    }
}

#[test]
fn two_slips_at_once_are_both_named() {
    let hint = hint_for(&LOOPING, "no-abs row-early");
    assert!(
        hint.contains("only one of the two diagonal") && hint.contains("+ only N - 1 queens"),
        "{hint}"
    );
    let hint = hint_for(&LOOPING, "prompt no-abs");
    assert!(
        hint.contains("number alone") && hint.contains("two diagonal"),
        "{hint}"
    );
}

#[test]
fn a_plain_relation_to_the_answer_is_named() {
    for (program, mistake, words) in [
        (&LOOPING, "n-plus-1", "the answer for N + 1"),
        (&LOOPING, "n-minus-1", "the answer for N - 1"),
        (&LOOPING, "twice", "2 times the answer"),
        (&LOOPING, "starts-at-1", "off by +1"),
        (&LOOPING, "prompt", "The right number is there"),
        (&ACTOR, "print=92", "92 for every N"),
        (&ACTOR, "", "prints nothing"),
    ] {
        let hint = hint_for(program, mistake);
        assert!(
            hint.contains(words) && hint.lines().count() == 1,
            "{mistake}: {hint}"
        );
    }
    let short =
        stdout("bundle --solver bitmask").replace("\"{}\", count(n)", "\"{}\", count(n) as i16");
    assert!(hint_for_source("a.rs", &short, "--max-n 13").contains("no longer fit 16 bits"));
}

#[test]
fn where_nothing_fits_or_too_little_ran_nothing_is_said() {
    assert_eq!(hint_for(&LOOPING, ""), "");
    assert_eq!(hint_for(&LOOPING, "odd-at-7"), "");
    assert_eq!(hint_for(&LOOPING, "middle-dropped odd-at-7"), "");
    for options in ["--json --max-n 4", "--json --fail-fast"] {
        assert_eq!(hint(&mut judge(options, &LOOPING, "no-abs")), "");
    }
}

#[test]
fn nothing_is_said_about_another_problem() {
    let dir = folder(&[]);
    for n in 1..=7 {
        write(dir.path(), &format!("{n}.in"), n.to_string());
        write(dir.path(), &format!("{n}.out"), (n * n).to_string());
    }
    // The first case alone could be 9663's.
    for options in ["", "--fail-fast", "--max-n 1"] {
        let mut command = judge(&format!("--json --cases . {options}"), &ACTOR, "print=is-1");
        assert_eq!(hint(command.current_dir(&dir)), "");
    }
}

#[test]
fn a_search_that_would_run_long_is_cut_off() {
    let power =
        "fn main() { let mut n = String::new(); std::io::stdin().read_line(&mut n).unwrap();
                 let n: u64 = n.trim().parse().unwrap(); println!(\"{}\", n.pow(n as u32)); }";
    assert!(hint_for_source("a.rs", power, "").contains("checked up to N=7"));
}

#[test]
fn advice_is_korean_where_the_locale_is_but_never_in_json() {
    let korean = |options| {
        let mut command = judge(options, &LOOPING, "no-abs");
        command
            .env("LC_ALL", "")
            .env("LC_MESSAGES", "")
            .env("LANG", "ko_KR.UTF-8");
        command
    };
    korean("--max-n 7")
        .assert()
        .code(1)
        .stdout(contains("두 대각선 방향 중 하나만"));
    korean("--max-n 7")
        .env("LC_ALL", "kok_IN")
        .assert()
        .stdout(contains("two diagonal"));
    assert!(hint(&mut korean("--max-n 7 --json")).is_ascii());
}

#[test]
fn a_languages_own_complaint_is_explained() {
    let cases = [
        ("IndexError: list index out of range", "2N - 1 diagonals"),
        ("RecursionError", "row + 1"),
        ("ENOENT", "standard input"),
    ];
    for (complaint, words) in cases {
        let mut command = judge("--json --max-n 2", &ACTOR, "");
        assert!(hint(command.args([&format!("complain={complaint}"), "exit=1"])).contains(words));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn too_slow_gets_the_next_steps() {
    let endless = hint(&mut judge(
        "--json --fail-fast --time-limit 0.5",
        &ACTOR,
        "spin",
    ));
    assert!(
        endless.contains("even at N=1") && !endless.contains("flags"),
        "{endless}"
    );
    let late = hint(&mut judge(
        "--json --fail-fast --time-limit 0.2 --lang python",
        &LOOPING,
        "",
    ));
    for words in [
        "this machine",
        "--lang pypy",
        "--solver flags",
        "--solver bitmask",
    ] {
        assert!(late.contains(words), "{late}");
    }
    // It burns by its own CPU clock, whatever else the machine does.
    let mut close = judge(
        "--json --max-n 1 --time-limit 1",
        &ACTOR,
        "burn=550 print=1",
    );
    assert!(hint(&mut close).contains("processor is older"));
}

#[test]
#[cfg(target_os = "linux")]
fn max_n_warns_of_what_it_left_out() {
    // Right up to N=3, where it burns a tenth of a second by its own CPU clock.
    let grows = r#"extern "C" { fn clock() -> i64; }
        fn main() {
            let n: u32 = std::io::stdin().lines().next().unwrap().unwrap().parse().unwrap();
            while n == 3 && unsafe { clock() } < 100_000 {}
            println!("{}", u8::from(n == 1));
        }"#;
    let hint = hint_for_source("a.rs", grows, "--max-n 3");
    assert!(
        hint.contains("N=14 would take about") && hint.contains("an estimate on this machine"),
        "{hint}"
    );
}

#[test]
#[ignore = "needs gcc and g++ with their sanitizers"]
fn the_sanitizers_name_the_line() {
    let right = read(source("queens.cpp"));
    let small = right.replace(
        "std::array<bool, 32> column, rising, falling;",
        "bool column[15], rising[15], falling[15];",
    );
    let hint = hint_for_source("a.cpp", &small, "--max-n 10");
    assert!(
        hint.contains("on line 11, `if (column[col]") && hint.contains("2N - 1"),
        "{hint}"
    );
    let hint = hint_for_source(
        "a.cpp",
        &right.replace("bool, 32", "bool, 15"),
        "--max-n 10",
    );
    assert!(
        hint.contains("on line 11") && hint.contains("2N - 1"),
        "{hint}"
    );
    let scanf = "#include <stdio.h>\nshort n;\nint main() { scanf(\"%d\", &n); }";
    let hint = hint_for_source("a.c", scanf, "--max-n 1");
    assert!(
        hint.contains("on line 3") && !hint.contains("index"),
        "{hint}"
    );
    let null = "#include <stdio.h>\nint main() {\n  int *volatile n = 0;\n  return *n;\n}";
    assert!(hint_for_source("a.c", null, "--max-n 1").contains("on line 4, `return *n;`"));
}

#[test]
#[cfg(unix)]
#[ignore = "needs gcc"]
fn without_sanitizers_the_rest_is_still_said() {
    let dir = folder(&[(
        "a.c",
        &read(source("queens.c")).replace("left | right", "left"),
    )]);
    let gcc = "#!/bin/sh\ncase \"$*\" in *sanitize*) exit 1;; esac\nexec cc \"$@\"";
    crate::common::script(dir.path(), "gcc", gcc);
    let path = format!(
        "{}:{}",
        dir.path().display(),
        std::env::var("PATH").unwrap()
    );
    let mut command = nqueen();
    command
        .current_dir(&dir)
        .env("PATH", path)
        .args(["judge", "--max-n", "8", "a.c"]);
    command.assert().code(1).stdout(contains("two diagonal"));
}
