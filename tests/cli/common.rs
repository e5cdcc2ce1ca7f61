//! What the end-to-end tests share.

use std::fs;
use std::path::{Path, PathBuf};

use assert_cmd::Command;
use predicates::prelude::*;
use serde_json::Value;
use tempfile::{tempdir, TempDir};

pub const BINARY: &str = env!("CARGO_BIN_EXE_nqueen");

/// The binary under test. `NQUEEN_TEST_KIT` is a command to test in its place, as under an emulator.
/// Its cache is under `target`, and never the user's own.
pub fn nqueen() -> Command {
    let mut command = match std::env::var("NQUEEN_TEST_KIT") {
        Ok(line) => {
            let mut words = line.split_whitespace();
            let mut command = Command::new(words.next().unwrap());
            command.args(words);
            command
        }
        Err(_) => Command::new(BINARY),
    };
    command
        .env_remove("CLICOLOR_FORCE")
        .env("LC_ALL", "C.UTF-8")
        .env("NQUEEN_CACHE_DIR", env!("CARGO_TARGET_TMPDIR"));
    command
}

/// Runs `nqueen` with the words of `line`, which must succeed quietly, and returns its stdout.
pub fn stdout(line: &str) -> String {
    let assert = nqueen().args(line.split(' ')).assert().success().stderr("");
    String::from_utf8(assert.get_output().stdout.clone()).unwrap()
}

/// Returns `nqueen` with the words of `line`, to run in `dir`.
pub fn run(dir: &impl AsRef<Path>, line: &str) -> Command {
    let mut command = nqueen();
    command.current_dir(dir).args(line.split(' '));
    command
}

/// Asserts the exit `code`, and that stdout and stderr together hold each of `words`. Returns them.
#[track_caller]
pub fn assert_says(command: &mut Command, code: i32, words: &[&str]) -> String {
    let output = command.assert().code(code).get_output().clone();
    let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    for word in words {
        assert!(text.contains(word), "{word:?} is not in:\n{text}");
    }
    text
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

/// A folder that holds `files`.
pub fn folder(files: &[(&str, &str)]) -> TempDir {
    let dir = tempdir().unwrap();
    for (name, text) in files {
        write(dir.path(), name, text);
    }
    dir
}

pub fn json(command: &mut Command) -> Value {
    serde_json::from_slice(&command.output().unwrap().stdout).unwrap()
}

/// Writes a file that may be run. It is `cp` that writes it: a file that this process has open
/// for writing cannot be run while any test forks.
#[cfg(unix)]
pub fn script(dir: &Path, name: &str, text: &str) -> PathBuf {
    use std::os::unix::fs::PermissionsExt;
    let (draft, path) = (write(dir, &format!("{name}.draft"), text), dir.join(name));
    Command::new("cp").args([&draft, &path]).assert().success();
    fs::set_permissions(&path, fs::Permissions::from_mode(0o755)).unwrap();
    path
}

/// Returns a `PATH` on which the programs in `dir` come before the usual ones.
#[cfg(unix)]
pub fn path_starting_with(dir: &Path) -> String {
    format!("{}:{}", dir.display(), std::env::var("PATH").unwrap())
}

/// Returns once `event` has happened. Only a test that fails waits long.
#[cfg(target_os = "linux")]
#[track_caller]
pub fn wait_until(mut event: impl FnMut() -> bool) {
    let start = std::time::Instant::now();
    while !event() {
        assert!(start.elapsed().as_secs() < 60, "it never happened");
        std::thread::sleep(std::time::Duration::from_millis(2));
    }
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
