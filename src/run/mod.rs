//! Runs one command, and all that it starts, under limits.

mod crew;
pub mod excerpt;
mod job;
pub mod limits;
mod output;
mod printed;
pub mod scratch;
mod system;
mod watch;

use std::fs::File;
use std::io::{Read, Seek, Write};

use anyhow::{bail, Context, Result};

use crate::escape::shown;
pub use crew::Company;
pub use job::Job;
pub use printed::Printed;
use scratch::{Folder, Scratch};
use system::Host;
pub use system::{largest_stack_mb, serve_if_keeper, stack_flag, CPU_STEP};
pub use watch::{Crash, Run};

/// Runs jobs, one at a time. When it is dropped, or this process is interrupted, no process and
/// no temporary file of its making is left.
pub struct Runner {
    /// The runners that work beside this one. They are kept, since what they built lies in their folders.
    crew: Vec<Runner>,
    host: Host,
    files: Files,
    scratch: Scratch,
}

/// The nameless files that every run uses in turn. Texts go through them, so the judge stays small.
struct Files {
    stdin: File,
    stdout: File,
}

impl Files {
    fn new() -> Result<Self> {
        let nameless = || tempfile::tempfile().with_context(scratch::unwritable);
        Ok(Self {
            stdin: nameless()?,
            stdout: nameless()?,
        })
    }
}

impl Runner {
    pub fn start() -> Result<Self> {
        let files = Files::new()?;
        let (host, scratch) = Host::start(&files)?;
        Ok(Self {
            crew: Vec::new(),
            host,
            files,
            scratch,
        })
    }

    /// Makes a second runner, for a job beside this one's. Its files lie among this one's, and go
    /// with them.
    pub fn second(&mut self) -> Result<Self> {
        let (files, scratch) = (Files::new()?, Scratch::within(self.folder()?));
        Ok(Self {
            crew: Vec::new(),
            host: Host::second(&files, &scratch)?,
            files,
            scratch,
        })
    }

    /// Runs `job` on `input` until it ends or passes a limit.
    pub fn run(&mut self, job: &Job, mut input: impl Read) -> Result<Run> {
        let Files { stdin, stdout } = &mut self.files;
        for mut file in [&*stdin, &*stdout] {
            file.set_len(0)?;
            file.rewind()?;
        }
        let mut buffer = [0; 8192];
        while let len @ 1.. = input.read(&mut buffer).context("cannot read an input")? {
            stdin
                .write_all(&buffer[..len])
                .with_context(scratch::unwritable)?;
        }
        stdin.rewind()?;
        let run = self.host.run(job, &self.files)?;
        let stdout = Printed::copy_of(&self.files.stdout, &mut self.scratch)?;
        Ok(Run { stdout, ..run })
    }

    /// Runs a tool, and returns what it prints. If it fails, its messages are the error.
    pub fn ask(&mut self, job: &Job) -> Result<String> {
        self.ask_with(job, "")
    }

    /// Runs a tool as [`Self::ask`] does, with `input` on its standard input.
    pub fn ask_with(&mut self, job: &Job, input: &str) -> Result<String> {
        let run = self.run(job, input.as_bytes())?;
        if let Some(crash) = run.crash {
            let messages = run.stderr.messages(10).join("\n");
            bail!("{} failed with {crash}\n{messages}", shown(&job.program));
        }
        let mut printed = Vec::new();
        run.stdout.open()?.read_to_end(&mut printed)?;
        Ok(String::from_utf8_lossy(&printed).trim_end().to_owned())
    }

    /// Makes a new, empty folder.
    pub fn folder(&mut self) -> Result<Folder> {
        self.scratch.folder()
    }
}
