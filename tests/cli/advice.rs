//! What `nqueen judge` says of a wrong or slow solution of 9663.

use std::path::Path;

use assert_cmd::Command;
use predicates::prelude::*;
use predicates::str::contains;

use crate::common::{assert_says, folder, json, nqueen, read, stdout, write};
use crate::fixture::{ACTOR, FLAGGING, LOOPING};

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

pub fn hint_for_source(name: &str, text: &str, options: &str) -> String {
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
        ("row-early", "only N - 1 queens"),
        ("column-long", "one column too many"),
        ("first-solution", "stops at the first solution"),
        ("first-safe", "the loop returns or breaks there"),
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
        (
            &LOOPING,
            "skips-first-row",
            "the first or last row's queen is never tested together with another.",
        ),
        (&LOOPING, "skips-last-row", "ends one early"),
        (&LOOPING, "last-row-only", "only neighbouring rows"),
        (
            &LOOPING,
            "returns-in-loop",
            "only pairs with the first or last row's",
        ),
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
        (&FLAGGING, "abs-index", "goes negative"),
        (&FLAGGING, "wraps-as-in-python", "goes negative"),
        (&FLAGGING, "no-undo", "not taken back"),
        (&FLAGGING, "one-undo-missing", "not taken back"),
        (&FLAGGING, "from-row-1", "starts at row 1"),
    ] {
        let hint = hint_for(program, mistake);
        assert!(
            hint.contains(words) && hint.lines().count() <= 7,
            "{mistake}: {hint}"
        );
    }
}

#[test]
fn no_slip_is_named_where_the_numbers_do_not_single_it_out() {
    for (options, mistakes) in [
        ("--max-n 7", "no-abs row-early"),
        ("--max-n 7", "from-row-1"),
        ("--max-n 7", "and"),
        ("--max-n 6", "middle-dropped"),
    ] {
        let hint = hint(&mut judge(&format!("--json {options}"), &LOOPING, mistakes));
        assert!(
            hint.contains("The outputs do not show why"),
            "{mistakes}: {hint}"
        );
    }
}

#[test]
fn a_number_in_a_label_is_not_taken_for_the_answer() {
    let hint = hint_for(&LOOPING, "prompt no-abs");
    assert!(
        hint.contains("number alone") && hint.lines().count() == 1,
        "{hint}"
    );
}

#[test]
fn no_cause_is_named_when_nothing_is_counted() {
    for (program, mistake) in [
        (&LOOPING, "herself"),
        (&LOOPING, "from-column-1"),
        (&FLAGGING, "column-short"),
        (&FLAGGING, "first-unsafe"),
        (&FLAGGING, "one-array"),
        (&ACTOR, "print=0"),
    ] {
        let hint = hint_for(program, mistake);
        assert!(
            hint.starts_with("At N=4, 0 is too low") && !hint.contains("  - "),
            "{hint}"
        );
        assert!(hint.contains("`nqueen trace 4`"));
    }
}

