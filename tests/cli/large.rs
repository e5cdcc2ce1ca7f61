//! Large inputs from a validator, and what a pass says of speed.

use std::fs;

use tempfile::TempDir;

use crate::common::{assert_says, folder, json, read, run, write};

/// Returns a validator whose `main` has that `body`, and then the end of a line and of the input.
fn validator(body: &str) -> String {
    format!(
        "#include \"testlib.h\"\nint main(int count, char **words) {{\nregisterValidation(count, words);\n\
         {body}\ninf.readEoln();\ninf.readEof();\n}}\n"
    )
}

/// A problem that asks for the sum of the different ones among up to 50,000 numbers.
fn sums(more: &[(&str, &str)]) -> TempDir {
    let body =
        "int n = inf.readInt(1, 50000, \"N\");\ninf.readEoln();\ninf.readInts(n, 1, 1000000);";
    let files = [
        ("p/validator.cpp", &validator(body)[..]),
        ("p/correct.py", "input()\nprint(sum(set(map(int, input().split()))))"),
        ("p/generator.py", "import sys\nprint(2)\nprint(sys.argv[1], 7)"),
        ("p/metadata.yaml", "timeLimitMs: 1000\nmemoryLimitMb: 256\nisSpecialJudge: false"),
        ("list.py", "input()\nseen = []\nfor word in input().split():\n    if word not in seen: seen.append(word)\nprint(sum(map(int, seen)))"),
    ];
    folder(&[&files, more].concat())
}

#[test]
#[ignore = "needs g++, python3 and pypy3"]
fn a_quadratic_program_fails_a_large_input_which_can_be_kept() {
    let dir = sums(&[]);
    let words = [
        "TLE",
        "validator allows",
        "may be milder",
        "KB in all)",
        "As PyPy3 it gets",
        "--lang pypy",
    ];
    assert_says(
        &mut run(
            &dir,
            "judge list.py --problem p --tries 2 --no-extra --save kept",
        ),
        1,
        &words,
    );
    assert!(read(dir.path().join("kept/counter-example-1.in")).starts_with("50000\n"));
    assert_says(
        &mut run(
            &dir,
            "compare p/correct.py list.py --problem p --tries 2 --no-extra",
        ),
        1,
        &["NEW gets TLE"],
    );
    assert_says(
        &mut run(
            &dir,
            "compare list.py p/correct.py --problem p --tries 2 --no-extra",
        ),
        0,
        &["OLD runs out of time"],
    );
}

#[test]
#[ignore = "needs g++ and python3"]
fn a_pass_says_how_much_was_tested() {
    let dir = sums(&[]);
    let mut judge = run(&dir, "judge p/correct.py --problem p --tries 2");
    let report = assert_says(
        &mut judge,
        0,
        &["large inputs passed", "The longest input had 3"],
    );
    assert!(!report.contains("not tested"), "{report}");
    // A generator of the user's takes the place of the large inputs.
    let line = "judge list.py --problem p --generator p/generator.py --tries 2";
    assert_says(
        &mut run(&dir, line),
        0,
        &["had 6 bytes, so speed on a large input was not tested"],
    );

    write(
        dir.path(),
        "p/correct.py",
        "assert input() == '2'\nprint(sum(map(int, input().split())))",
    );
    assert_says(
        &mut judge,
        0,
        &["not tested", "the reference itself fails on them"],
    );
    write(dir.path(), "p/validator.cpp", validator("inf.readChar();"));
    assert_says(
        &mut judge,
        0,
        &["not tested", "cannot make one from this validator"],
    );
}

#[test]
#[ignore = "needs g++ and python3"]
fn an_input_that_the_validator_allows_by_mistake_is_held_against_nobody() {
    let small = "assert input() == '2'\nprint(sum(map(int, input().split())))";
    let dir = sums(&[("small.py", small)]);
    let mut judge = run(&dir, "judge small.py --problem p --tries 2");
    assert_says(&mut judge, 1, &["RE", "A validator can miss a rule"]);

    write(dir.path(), "p/correct_too.py", small);
    assert_says(&mut judge, 0, &["not tested", "cannot be trusted"]);
    fs::remove_file(dir.path().join("p/correct_too.py")).unwrap();

    // No N keeps this rule, but each seems to once the product has wrapped round.
    let body = "int n = inf.readInt(2, 50000, \"N\");\ninf.readEoln();\ninf.readInts(n, 1, 1000000);\n\
                int product = n;\nfor (int step = 0; step < n + 40; step++) product *= 2;\nensure(product < 100);";
    write(dir.path(), "p/validator.cpp", validator(body));
    assert_says(&mut judge, 0, &["cannot make one from this validator"]);
}

#[test]
#[ignore = "needs python3"]
fn compare_does_not_pass_runs_that_are_all_start_up() {
    let line = "compare p/correct.py list.py --generator p/generator.py --tries 3 --threshold 1000";
    assert_says(
        &mut run(&sums(&[]), line),
        3,
        &["start of a process", "`--problem`"],
    );
}

#[test]
#[ignore = "needs python3"]
fn a_pass_that_used_over_half_of_a_limit_says_so() {
    let near =
        "import time\nbig = b'1' * (70 << 20)\nwhile time.process_time() < 0.6: pass\nprint(1)";
    let dir = folder(&[("near.py", near), ("c/1.in", "1"), ("c/1.out", "1")]);
    let line = "judge near.py --cases c --time-limit 1 --memory-limit 120 --no-extra";
    assert_says(
        &mut run(&dir, line),
        0,
        &["% of the time limit", "% of the memory limit"],
    );
}

