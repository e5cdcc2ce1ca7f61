//! Finds and measures the keeper's descendants on Linux, through `/proc`.

use std::fs;
use std::time::Duration;

use rustix::param::{clock_ticks_per_second, page_size};
use rustix::process::{getpid, set_child_subreaper, set_parent_process_death_signal, Pid, Signal};
use rustix::thread::{sched_getcpu, sched_setaffinity, CpuSet};

use super::Process;

/// The keeper adopts orphans here, so when it has no child, nothing of the run is left.
pub const ADOPTS_ORPHANS: bool = true;
pub const MAXRSS_PER_KIB: u64 = 1;

/// The folder of a living thread, unless the process has no memory of its own.
pub struct Memory(Option<String>);

#[derive(Clone, Copy)]
pub struct Core(usize);

impl Core {
    pub fn current() -> Self {
        Self(sched_getcpu())
    }
}

pub fn adopt_orphans() {
    let _ = set_child_subreaper(Some(getpid()));
}

/// Sets up a child, between fork and exec.
pub fn prepare_child(core: Option<Core>) {
    let _ = set_parent_process_death_signal(Some(Signal::KILL));
    if let Some(Core(core @ ..CpuSet::MAX_CPU)) = core {
        let mut cores = CpuSet::new();
        cores.set(core);
        let _ = sched_setaffinity(None, &cores);
    }
}

pub fn is_stopped(pid: Pid) -> bool {
    Stat::of(&format!("/proc/{pid}")).is_some_and(|stat| stat.state == 'T')
}

/// Lists the processes of a run. A parent is read before its children, so a child that is reaped
/// meanwhile cannot count twice.
pub fn descendants(leader: Pid) -> Vec<Process> {
    let keeper = getpid();
    // A kernel that lists no children still has the leader watched.
    let first = children(&format!("/proc/{keeper}/task/{keeper}")).unwrap_or(vec![leader]);
    let mut waiting = Vec::from_iter(first.into_iter().map(|pid| (pid, None)));
    let mut found = Vec::<Process>::new();
    while let Some((pid, parents_space)) = waiting.pop() {
        let Some(whole) = Stat::of(&format!("/proc/{pid}")) else {
            continue;
        };
        if found.iter().any(|process| process.pid == pid) {
            continue; // it changed parents while the lists were read
        }
        let threads = threads(pid);
        // Any living thread shows the memory. The main one may have ended.
        let living = threads.iter().find(|(_, stat)| stat.space.pages > 0);
        let space = living.map(|(_, stat)| stat.space);
        for (folder, _) in &threads {
            let children = children(folder).unwrap_or_default();
            waiting.extend(children.into_iter().map(|child| (child, space)));
        }
        // Between vfork and exec, a child lives in its parent's memory.
        let own = living.filter(|_| space != parents_space);
        found.push(Process {
            pid,
            started: whole.started,
            cpu: whole.cpu,
            childrens_cpu: whole.childrens_cpu,
            resident_kib: space.map_or(0, |space| space.pages * page_size() as u64 / 1024),
            ready: threads.iter().any(|(_, stat)| stat.state == 'R'),
            memory: Memory(own.map(|(folder, _)| folder.clone())),
        });
    }
    found
}

/// Adds up the resident memory of `processes`, with each shared page divided among those who share
/// it.
pub fn together_kib(processes: &[Process]) -> u64 {
    let share = |process: &Process| {
        let rollup = read(process.memory.0.as_ref()?, "smaps_rollup")?;
        let (_, rest) = rollup.split_once("\nPss:")?;
        rest.split_whitespace().next()?.parse::<u64>().ok()
    };
    // When one ends, its share goes to another that may not have been read yet. The lesser of
    // two readings leaves out what moved.
    let first = Vec::from_iter(processes.iter().map(share));
    let both = processes.iter().map(share).zip(first);
    both.filter_map(|(second, first)| first.min(second)).sum()
}

fn threads(pid: Pid) -> Vec<(String, Stat)> {
    let entries = fs::read_dir(format!("/proc/{pid}/task"));
    let thread = |entry: fs::DirEntry| {
        let folder = entry.path().to_str()?.to_owned();
        Stat::of(&folder).map(|stat| (folder, stat))
    };
    let entries = entries.into_iter().flatten().flatten();
    entries.filter_map(thread).collect()
}

fn children(thread: &str) -> Option<Vec<Pid>> {
    let list = read(thread, "children")?;
    let pid = |word: &str| Pid::from_raw(word.parse().ok()?);
    Some(list.split_whitespace().filter_map(pid).collect())
}

fn read(folder: &str, file: &str) -> Option<String> {
    let bytes = fs::read(format!("{folder}/{file}")).ok()?;
    Some(String::from_utf8_lossy(&bytes).into_owned())
}

/// The `stat` file of a process or a thread: see proc_pid_stat(5).
struct Stat {
    state: char,
    cpu: Duration,
    childrens_cpu: Duration,
    started: u64,
    space: AddressSpace,
}

#[derive(Clone, Copy, PartialEq)]
struct AddressSpace {
    bytes: u64,
    pages: u64,
    stack: u64,
}

impl Stat {
    fn of(folder: &str) -> Option<Self> {
        let text = read(folder, "stat")?;
        // Field 2 is the name, in brackets, and may hold anything.
        let fields = Vec::from_iter(text.rsplit_once(") ")?.1.split(' '));
        let field = |number: usize| fields.get(number - 3)?.parse::<u64>().ok();
        let time = |user: usize| {
            let ticks = field(user)? + field(user + 1)?;
            Some(Duration::from_secs(ticks) / clock_ticks_per_second() as u32)
        };
        Some(Self {
            state: fields[0].chars().next()?,
            cpu: time(14)?,
            childrens_cpu: time(16)?,
            started: field(22)?,
            space: AddressSpace {
                bytes: field(23)?,
                pages: field(24)?,
                stack: field(28)?,
            },
        })
    }
}
