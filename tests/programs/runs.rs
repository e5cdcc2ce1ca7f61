//! Programs for one small problem: the largest sum of a run of one or more numbers. The name of the
//! executable says which program it is. `NQUEEN_TEST_RUNS` may name a folder, in which each
//! program then keeps a folder of its own, with one file for each of its runs.

use std::path::Path;
use std::{env, fs, io};

fn main() {
    let path = env::current_exe().unwrap();
    let name = path.file_stem().unwrap().to_str().unwrap();
    if let Some(folder) = env::var_os("NQUEEN_TEST_RUNS") {
        record_run(&Path::new(&folder).join(name));
    }
    match name {
        "generator" => generate(env::args().nth(1).unwrap().parse().unwrap()),
        "constant" => generate(4),
        "silent" => {}
        "crash" => panic!("it is meant to crash"),
        _ => solve(name),
    }
}

/// Adds one empty file to `folder`, under the first number that is free.
///
/// Lines in one log would not do. Runs go side by side, and under Wine two processes that append at
/// the same moment write over each other.
fn record_run(folder: &Path) {
    fs::create_dir_all(folder).unwrap();
    for number in 1.. {
        match fs::File::create_new(folder.join(number.to_string())) {
            Ok(_) => return,
            Err(error) => assert_eq!(error.kind(), io::ErrorKind::AlreadyExists),
        }
    }
}

/// Prints from one to five numbers. With every third seed, all are negative.
fn generate(seed: i64) {
    let count = 5 - seed % 5;
    println!("{count}");
    for index in 0..count {
        print!(
            "{} ",
            if seed % 3 == 0 {
                -seed - index
            } else {
                seed - 2 * index
            }
        );
    }
}

/// `zero` is wrong when every number is negative, and `fragile` crashes then.
fn solve(name: &str) {
    let input = io::read_to_string(io::stdin()).unwrap();
    let (mut best, mut run) = (if name == "zero" { 0 } else { i64::MIN }, 0);
    for word in input.split_whitespace().skip(1) {
        run = run.max(0) + word.parse::<i64>().unwrap();
        best = best.max(run);
    }
    assert!(name != "fragile" || best >= 0);
    println!("{best}");
}
