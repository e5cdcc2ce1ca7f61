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
    assert_eq!(rows(&[BINARY, BINARY], 0).len(), 3);
    let table = rows(&[silent, BINARY], 1);
    assert!(
        table[1].contains("  WA  ") && table[1].ends_with("first fails case 1"),
        "{table:?}"
    );
    assert!(
        table[2].starts_with(BINARY) && table[2].contains("  AC  "),
        "{table:?}"
    );
    assert!(rows(&["missing.rs", BINARY], 2)[1].contains("not judged: cannot read"));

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
