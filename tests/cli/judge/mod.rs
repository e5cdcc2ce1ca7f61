//! `nqueen judge`.

mod cases;
mod languages;
mod mistakes;
#[cfg(unix)]
mod processes;
mod verdicts;

use assert_cmd::Command;
use serde_json::Value;
use tempfile::{tempdir, TempDir};

use crate::common::{nqueen, write};
use crate::fixture::ACTOR;

/// A folder that holds `files`.
fn folder(files: &[(&str, &str)]) -> TempDir {
    let dir = tempdir().unwrap();
    for (name, text) in files {
        write(dir.path(), name, text);
    }
    dir
}

fn sample() -> TempDir {
    folder(&[("1.in", "8\n"), ("1.out", "92\n")])
}

/// `nqueen judge` on the cases in `dir`.
fn judge(dir: &TempDir) -> Command {
    let mut command = nqueen();
    command.arg("judge").arg("--cases").arg(dir.path());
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

fn json(command: &mut Command) -> Value {
    serde_json::from_slice(&command.output().unwrap().stdout).unwrap()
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
