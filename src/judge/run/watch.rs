//! Holding one run to its limits. This is the same on every system.

use std::process::Stdio;
use std::time::{Duration, Instant};

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::output::Output;
use super::system::{Event, Sample, Tree};
use super::{Job, Workplace};
use crate::judge::excerpt::Excerpt;
use crate::judge::limits::Usage;

/// How often a run is checked against its limits.
pub const TICK: Duration = Duration::from_millis(10);
/// A longer gap between two looks is the machine's doing, so no more of it counts as sleep.
const LONGEST_GAP: Duration = Duration::from_millis(100);

/// A command that has ended, with all that it started.
#[derive(Serialize, Deserialize)]
pub struct Run {
    /// The exit code or the signal in words, unless the command succeeded.
    pub crash: Option<String>,
    pub usage: Usage,
    pub stderr: Excerpt,
}

/// Runs `job` as a `T` until it ends or passes a limit.
pub fn watch<T: Tree>(job: &Job, workplace: &Workplace, setting: &T::Setting) -> Result<Run> {
    let mut command = job.command();
    command.stdin(workplace.stdin.try_clone()?);
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut looked = Instant::now();
    let mut tree = T::start(command, job, setting)
        .map_err(|error| job.cannot_start(&error, workplace.scratch.root.path()))?;

    let (mut output, mut usage) = (Output::new(&workplace.stdout), Usage::default());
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
        crash,
        usage,
        stderr: output.stderr,
    })
}

fn note(usage: &mut Usage, sample: &Sample, output: &Output) {
    usage.cpu = usage.cpu.max(sample.cpu);
    usage.memory_kib = usage.memory_kib.max(sample.memory_kib);
    usage.output_bytes = output.stdout_bytes;
}
