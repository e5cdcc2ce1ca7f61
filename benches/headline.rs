//! The README's table: each solver at N=14, the whole process, against `baseline.c` and
//! beside an empty C program. It needs `cc`.
//!
//! Further executables to time may be named after `--`.

mod common;

use std::path::Path;
use std::process::Command;

use common::{measure, median, BINARY};
use nqueen::Solver;

/// A program runs in every round until it has had this many milliseconds, and three rounds.
/// The baseline runs in all.
const SHARE_MS: f64 = 20_000.0;
const ROUNDS: usize = 201;
const EMPTY: &str = "an empty process";

/// Returns the path of the executable.
fn build(source: &Path, folder: &Path) -> String {
    let executable = folder
        .join(source.file_name().unwrap())
        .with_extension("exe");
    let built = Command::new("cc")
        .arg("-O2")
        .arg("-o")
        .args([&executable, source])
        .status();
    assert!(built
        .expect("the baseline needs a C compiler, `cc`")
        .success());
    executable.display().to_string()
}

fn main() {
    let scratch = tempfile::tempdir().unwrap();
    let baseline = Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/baseline.c");
    let empty = scratch.path().join("empty.c");
    std::fs::write(&empty, "int main(void) { return 0; }").unwrap();
    let [baseline, empty] = [baseline, empty].map(|source| build(&source, scratch.path()));
    #[cfg(target_os = "linux")]
    {
        let mut core = rustix::thread::CpuSet::new();
        core.set(rustix::thread::sched_getcpu());
        rustix::thread::sched_setaffinity(None, &core).unwrap();
    }

    let others = Vec::from_iter(std::env::args().skip(1).filter(|word| word != "--bench"));
    let mut programs = vec![
        ("baseline.c", vec![&baseline[..]]),
        (EMPTY, vec![&empty[..]]),
    ];
    let kit = |solver: &Solver| (solver.name(), vec![BINARY, "--solver", solver.name()]);
    programs.extend(Solver::ALL.iter().map(kit));
    programs.extend(others.iter().map(|path| (&path[..], vec![&path[..]])));

    let mut times = vec![Vec::<f64>::new(); programs.len()];
    let mut random = fastrand::Rng::with_seed(9663);
    for round in 0..ROUNDS {
        // What ran just before leaves its mark in the caches, so the order changes.
        let mut turns = Vec::from_iter(programs.iter().zip(&mut times));
        random.shuffle(&mut turns);
        for ((name, command), times) in turns {
            if round < 3 || times.iter().sum::<f64>() < SHARE_MS || *name == "baseline.c" {
                let case = measure(
                    scratch.path(),
                    ["14", if *name == EMPTY { "" } else { "365596" }],
                    command,
                );
                assert_eq!(case["verdict"], "AC", "{name}");
                times.extend(case["cpu_ms"].as_f64());
            }
        }
    }
    println!("| program | rounds | CPU time | against the baseline |\n|---|--:|--:|--:|");
    for ((name, _), own) in programs.iter().zip(&times) {
        // The ratio is taken within each round, which cancels the machine's drift.
        let ratio = median(
            times[0]
                .iter()
                .zip(own)
                .map(|(base, own)| base / own)
                .collect(),
        );
        let (rounds, time) = (own.len(), median(own.clone()));
        println!("| {name} | {rounds} | {time:.2} ms | {ratio:.3}× |");
    }
}
