//! `compare --base` on the kit itself.

use std::fs;
use std::path::{Path, PathBuf};

use assert_cmd::Command;
use predicates::prelude::*;
use predicates::str::contains;
use serde_json::Value;
use tempfile::TempDir;

use crate::common::{assert_refused, folder, json, nqueen, read, root, write};

/// A repository with the kit in a sub-folder, as in one of solutions.
struct Repository {
    outside: TempDir,
    kit: PathBuf,
}

impl Repository {
    fn of(files: impl IntoIterator<Item = (String, Vec<u8>)>) -> Self {
        let outside = folder(&[]);
        let kit = outside.path().join("solutions/9663 kit");
        for (name, bytes) in files {
            write(&kit, &name, bytes);
        }
        for line in ["init", "add .", "commit -m Start"] {
            git(kit.parent().unwrap(), line);
        }
        Self { outside, kit }
    }

    /// Makes a kit that builds in a second, since only how it is built matters.
    fn toy() -> Self {
        let manifest = "[package]\nname = \"nqueen\"\nversion = \"0.1.0\"\nedition = \"2021\"\n";
        let lock = "version = 3\n[[package]]\nname = \"nqueen\"\nversion = \"0.1.0\"\n";
        let main = read(crate::fixture::source("toy-kit.rs"));
        let files = [
            ("Cargo.toml", manifest),
            ("Cargo.lock", lock),
            ("src/main.rs", &main),
            (".gitignore", "target"),
            ("src/solver/first.rs", ""),
            ("src/solver/second.rs", ""),
        ];
        Self::of(files.map(|(name, text)| (name.to_owned(), text.into())))
    }

    fn edit(&self, file: &str, from: &str, to: &str) {
        let text = read(self.kit.join(file));
        assert!(text.contains(from));
        write(&self.kit, file, text.replace(from, to));
    }

    /// With this threshold no machine is noisy enough to change the answer.
    fn compare(&self, revision: &str, max_n: &str) -> Command {
        let mut command = nqueen();
        command.current_dir(self.kit.join("src"));
        command
            .env_remove("CARGO_TARGET_DIR")
            .env_remove("RUSTUP_TOOLCHAIN");
        command.args([
            "compare",
            "--threshold",
            "1000",
            "--max-n",
            max_n,
            "--base",
            revision,
        ]);
        command
    }

    fn head(&self) -> Command {
        self.compare("HEAD", "1")
    }
}

fn git(dir: &Path, line: &str) -> String {
    let mut git = Command::new("git");
    git.current_dir(dir).args([
        "-c",
        "user.name=test",
        "-c",
        "user.email=test@example.invalid",
        // The user's own settings must not ask for a key, or run a hook.
        "-c",
        "commit.gpgSign=false",
        "-c",
        "core.hooksPath=no-hooks",
    ]);
    let output = git
        .args(line.split(' '))
        .assert()
        .success()
        .get_output()
        .clone();
    String::from_utf8(output.stdout).unwrap()
}

fn solvers(report: &Value) -> Vec<[&str; 2]> {
    let solvers = report["solvers"].as_array().unwrap().iter();
    solvers
        .map(|one| ["solver", "verdict"].map(|field| one[field].as_str().unwrap()))
        .collect()
}

#[test]
#[ignore = "needs git, and builds the kit twice"]
fn a_mistake_in_any_solver_is_found_and_the_repository_left_alone() {
    let files = git(root(), "ls-files --cached --others --exclude-standard");
    let files = files
        .lines()
        .filter_map(|file| Some((file.to_owned(), fs::read(root().join(file)).ok()?)));
    let repository = Repository::of(files);
    let kit = &repository.kit;
    let unoptimised = "[profile.release]\nopt-level = 0\npackage.nqueen.opt-level = 0\n";
    write(repository.outside.path(), ".cargo/config.toml", unoptimised);
    repository.edit(
        "src/solver/bitmask.rs",
        "n.div_ceil(2)",
        "n.div_ceil(2) - usize::from(n == 11)",
    );
    write(kit, "staged.txt", "");
    git(kit, "add staged.txt");
    let state = || {
        [
            "status --porcelain",
            "diff",
            "for-each-ref",
            "worktree list",
        ]
        .map(|line| git(kit, line))
    };
    let before = state();
    let mut command = repository.compare("HEAD", "12");
    command
        .assert()
        .code(1)
        .stdout(contains("== bitmask\n11  WA"));
    let report = json(command.arg("--json"));
    assert_eq!(solvers(&report), [["simd", "AC"], ["bitmask", "WA"]]);
    assert_eq!(
        [&report["result"], &report["verdict"], &report["case"]],
        ["wrong", "WA", "11"]
    );
    assert_eq!(state(), before);
}

