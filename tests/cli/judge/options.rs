//! Quick runs and short reports.

use super::{assert_verdict, each, folder, json, judge_actor, judge_solver};
use crate::common::{assert_refused, nqueen};
use crate::fixture::ACTOR;

#[test]
fn max_n_says_how_many_it_left_out() {
    let mut command = nqueen();
    let report = assert_verdict(
        command.args(["judge", "--solver", "simd", "--max-n", "12"]),
        "AC",
    );
    assert!(report.ends_with(
        "AC  passed so far; not tried: N=13-14  (12 of 12 passed; 2 left out, by --max-n)\n"
    ));
    assert_eq!(json(command.arg("--json"))["left_out"], 2);
    assert_eq!(
        json(nqueen().args(["judge", "--solver", "colour", "--json"]))["left_out"],
        0
    );
}

#[test]
fn max_n_leaves_out_only_inputs_that_are_one_number() {
    let dir = folder(&[
        ("a.in", "\u{feff}9\r\n"),
        ("a.out", ""),
        ("b.in", "9 9"),
        ("b.out", ""),
    ]);
    let report = json(&mut judge_actor(&dir, &["--max-n", "8", "--json"], &[]));
    assert_eq!(each(&report, "name"), ["b"]);
    let dir = folder(&[("a.in", "9"), ("a.out", "352")]);
    assert_refused(
        judge_solver(&dir).args(["--max-n", "8"]),
        "leaves out every case",
    );
}

#[test]
fn fail_fast_stops_at_the_first_failure() {
    let mut command = nqueen();
    command
        .args(["judge", "--fail-fast", "--"])
        .arg(&*ACTOR)
        .arg("print=1");
    let report = assert_verdict(&mut command, "WA");
    assert!(
        report.ends_with("(1 of 14 passed; 12 not run)\n"),
        "{report}"
    );
}

#[test]
fn only_the_first_failures_are_shown_in_full() {
    let report = assert_verdict(
        nqueen().args(["judge", "--"]).arg(&*ACTOR).arg("exit=7"),
        "RE",
    );
    assert_eq!(report.matches("    input").count(), 3);
    assert_eq!(report.matches("exit code 7\n").count(), 14);
}

#[test]
fn it_must_be_told_what_to_judge() {
    let package = folder(&[
        ("Cargo.toml", "[package]\nname = \"p\""),
        ("src/main.rs", "fn main() {}"),
    ]);
    assert_refused(
        nqueen().current_dir(&package).arg("judge"),
        "name what to judge",
    );
}
