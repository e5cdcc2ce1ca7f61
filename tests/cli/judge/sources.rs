//! Building a source, as far as Rust alone can show it.

use predicates::str::contains;

use super::{assert_verdict, folder, json, judge, judge_source, sample};
use crate::common::{assert_refused, write};

#[test]
fn rust_is_built_aside_with_its_warnings_shown() {
    let program = "\u{feff}fn main() {\r\n let unused = 1; println!(\"92\"); }";
    let (dir, temp) = (folder(&[("my solution; 1.rs", program)]), folder(&[]));
    let temp_variable = if cfg!(windows) { "TMP" } else { "TMPDIR" };
    let cases = sample();
    let mut command = judge(&cases);
    command
        .current_dir(&dir)
        .env(temp_variable, temp.path())
        .arg("my solution; 1.rs");
    command.assert().success().stderr(contains("unused"));
    assert_eq!(dir.path().read_dir().unwrap().count(), 1);
    assert_eq!(temp.path().read_dir().unwrap().count(), 0);
    // That folder is really the one that it uses.
    assert_refused(
        command.env(temp_variable, temp.path().join("gone")),
        "temporary folder",
    );
}

#[test]
fn compile_error() {
    let (dir, cases) = (folder(&[("a.rs", "fn main() { oops }")]), sample());
    let mut command = judge(&cases);
    command.arg(dir.path().join("a.rs"));
    assert!(assert_verdict(&mut command, "CE").contains("컴파일 에러"));
    command.assert().stderr(contains("oops"));
    assert_eq!(json(command.arg("--json"))["verdict"], "CE");
}

#[test]
#[cfg(unix)]
fn a_missing_compiler_is_a_set_up_fault() {
    let path = folder(&[]);
    let refused = |cause| {
        assert_refused(
            judge(&sample())
                .env("PATH", path.path())
                .arg(crate::fixture::source("queens.c")),
            cause,
        )
    };
    refused("cannot find gcc; install GCC");
    std::os::unix::fs::symlink(&*crate::fixture::ACTOR, path.path().join("gcc")).unwrap();
    refused("gcc does not work");
}

#[test]
fn an_executable_runs_as_it_is() {
    let binary = std::path::Path::new(crate::common::BINARY);
    let cases = sample();
    let mut command = judge(&cases);
    assert_verdict(
        command
            .current_dir(binary.parent().unwrap())
            .arg(binary.file_name().unwrap()),
        "AC",
    );
}

const RIGHT: &str = "fn main() { println!(\"92\") }";

#[test]
fn lang_overrides_the_extension_and_is_named() {
    let dir = sample();
    let report = assert_verdict(
        judge_source(&dir, "a.py", RIGHT).args(["--lang", "rust"]),
        "AC",
    );
    assert!(report
        .lines()
        .next()
        .unwrap()
        .contains("Language: Rust. Limits: 10 s, 128 MB"));
}

#[test]
fn a_cp949_comment_fails_no_build() {
    let dir = sample();
    let saved = [b"// \xc4\xfd\r\n", RIGHT.as_bytes()].concat();
    judge_source(&dir, "a.rs", &saved)
        .assert()
        .success()
        .stderr("");
    assert_eq!(std::fs::read(dir.path().join("a.rs")).unwrap(), saved);
}

#[test]
#[cfg(target_os = "linux")]
fn the_stack_may_grow_to_the_memory_limit() {
    let dir = folder(&[("1.in", ""), ("1.out", "60000")]);
    assert_verdict(&mut super::judge_actor(&dir, &[], &["recurse=60000"]), "AC");
    super::assert_script(&["--memory-limit", "20"], &["recurse=60000"], "MLE", &[]);
}

#[test]
fn each_run_starts_in_a_fresh_folder() {
    let dir = sample();
    write(dir.path(), "2.in", "");
    write(dir.path(), "2.out", "92");
    let leaves_files = r#"fn main() {
        let beside = std::env::current_exe().unwrap().with_file_name("b");
        for path in ["a".into(), beside, std::env::temp_dir().join("c")] {
            std::fs::File::create_new(path).unwrap();
        }
        let itself = std::env::current_exe().unwrap();
        let mut permissions = itself.metadata().unwrap().permissions();
        assert!(!permissions.readonly());
        permissions.set_readonly(true);
        std::fs::set_permissions(itself, permissions).unwrap();
        println!("92");
    }"#;
    assert_verdict(&mut judge_source(&dir, "a.rs", leaves_files), "AC");
}

#[test]
#[cfg(unix)]
fn a_missing_linker_is_a_set_up_fault() {
    let (dir, path) = (sample(), folder(&[]));
    let sysroot = std::process::Command::new("rustc")
        .args(["--print", "sysroot"])
        .output();
    let rustc = String::from_utf8(sysroot.unwrap().stdout)
        .unwrap()
        .trim()
        .to_owned()
        + "/bin/rustc";
    std::os::unix::fs::symlink(rustc, path.path().join("rustc")).unwrap();
    assert_refused(
        judge_source(&dir, "a.rs", RIGHT).env("PATH", path.path()),
        "linker",
    );
}

#[test]
fn build_flags_replace_the_kits_and_are_shown() {
    let dir = sample();
    let newer = "fn main() { if let Some(n) = Some(92) && n > 0 { println!(\"{n}\") } }";
    let mut command = judge_source(&dir, "a.rs", newer);
    assert!(assert_verdict(&mut command, "CE").contains("`--build-flags=--edition=2024`"));
    let report = assert_verdict(
        command.args(["--build-flags", "--edition 2024 -C 'opt-level=0'"]),
        "AC",
    );
    assert!(report
        .lines()
        .next()
        .unwrap()
        .contains("Flags: --edition 2024 -C opt-level=0."));
    for (flags, cause) in [("--no-such-flag", "check --build-flags"), ("'", "quote")] {
        assert_refused(
            judge_source(&dir, "a.rs", RIGHT).args(["--build-flags", flags]),
            cause,
        );
    }
    assert_refused(
        judge(&dir).args(["--build-flags=-O", crate::common::BINARY]),
        "takes no --build-flags",
    );
}

#[test]
#[ignore = "takes the whole of a build's time limit"]
fn an_endless_build_is_a_compile_error() {
    let endless = "#![allow(long_running_const_eval)]\n\
                   const X: u8 = { while true {} 0 };\nfn main() { print!(\"{X}\") }";
    let report = assert_verdict(&mut judge_source(&sample(), "a.rs", endless), "CE");
    assert!(report.contains("the build went over the"), "{report}");
}

#[test]
#[ignore = "takes 2 GB"]
fn a_build_that_takes_too_much_memory_is_a_compile_error() {
    let huge = "const X: u8 = [1; 3 << 30][0];\nfn main() { print!(\"{X}\") }";
    let report = assert_verdict(&mut judge_source(&sample(), "a.rs", huge), "CE");
    assert!(report.contains("limit of 2048 MB"), "{report}");
}