#[test]
fn a_plain_relation_to_the_answer_is_named() {
    for (program, mistake, words) in [
        (&LOOPING, "n-plus-1", "the answer for N + 1"),
        (&LOOPING, "n-minus-1", "the answer for N - 1"),
        (&LOOPING, "twice", "2 times the answer"),
        (&LOOPING, "starts-at-1", "off by +1"),
        (&LOOPING, "prompt", "text before the answer"),
        (&ACTOR, "print=92", "92 for every N"),
        (&ACTOR, "", "prints nothing"),
        (
            &ACTOR,
            &format!("print={}", "9".repeat(50)),
            "not one count",
        ),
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
fn where_nothing_fits_or_too_little_ran_it_says_how_to_look() {
    for (options, mistakes, words) in [
        ("--max-n 7", "odd-at-7", "At N=7, "),
        ("--max-n 7", "middle-dropped odd-at-7", "N=5, 8 is too low"),
        ("--max-n 4", "no-abs", "N=4, 7 is too high"),
        ("--fail-fast", "no-abs", "N=2, 1 is too high"),
    ] {
        let hint = hint(&mut judge(&format!("--json {options}"), &LOOPING, mistakes));
        assert!(
            hint.contains(words) && hint.contains("Print the board"),
            "{hint}"
        );
        assert_eq!(hint.lines().count(), 1);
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
        let mut command = judge(&format!("--json --cases . {options}"), &ACTOR, "print=no");
        assert_eq!(hint(command.current_dir(&dir)), "");
    }
}

#[test]
fn a_search_that_would_run_long_is_cut_off() {
    let orders =
        "fn main() { let mut n = String::new(); std::io::stdin().read_line(&mut n).unwrap();
                 let n: u64 = n.trim().parse().unwrap(); println!(\"{}\", (1..=n).product::<u64>()); }";
    assert!(hint_for_source("a.rs", orders, "").contains("checked up to N=8"));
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
        .stdout(contains("두 대각선 방향 중 하나만"))
        .stdout(predicate::function(|report: &str| {
            let words = report.split(|c: char| !c.is_ascii_lowercase());
            words
                .into_iter()
                .all(|word| ["", "ms", "max", "n", "testcases"].contains(&word))
        }));
    korean("--max-n 7")
        .env("LC_ALL", "kok_IN")
        .assert()
        .stdout(contains("two diagonal"));
    assert!(hint(&mut korean("--max-n 7 --json")).is_ascii());
}

#[test]
fn a_languages_own_complaint_is_explained() {
    let cases = [
        ("IndexError: list index out of range", "outside its array"),
        (
            "Index 0 out of bounds for length 0",
            "made before N was read",
        ),
        ("RecursionError", "the next row"),
        ("ENOENT", "standard input"),
        ("", "must exit with code 0"),
    ];
    for (complaint, words) in cases {
        let mut command = judge("--json --max-n 2", &ACTOR, "");
        assert!(hint(command.args([&format!("complain={complaint}"), "exit=1"])).contains(words));
    }
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "slow"]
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
    let waits = hint(&mut judge(
        "--json --fail-fast --time-limit 0.1",
        &ACTOR,
        "sleep",
    ));
    assert!(
        waits.contains("waiting, not searching") && !waits.contains("flag"),
        "{waits}"
    );
    let late = hint(&mut judge(
        "--json --fail-fast --time-limit 0.1 --no-extra --lang python",
        &LOOPING,
        "",
    ));
    for words in [
        "this machine",
        "--lang pypy",
        "    def place(row):",
        "safe & -safe",
    ] {
        assert!(late.contains(words), "{late}");
    }
    // It burns by its own CPU clock, whatever else the machine does.
    let mut close = judge(
        "--json --max-n 1 --time-limit 1",
        &ACTOR,
        "burn=550 print=1",
    );
    assert!(hint(&mut close).contains("% of the time limit"));
}

/// The report on a right program that burns so many milliseconds at N=8, 9 and 10, by its own CPU clock.
#[cfg(target_os = "linux")]
pub fn burning(milliseconds: [u32; 3], options: &str) -> Command {
    burning_up_to(10, milliseconds, options)
}

#[cfg(target_os = "linux")]
fn burning_up_to(max_n: usize, milliseconds: [u32; 3], options: &str) -> Command {
    let steps = |n: usize| milliseconds.get(n.wrapping_sub(8)).unwrap_or(&0);
    let arms = String::from_iter((1..=10).map(|n| format!("{n}) ms={};; ", steps(n))));
    let script = format!("read n; case $n in {arms}esac; \"$0\" burn=$ms; echo $n | \"$1\"");
    let mut command = judge(&format!("--max-n {max_n} {options}"), Path::new("sh"), "-c");
    command.arg(script).arg(&*ACTOR).arg(crate::common::BINARY);
    command
}

#[test]
#[cfg(target_os = "linux")]
fn the_steps_stop_at_the_first_that_is_enough() {
    // That is about 260 s at N=14.
    let times = [12, 58, 280];
    let report = json(&mut burning(
        times,
        "--json --time-limit 220 --no-extra --lang java",
    ));
    let advice = report["hint"].as_str().unwrap();
    assert!(
        advice.contains("N=14 would take about") && advice.contains("static boolean[] used"),
        "{advice}"
    );
    assert!(
        !advice.contains("masks") && !advice.contains("prunes"),
        "{advice}"
    );
    assert_eq!(
        (&report["verdict"], &report["forecast"]["tle_expected"]),
        (&"AC".into(), &true.into())
    );

    let report = json(&mut burning(times, "--json --time-limit 3600"));
    assert_eq!(report["forecast"]["tle_expected"], false);
    assert_eq!(report["hint"].as_str().unwrap().lines().count(), 1);
}

#[test]
#[cfg(target_os = "linux")]
fn steep_growth_needs_one_queen_to_a_row_and_is_not_called_accepted() {
    burning([0, 40, 800], "")
        .assert()
        .success()
        .stdout(
            contains("MB\nEach N takes")
                .and(contains("tries every square"))
                .and(contains("flag").not()),
        )
        .stdout(contains("\nAC  passed so far, TLE expected").and(contains("맞았습니다").not()));
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_forecast_the_size_that_it_names_is_enough() {
    let times = [0, 8, 90];
    assert!(hint(&mut burning_up_to(2, times, "--json")).contains("Judge it with `--max-n 10`"));
    assert!(json(&mut burning(times, "--json"))["forecast"].is_object());
    assert!(json(nqueen().args(["judge", "--solver", "colour", "--json"]))["forecast"].is_null());
}

#[test]
#[ignore = "needs g++, python3 and a JDK"]
fn every_example_of_a_next_step_is_a_right_solution() {
    for (kind, frame) in [
        ("py", "n = int(input())\nCODE\nprint(CALL)"),
        ("cpp", "#include <iostream>\nusing namespace std;\nint n;\nCODE\nint main() { cin >> n; cout << CALL; }"),
        ("java", "class Main { static int n = new java.util.Scanner(System.in).nextInt();\nCODE\n\
                  public static void main(String[] a) { System.out.println(CALL); } }"),
    ] {
        let examples = read(crate::common::root().join(format!("src/advice/queens/slow/examples.{kind}")));
        assert_eq!(examples.split("\n\n").count(), 3);
        for code in examples.split("\n\n") {
            let call = code.lines().find_map(|line| line.split_once("# ").or(line.split_once("// "))).unwrap().1;
            let dir = folder(&[]);
            let path = write(dir.path(), &format!("a.{kind}"), frame.replace("CODE", code).replace("CALL", call));
            nqueen().args(["judge", "--max-n", "8"]).arg(path).assert().success();
        }
    }
}

#[test]
#[ignore = "needs python3"]
fn a_python_run_gives_facts() {
    for (code, words) in [
        (
            "def f():\n  b = [[0] * n] * n\n  b[0][0] = 1\n  return 7\nprint(f())",
            "rows of `b` are one list",
        ),
        ("b = [[0] * n] * n\nb[0] = [1]\nprint(7)", "7 for every N"),
        (
            "c = 0\ndef f():\n  c += 1\nf()",
            "line 4, `c += 1`.\nA function that assigns to `c`",
        ),
        ("c = 0\ndef f():\n  c += 1\nf()", "`global c`"),
        (
            "def g():\n  c = 0\n  def f():\n    c += 1\n  f()\ng()",
            "`nonlocal c`",
        ),
        ("def f():\n  c += 1\nf()", "`c` is used before"),
        ("print(cuont)", "check its spelling"),
        ("n = str(n)\nprint([0] * n)", "`input()` gives text"),
        ("def f(a): pass\nf()", "arguments do not match"),
        ("import sys\nprint(sys.argv[1])", "comes on standard input"),
        ("b = [0] * n\nprint(b[n])", "len(b)=4, n=4"),
        ("b = []\nprint(b[0])", "has length 0"),
        ("input()", "reads more than there is"),
        ("if n:\nprint(n)", "line 3, `print(n)`"),
        ("print(n + 1, 'solutions for N =', n)", "not one count"),
    ] {
        let hint = hint_for_source("a.py", &format!("n = int(input())\n{code}"), "--max-n 6");
        assert!(hint.contains(words), "{code}\n{hint}");
    }
}

#[test]
#[ignore = "needs a JDK"]
fn an_array_that_was_made_too_early_is_named() {
    let code = "class Main { static int n; static int[] board = new int[n];
        public static void main(String[] a) { n = new java.util.Scanner(System.in).nextInt(); board[0] = 0; } }";
    assert!(hint_for_source("Main.java", code, "--max-n 1").contains("made before N was read"));
}

#[test]
#[ignore = "needs python3"]
fn the_kits_start_costs_python_no_levels_of_recursion() {
    let code =
        "import sys\ndef room():\n try: return 1 + room()\n except RecursionError: return 0\n\
                print(room(), sys.getrecursionlimit())\nsys.setrecursionlimit(50)\nprint(room())";
    let dir = folder(&[("a.py", code), ("1.in", "")]);
    let alone = Command::new("python3")
        .arg(dir.path().join("a.py"))
        .unwrap();
    write(dir.path(), "1.out", alone.stdout);
    nqueen()
        .current_dir(&dir)
        .args(["judge", "a.py", "--cases", "."])
        .assert()
        .success();
}

#[test]
#[ignore = "needs gcc and g++"]
fn habits_from_other_compilers_get_a_line_each() {
    let reopens = "#include <stdio.h>\nint n;\nint main() {\n#if IF\nfreopen(\"in.txt\", \"r\", stdin);\n#endif\nscanf(\"%d\", &n); puts(\"7\"); }";
    for (file, code, words) in [
        ("a.cpp", "int mian() { return 0; }", "no `main`"),
        ("a.cpp", "void main() {}", "write `int main`"),
        (
            "a.c",
            "#include <stdio.h>\nvoid main() { puts(\"1\"); }",
            "write `int main`",
        ),
        (
            "a.c",
            "#include <stdio.h>\nint main() { int n; scanf_s(\"%d\", &n); }",
            "use `scanf`",
        ),
        (
            "a.cpp",
            "#include <cstdio>\nint main() { int n; scanf_s(\"%d\", &n); }",
            "use `scanf`",
        ),
        ("a.c", &reopens.replace("IF", "1"), "`freopen`"),
        ("a.c", &reopens.replace("IF", "0"), "7 is too high"),
    ] {
        let hint = hint_for_source(file, code, "--max-n 1");
        assert!(hint.contains(words), "{code}\n{hint}");
    }
}

/// Judges the source `code`, in a file of that `name`, on the first sizes of 9663.
fn judged(name: &str, code: &str, max_n: u32) -> Command {
    let dir = std::path::Path::new(env!("CARGO_TARGET_TMPDIR"));
    crate::common::write(dir, name, code);
    crate::common::run(&dir, &format!("judge {name} --max-n {max_n}"))
}

#[test]
#[ignore = "needs python3 and node"]
fn a_missing_value_is_not_taken_for_a_prompt() {
    for (name, code, word) in [
        ("none.py", "def solve(): 1\nprint(solve())", "`None`"),
        ("undefined.js", "console.log((() => {})())", "`undefined`"),
    ] {
        let report = assert_says(
            &mut judged(name, code, 4),
            1,
            &[word, "a function returns nothing"],
        );
        assert!(!report.contains("prompt"), "{report}");
    }
    let report = assert_says(&mut judged("meant.py", "print('None')", 4), 1, &[]);
    assert!(!report.contains("returns nothing"), "{report}");
}

#[test]
#[ignore = "needs python3"]
fn line_counts_do_not_push_out_the_way_to_find_the_bug() {
    let code =
        "n = int(input())\nfor row in range(n):\n    if row > n:\n        break\nprint(n * n % 7)";
    assert_says(
        &mut judged("harmless.py", code, 7),
        1,
        &["Line 4 never runs", "nqueen solve 5 --all"],
    );
}

#[test]
#[ignore = "needs gcc"]
fn a_warning_that_is_likely_a_bug_is_given_on_a_pass_too() {
    let code = "#include <stdio.h>\nlong long total = 1;\nint main(void) { printf(\"%d\", total); return 0; }";
    assert_says(
        &mut judged("format.c", code, 1),
        0,
        &["The compiler warns of line 3"],
    );
}
