use predicates::str::contains;

use super::{assert_verdict, folder, json, judge, sample};
use crate::common::{assert_refused, nqueen, root};
use crate::fixture::source;

#[test]
fn rust_is_built_aside_with_its_warnings_shown() {
    let program = "\u{feff}fn main() {\r\n let unused = 1; println!(\"92\"); }";
    let (dir, temp) = (folder(&[("my solution; 1.rs", program)]), folder(&[]));
    let cases = sample();
    let mut command = judge(&cases);
    command
        .current_dir(&dir)
        .env("TMPDIR", temp.path())
        .arg("my solution; 1.rs");
    command.assert().success().stderr(contains("unused"));
    assert_eq!(dir.path().read_dir().unwrap().count(), 1);
    assert_eq!(temp.path().read_dir().unwrap().count(), 0);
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
                .arg(source("queens.c")),
            cause,
        )
    };
    refused("cannot find gcc");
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

#[test]
#[ignore = "needs gcc, g++, python3 and a JDK"]
fn the_other_languages_are_judged() {
    for (file, seconds) in [
        ("queens.c", 10),
        ("queens.cpp", 10),
        ("queens.py", 32),
        ("queens.java", 21),
    ] {
        let report = assert_verdict(
            nqueen().current_dir(root()).arg("judge").arg(source(file)),
            "AC",
        );
        assert!(report.contains(&format!("Limits: {seconds} s")), "{report}");
        let broken = folder(&[(file, "(")]);
        assert_verdict(judge(&sample()).arg(broken.path().join(file)), "CE");
    }
}
