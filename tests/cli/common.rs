//! What the end-to-end tests share.

use std::fs;
use std::path::{Path, PathBuf};

use assert_cmd::Command;
use predicates::prelude::*;

pub const BINARY: &str = env!("CARGO_BIN_EXE_nqueen");

/// The binary under test. `NQUEEN_TEST_RUNNER` names an emulator to start it with.
pub fn nqueen() -> Command {
    let mut command = match std::env::var("NQUEEN_TEST_RUNNER") {
        Ok(runner) => {
            let mut words = runner.split_whitespace();
            let mut command = Command::new(words.next().unwrap());
            command.args(words).arg(BINARY);
            command
        }
        Err(_) => Command::new(BINARY),
    };
    command.env_remove("CLICOLOR_FORCE");
    command
}

/// Runs `nqueen` with the words of `line`, which must succeed quietly, and returns its stdout.
pub fn stdout(line: &str) -> String {
    let assert = nqueen().args(line.split(' ')).assert().success().stderr("");
    String::from_utf8(assert.get_output().stdout.clone()).unwrap()
}

/// Asserts exit 2, nothing on stdout, and a message that holds `cause`.
#[track_caller]
pub fn assert_refused(command: &mut Command, cause: &str) {
    let message = predicate::str::starts_with("error: ").and(predicate::str::contains(cause));
    command.assert().code(2).stdout("").stderr(message);
}

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// A text file, with the line ends of a Windows checkout undone.
pub fn read(path: impl AsRef<Path>) -> String {
    fs::read_to_string(path).unwrap().replace("\r\n", "\n")
}

/// Writes `name` under `dir`, making the folders on the way.
pub fn write(dir: &Path, name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
    let path = dir.join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(&path, contents).unwrap();
    path
}

/// Every `X.in` in `dir`. Panics if there is none, or if a file lacks its partner.
pub fn inputs(dir: &Path) -> Vec<PathBuf> {
    let mut inputs = Vec::new();
    for entry in fs::read_dir(dir).unwrap() {
        let path = entry.unwrap().path();
        let partner = match path.extension().and_then(|extension| extension.to_str()) {
            Some("in") => "out",
            Some("out") => "in",
            _ => continue,
        };
        assert!(
            path.with_extension(partner).is_file(),
            "{path:?} has no .{partner} partner"
        );
        if partner == "out" {
            inputs.push(path);
        }
    }
    assert!(!inputs.is_empty(), "no test cases in {dir:?}");
    inputs.sort();
    inputs
}

/// Asserts that `command` answers every pair in `dir`, with nothing on stderr.
pub fn assert_passes(dir: &Path, command: &mut Command) {
    for input in inputs(dir) {
        command
            .write_stdin(fs::read(&input).unwrap())
            .assert()
            .append_context("case", input.display().to_string())
            .success()
            .stdout(predicate::str::diff(
                read(input.with_extension("out")).trim_end().to_owned() + "\n",
            ))
            .stderr(predicate::str::is_empty());
    }
}
