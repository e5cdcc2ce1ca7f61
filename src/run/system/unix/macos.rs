//! Finds and measures the keeper's descendants on macOS, through libproc.
//!
//! macOS gives orphans to launchd. So one that has also left the run's group cannot be found,
//! and the CPU time of any orphan is known only as far as it was sampled.

use std::ffi::{c_int, c_void};
use std::mem;
use std::time::Duration;

use mach2::mach_time::mach_timebase_info;
use rustix::process::{getpid, Pid};

use super::Process;

pub const ADOPTS_ORPHANS: bool = false;
pub const MAXRSS_PER_KIB: u64 = 1024;

/// The footprint in KiB, in which the system charges a shared page to one process only.
pub struct Memory(u64);

/// This stands in for a core, since macOS cannot hold a process to one.
#[derive(Clone, Copy)]
pub struct Core;

impl Core {
    pub fn current() -> Self {
        Self
    }
}

pub fn adopt_orphans() {}

pub fn prepare_child(_: Option<Core>) {}

pub fn is_stopped(pid: Pid) -> bool {
    info(pid).is_some_and(|info| info.pbsd.pbi_status == libc::SSTOP)
}

pub fn descendants(leader: Pid) -> Vec<Process> {
    let mut waiting = list(libc::proc_listpgrppids, leader);
    waiting.extend(list(libc::proc_listchildpids, getpid()));
    let mut found = Vec::<Process>::new();
    while let Some(pid) = waiting.pop() {
        if found.iter().all(|process| process.pid != pid) {
            found.extend(process(pid));
            waiting.extend(list(libc::proc_listchildpids, pid));
        }
    }
    found
}

pub fn together_kib(processes: &[Process]) -> u64 {
    processes.iter().map(|process| process.memory.0).sum()
}

fn list(call: unsafe extern "C" fn(c_int, *mut c_void, c_int) -> c_int, of: Pid) -> Vec<Pid> {
    let mut pids: [c_int; 1024] = [0; 1024];
    let bytes = size_of_val(&pids) as c_int;
    // SAFETY: both calls write at most `bytes` bytes to `pids`.
    unsafe { call(of.as_raw_nonzero().get(), pids.as_mut_ptr().cast(), bytes) };
    pids.into_iter().filter_map(Pid::from_raw).collect()
}

/// Asks the system about a process. Returns `None` for one that has ended.
fn info(pid: Pid) -> Option<libc::proc_taskallinfo> {
    let (pid, flavour) = (pid.as_raw_nonzero().get(), libc::PROC_PIDTASKALLINFO);
    let bytes = size_of::<libc::proc_taskallinfo>() as c_int;
    // SAFETY: the structure is all integers, and the one that this flavour fills.
    unsafe {
        let mut info: libc::proc_taskallinfo = mem::zeroed();
        let filled = libc::proc_pidinfo(pid, flavour, 0, (&raw mut info).cast(), bytes);
        (filled == bytes).then_some(info)
    }
}

fn process(pid: Pid) -> Option<Process> {
    let (info, number) = (info(pid)?, pid.as_raw_nonzero().get());
    // Times are in Mach ticks, which are nanoseconds only on Intel.
    let mut tick = mach_timebase_info { numer: 1, denom: 1 };
    // SAFETY: `usage` is all integers, and each call gets the structure that it fills.
    let usage = unsafe {
        let mut usage: libc::rusage_info_v2 = mem::zeroed();
        mach_timebase_info(&mut tick);
        let failed = libc::proc_pid_rusage(number, libc::RUSAGE_INFO_V2, (&raw mut usage).cast());
        (failed == 0).then_some(usage)
    }?;
    let time = |ticks| Duration::from_nanos(ticks) * tick.numer / tick.denom;
    Some(Process {
        pid,
        started: usage.ri_proc_start_abstime,
        cpu: time(usage.ri_user_time + usage.ri_system_time),
        childrens_cpu: time(usage.ri_child_user_time + usage.ri_child_system_time),
        resident_kib: usage.ri_resident_size / 1024,
        ready: info.ptinfo.pti_numrunning > 0,
        memory: Memory(usage.ri_phys_footprint / 1024),
    })
}
