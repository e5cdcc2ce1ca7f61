//! What `nqueen judge` and the stand-in for proconio cost, and how often `nqueen compare` is right.

mod common;

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use common::{measure, median, nqueen, BINARY};

const CASES: usize = 10_000;
const TRIALS: usize = 20;

/// Takes the place of the bundle's `count`. At the end it burns a tenth of its CPU time so far.
const TENTH_SLOWER: &str = r#"
extern "C" { fn clock() -> std::ffi::c_long; }
fn count(n: usize) -> u64 {
    let solutions = simd::count(n);
    unsafe { let end = clock() * 11 / 10; while clock() < end {} }
    solutions
}"#;

/// Takes its place too: a different build that does the same work.
const AS_FAST: &str = "fn count(n: usize) -> u64 { simd::count(std::hint::black_box(n)) }";

const ENDLESS: &str = r#"fn main() { loop { println!("{}", "y".repeat(9999)); } }"#;

/// With this argument, the benchmark only reads a million numbers with proconio.
const READ: &str = "--read";

fn main() {
    if std::env::args().any(|word| word == READ) {
        proconio::input!(all: [u64; 1_000_000]);
        return println!("{}", all[1]);
    }
    let scratch = tempfile::tempdir().unwrap();
    let dir = scratch.path();
    let bundle = String::from_utf8(nqueen().arg("bundle").output().unwrap().stdout).unwrap();
    let plain = build(dir, "plain", &bundle);
    let [as_fast, slower] = [("equal", AS_FAST), ("slower", TENTH_SLOWER)]
        .map(|(name, count)| build(dir, name, &bundle.replace("use simd::count;", count)));
    assert!(fs::read(&plain).unwrap() != fs::read(&as_fast).unwrap());

    inputs_a_second(dir);
    first_and_second_run(dir);
    let cases = dir.join("cases");
    judge_overhead(&cases, &plain);
    judge_memory(dir, "10,000 cases", &plain, &cases);
    judge_memory(
        dir,
        "endless output",
        &build(dir, "endless", ENDLESS),
        Path::new("testcases"),
    );
    stand_in(dir);
    for load in ["idle", "busy"] {
        let busy = AtomicBool::new(load == "busy");
        std::thread::scope(|scope| {
            scope.spawn(|| while std::hint::black_box(busy.load(Ordering::Relaxed)) {});
            compare_trials(&format!("{load}, as fast"), &plain, &as_fast);
            compare_trials(&format!("{load}, 10% slower"), &plain, &slower);
            busy.store(false, Ordering::Relaxed);
        });
    }
}

fn build(dir: &Path, name: &str, source: &str) -> PathBuf {
    let path = dir.join(name).with_extension("rs");
    fs::write(&path, source).unwrap();
    let mut rustc = Command::new("rustc");
    rustc
        .current_dir(dir)
        .args(["--edition", "2021", "-O"])
        .arg(&path);
    assert!(rustc.status().unwrap().success());
    path.with_extension(std::env::consts::EXE_EXTENSION)
}

fn seconds(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64()
}

/// A generator, a reference and a solution that are all trivial, as executables and as sources.
fn inputs_a_second(dir: &Path) {
    const TRIES: usize = 5000;
    let doubles = "fn main() { let n: u64 = std::io::read_to_string(std::io::stdin()).unwrap().trim().parse().unwrap(); println!(\"{}\", 2 * n) }";
    let solution = build(dir, "doubles", doubles);
    let generator = build(
        dir,
        "seed",
        "fn main() { println!(\"{}\", std::env::args().nth(1).unwrap()) }",
    );
    for (kind, extension) in [
        ("executables", std::env::consts::EXE_EXTENSION),
        ("sources", "rs"),
    ] {
        let [solution, generator] =
            [&solution, &generator].map(|path| path.with_extension(extension));
        let mut judge = nqueen();
        judge
            .arg("judge")
            .arg(&solution)
            .arg("--reference")
            .arg(&solution)
            .arg("--generator")
            .arg(&generator);
        judge
            .args(["--tries", &TRIES.to_string()])
            .stdout(Stdio::null());
        let round = |_| seconds(|| assert!(judge.status().unwrap().success()));
        let rate = TRIES as f64 / median((0..3).map(round).collect());
        println!("judge, generated inputs, {kind}: {rate:.0} a second");
    }
}

/// Times `judge --problem` up to a counter-example, with an empty cache and then with a full one. The
/// problem's helpers are in C++, as most are.
fn first_and_second_run(dir: &Path) {
    let cpp = |body| {
        format!("#include <bits/stdc++.h>\nusing namespace std;\nint main(int, char **words) {{ {body} }}")
    };
    let problem = dir.join("problem");
    fs::create_dir(&problem).unwrap();
    fs::write(
        problem.join("correct.cpp"),
        cpp("int n; cin >> n; cout << abs(n);"),
    )
    .unwrap();
    fs::write(
        problem.join("generator.cpp"),
        cpp("cout << 50 - stoi(words[1]);"),
    )
    .unwrap();
    fs::write(dir.join("echo.py"), "print(input())").unwrap();
    let round = |_| {
        let (cache, mut judge) = (tempfile::tempdir_in(dir).unwrap(), nqueen());
        judge
            .args(["judge", "echo.py", "--problem", "problem"])
            .current_dir(dir);
        judge
            .env("NQUEEN_CACHE_DIR", cache.path())
            .stdout(Stdio::null());
        [(); 2].map(|()| seconds(|| assert_eq!(judge.status().unwrap().code(), Some(1))))
    };
    let rounds = Vec::from_iter((0..3).map(round));
    let [first, second] = [0, 1].map(|run| median(rounds.iter().map(|round| round[run]).collect()));
    println!(
        "judge, a counter-example: the first run takes {first:.2} s, and the second {second:.2} s"
    );
}

