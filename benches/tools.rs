//! What `nqueen judge` costs, and how often `nqueen compare` is right.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

const BINARY: &str = env!("CARGO_BIN_EXE_nqueen");
const CASES: usize = 1000;
const TRIALS: usize = 20;

/// Takes the place of the bundle's `count`. At the end it burns a tenth of its CPU time so far.
const TENTH_SLOWER: &str = r#"
extern "C" { fn clock() -> std::ffi::c_long; }
fn count(n: usize) -> u64 {
    let solutions = simd::count(n);
    unsafe { let end = clock() * 11 / 10; while clock() < end {} }
    solutions
}"#;

/// Prints without end. Once it has printed 60 MB, it notes its parent's peak memory.
const ENDLESS: &str = r#"
fn main() {
    use std::io::Write;
    for megabytes in 0.. {
        std::io::stdout().write_all(&b"y\n".repeat(1 << 19)).unwrap();
        #[cfg(target_os = "linux")]
        if megabytes == 60 {
            let parent = std::os::unix::process::parent_id();
            let status = std::fs::read_to_string(format!("/proc/{parent}/status")).unwrap();
            eprintln!("{}", status.lines().find(|line| line.starts_with("VmHWM")).unwrap());
        }
    }
}"#;

fn main() {
    let scratch = tempfile::tempdir().unwrap();
    let dir = scratch.path();
    let bundle = String::from_utf8(nqueen().arg("bundle").output().unwrap().stdout).unwrap();
    let plain = build(dir, "plain", &bundle);
    let slower = build(
        dir,
        "slower",
        &bundle.replace("use simd::count;", TENTH_SLOWER),
    );

    judge_overhead(dir, &plain);
    judge_memory(dir);
    for load in ["idle", "busy"] {
        let busy = AtomicBool::new(load == "busy");
        std::thread::scope(|scope| {
            scope.spawn(|| while std::hint::black_box(busy.load(Ordering::Relaxed)) {});
            compare_trials(&format!("{load}, itself"), &plain, &plain);
            compare_trials(&format!("{load}, 10% slower"), &plain, &slower);
            busy.store(false, Ordering::Relaxed);
        });
    }
}

fn nqueen() -> Command {
    Command::new(BINARY)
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

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

fn judge_overhead(dir: &Path, program: &Path) {
    let case = |number: usize, extension| dir.join(format!("{number}.{extension}"));
    for number in 0..CASES {
        fs::write(case(number, "in"), "1\n").unwrap();
        fs::write(case(number, "out"), "1\n").unwrap();
    }
    let succeeds =
        |command: &mut Command| assert!(command.stdout(Stdio::null()).status().unwrap().success());
    let bare =
        |number| succeeds(Command::new(program).stdin(File::open(case(number, "in")).unwrap()));
    let round = |_| {
        let bare = seconds(|| (0..CASES).for_each(bare));
        let judged =
            seconds(|| succeeds(nqueen().arg("judge").arg(program).arg("--cases").arg(dir)));
        (bare, judged)
    };
    let (bare, judged): (Vec<_>, Vec<_>) = (0..5).map(round).unzip();
    let [bare, judged] = [bare, judged].map(|times| 1000.0 * median(times) / CASES as f64);
    println!(
        "judge: {judged:.2} ms a case, against {bare:.2} ms bare: it adds {:.2} ms",
        judged - bare
    );
}

fn judge_memory(dir: &Path) {
    let mut judge = nqueen();
    judge
        .current_dir(dir)
        .arg("judge")
        .arg(build(dir, "endless", ENDLESS));
    let report = String::from_utf8(judge.output().unwrap().stdout).unwrap();
    assert!(report.lines().last().unwrap().starts_with("OLE"));
    // A peak only grows, so the last one noted covers the reports of the cases before it.
    let peak = report
        .lines()
        .rev()
        .find_map(|line| line.split_once(r"VmHWM:\t"));
    let peak = peak.map_or("not measured on this system", |(_, peak)| peak.trim());
    println!("judge: its own peak memory under endless output: {peak}");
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
