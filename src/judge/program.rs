//! Something that can be run, again and again, with nothing left from the time before.

use std::cell::Cell;
use std::ffi::OsString;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use anyhow::{Context, Result};

use super::language::MAIN;
use super::limits::Limits;
use super::run::scratch::{unwritable, Folder};
use super::run::{Job, Runner};

#[derive(Clone)]
pub struct Program {
    /// The executable, then its arguments.
    command: Vec<OsString>,
    built: Option<Rc<Built>>,
}

/// What a build left, which no run gets to add to.
struct Built {
    folder: Folder,
    files: Vec<OsString>,
    /// Where the last run was.
    last: Cell<Option<Folder>>,
}

impl Program {
    /// A command that runs as it is, in the current folder.
    pub fn command(command: Vec<OsString>) -> Self {
        Self {
            command,
            built: None,
        }
    }

    /// The files in `folder`, which `command` runs. [`MAIN`] stands for the one of that name.
    pub fn built(folder: Folder, command: Vec<OsString>) -> io::Result<Self> {
        let mut files = Vec::new();
        for entry in fs::read_dir(folder.path())? {
            let entry = entry?;
            files.extend(entry.file_type()?.is_file().then(|| entry.file_name()));
        }
        let built = Some(Rc::new(Built {
            folder,
            files,
            last: Cell::new(None),
        }));
        Ok(Self { command, built })
    }

    /// The same program, with further arguments.
    pub fn with(&self, arguments: &[&str]) -> Self {
        let mut program = self.clone();
        program.command.extend(arguments.iter().map(OsString::from));
        program
    }

    /// The file that is started.
    pub fn executable(&self) -> PathBuf {
        self.executable_in(self.built.as_ref().map(|built| &built.folder))
    }

    /// The next run. What the kit built gets a folder with nothing else in it.
    pub fn job(&self, runner: &mut Runner, limits: Limits) -> Result<Job> {
        let fresh = self.built.as_ref().map(|built| built.fresh(runner));
        let fresh = fresh.transpose()?;
        let mut job = Job::new(self.executable_in(fresh.as_ref()), limits).args(&self.command[1..]);
        job.deep_stack = true;
        if let Some((built, folder)) = self.built.as_ref().zip(fresh) {
            job = job.confined_to(folder.path());
            built.last.set(Some(folder));
        }
        Ok(job)
    }

    fn executable_in(&self, folder: Option<&Folder>) -> PathBuf {
        match folder {
            Some(folder) if self.command[0] == MAIN => folder.path().join(MAIN),
            _ => Path::new(&self.command[0]).to_owned(),
        }
    }
}

impl Built {
    /// A new folder takes as long as a short run, so the last one serves if it is as it was.
    fn fresh(&self, runner: &mut Runner) -> Result<Folder> {
        let is_as_it_was = |last: &Folder| {
            let entries = fs::read_dir(last.path()).into_iter().flatten().flatten();
            let names = Vec::from_iter(entries.map(|entry| entry.file_name()));
            names.len() == self.files.len() && names.iter().all(|name| self.files.contains(name))
        };
        if let Some(last) = self.last.take().filter(is_as_it_was) {
            return Ok(last);
        }
        let fresh = runner.folder()?;
        for file in &self.files {
            let (from, to) = (self.folder.path().join(file), fresh.path().join(file));
            let linked = fs::hard_link(&from, &to);
            let copied = linked.or_else(|_| fs::copy(&from, &to).map(drop));
            copied.with_context(unwritable)?;
        }
        Ok(fresh)
    }
}
