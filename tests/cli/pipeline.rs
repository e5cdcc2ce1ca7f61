//! Every program gets the same inputs, no finding is lost, and none is false.

use tempfile::TempDir;

use crate::common::{assert_refused, assert_says, folder, json, read, run, write};

const ECHO: &str = "--reference echo.py --generator seed.py";

/// A folder with `more` files, beside a few small programs and the case `one`.
pub fn desk(more: &[(&str, &str)]) -> TempDir {
    let files = [
        ("echo.py", "print(input())"),
        ("two.py", "print(2)"),
        ("seed.py", "import sys\nprint(sys.argv[1])"),
        ("one/1.in", "1"),
        ("one/1.out", "1"),
        ("p/sample_1.in", "1"),
        ("p/sample_1.out", "1"),
    ];
    folder(&[&files, more].concat())
}

/// Returns a program that echoes every number but `n`.
fn wrong_at(n: u32) -> String {
    format!("n = int(input())\nprint(n * (n != {n}))")
}

#[test]
#[ignore = "needs python3"]
fn a_checkers_run_does_not_hide_what_the_program_printed() {
    let same = "import sys\nsys.exit(len({open(name).read() for name in sys.argv[2:]}) > 1)";
    let dir = desk(&[("same.py", same), ("quiet.py", "")]);
    let judge = |program| {
        run(
            &dir,
            &format!("judge {program} --cases one --checker same.py --checker-order output-first"),
        )
    };
    assert!(!assert_says(&mut judge("two.py"), 1, &["WA"]).contains("prints nothing"));
    assert_says(&mut judge("quiet.py"), 1, &["prints nothing"]);
    // This checker needs an answer, so it does not rule on a case that has none.
    write(dir.path(), "one/2.in", "2");
    assert_says(&mut judge("echo.py"), 3, &["2  NJ"]);
}

#[test]
#[ignore = "needs python3"]
fn an_input_with_no_answer_does_not_hide_9663() {
    let table = "print({4: 2, 6: 4, 7: 40}[int(input())])";
    let dir = desk(&[
        ("table.py", table),
        ("q/4.in", "4"),
        ("q/6.in", "6"),
        ("q/7.in", "7"),
    ]);
    write(
        dir.path(),
        "big.py",
        format!("big = b'1' * (350 << 20)\n{table}"),
    );
    // Here only the reference's answers show the problem, and then one answer in a file does.
    assert_says(
        &mut run(&dir, "judge big.py --cases q --reference table.py"),
        1,
        &["MLE"],
    );
    write(dir.path(), "q/7.out", "40");
    assert_says(&mut run(&dir, "judge big.py --cases q"), 1, &["MLE"]);
}

