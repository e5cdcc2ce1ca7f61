//! The living processes of a group, from libproc.

use std::mem;
use std::time::Duration;

use libc::{c_int, pid_t};
use mach2::mach_time::mach_timebase_info;

use super::Member;

pub(super) fn members(group: pid_t) -> Vec<Member> {
    let mut pids: [pid_t; 1024] = [0; 1024];
    let bytes = size_of_val(&pids) as c_int;
    // SAFETY: the call writes at most `bytes` bytes to `pids`.
    unsafe { libc::proc_listpgrppids(group, pids.as_mut_ptr().cast(), bytes) };
    pids.into_iter()
        .filter(|&pid| pid != 0)
        .filter_map(member)
        .collect()
}

fn member(pid: pid_t) -> Option<Member> {
    // SAFETY: the structure is all integers, so zero is a valid one.
    let mut usage: libc::rusage_info_v2 = unsafe { mem::zeroed() };
    // SAFETY: `usage` is the structure that this flavour fills.
    let failed =
        unsafe { libc::proc_pid_rusage(pid, libc::RUSAGE_INFO_V2, (&raw mut usage).cast()) };
    if failed != 0 || usage.ri_proc_exit_abstime != 0 {
        return None;
    }
    // Times are in Mach ticks, which are nanoseconds only on Intel.
    let mut tick = mach_timebase_info { numer: 1, denom: 1 };
    // SAFETY: `tick` is a live value of the right type.
    unsafe { mach_timebase_info(&mut tick) };
    let ticks = usage.ri_user_time
        + usage.ri_system_time
        + usage.ri_child_user_time
        + usage.ri_child_system_time;
    Some(Member {
        cpu: Duration::from_nanos(ticks) * tick.numer / tick.denom,
        memory_kib: usage.ri_resident_size / 1024,
    })
}
