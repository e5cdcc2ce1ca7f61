//! A run is a process group: it is measured, and killed, as one.

#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(not(target_os = "macos"), path = "linux.rs")]
mod group;

use std::io::{self, ErrorKind, Read};
use std::os::unix::net::UnixStream;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus};
use std::sync::OnceLock;
use std::time::Duration;
use std::{mem, thread};

use libc::{c_int, pid_t};

use super::TICK;

pub const UNMEASURED: Option<&str> = None;

/// One living process of a group.
struct Member {
    /// With that of the children it has waited for.
    cpu: Duration,
    memory_kib: u64,
}

pub fn spawn(command: &mut Command) -> io::Result<Child> {
    doorbell()?;
    // A hook also makes std fork. Without one the child would start in this process's memory,
    // and report this process's peak as its own.
    // SAFETY: the hook makes only system calls, which are safe between fork and exec.
    unsafe {
        command.pre_exec(|| {
            libc::setrlimit(
                libc::RLIMIT_CORE,
                &libc::rlimit {
                    rlim_cur: 0,
                    rlim_max: 0,
                },
            );
            #[cfg(target_os = "linux")]
            libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL);
            Ok(())
        });
    }
    command.process_group(0).spawn()
}

/// Waits for `child`, then kills what is left of its group.
///
/// `observe` gets the CPU time and the memory in KiB every tick, and the final figures at the
/// end. The group is killed as soon as it returns false.
pub fn supervise(
    child: Child,
    mut observe: impl FnMut(Option<Duration>, Option<u64>) -> bool,
) -> io::Result<ExitStatus> {
    let pid = child.id() as pid_t;
    let ended = watch(pid, &mut observe);
    // The leader is not reaped yet, so its number cannot have gone to another process.
    kill(pid);
    ended?;
    let (status, usage) = reap(pid)?;
    let unit = if cfg!(target_os = "macos") { 1024 } else { 1 };
    observe(
        Some(duration(usage.ru_utime) + duration(usage.ru_stime)),
        Some(usage.ru_maxrss as u64 / unit),
    );
    await_empty(pid);
    Ok(status)
}

/// Returns when the leader has ended, and leaves it to be reaped.
fn watch(
    pid: pid_t,
    mut observe: impl FnMut(Option<Duration>, Option<u64>) -> bool,
) -> io::Result<()> {
    while !has_ended(pid)? {
        if doorbell()?
            .read(&mut [0; 64])
            .is_err_and(|error| error.kind() != ErrorKind::Interrupted)
        {
            let members = group::members(pid);
            let cpu = members.iter().map(|member| member.cpu).sum();
            if !observe(
                Some(cpu),
                members.iter().map(|member| member.memory_kib).max(),
            ) {
                kill(pid);
            }
        }
    }
    Ok(())
}

/// A socket that gets a byte whenever a child ends. Reading it fails after a tick with none.
fn doorbell() -> io::Result<&'static UnixStream> {
    static BELL: OnceLock<UnixStream> = OnceLock::new();
    if let Some(bell) = BELL.get() {
        return Ok(bell);
    }
    let (bell, button) = UnixStream::pair()?;
    bell.set_read_timeout(Some(TICK))?;
    signal_hook::low_level::pipe::register(libc::SIGCHLD, button)?;
    Ok(BELL.get_or_init(|| bell))
}

fn kill(pid: pid_t) {
    // SAFETY: neither call takes a pointer. The second is for a leader that left its group.
    unsafe {
        libc::killpg(pid, libc::SIGKILL);
        libc::kill(pid, libc::SIGKILL);
    }
}

fn has_ended(pid: pid_t) -> io::Result<bool> {
    // SAFETY: `siginfo_t` is plain data, so zero is a valid one.
    let mut info: libc::siginfo_t = unsafe { mem::zeroed() };
    let flags = libc::WEXITED | libc::WNOHANG | libc::WNOWAIT;
    // SAFETY: the pointer is to a live value of the right type.
    retry(|| unsafe { libc::waitid(libc::P_PID, pid as libc::id_t, &mut info, flags) })?;
    Ok(info.si_signo != 0)
}

fn reap(pid: pid_t) -> io::Result<(ExitStatus, libc::rusage)> {
    // SAFETY: `rusage` is all integers, so zero is a valid one.
    let (mut status, mut usage) = (0, unsafe { mem::zeroed() });
    // SAFETY: both pointers are to live values of the right type.
    retry(|| unsafe { libc::wait4(pid, &mut status, 0, &mut usage) })?;
    Ok((ExitStatus::from_raw(status), usage))
}

/// A killed process takes a moment to go. This gives the group up to a second.
fn await_empty(group: pid_t) {
    for _ in 0..100 {
        // SAFETY: it takes no pointer, and signal 0 only asks whether the group exists.
        if unsafe { libc::killpg(group, 0) } != 0 || group::members(group).is_empty() {
            return;
        }
        thread::sleep(TICK);
    }
}

fn retry(mut call: impl FnMut() -> c_int) -> io::Result<()> {
    while call() == -1 {
        let error = io::Error::last_os_error();
        if error.kind() != ErrorKind::Interrupted {
            return Err(error);
        }
    }
    Ok(())
}

fn duration(time: libc::timeval) -> Duration {
    Duration::from_secs(time.tv_sec as u64) + Duration::from_micros(time.tv_usec as u64)
}
