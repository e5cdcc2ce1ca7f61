//! References, generators, problem folders and `--save`, in `judge` and `compare`.

use std::fs;

use assert_cmd::Command;
use predicates::prelude::*;
use predicates::str::contains;
use serde_json::json as value;
use tempfile::TempDir;

use crate::common::{assert_refused, json, read, run, write};
use crate::fixture::RUNS;

/// A folder with each program of `runs.rs`, and the cases `mine`, of which the second has no answer.
fn desk() -> TempDir {
    // A link cannot leave its file system, and a fresh copy may be busy while another test forks.
    let dir = tempfile::tempdir_in(RUNS.parent().unwrap()).unwrap();
    for name in [
        "right",
        "other",
        "zero",
        "fragile",
        "crash",
        "generator",
        "constant",
        "silent",
    ] {
        fs::hard_link(&*RUNS, dir.path().join(format!("{name}.exe"))).unwrap();
    }
    for (name, text) in [
        ("mine/1.in", "4\n3 -5 2 2"),
        ("mine/1.out", "4"),
        ("mine/2.in", "2\n-3 -1"),
        ("testcases/1.in", "0"),
        ("testcases/1.out", "never used"),
    ] {
        write(dir.path(), name, text);
    }
    dir
}

const HUNT: &str = "--reference right.exe --generator generator.exe --tries 20";

#[test]
fn a_reference_answers_the_inputs_that_have_no_answer() {
    let dir = desk();
    run(&dir, "judge zero.exe --cases mine --reference right.exe")
        .assert()
        .code(1)
        .stdout(contains("\n2  WA").and(contains("expected  -1")));
    run(&dir, "judge right.exe --cases mine --reference other.exe")
        .assert()
        .success();
    run(&dir, "compare right.exe zero.exe --cases mine")
        .assert()
        .code(1)
        .stdout(contains("NEW gets WA"));
    run(
        &dir,
        "compare zero.exe right.exe --cases mine --reference other.exe",
    )
    .assert()
    .code(2)
    .stderr(contains("OLD fails a case"));
}

#[test]
fn a_helper_that_fails_is_never_a_verdict() {
    let dir = desk();
    write(dir.path(), "known/1.in", "1\n-4");
    write(dir.path(), "known/1.out", "-4");
    for (options, cause) in [
        (
            "--cases known --reference zero.exe",
            "the reference zero.exe gets WA on case 1",
        ),
        (
            "--cases mine --reference fragile.exe",
            "the reference fragile.exe failed on case 2",
        ),
        (
            "--generator generator.exe --reference fragile.exe",
            "failed on case generator.exe, seed 3",
        ),
        (
            "--generator crash.exe",
            "the generator crash.exe failed for seed 1",
        ),
        ("--generator silent.exe", "printed nothing for seed 1"),
        ("--generator missing.py", "missing.py"),
        ("--tries 5", "--generator"),
        ("--generator generator.exe --tries 0", "--tries"),
        ("--generator generator.exe --save zero.exe", "is no folder"),
    ] {
        assert_refused(&mut run(&dir, &format!("judge right.exe {options}")), cause);
    }
}

#[test]
fn with_no_answer_an_input_still_runs_and_that_is_never_exit_0() {
    let dir = desk();
    run(&dir, "judge zero.exe --cases mine")
        .assert()
        .code(3)
        .stdout(
            contains("\n2  NJ")
                .and(contains("output    0"))
                .and(contains("expected").not()),
        );
    run(&dir, "judge zero.exe --generator generator.exe --tries 9")
        .assert()
        .code(3)
        .stdout(contains("counter-example").not());
    for options in ["--cases mine", "--generator generator.exe --tries 9"] {
        assert_eq!(
            json(&mut run(
                &dir,
                &format!("judge fragile.exe --json {options}")
            ))["verdict"],
            "RE"
        );
    }
    // Exit 3 for one program does not hide that another has failed.
    run(&dir, "judge fragile.exe zero.exe --cases mine")
        .assert()
        .code(1);
}