#[test]
#[ignore = "needs git"]
fn a_revision_is_named_as_in_git() {
    let toy = Repository::toy();
    toy.compare(":/Start", "1")
        .assert()
        .success()
        .stdout(contains("identical"));
    assert_refused(&mut toy.compare("nowhere", "1"), "cannot find the revision");
    assert_refused(
        toy.head().args(["--solver", "none"]),
        "it has first, second",
    );
}

#[test]
#[ignore = "needs git, and takes seconds"]
fn a_changed_bundle_must_compile_and_pass() {
    let toy = Repository::toy();
    for (from, to, verdict) in [
        ("print!(\\\"1", "print!(\\\"2", "WA"),
        ("fn main() {{", "fn mian() {{", "CE"),
    ] {
        toy.edit("src/main.rs", from, to);
        let report = json(toy.head().arg("--json"));
        assert_eq!(solvers(&report), [["first", verdict], ["second", verdict]]);
        assert_eq!(report["result"], "wrong");
    }
}

#[test]
#[cfg(target_arch = "x86_64")]
#[ignore = "needs git, and takes seconds"]
fn a_bundle_is_timed_too_where_the_kit_runs_on_other_vectors() {
    let toy = Repository::toy();
    let slowly = "for step in 0..400_000_000 {{ std::hint::black_box(step); }} print!(";
    toy.edit("src/main.rs", "print!(", slowly);
    let report = json(toy.head().arg("--json"));
    let is_avx512 = is_x86_feature_detected!("avx512vbmi2");
    assert_eq!(report["verdict"], "AC");
    match report["result"].as_str().unwrap() {
        "slower" => assert!(is_avx512),
        "within" | "faster" => assert!(!is_avx512),
        other => panic!("{other}"),
    }
    let notes = report["notes"].to_string();
    assert_eq!(notes.contains("both were timed"), is_avx512);
}

#[test]
#[ignore = "needs git, and takes seconds"]
fn a_new_solver_is_timed_against_the_old_default_but_may_be_slower() {
    const SLOW_THIRD: &str = r#"_ if std::env::args().any(|word| word == "third") => {
        (0..400_000_000).for_each(|step| drop(std::hint::black_box(step)));
        println!("{ANSWER}");
    }"#;
    let toy = Repository::toy();
    toy.edit("src/main.rs", "first, second", "first, second, third");
    write(&toy.kit, "src/solver/third.rs", "");
    let words = || {
        contains("== third")
            .and(contains("against OLD's default, first"))
            .and(contains("second").not())
    };
    toy.edit("src/main.rs", "        _ =>", &format!("{SLOW_THIRD} _ =>"));
    toy.head().assert().success().stdout(words());
    toy.head()
        .args(["--solver", "third"])
        .assert()
        .code(1)
        .stdout(words());
}

#[test]
#[ignore = "needs git"]
fn an_edit_that_no_bundle_holds_is_noticed() {
    let toy = Repository::toy();
    write(
        &toy.kit,
        "src/solver/mod.rs",
        "// A comment.\npub mod third;",
    );
    assert_eq!(solvers(&json(toy.head().arg("--json"))), [["first", "AC"]]);
    write(
        &toy.kit,
        "src/solver/vector/wide.rs",
        "const WIDTH: u8 = 8;",
    );
    let report = json(toy.head().arg("--json"));
    assert_eq!(solvers(&report), [["first", "AC"], ["second", "AC"]]);
    assert!(report["notes"].to_string().contains("wide.rs"));
}