#[test]
#[cfg(unix)]
#[ignore = "slow"]
fn a_slow_program_gets_300_inputs_and_several_programs_get_the_same() {
    let dir = desk(&[]);
    for (name, code) in [
        ("seed", "echo $1"),
        ("echo", "read n; echo $n"),
        ("slow", "read n; sleep 0.05; echo $((n == 290 ? 0 : n))"),
        ("later", "read n; echo $((n == 301 ? 0 : n))"),
    ] {
        crate::common::script(dir.path(), name, &format!("#!/bin/sh\n{code}"));
    }
    let judge = |programs| {
        run(
            &dir,
            &format!("judge {programs} --reference ./echo --generator ./seed"),
        )
    };
    assert_says(&mut judge("./slow"), 1, &["seed 290"]);
    let rows = assert_says(&mut judge("./later ./echo --json"), 0, &[]);
    assert_eq!(rows.matches(r#""tried":300,"#).count(), 2, "{rows}");
}

#[test]
#[ignore = "needs python3, and takes 30 s"]
fn a_slow_reference_ends_the_making_of_inputs_and_the_last_line_says_so() {
    let dir = desk(&[("slow.py", "import time\ntime.sleep(2)\nprint(input())")]);
    let report = assert_says(
        &mut run(
            &dir,
            "judge echo.py --reference slow.py --generator seed.py",
        ),
        0,
        &[],
    );
    assert!(
        report.lines().last().unwrap().contains("--tries"),
        "{report}"
    );
}

#[test]
#[ignore = "needs python3"]
fn a_row_has_the_largest_memory_of_any_run() {
    let heavy = "n = int(input())\nbig = b'1' * ((n == 2) * 200 << 20)\nprint(n)";
    let dir = desk(&[("heavy.py", heavy)]);
    let table = assert_says(
        &mut run(&dir, &format!("judge heavy.py echo.py {ECHO} --tries 4")),
        0,
        &[],
    );
    let row = table
        .lines()
        .find(|line| line.starts_with("heavy.py"))
        .unwrap();
    let megabytes: f64 = row.rsplit(' ').nth(1).unwrap().parse().unwrap();
    assert!(megabytes > 200.0, "{table}");
}

#[test]
#[ignore = "needs python3"]
fn a_counter_example_outlives_a_later_fault() {
    let dir = desk(&[
        ("picky.py", "n = int(input())\nassert n > 9\nprint(n)"),
        (
            "shrinks.py",
            "import sys\nprint(1000 if int(sys.argv[1]) < 5 else 7)",
        ),
        (
            "breaks.py",
            "import sys\nprint(1000 // (int(sys.argv[1]) < 5))",
        ),
    ]);
    for generator in ["shrinks.py", "breaks.py"] {
        let line = format!("judge two.py --reference picky.py --generator {generator}");
        assert_says(&mut run(&dir, &line), 1, &["input     1000"]);
    }
    let line = "judge echo.py --reference picky.py --generator shrinks.py";
    assert_refused(&mut run(&dir, line), "The input was:\n    7");

    assert_refused(
        &mut run(&dir, &format!("judge two.py {ECHO} --save echo.py/kept")),
        "is no folder",
    );
    let line = format!("judge two.py {ECHO} --tries 3 --save {}", "x".repeat(300));
    assert_says(
        &mut run(&dir, &line),
        2,
        &["seed 1  WA", "cannot save the case"],
    );
}

#[test]
#[ignore = "needs python3"]
fn what_was_saved_is_tried_first_and_only_once() {
    // The files are as commit 8fc89c6 kept them.
    let dir = desk(&[
        ("one/counter-example-1.in", "77\n"),
        ("one/counter-example-1.out", "77\n"),
        ("a.py", &wrong_at(77)),
    ]);
    for cases in ["", " --cases one"] {
        let report = json(&mut run(
            &dir,
            &format!("judge a.py {ECHO} --tries 2 --save one --json{cases}"),
        ));
        assert_eq!(report["cases"][0]["name"], "one/counter-example-1");
        assert_eq!(
            report["cases"].as_array().unwrap().len(),
            1 + usize::from(!cases.is_empty())
        );
        assert_eq!(report["verdict"], "WA");
    }
}

#[test]
#[ignore = "needs python3"]
fn a_failure_on_a_long_input_does_not_end_the_search_for_a_short_one() {
    let dir = folder(&[
        ("p/correct.py", "print(len(input()))"),
        ("p/singlegen.py", "print('a' * 5000)"),
        (
            "p/generator.py",
            "import sys\nprint('a' * (1 if sys.argv[1] == '110' else 900))",
        ),
        ("a.py", "print(len(input()) - 1)"),
    ]);
    assert_says(
        &mut run(&dir, "judge a.py --problem p --save kept"),
        1,
        &["(5001 bytes in all)", "seed 110"],
    );
    assert_eq!(read(dir.path().join("kept/counter-example-1.in")), "a\n");
    assert_says(
        &mut run(&dir, "judge a.py --problem p --save kept"),
        1,
        &["Cases: 1, from p. First come those that --save has kept: 1."],
    );
}

#[test]
#[ignore = "needs python3"]
fn a_tle_on_the_longest_input_spares_the_other_long_ones() {
    let dir = desk(&[
        (
            "long.py",
            "import sys\nprint('a' * (900 + int(sys.argv[1])))",
        ),
        ("endless.py", "while True: pass"),
    ]);
    let line = "judge endless.py --reference echo.py --generator long.py --tries 5 --time-limit 0.2 --no-extra";
    assert_says(&mut run(&dir, line), 1, &["long.py, seed 5  TLE"]);
}

#[test]
#[ignore = "needs python3"]
fn a_large_fixed_case_waits_for_the_generated_inputs() {
    let dir = desk(&[("one/0.in", &"7".repeat(50_000))]);
    let judge = |program| {
        json(&mut run(
            &dir,
            &format!("judge {program} --cases one {ECHO} --tries 3 --json"),
        ))
    };
    write(dir.path(), "wrong.py", wrong_at(2));
    assert_eq!(judge("wrong.py")["not_run"], 1);
    assert_eq!(judge("echo.py")["cases"][1]["name"], "0");
}

#[test]
#[cfg(unix)]
#[ignore = "needs python3"]
fn a_failure_beside_other_runs_must_happen_again_alone() {
    let dir = desk(&[]);
    crate::common::script(
        dir.path(),
        "shares",
        "#!/bin/sh\ncat >input.txt\nsleep 0.05\ncat input.txt",
    );
    for programs in [
        "./shares --reference echo.py",
        "echo.py --reference ./shares",
    ] {
        let line = format!("judge {programs} --generator seed.py --tries 12");
        assert_says(&mut run(&dir, &line), 0, &["no counter-example in 12"]);
    }
}

#[test]
#[ignore = "needs python3"]
fn with_no_answer_a_checker_rules_only_once_it_has_shown_that_it_can() {
    let floats =
        "import sys\nout, ans = ([float(x) for x in open(name)] for name in sys.argv[2:])\n\
                  sys.exit(any(x != y for x, y in zip(out, ans)))";
    let answer_first =
        "import sys\nassert int(open(sys.argv[3]).read()) == int(open(sys.argv[1]).read())";
    let dir = desk(&[("floats.py", floats), ("answer-first.py", answer_first)]);
    let judge = |rest| run(&dir, &format!("judge --generator seed.py --tries 3 {rest}"));
    assert_says(&mut judge("two.py --checker floats.py"), 3, &["NJ"]);
    assert_refused(
        &mut judge("echo.py --checker answer-first.py"),
        "--checker-order",
    );
    judge("echo.py --checker answer-first.py --checker-order answer-first")
        .assert()
        .success();
}

#[test]
#[ignore = "needs python3"]
fn a_stray_file_is_no_case_in_either_kind_of_folder() {
    let dir = desk(&[
        ("p/correct.py", "print(int(input()))"),
        ("p/correct.py.bak", "x"),
        ("one/in/desktop.ini", "x"),
    ]);
    for name in [
        "input_format.txt",
        "1.in.bak",
        "2.in.docx",
        "desktop.ini",
        "1.in:Zone.Identifier",
    ] {
        for folder in ["one", "p"] {
            write(dir.path(), &format!("{folder}/{name}"), "x");
        }
    }
    for cases in ["--cases one", "--problem p"] {
        let words = [
            "(1 of 1 passed)",
            "input_format.txt",
            "1.in.bak",
            "2.in.docx",
        ];
        let report = assert_says(&mut run(&dir, &format!("judge echo.py {cases}")), 0, &words);
        assert!(
            !report.contains("desktop") && !report.contains("Zone"),
            "{report}"
        );
    }
}

#[test]
#[ignore = "needs g++ and python3"]
fn a_folders_checker_gets_trimmed_texts() {
    let exact = "#include <cstdio>\nint main(int, char **files) {\n\
                 for (int at : {2, 3}) { FILE *file = fopen(files[at], \"r\"); \
                 if (fgetc(file) != '1' || fgetc(file) != EOF) return 1; } }";
    let checker = format!("#include <initializer_list>\n{exact}");
    let dir = desk(&[
        ("p/checker.cpp", &checker),
        ("space.py", "print(input(), end=' \\n\\n')"),
    ]);
    run(&dir, "judge space.py --problem p").assert().success();
    run(&dir, "judge two.py --problem p").assert().code(1);
}

#[test]
#[ignore = "needs g++ and python3"]
fn an_unsound_reference_is_blamed_or_gives_way_to_the_next() {
    let overruns = "#include <cstdio>\nint main() { volatile int same[3] = {0, 1, 2}; int n;\n\
                    if (scanf(\"%d\", &n)) printf(\"%d\", same[n]); }";
    let dir = desk(&[
        ("p/correct_b.cpp", overruns),
        ("p/correct_a.c", "oops"),
        ("p/generator.py", "import sys\nprint(sys.argv[1])"),
    ]);
    let mut judge = run(&dir, "judge echo.py --problem p --tries 5");
    assert_says(
        &mut judge,
        2,
        &["correct_b.cpp cannot be trusted", "The input was:\n    3"],
    );
    write(dir.path(), "p/correct_c.py", "print(input())");
    assert_says(
        &mut judge,
        0,
        &["Left out: the reference p/correct_a.c does not compile"],
    );
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs clang++, libc++ and python3"]
fn libcxx_gets_the_gcd_and_the_lg_of_gcc() {
    let code = "#include <bits/stdc++.h>\nusing namespace std;\n\
                int main() { int n; cin >> n; cout << __gcd(4 * n, 7) * std::__lg(3LL * n); }";
    let dir = desk(&[("p/correct.cpp", code)]);
    crate::common::script(
        dir.path(),
        "g++",
        "#!/bin/sh\nexec clang++ -stdlib=libc++ \"$@\"",
    );
    let path = crate::common::path_starting_with(dir.path());
    run(&dir, "judge p/correct.cpp --problem p")
        .env("PATH", path)
        .assert()
        .success();
}

#[test]
#[cfg(unix)]
#[ignore = "needs g++ and python3"]
fn a_folders_generator_that_does_not_build_is_named_with_its_real_error() {
    let dir = desk(&[
        ("p/generator_a.cpp", "int main() { oops; }"),
        ("p/correct.py", "print(input())"),
    ]);
    let real = which::which("g++").unwrap();
    let old = format!(
        "#!/bin/sh\ncase \"$*\" in *++2b*) echo unknown option >&2; exit 1;; esac\nexec {} \"$@\"",
        real.display()
    );
    crate::common::script(dir.path(), "g++", &old);
    let mut judge = run(&dir, "judge echo.py --problem p --tries 3");
    judge.env("PATH", crate::common::path_starting_with(dir.path()));
    assert_refused(&mut judge, "oops");
    write(dir.path(), "p/generator_b.py", "print(5)");
    assert_says(
        &mut judge,
        0,
        &["Left out: the generator p/generator_a.cpp does not compile"],
    );
}

#[test]
#[ignore = "needs python3"]
fn a_folder_with_no_reference_says_so_first() {
    let dir = desk(&[("p/generator.py", "print(5)")]);
    let report = assert_says(
        &mut run(&dir, "judge echo.py --problem p --tries 2"),
        3,
        &[],
    );
    let second = report.lines().nth(1).unwrap();
    assert!(
        second.contains("no reference") && second.contains("--reference"),
        "{report}"
    );
}

#[test]
#[ignore = "needs every language"]
fn a_helper_of_the_users_may_use_what_the_user_has() {
    let dir = desk(&[
        ("gen/steps.py", "step = 1"),
        ("gen/a.py", "import steps, installed\nprint(steps.step)"),
        ("packages/installed.py", ""),
        ("gen/steps.js", "exports.step = 1"),
        ("gen/a.js", "console.log(require('./steps').step, require('os') && '')"),
        ("gen/Steps.java", "class Steps { static int step = 1; }"),
        ("gen/Gen.java", "public class Gen { public static void main(String[] a) { System.out.println(Steps.step); } }"),
        ("gen/a.c", "#include <stdio.h>\ninline int one(void) { return 1; }\nint main(void) { printf(\"%d\", one()); return 0; }"),
    ]);
    for generator in ["a.py", "a.js", "Gen.java", "a.c"] {
        let mut judge = run(
            &dir,
            &format!("judge echo.py --reference echo.py --generator gen/{generator} --tries 2"),
        );
        judge
            .env("PYTHONPATH", dir.path().join("packages"))
            .assert()
            .success();
    }
    assert_eq!(
        std::fs::read_dir(dir.path().join("gen")).unwrap().count(),
        7
    );
}

#[test]
#[ignore = "needs python3"]
fn a_rows_cause_is_named_with_its_own_case() {
    let deep = "def f(n): return 1 + f(n - 1) if n else 1\nprint(f(int(input())))";
    let dir = desk(&[
        ("deep.py", deep),
        ("one/2.in", "5000"),
        ("one/2.out", "5000"),
    ]);
    assert_says(
        &mut run(&dir, "judge deep.py echo.py --cases one"),
        1,
        &["first fails case 1; RE in case 2: The recursion"],
    );
}

#[test]
#[ignore = "needs python3"]
fn compare_says_when_the_expected_output_is_only_olds() {
    let (dir, line) = (desk(&[]), "--generator seed.py --tries 3");
    assert_says(
        &mut run(&dir, &format!("compare two.py echo.py {line}")),
        1,
        &["NEW gets WA", "only OLD's"],
    );
    let report = assert_says(
        &mut run(
            &dir,
            &format!("compare echo.py two.py {line} --reference echo.py"),
        ),
        1,
        &[],
    );
    assert!(!report.contains("only OLD's"), "{report}");
}

#[test]
fn another_judges_problem_gets_no_extra() {
    let files = ["koi", "boj"].map(|judge| format!("testcase/{judge}/1"));
    let dir = folder(&[("testcase/FORMAT.md", "")]);
    let limits = files.map(|problem| {
        write(
            dir.path(),
            &format!("{problem}/metadata.yaml"),
            "timeLimitMs: 1000",
        );
        write(dir.path(), &format!("{problem}/1.in"), "1");
        let mut judge = run(
            &dir,
            &format!("judge --problem {problem} --lang python --json --"),
        );
        json(judge.arg(&*crate::fixture::ACTOR))["time_limit_s"].clone()
    });
    assert_eq!(limits, [1.0, 5.0]);
}

#[test]
fn a_folder_that_could_hang_or_crash_the_kit_is_refused() {
    let aliases =
        String::from_iter((1..40).map(|n| format!("k{n}: &k{n} [*k{0}, *k{0}]\n", n - 1)));
    for (text, cause) in [
        ("- ".repeat(100_000), "nested"),
        (format!("k0: &k0 a\n{aliases}"), "aliases"),
    ] {
        let dir = desk(&[("p/metadata.yaml", &text)]);
        assert_refused(&mut run(&dir, "judge --solver simd --problem p"), cause);
    }
    #[cfg(unix)]
    {
        let dir = desk(&[]);
        assert_cmd::Command::new("mkfifo")
            .arg(dir.path().join("p/2.in"))
            .assert()
            .success();
        for cases in ["--problem p", "--cases p", "--cases p/2.in"] {
            assert_refused(
                &mut run(&dir, &format!("judge --solver simd {cases}")),
                "not a regular file",
            );
        }
    }
}
