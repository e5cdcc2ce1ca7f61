//! The cache of what a problem's helpers build. A stale entry would be a false verdict.
#![cfg(unix)]

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;

use assert_cmd::Command;
use tempfile::TempDir;
use walkdir::WalkDir;

use crate::common::{
    assert_refused, assert_says, folder, path_starting_with, read, run, script, write,
};
use crate::fixture::ACTOR;

/// A problem whose reference is in C and prints `ANSWER`, with a cache and a compiler of its own.
struct Desk(TempDir);

impl Desk {
    fn new() -> Self {
        let reference = "#include <stdio.h>\n#include \"outer.h\"\nint main(void) { printf(\"%d\", ANSWER + MORE); return 0; }";
        let desk = Self(folder(&[
            ("p/correct.c", reference),
            ("p/1.in", "0"),
            ("third_party/testlib/outer.h", "#include \"deep/inner.h\""),
            ("third_party/testlib/deep/inner.h", "#define ANSWER 1"),
            ("builds", ""),
        ]));
        desk.install_gcc(0);
        desk
    }

    /// Puts a gcc on the path that defines `MORE`, and notes each build.
    fn install_gcc(&self, more: u32) {
        let (log, real) = (self.path("builds"), which::which("gcc").unwrap());
        let (log, real) = (log.display(), real.display());
        let text =
            format!("#!/bin/sh\n[ $1 = -E ] || echo >>{log}\nexec {real} -DMORE={more} \"$@\"");
        script(self.0.path(), "gcc", &text);
        self.turn_back("gcc");
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// Changes a file, and leaves its size and its date as they were.
    fn edit(&self, name: &str, from: &str, to: &str) {
        write(self.0.path(), name, read(self.path(name)).replace(from, to));
        self.turn_back(name);
    }

    fn turn_back(&self, name: &str) {
        Command::new("touch")
            .args(["-t", "200001010000"])
            .arg(self.path(name))
            .assert()
            .success();
    }

    /// Judges a program that prints `answer`.
    fn judge(&self, answer: u32) -> Command {
        self.judge_with("--fail-fast", answer)
    }

    fn judge_with(&self, options: &str, answer: u32) -> Command {
        let mut command = run(&self.0, &format!("judge --problem p {options} --"));
        command.arg(&*ACTOR).arg(format!("print={answer}"));
        command
            .env("NQUEEN_CACHE_DIR", self.path("cache"))
            .env("PATH", path_starting_with(self.0.path()));
        command
    }

    /// Asserts that `answer` is accepted, and returns how many builds that took.
    #[track_caller]
    fn builds_to_accept(&self, answer: u32) -> usize {
        write(self.0.path(), "builds", "");
        self.judge(answer).assert().success().stderr("");
        read(self.path("builds")).len()
    }

    fn cached(&self, name: &str) -> PathBuf {
        let mut files = WalkDir::new(self.path("cache")).into_iter().flatten();
        files
            .find(|file| file.file_name() == name)
            .unwrap()
            .into_path()
    }
}

#[test]
#[ignore = "needs gcc"]
fn a_helper_is_built_again_just_when_something_that_it_is_made_of_has_changed() {
    let desk = Desk::new();
    let (source, header) = ("p/correct.c", "third_party/testlib/deep/inner.h");
    desk.turn_back(source);
    desk.turn_back(header);
    assert_eq!([desk.builds_to_accept(1), desk.builds_to_accept(1)], [1, 0]);
    desk.edit(header, "1", "2");
    assert_eq!(desk.builds_to_accept(2), 1);
    desk.install_gcc(1);
    assert_eq!(desk.builds_to_accept(3), 1);
    desk.edit(source, "+", "*");
    assert_eq!(desk.builds_to_accept(2), 1);
    // A new header hides the one that was read before.
    write(desk.0.path(), "p/outer.h", "#define ANSWER 5");
    assert_eq!([desk.builds_to_accept(5), desk.builds_to_accept(5)], [1, 0]);
    // The build with the sanitizers has other flags, and so an entry of its own.
    desk.judge(6).assert().code(1);
    assert_eq!(read(desk.path("builds")).len(), 1);
    // A header that a macro names cannot be followed, so nothing is kept.
    write(
        desk.0.path(),
        "p/outer.h",
        "#define NAME \"deep/inner.h\"\n#include NAME",
    );
    assert_eq!([desk.builds_to_accept(2), desk.builds_to_accept(2)], [1, 1]);
}

#[test]
#[ignore = "needs gcc and python3"]
fn generated_inputs_are_made_again_just_when_the_generator_or_the_reference_has_changed() {
    let desk = Desk::new();
    std::fs::remove_file(desk.path("p/1.in")).unwrap();
    let log = desk.path("runs");
    write(
        desk.0.path(),
        "p/generator.py",
        format!("open({log:?}, 'a').write('.')\nprint(7)"),
    );
    let runs_to_accept = |answer: u32| {
        write(desk.0.path(), "runs", "");
        desk.judge_with("--tries 3", answer).assert().success();
        read(&log).len()
    };
    assert_eq!([runs_to_accept(1), runs_to_accept(1)], [3, 0]);
    desk.edit("third_party/testlib/deep/inner.h", "1", "2");
    // With the answers that were kept, this program would still pass.
    desk.judge_with("--tries 3", 1).assert().code(1);
    desk.edit("p/generator.py", "print(7)", "print(8)");
    assert_eq!(runs_to_accept(2), 3);
}

#[test]
#[ignore = "needs gcc"]
fn a_spoiled_entry_is_made_again() {
    let desk = Desk::new();
    let spoilers: [fn(&Desk); 5] = [
        |desk| fs::write(desk.cached("Main.exe"), "#!/bin/sh\necho 9").unwrap(),
        |desk| fs::remove_file(desk.cached("Main.exe")).unwrap(),
        |desk| {
            fs::set_permissions(desk.cached("Main.exe"), fs::Permissions::from_mode(0o600)).unwrap()
        },
        |desk| fs::remove_file(desk.cached("checksum")).unwrap(),
        |desk| fs::remove_dir_all(desk.path("cache")).unwrap(),
    ];
    desk.builds_to_accept(1);
    for spoil in spoilers {
        spoil(&desk);
        assert_eq!([desk.builds_to_accept(1), desk.builds_to_accept(1)], [1, 0]);
    }
}

#[test]
#[ignore = "needs gcc"]
fn a_folder_that_cannot_be_written_or_that_others_can_is_not_used() {
    let desk = Desk::new();
    write(desk.0.path(), "cache", "a file is in the way");
    assert_eq!([desk.builds_to_accept(1), desk.builds_to_accept(1)], [1, 1]);
    fs::remove_file(desk.path("cache")).unwrap();
    desk.builds_to_accept(1);
    let folder = desk.path("cache/nqueen");
    assert_eq!(
        folder.metadata().unwrap().permissions().mode() & 0o777,
        0o700
    );
    fs::set_permissions(folder, fs::Permissions::from_mode(0o777)).unwrap();
    assert_eq!(desk.builds_to_accept(1), 1);
}

#[test]
#[ignore = "needs gcc"]
fn runs_at_the_same_time_and_runs_that_are_killed_do_no_harm() {
    let desk = Desk::new();
    for milliseconds in (0..120).step_by(8) {
        let _ = fs::remove_dir_all(desk.path("cache"));
        let _ = desk
            .judge(1)
            .timeout(std::time::Duration::from_millis(milliseconds))
            .output();
        std::thread::scope(|scope| {
            for _ in 0..3 {
                scope.spawn(|| drop(desk.judge(1).assert().success().stderr("")));
            }
        });
        assert_eq!(desk.builds_to_accept(1), 0);
    }
}

#[test]
#[ignore = "needs gcc"]
fn the_oldest_entries_go_first_and_nothing_else_does() {
    let desk = Desk::new();
    desk.builds_to_accept(1);
    let names = [
        "draft-left".to_owned(),
        "a".repeat(32),
        "the user's".to_owned(),
    ];
    for name in &names {
        let file = write(desk.0.path(), &format!("cache/nqueen/{name}/checksum"), "");
        fs::File::create(file).unwrap().set_len(300 << 20).unwrap();
        desk.turn_back(&format!("cache/nqueen/{name}/checksum"));
    }
    desk.install_gcc(1);
    desk.builds_to_accept(2);
    assert_eq!(
        names.map(|name| desk.path("cache/nqueen").join(name).exists()),
        [false, false, true]
    );
    desk.install_gcc(0);
    assert_eq!(desk.builds_to_accept(1), 0);
}

#[test]
#[ignore = "needs gcc and python3"]
fn the_users_own_mistakes_come_before_any_helper_is_built() {
    let desk = Desk::new();
    write(desk.0.path(), "a.py", "print(");
    let command = |line| {
        let mut command = run(&desk.0, line);
        command.env("PATH", path_starting_with(desk.0.path()));
        command
    };
    assert_says(&mut command("judge a.py --problem p"), 1, &["CE"]);
    assert_says(
        &mut command("compare a.py a.py --problem p"),
        2,
        &["OLD does not compile"],
    );
    assert_refused(&mut command("judge b.py --problem p"), "b.py");
    assert_refused(
        &mut command("judge a.py --problem p --generator gen.py"),
        "gen.py",
    );
    assert_eq!(read(desk.path("builds")), "");
}
