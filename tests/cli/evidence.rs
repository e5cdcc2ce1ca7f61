//! Advice from what was seen: how often lines ran, how an output differs, and how input was read.

use predicates::prelude::*;
use predicates::str::contains;

use crate::advice::hint_for_source;
use crate::common::{folder, json, nqueen, read};
use crate::fixture::{source, ACTOR};

/// Returns the advice on a source, for a problem that has one case.
fn hint_on(name: &str, code: &str, [input, answer]: [&str; 2], options: &str) -> String {
    let dir = folder(&[(name, code), ("c/1.in", input), ("c/1.out", answer)]);
    let mut command = nqueen();
    command
        .current_dir(&dir)
        .args(["judge", name, "--cases", "c", "--json"]);
    let report = json(command.args(options.split_whitespace()));
    report["hint"].as_str().unwrap_or_default().to_owned()
}

/// Returns a search in C, with `test` for whether a square is safe and `start` for the first call.
fn in_c(test: &str, start: &str) -> String {
    format!(
        "#include <stdio.h>\n#include <stdlib.h>\nint n, board[15], found;
int is_safe(int row) {{
    for (int up = 0; up < row; up++)
        if ({test}) return 0;
    return 1;
}}
void place(int row) {{
    if (row == n) {{ found++; return; }}
    for (board[row] = 0; board[row] < n; board[row]++)
        if (is_safe(row)) place(row + 1);
}}
int main(void) {{ scanf(\"%d\", &n); {start}; printf(\"%d\", found); }}"
    )
}

const ATTACKS: &str = "board[up] == board[row] || abs(board[up] - board[row]) == row - up";

#[test]
#[ignore = "needs gcc, g++ and gcov"]
fn what_stands_out_in_the_counts_of_c_and_cpp_is_told() {
    let never_safe = in_c(ATTACKS, "place(0)").replace("up < row", "up <= row");
    for name in ["a.c", "a.cpp"] {
        for (code, words) in [
            (in_c(ATTACKS, ""), "`place` is never called"),
            (
                never_safe.clone(),
                "at N=4:\n  - Line 7 never runs: `return 1;`",
            ),
            (in_c("board[up] < 0", "place(0)"), "line 12 is never false"),
            (
                in_c(&ATTACKS.replace("row - up", "up - row"), "place(0)"),
                "A condition on line 6 comes out the same",
            ),
        ] {
            let hint = hint_for_source(name, &code, "--max-n 7");
            assert!(
                hint.contains(words)
                    && (hint.contains("Print the board") != hint.contains("This mistake gives"))
                    && !hint.contains("\"and\""),
                "{hint}"
            );
        }
    }
    // gcc turns this test round, so which way it goes is not known.
    let empty_body = in_c(ATTACKS, "place(0)").replace("if (is_safe(row))", "if (row < 0) {} else");
    let hint = hint_for_source("a.c", &empty_body, "--max-n 5");
    assert!(hint.contains("A condition on line 12"), "{hint}");
    // Nothing stands out in a search that only skips a corner, and no mirror trick is blamed.
    let no_corner = in_c(ATTACKS, "place(0)").replace("board[row] = 0;", "board[row] = !row;");
    let hint = hint_for_source("a.c", &no_corner, "--max-n 6");
    assert!(hint.starts_with("At N=5, 8 is too low"), "{hint}");
}

#[test]
#[cfg(unix)]
#[ignore = "needs gcc"]
fn with_no_tool_to_read_the_counts_nothing_is_said_of_them() {
    let dir = folder(&[("a.c", &in_c(ATTACKS, ""))]);
    for tool in ["gcov", "llvm-cov"] {
        crate::common::script(dir.path(), tool, "#!/bin/sh\nexit 1");
    }
    let path = crate::common::path_starting_with(dir.path());
    let mut command = nqueen();
    command
        .current_dir(&dir)
        .env("PATH", path)
        .args(["judge", "a.c", "--max-n", "4"]);
    command
        .assert()
        .code(1)
        .stdout(contains("0 is too low").and(contains("counted").not()));
}

#[test]
#[ignore = "needs python3, pypy3 and node"]
fn python_and_node_are_counted_too() {
    let every_square = "n = int(input())
def place(queens):
    found = len(queens) == n
    for square in range(n * n):
        row, col = divmod(square, n)
        if all(r != row and c != col and abs(r - row) != abs(c - col) for r, c in queens):
            found += place(queens + [(row, col)])
    return found
print(+place([]))";
    for language in ["python", "pypy"] {
        let hint = hint_for_source(
            "a.py",
            every_square,
            &format!("--max-n 4 --lang {language}"),
        );
        assert!(
            hint.contains("only 341 boards") && hint.contains("search by rows:\n    def place"),
            "{hint}"
        );
    }
    let never_safe = "const n = +require('fs').readFileSync(0, 'utf8'); // 퀸 👑
function isSafe(board) {
  if (board.includes(board[board.length - 1])) return false;
  // It is safe.
  return true;
}
console.log([0, 1, 2, 3].filter((col) => isSafe([col])).length * n);";
    let hint = hint_for_source("a.js", never_safe, "--max-n 4");
    assert!(
        hint.contains("Line 5 never runs: `return true;`\n"),
        "{hint}"
    );
}

#[test]
fn how_an_output_differs_is_said_on_any_problem() {
    for (answer, printed, words) in [
        ("7", "", "It prints nothing where it fails."),
        ("1\n2\n3", "0\n1\n2", "every number is 1 too low"),
        (
            "1\n2",
            "N: 1\n2",
            "A prompt, a label or a debugging line counts as output",
        ),
        ("1\n2", "1\n2\n3", "goes on after it"),
        ("a\nb", "b\na", "right lines in another order"),
        ("5", "4", ""),
    ] {
        let dir = folder(&[("1.in", "x"), ("1.out", answer)]);
        let mut command = nqueen();
        command
            .current_dir(&dir)
            .args(["judge", "--cases", ".", "--json", "--"]);
        let report = json(command.arg(&*ACTOR).arg(format!("print={printed}")));
        let hint = report["hint"].as_str().unwrap_or_default();
        assert!(
            hint.contains(words) && hint.is_empty() == words.is_empty(),
            "{hint}"
        );
    }
}

#[test]
fn a_program_that_only_the_last_newline_breaks_is_told_so() {
    let length =
        "fn main() { println!(\"{}\", std::io::read_to_string(std::io::stdin()).unwrap().len()) }";
    assert!(hint_on("a.rs", length, ["lamp", "4"], "").contains("without the input's last newline"));
    assert_eq!(hint_on("a.rs", length, ["lamp", "9"], ""), "");
}

#[test]
#[ignore = "needs python3 and a JDK"]
fn mistakes_in_reading_the_input_are_named() {
    let java = |body: &str| {
        format!("import java.io.*;\nclass Main {{ static BufferedReader reader() {{ return new BufferedReader(new InputStreamReader(System.in)); }}
            public static void main(String[] a) throws IOException {{\n{body} }} }}")
    };
    for (body, words) in [
        ("BufferedReader r = reader(); while (true) System.out.println(r.readLine().trim());", "gives null at the end"),
        ("BufferedReader r = reader(); while (true) new java.util.StringTokenizer(r.readLine());", "gives null at the end"),
        ("for (int i = 0; i < 2; i++) System.out.println(Integer.parseInt(reader().readLine()));", "One reader takes the input"),
        ("new PrintWriter(System.out).println(1);", "no call of `flush()`"),
    ] {
        let hint = hint_on("Main.java", &java(body), ["1\n2", "1\n2"], "");
        assert!(hint.contains(words), "{body}\n{hint}");
    }
    let hint = hint_for_source("a.py", "def solution(n):\n    return n", "--max-n 4");
    assert!(
        hint.contains("`solution` is never called") && !hint.contains("flush"),
        "{hint}"
    );

    let (lines, limit) = ("1\n".repeat(1_000_000), "--time-limit 0.05 --no-extra");
    let adds = "print(sum(int(input()) for _ in range(10**6)))";
    assert!(hint_on("a.py", adds, [&lines, "0"], limit)
        .contains("`input()` is slow on the 1000000 lines"));
    let fast = format!("import sys\ninput = sys.stdin.readline\n{adds}");
    let hint = hint_on("a.py", &fast, [&lines, "0"], limit);
    assert!(
        hint.contains("PyPy3") && !hint.contains("input()"),
        "{hint}"
    );
}

#[test]
#[ignore = "needs gcc, g++ and python3"]
fn what_may_be_no_cause_is_not_offered_as_one() {
    let silent = in_c(ATTACKS, "place(0)")
        .replace("void place", "int place")
        .replace("printf(\"%d\", found);", "");
    assert_eq!(
        hint_for_source("a.c", &silent, "--max-n 5"),
        "It prints nothing where it fails."
    );

    let past_the_end = "#include <cstdio>\n#include <vector>\nint main() { std::vector<int> v(2); printf(\"%d\", int(&v[2] - &v[0])); }";
    let hint = hint_on("a.cpp", past_the_end, ["", "9"], "");
    assert!(
        hint.contains("outside its array") && hint.contains("may not be the cause"),
        "{hint}"
    );

    let raised = "import sys, functools\nsys.setrecursionlimit(2000)\nCACHE\ndef f(n): return f(n + 1)\nf(0)";
    for (cache, words) in [
        ("", "deeper than that"),
        ("@functools.lru_cache(None)", "3.12 and 3.13"),
    ] {
        let hint = hint_on("a.py", &raised.replace("CACHE", cache), ["", "1"], "");
        assert!(
            hint.contains(words) && !hint.contains("raise that"),
            "{hint}"
        );
    }
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs g++"]
fn a_report_in_the_words_of_libcxx_is_read() {
    let reports = r#"#include <cstdio>
#include <cstdlib>
int main() {
#ifdef _LIBCPP_HARDENING_MODE
    fputs("vector.h:412: libc++ Hardening assertion __n < size() failed: vector[] index out of bounds\n", stderr);
    abort();
#endif
    puts("1");
}"#;
    let hint = hint_on("a.cpp", reports, ["", "1"], "");
    assert!(
        hint.contains("An index is outside its array") && !hint.contains("ABRT"),
        "{hint}"
    );
}

#[test]
#[ignore = "needs gcc and python3"]
fn each_row_of_a_table_has_its_cause_or_its_forecast() {
    let dir = folder(&[
        ("idle.c", &in_c(ATTACKS, "")),
        ("odd.py", "print(int(input()) % 3)"),
        ("right.c", &read(source("queens.c"))),
    ]);
    let mut command = nqueen();
    command
        .current_dir(&dir)
        .args(["judge", "idle.c", "odd.py", "right.c", "--max-n", "4"]);
    let causes = contains("01; `is_safe` is never called").and(contains("02; cause not known"));
    command
        .assert()
        .code(1)
        .stdout(causes.and(contains("no forecast for N=14")));
}