#[test]
#[ignore = "needs g++, a JDK and python3"]
fn an_answer_that_has_wrapped_is_named_and_tied_to_its_overflow() {
    let java = "import java.util.*;\nclass Main { public static void main(String[] a) {\n\
                Scanner in = new Scanner(System.in); in.nextLine();\n\
                System.out.println(Arrays.stream(in.nextLine().split(\" \")).distinct().mapToInt(Integer::parseInt).sum()); } }";
    let product =
        "#include <cstdio>\nint main() { int a; scanf(\"%d\", &a);\nprintf(\"%d\", a * a); }";
    let dir = sums(&[
        ("Main.java", java),
        ("a.cpp", product),
        ("c/1.in", "100000"),
        ("c/1.out", "10000000000"),
    ]);
    assert_says(
        &mut run(&dir, "judge Main.java --problem p --tries 2"),
        1,
        &["wrapped to 32 bits"],
    );
    let report = assert_says(
        &mut run(&dir, "judge a.cpp --cases c"),
        1,
        &["wrapped to 32 bits", "on line 3"],
    );
    assert!(!report.contains("may not be the cause"), "{report}");
}

#[test]
#[ignore = "needs python3"]
fn a_problem_with_one_right_answer_gets_no_word_of_a_checker() {
    let dir = folder(&[("a.py", "print(5, 3)"), ("p/1.in", "0"), ("p/1.out", "1 2")]);
    assert_says(&mut run(&dir, "judge a.py --problem p"), 1, &["--checker"]);
    write(dir.path(), "p/metadata.yaml", "isSpecialJudge: false");
    assert!(!assert_says(&mut run(&dir, "judge a.py --problem p"), 1, &[]).contains("--checker"));
}

/// Returns the large inputs that a validator with that `body` gives, in the order in which they ran.
#[cfg(unix)]
fn inputs_of(body: &str) -> Vec<String> {
    let dir = folder(&[
        ("p/validator.cpp", &validator(body)),
        ("p/correct.py", "print(1)"),
        ("p/1.in", ""),
    ]);
    let keeps = "mkdir -p seen; cat >seen/$(ls seen | wc -l | tr -d ' '); echo 1";
    let report = json(run(&dir, "judge --problem p --json -- sh -c").arg(keeps));
    let count = fs::read_dir(dir.path().join("seen")).unwrap().count();
    assert_eq!(report["large"]["tried"], count - 1);
    Vec::from_iter((1..count).map(|number| read(dir.path().join(format!("seen/{number}")))))
}

#[test]
#[cfg(unix)]
#[ignore = "needs g++ and python3"]
fn large_inputs_keep_the_validators_rules_and_are_the_same_on_every_run() {
    let edges = "int n = inf.readInt(2, 300);\nstd::set<std::pair<int, int>> seen;\nfor (int edge = 1; edge < n; edge++) {\n\
                 inf.readEoln();\nint u = inf.readInt(1, n);\ninf.readSpace();\nint v = inf.readInt(1, n);\n\
                 ensuref(u < v && seen.insert({u, v}).second, \"edge %d\", edge);\n}";
    let inputs = inputs_of(edges);
    assert!((1..=16).contains(&inputs.len()) && inputs == inputs_of(edges));
    for input in inputs {
        let pair = |line: &str| {
            line.split_once(' ')
                .map(|(u, v)| [u, v].map(|end| end.parse::<u32>().unwrap()))
        };
        let pairs = std::collections::BTreeSet::from_iter(input.lines().filter_map(pair));
        assert_eq!(input.lines().next().unwrap(), (pairs.len() + 1).to_string());
        assert!(pairs.len() > 90 && pairs.iter().all(|&[u, v]| 1 <= u && u < v && v <= 300));
    }

    let words = r#"size_t n = inf.readLong(-9000000000000000000, 9000000000000000000) % 2 ? 1 : 2;
                   inf.readEoln();
                   ensure(inf.readToken("id-(x[a-c]{1,40}|[0-9]{40})").size() > n);"#;
    let inputs = inputs_of(words);
    assert!(!inputs.is_empty());
    for input in inputs {
        let word = input.lines().nth(1).unwrap().strip_prefix("id-").unwrap();
        let is_letters = word
            .strip_prefix('x')
            .is_some_and(|rest| rest.chars().all(|c| "abc".contains(c)));
        assert!(
            is_letters || (word.len() == 40 && word.chars().all(|c| c.is_ascii_digit())),
            "{word}"
        );
    }
}

#[test]
#[cfg(unix)]
#[ignore = "needs g++ and python3"]
fn what_cannot_be_written_exactly_gives_no_input() {
    for body in [
        r#"inf.readToken("[^a]{5}");"#,
        r#"inf.readToken("[0-9]{1,3}7{9}[0-9]?1x|(a)b");"#,
        "inf.readInt(1, 9);\ninf.readInt(1, 9);",
        "inf.readInt(1, 9);\ninf.readEoln();\nreturn 0;",
        "inf.readInt(1, 9);\ninf.readEoln();\nif (inf.eof()) inf.readInt(1, 9);",
    ] {
        assert_eq!(inputs_of(body), [""; 0], "{body}");
    }
}
