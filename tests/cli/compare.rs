//! `nqueen compare`. How well it tells close programs apart is for `benches/tools.rs` to show.

use std::fs;
use std::path::Path;

use assert_cmd::Command;
use predicates::prelude::*;
use predicates::str::contains;
use serde_json::Value;
use tempfile::tempdir;

use crate::common::{assert_refused, nqueen, read, root, stdout, write, BINARY};

fn compare(old: impl AsRef<Path>, new: impl AsRef<Path>) -> Command {
    let mut command = nqueen();
    command.arg("compare").args([old.as_ref(), new.as_ref()]);
    command
}

/// The bitmask solver's bundle, with `count` replaced by an expression of `n` and `real(n)`.
fn variant(dir: &Path, expression: &str) -> std::path::PathBuf {
    let count =
        format!("use bitmask::count as real;\nfn count(n: usize) -> u64 {{ {expression} }}");
    write(
        dir,
        "variant.rs",
        stdout("bundle --solver bitmask").replace("use bitmask::count;", &count),
    )
}

#[test]
fn a_right_program_is_timed_and_reported() {
    // With this threshold no machine is noisy enough to change the answer.
    let options = ["-n", "8", "--threshold", "1000"];
    let words = contains("N=8")
        .and(contains("OLD  median"))
        .and(contains("95% interval"));
    compare(BINARY, BINARY)
        .args(options)
        .assert()
        .success()
        .stdout(words)
        .stderr("");

    let assert = compare(BINARY, BINARY)
        .args(options)
        .arg("--json")
        .assert()
        .success();
    let report: Value = serde_json::from_slice(&assert.get_output().stdout).unwrap();
    let number = |pointer| report.pointer(pointer).unwrap().as_f64().unwrap();
    assert!(number("/interval/0") <= number("/ratio") && number("/ratio") <= number("/interval/1"));
    assert!(
        number("/pairs") >= 8.0 && number("/old/median_ms") > 0.0 && number("/new/median_ms") > 0.0
    );
    assert_eq!(report["verdict"], "AC");
}

#[test]
fn the_sides_are_not_mixed_up() {
    let dir = tempdir().unwrap();
    // At N=1 it also counts N=14: far more work than a whole run of the other side.
    let padded = variant(
        dir.path(),
        "if n == 1 { real(std::hint::black_box(14)).min(1) } else { real(n) }",
    );
    compare(BINARY, &padded)
        .args(["-n", "1"])
        .assert()
        .code(1)
        .stdout(contains("slower"));
    compare(&padded, BINARY)
        .args(["-n", "1"])
        .assert()
        .code(0)
        .stdout(contains("faster"));
}

#[test]
fn wrong_is_exit_1_for_new_and_exit_2_for_old() {
    let dir = tempdir().unwrap();
    let wrong = variant(dir.path(), "real(n) + u64::from(n == 9)");
    compare(BINARY, &wrong)
        .args(["-n", "4"])
        .assert()
        .code(1)
        .stdout(contains("09  WA"));
    assert_refused(&mut compare(&wrong, BINARY), "OLD fails a case");

    let broken = write(dir.path(), "broken.rs", "fn main() { oops }");
    compare(BINARY, &broken)
        .arg("--json")
        .assert()
        .code(1)
        .stdout(contains(r#""verdict":"CE""#));
    compare(&broken, BINARY)
        .assert()
        .code(2)
        .stderr(contains("OLD does not compile"));
}

#[test]
fn every_timed_answer_is_checked() {
    let dir = tempdir().unwrap();
    let right_once =
        r#"if std::fs::File::create_new(n.to_string()).is_ok() { real(n) } else { 0 }"#;
    let mut command = compare(BINARY, variant(dir.path(), right_once));
    command
        .args(["-n", "8"])
        .assert()
        .code(1)
        .stdout(contains("08  WA"));
}

#[test]
fn bad_usage_is_refused() {
    let empty = tempdir().unwrap();
    for (arguments, cause) in [
        ("compare", "required"),
        ("compare a", "<NEW>"),
        ("compare a b --base HEAD", "cannot be used with"),
        ("compare a b --solver simd", "cannot be used with"),
        ("compare a b -n 15", "1 to 14"),
        ("compare a b --threshold -1", "0 to 1000"),
        ("compare a b", "cannot read the program a"),
        ("compare --base HEAD", "needs a checkout of nqueen"),
    ] {
        assert_refused(
            nqueen().current_dir(&empty).args(arguments.split(' ')),
            cause,
        );
    }
}

#[test]
#[ignore = "needs git, and makes release builds of the kit"]
fn base_finds_an_uncommitted_mistake_and_leaves_the_repository_alone() {
    let scratch = tempdir().unwrap();
    let git = |dir: &Path, line: &str| {
        let mut git = Command::new("git");
        git.current_dir(dir).args([
            "-c",
            "user.name=test",
            "-c",
            "user.email=test@example.invalid",
        ]);
        String::from_utf8(
            git.args(line.split(' '))
                .assert()
                .success()
                .get_output()
                .stdout
                .clone(),
        )
        .unwrap()
    };
    // In a subfolder, as in a repository of solutions.
    let kit = scratch.path().join("9663 kit");
    for file in git(root(), "ls-files --cached --others --exclude-standard").lines() {
        write(&kit, file, fs::read(root().join(file)).unwrap());
    }
    for line in ["init", "add .", "commit -m Start"] {
        git(scratch.path(), line);
    }
    let base = |revision| {
        let mut command = nqueen();
        command
            .current_dir(kit.join("src"))
            .env_remove("CARGO_TARGET_DIR");
        command.args([
            "compare",
            "--solver",
            "bitmask",
            "-n",
            "8",
            "--threshold",
            "1000",
            "--base",
            revision,
        ]);
        command
    };

    let solver = read(kit.join("src/solver/bitmask.rs"));
    write(
        &kit,
        "src/solver/bitmask.rs",
        solver.replace("n.div_ceil(2)", "n / 2"),
    );
    write(&kit, "staged.txt", "");
    git(&kit, "add staged.txt");
    let state = || {
        [
            "status --porcelain",
            "diff",
            "for-each-ref",
            "worktree list",
        ]
        .map(|line| git(&kit, line))
    };
    let before = state();
    base("HEAD").assert().code(1).stdout(contains("01  WA"));
    assert_eq!(state(), before);
    assert_refused(&mut base("nowhere"), "cannot find the revision");

    // Only the kept executable is needed from now on.
    let scaffolding = kit.join("target/compare/release");
    fs::remove_dir_all(&scaffolding).unwrap();
    write(&kit, "src/solver/bitmask.rs", solver);
    base("HEAD").assert().success();
    assert!(!scaffolding.exists());
}
