//! A run, as the keeper sees it: everything that descends from the keeper.

use std::collections::HashMap;
use std::fs::File;
use std::io::{self, Read};
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus};
use std::time::{Duration, Instant};

use anyhow::{ensure, Result};
use rustix::event::{poll, PollFd, PollFlags, Timespec};
use rustix::process::{getrlimit, kill_process, kill_process_group, setrlimit};
use rustix::process::{Pid, Resource, Rlimit, Signal};

use super::census;
use super::image::Image;
use crate::run::output::{Output, Stream};
use crate::run::watch::{Crash, Event, ProcessTree, Sample, TICK};
use crate::run::Job;

/// Killed processes get this long to end.
const PATIENCE: Duration = Duration::from_secs(10);

/// The two sockets that the keeper listens to during every run.
pub struct Post {
    pub judge: Pid,
    /// The socket to the judge. During a run it has nothing to read, until the judge has gone.
    pub socket: UnixStream,
    /// A socket that gets a byte whenever a child ends.
    pub doorbell: UnixStream,
    pub core: census::Core,
}

pub struct Family {
    leader: Pid,
    /// How the first process ended, once it is reaped.
    status: Option<ExitStatus>,
    /// The pipes that are still open.
    pipes: Vec<(Stream, File)>,
    /// The CPU time of the processes that the keeper has reaped, and of those that they had reaped.
    reaped_cpu: Duration,
    reaped_peak_kib: u64,
    /// Each process's own CPU time when last seen. The kernel forgets that of a child whose
    /// parent ignores SIGCHLD.
    seen_cpu: HashMap<(Pid, u64), Duration>,
    peak_kib: u64,
    gone: bool,
}

impl ProcessTree for Family {
    type Setting = Post;

    fn start(mut command: Command, job: &Job, post: &Post) -> io::Result<Self> {
        let stack = job.deep_stack.then(|| stack_for(job.limits.memory_mb));
        let core = job.one_core.then_some(post.core);
        let image = Image::of(job)?;
        let prepare = move || {
            let none = Some(0);
            let no_dump = Rlimit {
                current: none,
                maximum: none,
            };
            let _ = setrlimit(Resource::Core, no_dump);
            let _ = stack.map(|stack| setrlimit(Resource::Stack, stack));
            census::prepare_child(core);
            Err(image.enter())
        };
        // SAFETY: the hook makes only system calls, which are safe between fork and exec.
        let mut child = unsafe { command.pre_exec(prepare) }
            .process_group(0)
            .spawn()?;
        let pipes = [
            (Stream::Stdout, child.stdout.take().map(OwnedFd::from)),
            (Stream::Stderr, child.stderr.take().map(OwnedFd::from)),
        ];
        let open = |(stream, pipe): (Stream, Option<OwnedFd>)| Some((stream, pipe?.into()));
        Ok(Self {
            leader: Pid::from_child(&child),
            status: None,
            pipes: pipes.into_iter().filter_map(open).collect(),
            reaped_cpu: Duration::ZERO,
            reaped_peak_kib: 0,
            seen_cpu: HashMap::new(),
            peak_kib: 0,
            gone: false,
        })
    }

    fn wait(&mut self, time: Duration, output: &mut Output, post: &Post) -> Result<Event> {
        let deadline = Instant::now() + time;
        while let Some(left) = deadline.checked_duration_since(Instant::now()) {
            let bells = [post.socket.as_fd(), post.doorbell.as_fd()];
            let pipes = self.pipes.iter().map(|(_, pipe)| pipe.as_fd());
            let ready = readable(bells.into_iter().chain(pipes), left);
            ensure!(!ready[0], "interrupted");
            self.read(&ready[2..], output)?;
            if ready[1] {
                let _ = (&post.doorbell).read(&mut [0; 64]);
            }
            self.reap();
            if self.status.is_some() {
                return Ok(Event::Ended);
            }
        }
        if !census::is_stopped(post.judge) {
            return Ok(Event::Running);
        }
        while census::is_stopped(post.judge) {
            self.signal(Signal::STOP); // again and again, for a child born at that moment
            ensure!(!readable([post.socket.as_fd()], TICK)[0], "interrupted");
        }
        self.signal(Signal::CONT);
        Ok(Event::Resumed)
    }

    fn sample(&mut self) -> Sample {
        let processes = census::descendants(self.leader);
        let mut cpu = self.reaped_cpu;
        for process in &processes {
            cpu += process.cpu + process.childrens_cpu;
            self.seen_cpu
                .insert((process.pid, process.started), process.cpu);
        }
        let resident = || processes.iter().map(|process| process.resident_kib);
        self.peak_kib = resident().fold(self.peak_kib, u64::max);
        // Telling shared pages from private ones is slow, so it is done only where it can matter.
        if resident().sum::<u64>() > self.peak_kib {
            self.peak_kib = self.peak_kib.max(census::together_kib(&processes));
        }
        Sample {
            cpu: Some(cpu.max(self.seen_cpu.values().sum())),
            memory_kib: Some(self.peak_kib),
            asleep: !processes.iter().any(|process| process.ready),
        }
    }