#[test]
fn only_the_shortest_failure_is_reported_and_it_is_saved_only_if_asked() {
    let dir = desk();
    let files = || fs::read_dir(&dir).unwrap().count();
    let before = files();
    let assert = run(&dir, &format!("judge zero.exe {HUNT}"))
        .assert()
        .code(1);
    let report = String::from_utf8_lossy(&assert.get_output().stdout);
    assert!(
        report.lines().count() < 14 && report.matches(", seed ").count() == 1,
        "{report}"
    );
    assert_eq!(files(), before);

    write(dir.path(), "kept/counter-example-1.out", "the user's");
    for command in ["judge", "compare other.exe"] {
        for role in ["in", "out"] {
            let _ = fs::remove_file(dir.path().join(format!("kept/counter-example-2.{role}")));
        }
        let report = json(&mut run(
            &dir,
            &format!("{command} zero.exe {HUNT} --save kept --json"),
        ));
        assert_eq!(
            report["generated"]["counter_example"],
            value!({"generator": "generator.exe", "seed": 9, "input": "1\n-9 \n"})
        );
        assert!(report["saved"]
            .as_str()
            .unwrap()
            .ends_with("counter-example-2.in"));
    }
    let kept = |name| read(dir.path().join(format!("kept/counter-example-{name}")));
    assert_eq!(
        ["1.out", "2.in", "2.out"].map(kept),
        ["the user's", "1\n-9 \n", "-9\n"]
    );
    assert_eq!(fs::read_dir(dir.path().join("kept")).unwrap().count(), 3);
}

#[test]
fn a_pass_says_how_many_inputs_it_was_and_if_they_were_all_the_same() {
    let dir = desk();
    run(&dir, &format!("judge other.exe {HUNT}"))
        .assert()
        .success()
        .stdout(contains("(no counter-example in 20 inputs)").and(contains("맞았습니다").not()));
    run(
        &dir,
        "judge zero.exe --reference right.exe --generator constant.exe --tries 7",
    )
    .assert()
    .success()
    .stdout(contains("in 7 inputs, but they were all the same"));
}

#[test]
#[ignore = "slow"]
fn the_largest_generated_input_is_timed() {
    let report = json(&mut run(
        &desk(),
        "compare right.exe other.exe --generator generator.exe --tries 4 --threshold 1000 --json",
    ));
    assert!(
        report["generated"]["tried"] == 4 && report["timed_case"] == "generator.exe, seed 1",
        "{report}"
    );
}

#[test]
fn generated_inputs_wait_for_the_fixed_ones_and_serve_every_program() {
    let dir = desk();
    let report = json(&mut run(
        &dir,
        &format!("judge zero.exe --cases mine --json {HUNT}"),
    ));
    assert!(
        report["verdict"] == "WA" && report["generated"].is_null(),
        "{report}"
    );

    let records = dir.path().join("runs");
    run(&dir, &format!("judge other.exe zero.exe other.exe {HUNT}"))
        .env("NQUEEN_TEST_RUNS", &records)
        .assert()
        .code(1)
        .stdout(contains("seed 9"));
    let runs = ["generator", "right", "other"]
        .map(|name| fs::read_dir(records.join(name)).unwrap().count());
    // The reference answers the counter-example once more, with nothing beside it.
    assert_eq!(runs, [20, 21, 40]);
}

const RIGHT: &str = "fn main() { let n: i32 = std::io::read_to_string(std::io::stdin()).unwrap().trim().parse().unwrap(); println!(\"{}\", n.abs()) }";

/// A problem in testcase.ac's form, which asks for the absolute value of a number.
fn problem(more: &[(&str, &str)]) -> TempDir {
    let generator = "fn main() { println!(\"{}\", 3 - std::env::args().nth(1).unwrap().parse::<i32>().unwrap()) }";
    let files = [
        (
            "p/metadata.yaml",
            "\u{feff}title: \"a: b\"\r\ntimeLimitMs: 1500 # a note\r\nmemoryLimitMb: 128\r\n",
        ),
        ("p/correct_a.cs", ""),
        ("p/correct_b.rs", RIGHT),
        ("p/generator_small.rs", generator),
        ("p/validator.cpp", ""),
        ("p/sample_1.in", "5"),
        ("p/sample_1.out", "5"),
        ("p/additional_1.in.txt", "7"),
        ("p/testcase_zero", "0"),
        ("right.rs", RIGHT),
    ];
    let dir = crate::common::folder(&[&files, more].concat());
    write(dir.path(), "wrong.rs", RIGHT.replace(".abs()", ""));
    dir
}

