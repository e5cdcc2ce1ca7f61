//! The living processes of a group, from `/proc`.

use std::fs;
use std::time::Duration;

use libc::pid_t;

use super::Member;

pub(super) fn members(group: pid_t) -> Vec<Member> {
    let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
    let pids = entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok());
    // SAFETY: `getpgid` takes no pointer.
    let pids = pids.filter(|&pid| unsafe { libc::getpgid(pid) } == group);
    pids.filter_map(member).collect()
}

fn member(pid: pid_t) -> Option<Member> {
    let stat = fs::read(format!("/proc/{pid}/stat")).ok()?;
    let stat = String::from_utf8_lossy(&stat);
    // Field 2 is the name, in brackets, and may hold anything. Field 3 is the state.
    let fields: Vec<&str> = stat.rsplit_once(") ")?.1.split(' ').collect();
    if fields[0] == "Z" {
        return None;
    }
    let field = |number: usize| fields.get(number - 3)?.parse::<u64>().ok();
    let ticks: u64 = (14..=17).map(field).sum::<Option<u64>>()?;
    // SAFETY: `sysconf` takes no pointer.
    let setting = |name| unsafe { libc::sysconf(name) } as u64;
    Some(Member {
        cpu: Duration::from_millis(ticks * 1000 / setting(libc::_SC_CLK_TCK)),
        memory_kib: field(24)? * setting(libc::_SC_PAGESIZE) / 1024,
    })
}
