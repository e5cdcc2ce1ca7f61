//! Several programs at once.

use serde_json::Value;

use super::{judge, sample};
use crate::common::BINARY;
use crate::fixture::ACTOR;

#[test]
fn each_gets_a_row_and_the_largest_exit_code_counts() {
    let (dir, silent) = (sample(), ACTOR.to_str().unwrap());
    let rows = |arguments: &[&str], code| {
        let output = judge(&dir)
            .args(arguments)
            .assert()
            .code(code)
            .get_output()
            .clone();
        Vec::from_iter(
            String::from_utf8(output.stdout)
                .unwrap()
                .lines()
                .map(String::from),
        )
    };
    assert_eq!(
        rows(&[BINARY, BINARY], 0)
            .iter()
            .filter(|row| row.contains("  AC  "))
            .count(),
        2
    );
    let table = rows(&[silent, BINARY], 1).join("\n");
    let places = [silent, "  WA  ", "first fails case 1", BINARY, "  AC  "]
        .map(|text| table.find(text).unwrap());
    assert!(places.is_sorted(), "{table}");
    let table = rows(&["missing.rs", BINARY], 2).join("\n");
    assert!(
        table.contains("  not judged:") && table.contains("cannot read the program missing.rs"),
        "{table}"
    );

    let lines = rows(&["--json", "missing.rs", silent, BINARY], 2);
    let objects = Vec::from_iter(
        lines
            .iter()
            .map(|line| serde_json::from_str::<Value>(line).unwrap()),
    );
    assert!(objects[0]["program"] == "missing.rs" && objects[0]["error"].is_string());
    assert_eq!(
        [&objects[1]["verdict"], &objects[2]["verdict"]],
        ["WA", "AC"]
    );
    assert!(!rows(&["--json", BINARY], 0)[0].contains("program"));
}

#[test]
fn the_table_has_a_header_and_the_reason_for_a_ce_and_fits_80_columns() {
    let (right, long) = (
        "fn main() { print!(\"92\") }",
        "students/김철수/week-03/solution.rs",
    );
    let dir = crate::common::folder(&[
        ("a.rs", "fn main() { oops }"),
        (long, right),
        ("1.in", "8"),
        ("1.out", "92"),
    ]);
    let mut command = crate::common::nqueen();
    command
        .current_dir(&dir)
        .args(["judge", "--cases", ".", "a.rs", long]);
    let table = String::from_utf8(command.output().unwrap().stdout).unwrap();
    let words = Vec::from_iter(table.split_whitespace()).join(" ");
    for part in [
        "program language verdict passed time memory a.rs Rust CE 0/1 - - ",
        "cannot find value `oops`",
        &format!("{long} Rust AC 1/1"),
    ] {
        assert!(words.contains(part), "{table}");
    }
    assert!(
        table
            .lines()
            .all(|line| unicode_width::UnicodeWidthStr::width(line) <= 80),
        "{table}"
    );
}