fn judge_overhead(dir: &Path, program: &Path) {
    fs::create_dir(dir).unwrap();
    let case = |number: usize, extension| dir.join(format!("{number}.{extension}"));
    for number in 0..CASES {
        fs::write(case(number, "in"), "1\n").unwrap();
        fs::write(case(number, "out"), "1\n").unwrap();
    }
    let succeeds =
        |command: &mut Command| assert!(command.stdout(Stdio::null()).status().unwrap().success());
    let bare =
        |number| succeeds(Command::new(program).stdin(File::open(case(number, "in")).unwrap()));
    // A source's build is copied for each run, and its one build is spread over them.
    for (kind, file) in [
        ("an executable", program.to_owned()),
        ("a source", program.with_extension("rs")),
    ] {
        let round = |_| {
            let bare = seconds(|| (0..CASES).for_each(bare));
            seconds(|| succeeds(nqueen().arg("judge").arg(&file).arg("--cases").arg(dir))) - bare
        };
        let added = 1000.0 * median((0..3).map(round).collect()) / CASES as f64;
        println!("judge, {kind}: adds {added:.2} ms a case");
    }
}

/// One judge measures another, with its keeper and the small program that it runs.
fn judge_memory(dir: &Path, label: &str, program: &Path, cases: &Path) {
    let command = [
        BINARY.as_ref(),
        "judge".as_ref(),
        program,
        "--cases".as_ref(),
        cases,
    ];
    let kib = measure(dir, ["", ""], &command)["memory_kib"]
        .as_f64()
        .unwrap();
    println!("judge, {label}: peaks at {:.1} MB", kib / 1024.0);
}

/// The stand-in against proconio itself, and its `#[fastout]` against a `BufWriter`.
fn stand_in(dir: &Path) {
    let bundled = |name: &str, source: &str| {
        fs::write(dir.join("own.rs"), source).unwrap();
        let output = nqueen()
            .arg("bundle")
            .arg(dir.join("own.rs"))
            .output()
            .unwrap();
        vec![build(dir, name, &String::from_utf8(output.stdout).unwrap())]
    };
    let numbers = String::from_iter((0..1_000_000).map(|number| format!("{}\n", 1999 * number)));
    let reads = bundled(
        "reads",
        "fn main() { proconio::input!(all: [u64; 1_000_000]); println!(\"{}\", all[1]); }",
    );
    let real = vec![std::env::current_exe().unwrap(), READ.into()];
    let prints = bundled(
        "prints",
        "#[proconio::fastout] fn main() { for n in 0..1_000_000 { println!(\"{}\", 1999 * n); } }",
    );
    let writes = bundled(
        "writes",
        "use std::io::*; fn main() { let mut out = BufWriter::new(stdout().lock());
         for n in 0..1_000_000 { writeln!(out, \"{}\", 1999 * n).unwrap(); } }",
    );
    let long_line = numbers.replace('\n', " ");
    for (label, case, sides) in [
        (
            "reading lines, against proconio",
            [&numbers[..], "1999"],
            [&reads, &real],
        ),
        (
            "reading one line, against proconio",
            [&long_line, "1999"],
            [&reads, &real],
        ),
        (
            "printing, against a BufWriter",
            ["", &numbers],
            [&prints, &writes],
        ),
    ] {
        let round = |_| {
            let [ours, theirs] = sides.map(|command| measure(dir, case, command));
            assert!(ours["verdict"] == "AC" && theirs["verdict"] == "AC");
            ours["cpu_ms"].as_f64().unwrap() / theirs["cpu_ms"].as_f64().unwrap()
        };
        println!(
            "stand-in, {label}: {:.2} times as long",
            median((0..11).map(round).collect())
        );
    }
}

fn compare_trials(label: &str, old: &Path, new: &Path) {
    let (mut exits, mut ratios, mut longest) = ([0; 4], Vec::new(), 0.0_f64);
    for _ in 0..TRIALS {
        longest = longest.max(seconds(|| {
            let output = nqueen()
                .args(["compare", "--json"])
                .args([old, new])
                .output()
                .unwrap();
            exits[output.status.code().unwrap() as usize] += 1;
            let report: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
            ratios.push(report["ratio"].as_f64().unwrap());
        }));
    }
    let ratio = median(ratios);
    println!("compare, {label}: exits 0/1/2/3 {exits:?}, median ratio {ratio:.3}, longest {longest:.1} s");
}
