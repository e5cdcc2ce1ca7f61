//! What the benchmarks of whole processes share.

use std::ffi::OsStr;
use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::Value;

pub const BINARY: &str = env!("CARGO_BIN_EXE_nqueen");

/// Returns the kit, with its cache under `target` and not in the user's own.
pub fn nqueen() -> Command {
    let mut command = Command::new(BINARY);
    command.env("NQUEEN_CACHE_DIR", env!("CARGO_TARGET_TMPDIR"));
    command
}

/// Has the judge measure `command` on one case in a new folder under `dir`. Returns that case's JSON.
pub fn measure(dir: &Path, [input, answer]: [&str; 2], command: &[impl AsRef<OsStr>]) -> Value {
    let cases = tempfile::tempdir_in(dir).unwrap();
    fs::write(cases.path().join("1.in"), input).unwrap();
    fs::write(cases.path().join("1.out"), answer).unwrap();
    let mut judge = nqueen();
    judge
        .args(["judge", "--json", "--time-limit", "600", "--cases"])
        .arg(cases.path());
    let output = judge.arg("--").args(command).output().unwrap();
    serde_json::from_slice::<Value>(&output.stdout).unwrap()["cases"][0].take()
}

pub fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}
