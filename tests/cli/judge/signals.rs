//! However the judge is stopped, it leaves nothing behind.

use std::fs;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::Duration;

use rustix::process::{kill_process, Pid, Signal};
use tempfile::TempDir;

use super::processes::state;
use super::{folder, sample};
use crate::common::{wait_until, write, BINARY};
use crate::fixture::ACTOR;

/// A judge that runs beside the test, with a temporary folder of its own.
struct Running {
    judge: Child,
    dir: TempDir,
    temp: TempDir,
}

impl Running {
    /// A shell runs `line`, in which `$judge` is the command and `$actor` the program.
    fn start(dir: TempDir, line: &str) -> Self {
        let temp = folder(&[]);
        let line = line
            .replace("$judge", r#""$0" judge --cases ."#)
            .replace("$actor", r#"-- "$1""#);
        let mut shell = Command::new("sh");
        shell
            .args(["-c", &line, BINARY])
            .arg(&*ACTOR)
            .current_dir(&dir)
            .env("TMPDIR", temp.path());
        let judge = shell
            .process_group(0)
            .stdin(Stdio::null())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        Self { judge, dir, temp }
    }

    fn wait_for(&self, file: &str) {
        wait_until(|| self.dir.path().join(file).exists());
    }

    fn send(&self, signal: Signal) {
        kill_process(Pid::from_child(&self.judge), signal).unwrap();
    }

    fn end(&mut self) -> ExitStatus {
        wait_until(|| self.judge.try_wait().unwrap().is_some());
        self.judge.wait().unwrap()
    }

    /// Every process of the run has the folder of cases as its current one.
    fn is_clean(&self) -> bool {
        let home = fs::canonicalize(&self.dir).unwrap();
        let mut processes = fs::read_dir("/proc").unwrap().flatten();
        self.temp.path().read_dir().unwrap().count() == 0
            && !processes.any(|process| {
                fs::read_link(process.path().join("cwd")).is_ok_and(|cwd| cwd == home)
            })
    }
}

const HANGS: &str = "ignore-sigterm fork=setsid,start=sleep,write=ready,sleep sleep";

#[test]
fn an_interruption_ends_the_whole_run_first() {
    for signal in [Signal::INT, Signal::TERM, Signal::HUP] {
        let mut run = Running::start(
            sample(),
            &format!("exec env --default-signal $judge $actor {HANGS}"),
        );
        run.wait_for("ready");
        assert!(!run.is_clean());
        run.send(signal);
        assert_eq!(run.end().signal(), Some(signal.as_raw()));
        assert!(run.is_clean());
    }
}

#[test]
fn a_judge_that_is_killed_outright_is_cleaned_up_after() {
    let run = Running::start(sample(), &format!("exec $judge $actor {HANGS}"));
    run.wait_for("ready");
    run.send(Signal::KILL);
    wait_until(|| run.is_clean());
}

#[test]
fn under_nohup_a_hang_up_is_ignored() {
    let mut run = Running::start(
        sample(),
        "exec nohup $judge $actor write=ready await=go print=92",
    );
    run.wait_for("ready");
    run.send(Signal::HUP);
    write(run.dir.path(), "go", "");
    assert_eq!(run.end().code(), Some(0));
}

#[test]
fn ctrl_z_stops_the_program_and_its_clock() {
    let line =
        "exec $judge --time-limit 0.1 $actor save-pid=pid write=ready ctrl-z=$$ await=go print=92";
    let mut run = Running::start(sample(), line);
    run.wait_for("ready");
    wait_until(|| state(&run.dir.path().join("pid")) == Some('T'));
    std::thread::sleep(Duration::from_millis(1400)); // past the wall limit; longer does no harm
    write(run.dir.path(), "go", "");
    run.send(Signal::CONT);
    assert_eq!(run.end().code(), Some(0));
}

#[test]
fn a_full_pipe_does_not_hold_up_an_interruption() {
    let dir = sample();
    for number in 0..400 {
        write(dir.path(), &format!("{number:0200}.in"), "");
        write(dir.path(), &format!("{number:0200}.out"), "");
    }
    let mut run = Running::start(dir, "exec $judge $actor");
    // Its main thread is in a call on file 1.
    let call = format!("/proc/{}/syscall", run.judge.id());
    let is_blocked = |call: String| call.split(' ').nth(1) == Some("0x1");
    wait_until(|| (0..3).all(|_| fs::read_to_string(&call).is_ok_and(is_blocked)));
    run.send(Signal::TERM);
    assert_eq!(run.end().signal(), Some(Signal::TERM.as_raw()));
    assert!(run.is_clean());
}

#[test]
fn a_child_that_the_judge_inherited_is_left_alone() {
    let mut run = Running::start(
        sample(),
        r#""$1" await=go & echo $! >pid; exec $judge $actor print=92"#,
    );
    assert_eq!(run.end().code(), Some(0));
    assert!(state(&run.dir.path().join("pid")).is_some_and(|state| state != 'Z'));
    write(run.dir.path(), "go", "");
    wait_until(|| run.is_clean());
}

#[test]
fn a_closed_pipe_is_quiet_but_not_a_pass() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = Command::new(BINARY)
        .args(["judge", "--"])
        .arg(&*ACTOR)
        .stdout(writer)
        .output()
        .unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(1), Vec::new()));
}

#[test]
#[ignore = "takes a minute"]
fn two_hundred_unruly_runs_leave_nothing() {
    let steps = [
        "fork=sleep",
        "fork=spin",
        "fork=setsid,fork=sleep",
        "fork=fork=setsid,start=spin",
        "start=sleep",
        "ignore-sigterm",
        "ignore-children",
    ];
    let signals = [Signal::INT, Signal::TERM, Signal::QUIT];
    let mut random = fastrand::Rng::with_seed(9663);
    for _ in 0..200 {
        let mut script =
            Vec::from_iter((0..random.usize(1..6)).map(|_| random.choice(steps).unwrap()));
        script.push(
            random
                .choice(["print=92", "spin", "sleep", "abort"])
                .unwrap(),
        );
        let line = format!(
            "ulimit -c 0; exec $judge --time-limit 0.05 $actor {}",
            script.join(" ")
        );
        let mut run = Running::start(sample(), &line);
        if random.bool() {
            std::thread::sleep(Duration::from_micros(random.u64(..200) * random.u64(..200)));
            run.send(random.choice(signals).unwrap());
        }
        assert_ne!(run.end().code(), Some(2), "{line}");
        assert!(run.is_clean(), "{line}");
    }
}
