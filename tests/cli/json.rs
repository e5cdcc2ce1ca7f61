//! The JSON has just the fields that the manual's tables name.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::common::{folder, json, nqueen, read, root, BINARY};
use crate::fixture::ACTOR;

/// The fields that a table names in each row. In a row's last column, they are those of its value.
fn table(page: &str, heading: &str) -> Vec<[BTreeSet<String>; 2]> {
    let page = read(root().join("docs").join(page));
    let (_, rest) = page.split_once(heading).unwrap();
    let row = |line: &str| {
        [1, 2].map(|column| {
            let code = line
                .split('|')
                .nth(column)
                .unwrap()
                .split('`')
                .skip(1)
                .step_by(2);
            let is_a_field = |word: &&str| *word != "null" && !word.starts_with(['"', '-']);
            code.filter(is_a_field).map(String::from).collect()
        })
    };
    rest.lines()
        .skip(2)
        .take_while(|line| line.starts_with('|'))
        .map(row)
        .collect()
}

fn keys(object: &Value) -> BTreeSet<String> {
    object.as_object().unwrap().keys().cloned().collect()
}

#[test]
fn judge_has_the_fields_of_the_reference() {
    let table = table("reference.md", "| field | value |");
    let inside = |field| &table.iter().find(|row| row[0].contains(field)).unwrap()[1];
    let dir = folder(&[("a.rs", "mod b; fn main() { print!(\"1\") }"), ("b.rs", "")]);
    let report = json(
        nqueen()
            .current_dir(&dir)
            .args(["judge", "a.rs", "--max-n", "1", "--json"]),
    );
    assert_eq!(
        keys(&report),
        table.iter().flat_map(|row| row[0].clone()).collect()
    );
    assert_eq!(&keys(&report["mended"]), inside("mended"));
    assert_eq!(&keys(&report["mended"]["cases"][0]), inside("cases"));

    #[cfg(target_os = "linux")]
    {
        let report = json(&mut crate::advice::burning([0, 20, 100], "--json"));
        assert_eq!(&keys(&report["forecast"]), inside("forecast"));
    }
}

#[test]
fn compare_has_the_fields_of_the_manual() {
    let table = table("optimising.md", "| JSON field | when |");
    let [always, if_timed] = [0, 1].map(|row| &table[row][0]);
    let compare =
        |new: &str| json(nqueen().args(["compare", BINARY, new, "--max-n", "1", "--json"]));
    assert_eq!(&keys(&compare(ACTOR.to_str().unwrap())), always);
    let timed = compare(BINARY);
    assert_eq!(keys(&timed["old"]), keys(&timed["new"]));
    assert_eq!(&keys(&timed) | &keys(&timed["old"]), always | if_timed);
}
