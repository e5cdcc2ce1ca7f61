//! Turns what the user hands in into something that runs. It knows the languages, their tools, and
//! how to build.

pub mod build;
pub mod cache;
pub mod checked;
pub mod complaints;
pub mod coverage;
mod environment;
mod flags;
pub mod helper;
mod java;
pub mod language;
pub mod prepare;
mod quoted;
pub mod rust;
pub mod source;
pub mod submission;

use std::ffi::{OsStr, OsString};
use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result};

use crate::bundle::Origins;
use crate::run::excerpt::Excerpt;
use crate::run::limits::{Extra, Limits};
use crate::run::scratch::{unwritable, Folder};
use crate::run::{Job, Run, Runner};
use build::Toolchain;
use cache::Key;
use environment::confined;
use language::MAIN;

/// Something that can be run, again and again, with nothing left from the time before.
#[derive(Clone)]
pub struct Program {
    /// The executable, then its arguments. [`MAIN`] stands for the built file of that name.
    pub command: Vec<OsString>,
    /// What the kit built, which no run gets to touch.
    built: Option<Arc<Folder>>,
    toolchain: Option<Arc<Toolchain>>,
    /// The source that it was built from. It is empty for a program that runs as it is.
    text: Arc<[u8]>,
    /// Further environment variables for each run.
    variables: Vec<(&'static str, OsString)>,
    /// For Rust, this maps the lines that were built to the user's files. Rust is built under
    /// another name, and may be a bundle.
    origins: Option<Arc<Origins>>,
    pub limits: Limits,
    /// Whether every run is held to one core, as [`Job::one_core`] describes.
    one_core: bool,
}

impl Program {
    /// Makes a program of a command that runs as it is, in the user's folder and with the user's
    /// variables.
    pub fn ready(command: Vec<OsString>, limits: Limits) -> Self {
        Self {
            command,
            built: None,
            toolchain: None,
            text: Arc::default(),
            variables: Vec::new(),
            origins: None,
            limits,
            one_core: false,
        }
    }

    /// Makes a program of the files in `folder`, which `command` runs.
    pub fn built(
        command: Vec<OsString>,
        folder: Folder,
        toolchain: Option<Toolchain>,
        limits: Limits,
    ) -> Self {
        Self {
            built: Some(Arc::new(folder)),
            toolchain: toolchain.map(Arc::new),
            ..Self::ready(command, limits)
        }
    }

    /// Returns the same program, in which a failed `assert` ends the run. Only a JVM needs to be
    /// told.
    pub fn with_assertions(mut self) -> Self {
        if self.runs_on_a_jvm() {
            self.command.insert(1, "-ea".into());
        }
        self
    }

    /// Builds the same source with the sanitizers. Returns `None` if it is not C or C++, or the
    /// compiler has none.
    pub fn checked(&self, runner: &mut Runner) -> Option<Self> {
        self.tools()?.build_checked(runner, &self.text, self.limits)
    }

    /// Returns the key of its build in the cache, if it is kept there.
    pub fn key(&self) -> Option<Key> {
        self.tools()?.key(&self.text, self.limits)
    }

    /// Returns what the judge adds to a problem's limits for its language.
    pub fn extra(&self) -> Extra {
        self.tools()
            .map_or(Extra::NONE, |tools| tools.language.extra)
    }

    /// Returns the same program, to run under other `limits`.
    pub fn under(&self, limits: Limits) -> Self {
        Self {
            limits,
            ..self.clone()
        }
    }

    /// Returns the same program, with every run held to one core.
    pub fn on_one_core(&self) -> Self {
        Self {
            one_core: true,
            ..self.clone()
        }
    }

    fn runs_on_a_jvm(&self) -> bool {
        let tools = self.toolchain.as_ref();
        tools.is_some_and(|tools| tools.language.runs_on_a_jvm())
    }

