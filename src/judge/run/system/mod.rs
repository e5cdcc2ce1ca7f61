//! All that is particular to an operating system. Each one provides:
//!
//! - a [`Tree`];
//! - `Host::start(prepare)`, which makes sure that an interruption ends the run in hand and
//!   removes the scratch folder before this process ends, whatever its main thread is doing;
//! - `Host::run(job, workplace)`, which has [`watch`](super::watch::watch) called, in a place
//!   where the judge's own memory cannot be charged to the program;
//! - `CPU_STEP`, the resolution of a run's CPU time;
//! - `stack_flag(megabytes, msvc)`, the linker's flag for a large stack, where one is needed;
//! - `unlock(folder)`, which does what it can to let a second try at removal succeed.

#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use std::io;
use std::process::Command;
use std::time::Duration;

use anyhow::Result;

use super::output::Output;
use super::Job;
#[cfg(unix)]
pub use unix::*;
#[cfg(windows)]
pub use windows::*;

/// A process and all its descendants. Dropping it ends them.
pub trait Tree: Sized {
    /// What the host knows and all its runs share.
    type Setting;

    /// Starts `command`, whose output streams are pipes, as `job` asks.
    fn start(command: Command, job: &Job, setting: &Self::Setting) -> io::Result<Self>;

    /// Moves what is printed to `output`, for `time` or until the first process ends.
    fn wait(
        &mut self,
        time: Duration,
        output: &mut Output,
        setting: &Self::Setting,
    ) -> Result<Event>;

    /// What the tree has used. It may fall short of the truth, but must never be above it.
    fn sample(&mut self) -> Sample;

    /// Kills what is left, waits until it is gone, and empties the pipes.
    /// Returns how the first process crashed, if it did, and the last sample.
    fn end(self, output: &mut Output) -> Result<(Option<String>, Sample)>;
}

#[derive(Clone, Copy, PartialEq)]
pub enum Event {
    Running,
    Ended,
    /// The judge was stopped for a while, and the tree with it. That time is nobody's.
    Resumed,
}

/// `None` stands for what this system does not measure.
pub struct Sample {
    /// Of every process so far, living or not.
    pub cpu: Option<Duration>,
    /// Now, or at some moment before.
    pub memory_kib: Option<u64>,
    /// Whether no thread is running or waiting for a core.
    pub asleep: bool,
}