    fn end(mut self, output: &mut Output) -> Result<(Option<Crash>, Sample)> {
        ensure!(
            self.kill_all(),
            "the program started a process that cannot be killed"
        );
        loop {
            let pipes = self.pipes.iter().map(|(_, pipe)| pipe.as_fd());
            let ready = readable(pipes, Duration::ZERO);
            if !ready.contains(&true) {
                break;
            }
            self.read(&ready, output)?;
        }
        let crash = self.status.and_then(|status| match status.code() {
            Some(0) => None,
            Some(code) => Some(Crash::Code(code)),
            None => Some(Crash::Killed(status.to_string())),
        });
        let totals = Sample {
            cpu: Some(self.reaped_cpu),
            memory_kib: Some(self.reaped_peak_kib),
            asleep: false,
        };
        Ok((crash, totals))
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        self.kill_all();
    }
}

impl Family {
    /// Reads once from each pipe that is `ready`, and forgets those that have ended.
    fn read(&mut self, ready: &[bool], output: &mut Output) -> Result<()> {
        for index in (0..ready.len()).rev().filter(|&index| ready[index]) {
            let ((stream, pipe), mut buffer) = (&mut self.pipes[index], [0; 1 << 15]);
            match pipe.read(&mut buffer)? {
                0 => drop(self.pipes.remove(index)),
                len => output.take(*stream, &buffer[..len])?,
            }
        }
        Ok(())
    }

    /// Collects the keeper's children that have ended. Returns whether it has others.
    fn reap(&mut self) -> bool {
        loop {
            // SAFETY: zero is a valid `rusage`, and both pointers are to live values.
            let (pid, status, usage) = unsafe {
                let (mut status, mut usage) = (0, std::mem::zeroed::<libc::rusage>());
                let pid = libc::wait4(-1, &mut status, libc::WNOHANG, &mut usage);
                (pid, status, usage)
            };
            if pid <= 0 {
                return pid == 0;
            }
            for time in [usage.ru_utime, usage.ru_stime] {
                self.reaped_cpu += Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000);
            }
            let peak_kib = usage.ru_maxrss as u64 / census::MAXRSS_PER_KIB;
            self.reaped_peak_kib = self.reaped_peak_kib.max(peak_kib);
            if pid == self.leader.as_raw_nonzero().get() {
                self.status.get_or_insert(ExitStatus::from_raw(status));
            }
        }
    }

    /// Sends `signal` to every process of the run. Returns whether there was one to send it to.
    fn signal(&self, signal: Signal) -> bool {
        let processes = census::descendants(self.leader);
        let _ = kill_process_group(self.leader, signal);
        for process in &processes {
            let _ = kill_process(process.pid, signal);
        }
        !processes.is_empty()
    }

    /// Kills every process of the run, and returns whether all have gone.
    fn kill_all(&mut self) -> bool {
        let start = Instant::now();
        while !self.gone && start.elapsed() < PATIENCE {
            if self.reap() || !census::ADOPTS_ORPHANS {
                self.gone = !self.signal(Signal::KILL) && !self.reap();
                std::thread::sleep(start.elapsed().min(TICK));
            } else {
                self.gone = true;
            }
        }
        self.gone
    }
}

/// Returns which of `files` can be read, after waiting up to `time` for one. A signal ends the
/// wait.
fn readable<'a>(files: impl IntoIterator<Item = BorrowedFd<'a>>, time: Duration) -> Vec<bool> {
    let asked = |file| PollFd::from_borrowed_fd(file, PollFlags::IN);
    let mut files = Vec::from_iter(files.into_iter().map(asked));
    let _ = poll(&mut files, Timespec::try_from(time).ok().as_ref());
    Vec::from_iter(files.iter().map(|file| !file.revents().is_empty()))
}

/// Returns the limit on the stack: the memory limit, as far as the system allows, and never less
/// than the usual 8 MB.
fn stack_for(memory_mb: u64) -> Rlimit {
    // SAFETY: it takes no pointer.
    let pages = unsafe { libc::sysconf(libc::_SC_PHYS_PAGES) } as u64;
    // Each new thread reserves as much, which fails past what the machine has.
    let half_the_machine = pages.saturating_mul(rustix::param::page_size() as u64) / 2;
    let maximum = getrlimit(Resource::Stack).maximum;
    let bytes = (memory_mb.max(8) << 20).min(half_the_machine);
    Rlimit {
        current: Some(bytes.min(maximum.unwrap_or(u64::MAX))),
        maximum,
    }
}
