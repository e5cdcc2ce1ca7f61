//! Running one command, and all that it starts, under limits.

mod job;
mod output;
pub mod scratch;
mod system;
mod watch;

use std::fs::File;
use std::io::{self, Read, Seek};

use anyhow::{Context, Result};

pub use job::Job;
use scratch::{Folder, Scratch};
use system::Host;
pub use system::{stack_flag, CPU_STEP};
pub use watch::Run;

/// Runs jobs, one at a time. When it is dropped, or this process is interrupted, no process and
/// no temporary file of its making is left.
pub struct Runner {
    host: Host,
    workplace: Workplace,
}

/// The files that every run uses in turn. Texts go through them, so the judge stays small.
struct Workplace {
    scratch: Scratch,
    stdin: File,
    stdout: File,
}

impl Runner {
    /// Call it once, before anything that takes memory or starts a thread.
    pub fn start() -> Result<Self> {
        let (host, workplace) = Host::start(|| {
            let nameless = || tempfile::tempfile().with_context(scratch::unwritable);
            Ok(Workplace {
                stdin: nameless()?,
                stdout: nameless()?,
                scratch: Scratch::create()?,
            })
        })?;
        Ok(Self { host, workplace })
    }

    /// Runs `job` on `input` until it ends or passes a limit.
    pub fn run(&mut self, job: &Job, mut input: impl Read) -> Result<Run> {
        let Workplace { stdin, stdout, .. } = &mut self.workplace;
        for mut file in [&*stdin, &*stdout] {
            file.set_len(0)?;
            file.rewind()?;
        }
        let mut buffer = [0; 8192];
        while let len @ 1.. = input.read(&mut buffer).context("cannot read an input")? {
            io::Write::write_all(stdin, &buffer[..len]).with_context(scratch::unwritable)?;
        }
        stdin.rewind()?;
        self.host.run(job, &self.workplace)
    }

    /// All that the last run printed, from the start.
    pub fn stdout(&self) -> io::Result<&File> {
        let mut file = &self.workplace.stdout;
        file.rewind()?;
        Ok(file)
    }

    /// A new, empty folder.
    pub fn folder(&mut self) -> Result<Folder> {
        self.workplace.scratch.folder()
    }
}
