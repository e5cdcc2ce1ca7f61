//! `nqueen compare`. No test here depends on a machine's speed: the decisions are tested on a mock, and
//! how well they tell close programs apart is for `benches/tools.rs` to show.

mod base;
#[cfg(unix)]
mod earlier;

use std::path::{Path, PathBuf};

use assert_cmd::Command;
use predicates::prelude::*;
use predicates::str::contains;
use tempfile::tempdir;

use crate::common::{assert_refused, json, nqueen, stdout, write, BINARY};

fn compare(old: impl AsRef<Path>, new: impl AsRef<Path>) -> Command {
    let mut command = nqueen();
    command.arg("compare").args([old.as_ref(), new.as_ref()]);
    command
}

/// The bitmask solver's bundle, with `count` replaced by an expression of `n` and `real(n)`.
fn variant(dir: &Path, expression: &str) -> PathBuf {
    let count =
        format!("use bitmask::count as real;\nfn count(n: usize) -> u64 {{ {expression} }}");
    write(
        dir,
        "variant.rs",
        stdout("bundle --solver bitmask").replace("use bitmask::count;", &count),
    )
}

#[test]
#[ignore = "slow"]
fn identical_programs_are_said_to_be_so() {
    let words = contains("N=8")
        .and(contains("OLD  median"))
        .and(contains("identical"));
    compare(BINARY, BINARY)
        .args(["-n", "8"])
        .assert()
        .success()
        .stdout(words)
        .stderr("");

    let report = json(compare(BINARY, BINARY).args(["--max-n", "9", "--json"]));
    let expected = serde_json::json!({
        "result": "within", "verdict": "AC", "n": 9, "ratio": 1.0, "interval": [1.0, 1.0],
        "confidence": 0.95, "threshold_percent": 5.0, "left_out": 5, "identical": true,
    });
    for (field, value) in expected.as_object().unwrap() {
        assert_eq!(&report[field], value, "{field}");
    }
    for pointer in ["/pairs", "/old/median_ms", "/new/median_ms", "/new/wall_ms"] {
        assert!(report.pointer(pointer).unwrap().as_f64() > Some(0.0));
    }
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
    assert_refused(
        compare(&wrong, BINARY).args(["--max-n", "9"]),
        "OLD fails a case",
    );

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
#[ignore = "slow"]
fn a_program_that_is_too_slow_still_gets_a_ratio() {
    let dir = tempdir().unwrap();
    let endless = variant(dir.path(), "while std::hint::black_box(n) > 6 {} real(n)");
    // With this threshold no machine is noisy enough to change the answer.
    let options = ["--time-limit", "0.5", "--threshold", "1000", "--json"];
    for (mut command, code, verdict) in [
        (compare(BINARY, &endless), 1, "TLE"),
        (compare(&endless, BINARY), 0, "AC"),
    ] {
        let output = command
            .args(options)
            .assert()
            .code(code)
            .get_output()
            .clone();
        let report: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
        assert_eq!(
            (&report["verdict"], &report["n"]),
            (&verdict.into(), &6.into())
        );
        assert_eq!(report["result"], if code == 0 { "faster" } else { "wrong" });
        assert!(report["ratio"].as_f64() > Some(0.0));
    }
}

#[test]
#[cfg(unix)]
fn two_copies_of_a_launcher_are_timed_and_the_slower_exits_1() {
    let dir = tempdir().unwrap();
    let launcher = format!(
        "#!/bin/sh\nexec '{}' $(cat \"$0.steps\")",
        crate::fixture::ACTOR.display()
    );
    // Each burns by its own CPU clock, whatever else the machine does.
    let [old, new] = [("old", "print=1"), ("new", "burn=60 print=1")].map(|(name, steps)| {
        write(dir.path(), &format!("{name}.steps"), steps);
        crate::common::script(dir.path(), name, &launcher)
    });
    compare(old, new)
        .args(["--max-n", "1"])
        .assert()
        .code(1)
        .stdout(contains("slower, which is past"));
}

#[test]
#[cfg(unix)]
#[ignore = "slow"]
fn a_program_that_stalls_now_and_then_exits_3() {
    let (dir, actor) = (tempdir().unwrap(), crate::fixture::ACTOR.display());
    let old = format!("#!/bin/sh\nexec '{actor}' burn=10 print=1");
    // It is quicker in three runs of four, and far slower in the fourth.
    let new = format!(
        "#!/bin/sh\nread runs <\"$0.runs\"; echo $((runs + 1)) >\"$0.runs\"\n\
         exec '{actor}' burn=$((runs % 4 == 3 ? 120 : 0)) print=1"
    );
    write(dir.path(), "new.runs", "0\n");
    let [old, new] = [("old", old), ("new", new)]
        .map(|(name, text)| crate::common::script(dir.path(), name, &text));
    compare(old, new)
        .args(["--max-n", "1"])
        .assert()
        .code(3)
        .stdout(contains("contradicts the median"));
}

#[test]
#[ignore = "slow"]
fn a_source_that_the_judge_takes_is_never_mended() {
    let main = "#[cfg(test)] mod tests; fn main() { panic!() }";
    let dir = crate::common::folder(&[("a.rs", main), ("tests.rs", "")]);
    let source = dir.path().join("a.rs");
    let judged = json(
        nqueen()
            .args(["judge", "--max-n", "1", "--json"])
            .arg(&source),
    );
    assert!(judged["verdict"] == "RE" && judged["mended"].is_null());
    compare(BINARY, source)
        .assert()
        .code(1)
        .stdout(contains("with the changes").not());
}

#[test]
#[cfg(unix)]
#[ignore = "slow"]
fn the_same_bytes_at_two_paths_are_not_identical() {
    let dir = tempdir().unwrap();
    let link = dir.path().join("link");
    std::os::unix::fs::symlink(BINARY, &link).unwrap();
    let report =
        json(compare(BINARY, link).args(["--max-n", "1", "--threshold", "1000", "--json"]));
    assert_eq!(report["identical"], false);
}

#[test]
#[cfg(unix)]
#[ignore = "slow"]
fn on_another_problem_olds_longest_case_is_timed() {
    let dir = crate::common::folder(&[
        ("a.in", "print=1"),
        ("b.in", "burn=40\nprint=1"),
        ("c.in", "print=2"),
        ("a.out", "1"),
        ("b.out", "1"),
        ("c.out", "1"),
    ]);
    let launcher = format!(
        "#!/bin/sh\nexec '{}' obey-input",
        crate::fixture::ACTOR.display()
    );
    let program = crate::common::script(dir.path(), "run", &launcher);
    let on_cases = || {
        let mut command = compare(&program, &program);
        command.arg("--cases").arg(dir.path());
        command
    };
    on_cases()
        .assert()
        .code(1)
        .stdout(contains("c  WA").and(contains("time and memory were not judged")));
    let lenient = crate::common::script(dir.path(), "check", "#!/bin/sh\ngrep -qx [12] $2");
    let report = json(on_cases().arg("--json").arg("--checker").arg(lenient));
    assert!(
        report["result"] == "within" && report["timed_case"] == "b" && report["n"].is_null(),
        "{report}"
    );
    assert_refused(on_cases().args(["-n", "3"]), "for 9663 only");
    compare(&program, &program)
        .current_dir(&dir)
        .assert()
        .code(1)
        .stdout(contains("built in").and(contains("`--cases DIR`")));
}

#[test]
fn it_finds_its_cases_as_judge_does() {
    let dir = crate::common::folder(&[("testcases/1.in", "print=5"), ("testcases/1.out", "5")]);
    let source = crate::common::write(dir.path(), "a.rs", "fn main() { print!(\"5\") }");
    let report =
        json(
            compare(&source, &source)
                .current_dir(&dir)
                .args(["--json", "--threshold", "1000"]),
        );
    assert!(
        report["verdict"] == "AC" && report["cases_dir"] == "./testcases",
        "{report}"
    );
}

/// `compare` on cases that have a line of steps for the actor as OLD, and then one for it as NEW.
#[cfg(unix)]
fn compare_steps(cases: &[(&str, &str)], options: &[&str]) -> assert_cmd::assert::Assert {
    let (dir, actor) = (tempdir().unwrap(), crate::fixture::ACTOR.display());
    for (name, steps) in cases {
        write(dir.path(), &format!("{name}.in"), steps);
        write(dir.path(), &format!("{name}.out"), "1");
    }
    let [old, new] = ["old", "new"].map(|side| {
        let text = format!("#!/bin/sh\nread old; read new; exec '{actor}' ${side} print=1");
        crate::common::script(dir.path(), side, &text)
    });
    compare(old, new)
        .arg("--cases")
        .arg(dir.path())
        .args(options)
        .assert()
}

#[test]
#[cfg(unix)]
#[ignore = "slow"]
fn a_gain_on_one_case_does_not_hide_a_loss_on_another() {
    compare_steps(
        &[("deep", "burn=20\nburn=5"), ("wide", "burn=1\nburn=80")],
        &[],
    )
    .code(1)
    .stdout(contains("OLD's longest case, deep, against NEW's, wide"))
    .stdout(contains("Case wide has become much slower").and(contains("past the 5% threshold")));
}

#[test]
#[cfg(unix)]
#[ignore = "slow"]
fn a_gain_on_the_longest_case_does_not_hide_a_loss_on_all_together() {
    let cases = ["a", "b", "c", "d"].map(|name| {
        (
            name,
            if name == "d" {
                "burn=24\nburn=16"
            } else {
                "burn=1\nburn=14"
            },
        )
    });
    compare_steps(&cases, &[])
        .code(1)
        .stdout(contains("On all the cases together: NEW is"));
}

#[test]
#[cfg(unix)]
#[ignore = "slow"]
fn memory_that_is_not_limited_does_not_make_a_slower_program_better() {
    compare_steps(&[("big", "megabytes=130\nburn=400")], &[])
        .code(1)
        .stdout(contains("slower, which is past"));
}

#[test]
#[cfg(unix)]
fn the_mend_for_an_mle_can_be_compared() {
    let limit = ["--memory-limit", "20"];
    compare_steps(&[("big", "megabytes=40\nnap=0")], &limit)
        .success()
        .stdout(contains("OLD runs out of memory on case big"));
    compare_steps(&[("big", "nap=0\nmegabytes=40")], &limit)
        .code(1)
        .stdout(contains("MLE"));
}

#[test]
#[ignore = "takes seconds of sleep"]
fn a_sleep_is_reported() {
    let dir = tempdir().unwrap();
    let sleepy = variant(
        dir.path(),
        "std::thread::sleep(std::time::Duration::from_millis(300)); real(n)",
    );
    let mut command = compare(BINARY, sleepy);
    command
        .args(["--max-n", "2", "--threshold", "1000"])
        .assert()
        .success()
        .stdout(contains("In wall time"));
}

#[test]
#[ignore = "needs a JDK"]
fn java_is_timed_as_it_would_be_submitted() {
    let dir = tempdir().unwrap();
    let old = crate::fixture::source("queens.java");
    let new = format!(
        "package boj;\n{}",
        crate::common::read(&old).replace("Main", "Boj9663")
    );
    let mut command = compare(old, write(dir.path(), "new.txt", new));
    command.args(["--lang", "java", "--max-n", "3", "--threshold", "1000"]);
    command
        .assert()
        .success()
        .stdout(contains("NEW is timed with the changes"));
}

#[test]
fn bad_usage_is_refused() {
    let dir = tempdir().unwrap();
    write(dir.path(), "c.rb", "");
    for (arguments, cause) in [
        ("compare", "required"),
        ("compare a", "<NEW>"),
        ("compare a b --base HEAD", "cannot be used with"),
        ("compare a b --solver simd", "cannot be used with"),
        ("compare --base HEAD --lang c", "<OLD>"),
        ("compare a b -n 15", "1 to 14"),
        ("compare a b -n 9 --max-n 8", "above --max-n"),
        ("compare a b --threshold -1", "0 to 1000"),
        ("compare a b", "cannot read the program a"),
        (
            "compare c.rb c.rb",
            "`--lang`, or build it and give the executable",
        ),
        ("compare --base HEAD", "needs a checkout of nqueen"),
    ] {
        assert_refused(nqueen().current_dir(&dir).args(arguments.split(' ')), cause);
    }
}
