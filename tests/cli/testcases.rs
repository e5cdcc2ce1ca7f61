//! Every solver on every pair in `testcases/`. A new pair needs no code.

use nqueen::Solver;
use tempfile::tempdir;

use crate::common::{assert_passes, nqueen, root, write};

#[test]
fn the_default_solver_passes_every_case() {
    assert_passes(&root().join("testcases"), &mut nqueen());
}

#[test]
fn every_solver_passes_every_case() {
    for solver in Solver::ALL {
        assert_passes(
            &root().join("testcases"),
            nqueen().args(["--solver", solver.name()]),
        );
    }
}

fn run_on(files: &[(&str, &str)]) {
    let dir = tempdir().unwrap();
    for (name, text) in files {
        write(dir.path(), name, text);
    }
    assert_passes(dir.path(), &mut nqueen());
}

#[test]
#[should_panic(expected = "no test cases")]
fn an_empty_folder_fails() {
    run_on(&[]);
}

#[test]
#[should_panic(expected = "has no .out partner")]
fn an_input_alone_fails() {
    run_on(&[("a.in", "8\n")]);
}

#[test]
#[should_panic(expected = "has no .in partner")]
fn an_answer_alone_fails() {
    run_on(&[("a.out", "92\n")]);
}

#[test]
#[should_panic(expected = "eight.in")]
fn a_failing_case_is_named() {
    run_on(&[("eight.in", "8\n"), ("eight.out", "93\n")]);
}
