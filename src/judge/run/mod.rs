//! Running one command under limits.
//!
//! Its three streams are files. So it can never block on the judge, nor the judge on it.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), path = "windows.rs")]
mod system;

use std::fs::File;
use std::io::{self, ErrorKind, Seek, SeekFrom};
use std::process::{Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

use anyhow::{anyhow, ensure, Context, Result};

use super::interrupt;
use super::limits::{Limits, Usage};
use crate::escape::shown;

/// What this system cannot do, for the report to say.
pub const UNMEASURED: Option<&str> = system::UNMEASURED;
/// How often a run is checked against its limits.
const TICK: Duration = Duration::from_millis(10);
/// Standard error is cut back to this length whenever it has grown to twice as much.
const STDERR_KEPT: u64 = 1 << 20;

/// A command that has ended, with all that it started.
pub struct Run {
    status: ExitStatus,
    pub usage: Usage,
    stdout: File,
    stderr: File,
}

/// Runs `command` until it ends or passes a limit. Ctrl-C stops it, and is an error.
pub fn run(command: &mut Command, stdin: Stdio, limits: Limits) -> Result<Run> {
    let (stdout, stderr) = (scratch_file()?, scratch_file()?);
    command
        .stdin(stdin)
        .stdout(stdout.try_clone()?)
        .stderr(stderr.try_clone()?);
    let start = Instant::now();
    let child = system::spawn(command).map_err(|error| {
        let program = shown(command.get_program());
        match error.kind() {
            ErrorKind::NotFound => {
                anyhow!("cannot find {program}; install it, or check its name and PATH")
            }
            _ => anyhow!("cannot start {program}: {error}"),
        }
    })?;

    let mut usage = Usage::default();
    let status = system::supervise(child, |cpu, memory_kib| {
        usage = Usage {
            cpu: usage.cpu.max(cpu),
            wall: start.elapsed(),
            memory_kib: usage.memory_kib.max(memory_kib),
            output_bytes: len(&stdout),
        };
        if len(&stderr) > 2 * STDERR_KEPT && stderr.set_len(STDERR_KEPT).is_ok() {
            // The program shares this file's position.
            let _ = (&stderr).seek(SeekFrom::End(0));
        }
        limits.passed_by(&usage).is_none() && interrupt::pending().is_none()
    })?;
    ensure!(interrupt::pending().is_none(), "interrupted");
    Ok(Run {
        status,
        usage,
        stdout,
        stderr,
    })
}

impl Run {
    /// The exit code or the signal, unless the command succeeded.
    pub fn crash(&self) -> Option<String> {
        match self.status.code() {
            Some(0) => None,
            Some(code) => Some(format!("exit code {code}")),
            None => Some(format!("killed by {}", self.status)),
        }
    }

    /// All that it printed, from the start.
    pub fn stdout(&self) -> io::Result<&File> {
        rewound(&self.stdout)
    }

    pub fn stderr(&self) -> io::Result<&File> {
        rewound(&self.stderr)
    }
}

/// A file with no name, which vanishes when it is closed.
pub fn scratch_file() -> Result<File> {
    tempfile::tempfile().with_context(no_scratch)
}

/// A folder that is removed when it is dropped.
pub fn scratch_folder() -> Result<tempfile::TempDir> {
    tempfile::TempDir::with_prefix("nqueen-").with_context(no_scratch)
}

fn no_scratch() -> String {
    format!(
        "cannot write in {}; set TMPDIR to another folder",
        shown(std::env::temp_dir())
    )
}

fn rewound(mut file: &File) -> io::Result<&File> {
    file.rewind()?;
    Ok(file)
}

fn len(file: &File) -> u64 {
    file.metadata().map_or(0, |metadata| metadata.len())
}