    /// Returns the same program, with further arguments.
    pub fn with(&self, arguments: &[impl AsRef<OsStr>]) -> Self {
        let mut program = self.clone();
        program
            .command
            .extend(arguments.iter().map(|word| word.as_ref().to_owned()));
        program
    }

    /// Runs it once on `input`.
    pub fn run(&self, runner: &mut Runner, input: impl Read) -> Result<Run> {
        let (job, _copy) = self.job(runner)?;
        runner.run(&job, input)
    }

    /// Returns the next run, and the fresh folder with a copy of the built files that must outlive it.
    pub fn job(&self, runner: &mut Runner) -> Result<(Job, Option<Folder>)> {
        let mut job = Job::new(&self.command[0], self.limits).args(&self.command[1..]);
        (job.deep_stack, job.one_core) = (true, self.one_core);
        job.commits_ahead = self.runs_on_a_jvm();
        let Some(built) = &self.built else {
            return Ok((job, None));
        };
        let fresh = runner.folder()?;
        let stays_in_place = Path::new(&job.program).starts_with(built.path());
        if !stays_in_place {
            for (name, path) in self.files()? {
                fs::copy(path, fresh.path().join(name)).with_context(unwritable)?;
            }
        }
        if job.program == MAIN {
            job.program = fresh.path().join(MAIN).into();
        }
        for (name, value) in self
            .toolchain
            .iter()
            .flat_map(|tools| tools.language.variables)
        {
            job = job.env(name, value);
        }
        for (name, value) in &self.variables {
            job = job.env(name, value);
        }
        Ok((confined(job, fresh.path()), Some(fresh)))
    }

    /// Runs a Python or node program through `script`, which takes the place of the kit's usual starter
    /// and must call it. The folder of the run is returned too, for what the script has left there.
    pub fn run_under(
        &self,
        runner: &mut Runner,
        script: &str,
        input: impl Read,
        limits: Limits,
    ) -> Option<(Run, Folder)> {
        let mut program = self.under(limits);
        let is_the_starter = |word: &&mut OsString| *word == "start.py" || *word == "./start.js";
        let starter = program.command.iter_mut().find(is_the_starter)?;
        let name = starter.to_str()?.replace("start", "watch");
        *starter = name.clone().into();
        let (job, folder) = program.job(runner).ok()?;
        fs::write(folder.as_ref()?.path().join(name), script).ok()?;
        runner.run(&job, input).ok().zip(folder)
    }

    /// Returns the tools that built it, unless it runs as it is.
    fn tools(&self) -> Option<&Toolchain> {
        self.toolchain.as_deref()
    }

    /// Returns what it printed on stderr, with each place in its code as the user knows it.
    pub fn with_users_places(&self, stderr: Excerpt) -> Excerpt {
        match &self.origins {
            Some(origins) => stderr.edited(&|line| origins.in_places(line)),
            None => stderr,
        }
    }

    /// Checks that the tools which built this program work, so that their fault is not taken for its
    /// crash.
    pub fn check_tools(&self, runner: &mut Runner) -> Result<()> {
        self.toolchain
            .as_ref()
            .map_or(Ok(()), |tools| tools.check(runner, self.limits))
    }

    /// Returns whether the two are one path, or the kit built both and got the same bytes. Two
    /// copies of any other file may each start what lies beside it.
    pub fn is_identical_to(&self, other: &Self) -> Result<bool> {
        let contents = |program: &Self| -> Result<Vec<_>> {
            let files = program.files()?.into_iter();
            files
                .map(|(name, path)| Ok((name, fs::read(path)?)))
                .collect()
        };
        Ok(self.command == other.command && contents(self)? == contents(other)?)
    }

    /// Returns the name and the path of each file that was built, in order.
    fn files(&self) -> Result<Vec<(OsString, PathBuf)>> {
        let Some(folder) = &self.built else {
            return Ok(Vec::new());
        };
        let named = |path: PathBuf| (path.file_name().unwrap_or_default().to_owned(), path);
        Ok(cache::files_in(folder.path())?
            .into_iter()
            .map(named)
            .collect())
    }
}