#[test]
#[ignore = "needs git"]
fn old_shares_no_build_folder_with_new() {
    let toy = Repository::toy();
    toy.edit("src/main.rs", "ANSWER: u8 = 1", "ANSWER: u8 = 2");
    let shared = toy.outside.path().join("shared");
    for _ in 0..2 {
        toy.head()
            .env("CARGO_BUILD_BUILD_DIR", &shared)
            .assert()
            .code(1)
            .stdout(contains("01  WA"));
    }
    let mut cargo = Command::new("cargo");
    cargo
        .current_dir(&toy.kit)
        .env("CARGO_BUILD_BUILD_DIR", &shared)
        .env_remove("CARGO_TARGET_DIR");
    cargo
        .args(["run", "--release", "--quiet"])
        .assert()
        .stdout("2\n");
}

#[test]
#[ignore = "needs git, and takes seconds"]
fn a_config_outside_reaches_both_and_an_edited_one_only_new() {
    let toy = Repository::toy();
    let config = |level| format!("[profile.release]\nopt-level = {level}\n");
    write(toy.outside.path(), ".cargo/config.toml", config(0));
    toy.head().assert().success().stdout(contains("identical"));
    write(&toy.kit, ".cargo/config.toml", config(1));
    toy.head()
        .assert()
        .success()
        .stdout(contains("different Cargo configs").and(contains("identical").not()));
    write(&toy.kit, ".gitignore", "target\n.cargo");
    toy.head().assert().success().stdout(contains("identical"));
}

#[test]
#[cfg(unix)]
#[ignore = "needs git and rustup"]
fn a_rustup_override_reaches_both() {
    let toy = Repository::toy();
    let sysroot = Command::new("rustc")
        .args(["--print", "sysroot"])
        .unwrap()
        .stdout;
    let sysroot = String::from_utf8(sysroot).unwrap();
    // A home of its own, with no default toolchain: only the override can build anything.
    let home = toy.outside.path().join("rustup");
    for arguments in [
        &["toolchain", "link", "mine", sysroot.trim()][..],
        &["override", "set", "mine"],
    ] {
        let mut rustup = Command::new("rustup");
        rustup
            .current_dir(&toy.kit)
            .env("RUSTUP_HOME", &home)
            .env_remove("RUSTUP_TOOLCHAIN");
        rustup.args(arguments).assert().success();
    }
    toy.head()
        .env("RUSTUP_HOME", &home)
        .assert()
        .success()
        .stdout(contains("identical"));
}

#[test]
#[ignore = "needs git"]
fn a_stale_lock_file_is_a_fault_and_a_compile_error_is_wrong() {
    let toy = Repository::toy();
    toy.edit("src/main.rs", "ANSWER: u8", "ANSWER: oops");
    toy.head().assert().code(1).stdout(contains("NEW gets CE"));
    toy.edit("Cargo.toml", "0.1.0", "0.2.0");
    assert_refused(&mut toy.head(), "run `cargo build`");
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs git"]
fn waiting_for_the_lock_does_not_hold_up_an_interruption() {
    use rustix::process::{kill_process, Pid, Signal};

    let toy = Repository::toy();
    let lock = fs::File::open(write(&toy.kit, "target/compare/lock", "")).unwrap();
    lock.lock().unwrap();
    let mut command = std::process::Command::new(crate::common::BINARY);
    command.current_dir(&toy.kit).env_remove("CARGO_TARGET_DIR");
    let mut compare = command.args(["compare", "--base", "HEAD"]).spawn().unwrap();
    let waiter = format!(" {} ", compare.id());
    crate::common::wait_until(|| {
        read("/proc/locks")
            .lines()
            .any(|line| line.contains("->") && line.contains(&waiter))
    });
    kill_process(Pid::from_child(&compare), Signal::TERM).unwrap();
    crate::common::wait_until(|| compare.try_wait().unwrap().is_some());
    assert_eq!(compare.wait().unwrap().code(), None);
}
