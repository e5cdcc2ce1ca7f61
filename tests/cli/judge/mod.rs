//! `nqueen judge`.

mod cases;
mod checker;
#[cfg(unix)]
mod environment;
mod languages;
mod limits;
mod options;
mod other_problems;
#[cfg(target_os = "linux")]
mod processes;
mod several;
#[cfg(target_os = "linux")]
mod signals;
mod sources;
#[cfg(target_os = "linux")]
mod surroundings;
mod verdicts;

use assert_cmd::Command;
use serde_json::Value;
use tempfile::TempDir;

use crate::common::{folder, json, nqueen, write};
use crate::fixture::ACTOR;

fn sample() -> TempDir {
    folder(&[("1.in", "8\n"), ("1.out", "92\n")])
}

/// `nqueen judge` on the cases in `dir`.
fn judge(dir: &TempDir) -> Command {
    let mut command = nqueen();
    command.arg("judge").arg("--cases").arg(dir.path());
    command
}

/// The same, of the kit's own solver.
fn judge_solver(dir: &TempDir) -> Command {
    let mut command = judge(dir);
    command.args(["--solver", "simd"]);
    command
}

/// The same, of the actor following `script`.
fn judge_actor(dir: &TempDir, options: &[&str], script: &[&str]) -> Command {
    let mut command = judge(dir);
    command.args(options).arg("--").arg(&*ACTOR).args(script);
    command
}

/// Asserts the overall verdict and the exit code that goes with it, and returns the report.
#[track_caller]
fn assert_verdict(command: &mut Command, verdict: &str) -> String {
    let assert = command.assert().code(i32::from(verdict != "AC"));
    let report = String::from_utf8(assert.get_output().stdout.clone()).unwrap();
    assert!(
        report
            .lines()
            .last()
            .unwrap()
            .starts_with(&format!("{verdict}  ")),
        "{report}"
    );
    report
}

/// Asserts the verdict of the actor on the sample, and that the report holds `words`.
#[track_caller]
fn assert_script(options: &[&str], script: &[&str], verdict: &str, words: &[&str]) -> String {
    let report = assert_verdict(&mut judge_actor(&sample(), options, script), verdict);
    for word in words {
        assert!(report.contains(word), "no {word:?} in:\n{report}");
    }
    report
}

/// `nqueen judge` of a source with that name and text, on the cases in `dir`.
fn judge_source(dir: &TempDir, name: &str, text: impl AsRef<[u8]>) -> Command {
    let mut command = judge(dir);
    command.arg(write(dir.path(), name, text));
    command
}

/// One field of every case in a JSON report.
fn each<'a>(report: &'a Value, field: &str) -> Vec<&'a Value> {
    report["cases"]
        .as_array()
        .unwrap()
        .iter()
        .map(|case| &case[field])
        .collect()
}
