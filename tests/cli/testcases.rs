//! The solvers on every pair in `testcases/`. A new pair needs no code.

use nqueen::Solver;

use crate::common::{assert_passes, folder, inputs, nqueen, read, root};

#[test]
fn the_default_solver_passes_every_case() {
    assert_passes(&root().join("testcases"), &mut nqueen());
}

#[test]
fn every_solver_passes_the_small_cases() {
    let small = folder(&[]);
    for input in inputs(&root().join("testcases")) {
        if read(&input).trim().parse::<u32>().is_ok_and(|n| n <= 10) {
            for file in [input.with_extension("out"), input] {
                std::fs::copy(&file, small.path().join(file.file_name().unwrap())).unwrap();
            }
        }
    }
    for solver in Solver::ALL {
        assert_passes(small.path(), nqueen().args(["--solver", solver.name()]));
    }
}

#[test]
#[ignore = "slow"]
fn every_solver_passes_every_case() {
    for solver in Solver::ALL {
        assert_passes(
            &root().join("testcases"),
            nqueen().args(["--solver", solver.name()]),
        );
    }
}
