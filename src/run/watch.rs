//! Holds one run to its limits. This part is the same on every system.

use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{fmt, io};

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::excerpt::Excerpt;
use super::limits::{Excess, Usage};
use super::output::Output;
use super::{Files, Job, Printed};
use crate::message::say;

/// How often a run is checked against its limits.
pub const TICK: Duration = Duration::from_millis(10);
/// A longer gap between two looks is the machine's doing, so no more of it counts as sleep.
const LONGEST_GAP: Duration = Duration::from_millis(100);

/// A command that has ended, with all that it started.
#[derive(Serialize, Deserialize)]
pub struct Run {
    pub excess: Option<Excess>,
    pub crash: Option<Crash>,
    pub usage: Usage,
    /// The runner fills this in from its file, so it is never sent between processes.
    #[serde(skip)]
    pub stdout: Printed,
    pub stderr: Excerpt,
}

impl Run {
    /// Returns whether it exited with success, within every limit.
    pub fn has_ended_well(&self) -> bool {
        self.excess.is_none() && self.crash.is_none()
    }

    /// Returns the start and the end of its output.
    pub fn excerpt(&self) -> io::Result<Excerpt> {
        Excerpt::both_ends(self.stdout.open()?)
    }
}

/// How the first process ended, if not with success.
#[derive(PartialEq, Serialize, Deserialize)]
pub enum Crash {
    Code(i32),
    /// It was ended by a signal or an exception, as the system names it.
    Killed(String),
}

impl Crash {
    /// Returns whether it aborted, as after a failed `assert`.
    pub fn is_abort(&self) -> bool {
        match self {
            Self::Killed(cause) => cause.contains("SIGABRT") || cause.contains("abort"),
            Self::Code(_) => false,
        }
    }
}

impl fmt::Display for Crash {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Code(code) => say!("exit code {code}", "종료 코드 {code}").fmt(out),
            Self::Killed(cause) => say!("killed by {cause}", "비정상 종료: {cause}").fmt(out),
        }
    }
}

/// A process and all its descendants. Dropping it ends them.
pub trait ProcessTree: Sized {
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

    /// Returns what the tree has used. It may fall short of the truth, but must never be above it.
    fn sample(&mut self) -> Sample;

    /// Kills what is left, waits until it is gone, and empties the pipes.
    /// Returns how the first process crashed, if it did, and the last sample.
    fn end(self, output: &mut Output) -> Result<(Option<Crash>, Sample)>;
}

#[derive(Clone, Copy, PartialEq)]
pub enum Event {
    Running,
    Ended,
    /// The judge was stopped for a while, and the tree with it. That time is not charged to the
    /// program.
    Resumed,
}

/// What a run has used at one moment. `None` stands for what this system does not measure.
pub struct Sample {
    /// The CPU time of every process so far, living or not.
    pub cpu: Option<Duration>,
    /// The memory that it uses now, or used at some moment before.
    pub memory_kib: Option<u64>,
    /// Whether no thread is running or waiting for a core.
    pub asleep: bool,
}

/// Runs `job` as a `T` until it ends or passes a limit.
pub fn watch<T: ProcessTree>(job: &Job, files: &Files, setting: &T::Setting) -> Result<Run> {
    let mut command = job.command();
    command.stdin(files.stdin.try_clone()?);
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut looked = Instant::now();
    let mut tree = T::start(command, job, setting).map_err(|error| job.cannot_start(&error))?;

    let (mut output, mut usage) = (Output::new(&files.stdout, job.detail), Usage::default());
    loop {
        let event = tree.wait(TICK, &mut output, setting)?;
        let gap = std::mem::replace(&mut looked, Instant::now()).elapsed();
        if event == Event::Resumed {
            continue;
        }
        usage.wall += gap;
        if event == Event::Ended {
            break;
        }
        let sample = tree.sample();
        if sample.asleep {
            usage.asleep += gap.min(LONGEST_GAP);
        }
        note(&mut usage, &sample, &output);
        if job.limits.exceeded_by(&usage).is_some() {
            break;
        }
    }
    let (crash, totals) = tree.end(&mut output)?;
    note(&mut usage, &totals, &output);
    if let Some(fault) = crash.as_ref().and_then(|_| job.crlf_fault()) {
        return Err(fault);
    }
    Ok(Run {
        excess: job.limits.exceeded_by(&usage),
        crash,
        usage,
        stdout: Printed::default(),
        stderr: output.stderr,
    })
}

fn note(usage: &mut Usage, sample: &Sample, output: &Output) {
    usage.cpu = usage.cpu.max(sample.cpu);
    usage.memory_kib = usage.memory_kib.max(sample.memory_kib);
    usage.output_bytes = output.stdout_bytes;
}
