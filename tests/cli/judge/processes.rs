//! No process outlives its run.

use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use super::{assert_verdict, judge_actor, sample};
use crate::common::{read, BINARY};
use crate::fixture::ACTOR;

fn is_alive(pid_file: &Path) -> bool {
    let pid = read(pid_file);
    if cfg!(target_os = "linux") {
        let stat = std::fs::read_to_string(format!("/proc/{}/stat", pid.trim()));
        return stat.is_ok_and(|stat| !stat.contains(") Z"));
    }
    let state = Command::new("ps")
        .args(["-o", "stat=", "-p", pid.trim()])
        .output()
        .unwrap()
        .stdout;
    !state.is_empty() && !state.starts_with(b"Z")
}

#[test]
fn a_child_is_killed_after_a_verdict() {
    for (end, limit, verdict) in [("print=92", "10", "AC"), ("spin", "0.2", "TLE")] {
        let dir = sample();
        let pid = dir.path().join("pid");
        let script = [
            "ignore-sigterm",
            &format!("start-sleeper={}", pid.display()),
            end,
        ];
        assert_verdict(
            &mut judge_actor(&dir, &["--time-limit", limit], &script),
            verdict,
        );
        assert!(!is_alive(&pid));
    }
}

#[test]
fn the_whole_group_is_killed_when_the_judge_is_interrupted() {
    for signal in [libc::SIGINT, libc::SIGTERM, libc::SIGHUP] {
        let dir = sample();
        let pids = ["child", "leader"].map(|name| dir.path().join(name));
        let mut command = Command::new(BINARY);
        command
            .current_dir(&dir)
            .args(["judge", "--cases", ".", "--"])
            .arg(&*ACTOR);
        command.args([
            "ignore-sigterm",
            "start-sleeper=child",
            "save-pid=leader",
            "sleep",
        ]);
        let mut judge = command.stdout(Stdio::null()).spawn().unwrap();
        while !pids[1].exists() || read(&pids[1]).is_empty() {
            assert!(judge.try_wait().unwrap().is_none());
            std::thread::sleep(Duration::from_millis(5));
        }
        assert!(pids.iter().all(|pid| is_alive(pid)));
        // SAFETY: it takes no pointer, and the process is this test's own child.
        unsafe { libc::kill(judge.id() as libc::pid_t, signal) };
        assert_eq!(judge.wait().unwrap().signal(), Some(signal));
        assert!(!pids.iter().any(|pid| is_alive(pid)));
    }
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