#[test]
#[ignore = "slow"]
fn a_problems_folder_fills_in_what_no_flag_gives() {
    let dir = problem(&[
        ("p/singlegen_big.rs", "fn main() { print!(\"99\") }"),
        ("p/singlegen_big.rs.out", "99"),
    ]);
    let report = json(&mut run(
        &dir,
        "judge wrong.rs --problem p --tries 9 --memory-limit 200 --json",
    ));
    let names = Vec::from_iter(
        report["cases"]
            .as_array()
            .unwrap()
            .iter()
            .map(|case| &case["name"]),
    );
    assert_eq!(
        names,
        [
            "sample_1",
            "additional_1.txt",
            "testcase_zero",
            "singlegen_big.rs",
            "generator_small.rs, seed 4"
        ]
    );
    assert!(
        report["verdict"] == "WA"
            && report["time_limit_s"] == 1.5
            && report["memory_limit_mb"] == 200
            && report["not_judged"] == value!([]),
        "{report}"
    );
    run(&dir, "judge right.rs --problem p --tries 9")
        .assert()
        .success()
        .stdout(contains("no counter-example in 9 inputs"));
    // `--cases` runs none of the folder's programs.
    fs::remove_file(dir.path().join("p/singlegen_big.rs.out")).unwrap();
    run(&dir, "judge wrong.rs --cases p").assert().code(3);
}

#[test]
fn a_folder_that_cannot_be_judged_is_refused_with_the_cause() {
    for (file, text, cause) in [
        ("p/interactor.cpp", "", "interactive"),
        ("p/metadata.yaml", "isSpecialJudge: true", "no checker.cpp"),
        (
            "p/metadata.yaml",
            "codes:\n  correct_b.rs: csharp",
            "is in C#",
        ),
        ("p/metadata.yaml", "timeLimitMs: soon", "timeLimitMs"),
        ("p/metadata.yaml", "title: [", "metadata.yaml"),
    ] {
        assert_refused(
            &mut run(&problem(&[(file, text)]), "judge right.rs --problem p"),
            cause,
        );
    }
    let dir = problem(&[("empty/metadata.yaml", "")]);
    assert_refused(
        &mut run(&dir, "judge right.rs --problem empty"),
        "no input and no generator",
    );
    assert_refused(
        &mut run(&dir, "judge right.rs --problem nowhere"),
        "cannot read the folder",
    );
}

#[test]
#[ignore = "needs g++ and python3"]
fn testlib_is_found_above_a_problem_and_its_cpp_may_be_newer_than_the_judges() {
    let generator = "#include \"testlib.h\"\nint main(int, char **a) { printf(\"-%s\", a[1]); }";
    let correct = "#include <bit>\n#include <iostream>\nint main() { int n; std::cin >> n; std::cout << abs(n) * std::popcount(1u); }";
    let dir = problem(&[
        ("p/generator_a.cpp", generator),
        ("p/correct_a.cpp", correct),
        ("a.py", "print(input())"),
    ]);
    run(&dir, "judge a.py --problem p --tries 4")
        .assert()
        .stdout(contains(
            "Left out: the generator p/generator_a.cpp needs testlib.h; put it",
        ));
    write(
        dir.path(),
        "third_party/testlib/testlib.h",
        "#include <cstdio>",
    );
    run(&dir, "judge a.py --problem p --tries 4")
        .assert()
        .code(1)
        .stdout(contains("generator_a.cpp, seed 1  WA").and(contains("Limits: 6.5 s, 288 MB")));
    // With no right solution, the folder's checker is given only the cases that have an answer.
    for file in ["a.cpp", "a.cs", "b.rs"] {
        fs::remove_file(dir.path().join(format!("p/correct_{file}"))).unwrap();
    }
    let checker = "#include <fstream>\nint main(int, char **v) { int a = 0, b = 1; std::ifstream(v[2]) >> a; std::ifstream(v[3]) >> b; return a != b; }";
    write(dir.path(), "p/checker.cpp", checker);
    run(&dir, "judge a.py --problem p --tries 4")
        .assert()
        .code(3)
        .stdout(contains("1 of 3 passed"));
}

#[test]
#[ignore = "needs git"]
fn a_program_is_compared_with_its_own_past() {
    let dir = problem(&[
        ("a/src/main.rs", "mod m; fn main() { m::main() }"),
        ("a/src/m.rs", &format!("pub {RIGHT}")),
    ]);
    let compare = |program: &str| {
        run(&dir, &format!("compare --base HEAD {program} --generator p/generator_small.rs --tries 5 --threshold 1000"))
    };
    assert_refused(&mut compare("right.rs"), "in a repository");
    for line in [
        "init -q",
        "add a right.rs",
        "-c user.name=a -c user.email=a@example.com commit -qm a",
    ] {
        Command::new("git")
            .current_dir(&dir)
            .args(line.split(' '))
            .assert()
            .success();
    }
    assert_refused(&mut compare("wrong.rs"), "is not in the revision");
    compare("right.rs").assert().success();
    write(
        dir.path(),
        "a/src/m.rs",
        format!("pub {}", read(dir.path().join("wrong.rs"))),
    );
    compare("a").assert().code(1).stdout(contains("seed 4  WA"));
}
