//! `compare --base REV PROGRAM`: OLD is all from the revision, or the comparison is refused.

use std::path::Path;

use assert_cmd::Command;
use tempfile::TempDir;

use crate::common::{assert_refused, assert_says, folder, run, script, write, BINARY};

fn git(dir: impl AsRef<Path>, line: &str) -> Command {
    let mut command = Command::new("git");
    for setting in [
        "user.name=a",
        "user.email=a@example.com",
        "protocol.file.allow=always",
    ] {
        command.args(["-c", setting]);
    }
    command.current_dir(dir).args(line.split(' '));
    command
}

fn commit(dir: &Path) {
    for line in ["init -q", "add -A", "commit -qm a"] {
        git(dir, line).assert().success();
    }
}

/// A folder with the case `cases`, whose input has no answer.
fn desk() -> TempDir {
    folder(&[("cases/1.in", "1")])
}

/// Writes a library with that `value`, in the folder `name`.
fn library(dir: &Path, name: &str, value: u32) {
    write(
        dir,
        &format!("{name}/Cargo.toml"),
        "[package]\nname = \"algo\"\nedition = \"2021\"",
    );
    write(
        dir,
        &format!("{name}/src/lib.rs"),
        format!("pub const V: u32 = {value};"),
    );
}

/// Writes a binary in `dir` that prints the value of the library at `path`.
fn binary(dir: &Path, path: &str) {
    let manifest = format!(
        "[package]\nname = \"app\"\nedition = \"2021\"\n[dependencies]\nalgo.path = \"{path}\""
    );
    write(dir, "Cargo.toml", manifest);
    write(
        dir,
        "src/main.rs",
        "fn main() { println!(\"{}\", algo::V) }",
    );
}

fn compare(dir: &Path, program: &str) -> Command {
    run(
        &dir,
        &format!("compare --base HEAD {program} --cases ../cases"),
    )
}

#[test]
#[ignore = "needs git"]
fn a_library_comes_from_the_revision_unless_it_is_outside_git() {
    let dir = desk();
    let [absolute, beside, outer] =
        ["absolute", "beside", "outer"].map(|name| dir.path().join(name));
    library(&absolute, "algo", 1);
    binary(
        &absolute.join("app"),
        absolute.join("algo").to_str().unwrap(),
    );
    commit(&absolute);
    library(&absolute, "algo", 2);
    assert_says(&mut compare(&absolute, "app"), 1, &["expected  1"]);

    library(dir.path(), "algo", 1);
    commit(&dir.path().join("algo"));
    binary(&beside, "../algo");
    commit(&beside);
    assert_says(
        &mut compare(&beside, "."),
        0,
        &["outside this git repository, so it is the same on both sides"],
    );

    binary(&outer, "algo");
    commit(&outer);
    git(&outer, "submodule -q add ../algo algo")
        .assert()
        .success();
    commit(&outer);
    library(&outer, "algo", 2);
    commit(&outer.join("algo"));
    assert_says(&mut compare(&outer, "."), 1, &["expected  1"]);
}

#[test]
#[ignore = "needs git and gcc"]
fn a_changed_file_that_old_would_read_from_today_is_refused() {
    let dir = desk();
    let top = dir.path().join("top");
    let header = write(&top, "lib/value.h", "#define V \"1\"");
    let main = "#include <stdio.h>\nint main(void) { puts(V); return 0; }";
    write(&top, "by-flag.c", format!("#include <value.h>\n{main}"));
    write(&top, "by-name.c", format!("#include {header:?}\n{main}"));
    write(
        &top,
        "by-path.rs",
        format!(
            "#[path = {:?}] mod m; fn main() {{}}",
            write(&top, "m.rs", "")
        ),
    );
    script(&top, "wrapper", &format!("#!/bin/sh\ncat {header:?}"));
    commit(&top);
    let by_flag = format!("by-flag.c --build-flags=-I{}/lib", top.display());
    let programs = [&by_flag, "by-name.c", "by-path.rs", "./wrapper"];
    write(&top, "lib/unread.h", "");
    for program in &programs[..2] {
        assert_says(&mut compare(&top, program), 0, &["identical"]);
    }
    write(&top, "lib/value.h", "#define V \"2\"");
    write(&top, "m.rs", "// It has changed.");
    for program in programs {
        assert_refused(
            &mut compare(&top, program),
            "has changed since \"HEAD\", and OLD may read today's",
        );
    }
}

#[test]
#[ignore = "needs git and python3"]
fn the_hook_of_a_linked_worktree_compares_the_right_file() {
    let dir = desk();
    let (top, linked) = (dir.path().join("top"), dir.path().join("linked"));
    write(&top, "main.py", "print(2)");
    write(&top, "p/main.py", "print(1)");
    commit(&top);
    git(&top, "worktree add -q ../linked").assert().success();
    let hook = format!("#!/bin/sh\nexec '{BINARY}' compare --base HEAD p/main.py --cases ../cases");
    script(&top, ".git/hooks/pre-commit", &hook);
    write(&linked, "p/main.py", "print(2)");
    assert_says(&mut git(&linked, "commit -am b"), 1, &["NEW gets WA"]);
}

#[test]
#[ignore = "needs git and python3"]
fn a_partial_clone_fetches_only_what_the_program_reads() {
    let dir = desk();
    let (origin, clone) = (dir.path().join("origin"), dir.path().join("clone"));
    for value in [1, 2] {
        library(&origin, "algo", value);
        binary(&origin.join("app"), "../algo");
        write(&origin, "app/main.py", format!("print({value})"));
        write(&origin, "app/src/unused.rs", format!("// {value}"));
        write(&origin, "other/big.txt", format!("{value}"));
        commit(&origin);
    }
    git(&origin, "config uploadpack.allowFilter true")
        .assert()
        .success();
    git(
        &dir,
        &format!(
            "clone -q --filter=blob:none file://{} clone",
            origin.display()
        ),
    )
    .assert()
    .success();
    let missing = || {
        let listing = git(&clone, "rev-list --objects --missing=print HEAD")
            .output()
            .unwrap();
        listing.stdout.iter().filter(|&&byte| byte == b'?').count()
    };
    for (program, left) in [("app/main.py", 3), ("app", 2)] {
        let line = format!("compare --base HEAD~ {program} --cases ../cases");
        assert_says(&mut run(&clone, &line), 1, &["expected  1"]);
        assert_eq!(missing(), left);
    }
}
