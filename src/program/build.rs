//! Builds a source into a program, or gives a compile error that really is the source's fault.

use std::ffi::OsString;
use std::path::Path;
use std::{fs, io};

use anyhow::{bail, ensure, Context, Result};

use super::environment::confined;
use super::language::tool::Found;
use super::language::{Language, MAIN};
use super::source::Source;
use super::{flags, Program};
use crate::bundle::Edition;
use crate::run::excerpt::Excerpt;
use crate::run::limits::{Excess, Limits};
use crate::run::scratch::{unwritable, Folder};
use crate::run::{Job, Run, Runner};

/// A language's tools, as they are installed here.
#[derive(Clone)]
pub struct Toolchain {
    pub language: &'static Language,
    pub compiler: Found,
    runtime: Found,
    /// The flags that the user adds to the compiler's own.
    pub flags: Vec<String>,
    /// Whether an executable stays where it was built, beside all else that the compiler left.
    stays_in_place: bool,
}

#[derive(Default)]
pub struct Build {
    /// The program that was built. It is `None` after a compile error.
    pub program: Option<Program>,
    pub messages: Excerpt,
    /// The limit at which the compiler was stopped, if it was.
    pub stopped: Option<Excess>,
}

impl Build {
    /// Rewrites the messages of this build of `source`, and those of its program, to name the
    /// user's own files and lines.
    pub fn of(mut self, source: &Source) -> Self {
        if let Some(origins) = &source.origins {
            self.messages = self.messages.edited(&|line| origins.in_complaint(line));
        }
        if let Some(program) = &mut self.program {
            program.origins = source.origins.clone();
        }
        self
    }

    pub fn failed(compiler: Run) -> Self {
        Self {
            program: None,
            messages: compiler.stderr,
            stopped: compiler.excess,
        }
    }
}

impl From<Program> for Build {
    fn from(program: Program) -> Self {
        Self {
            program: Some(program),
            ..Self::default()
        }
    }
}

impl Toolchain {
    pub fn find(runner: &mut Runner, language: &'static Language) -> Result<Self> {
        let [builds, runs] =
            [&language.build, &language.run].map(|step| step.as_ref().map(|step| step.tool));
        let compiler = builds
            .map(|tool| tool.find(runner))
            .transpose()?
            .unwrap_or_default();
        let runtime = match runs {
            Some(tool) if builds.is_none_or(|other| other.name() != tool.name()) => {
                tool.find(runner)?
            }
            _ => compiler.clone(),
        };
        Ok(Self {
            language,
            compiler,
            runtime,
            flags: Vec::new(),
            stays_in_place: false,
        })
    }

    /// Returns the same tools, with further flags.
    pub fn with(&self, flags: &[impl AsRef<str>]) -> Self {
        let mut toolchain = self.clone();
        toolchain
            .flags
            .extend(flags.iter().map(|flag| flag.as_ref().to_owned()));
        toolchain
    }

    /// Returns the same tools, with `flags` that build checks or counters into a program. Such a program
    /// needs the compiler's other files: its notes for coverage, and on macOS the `.dSYM` that names lines.
    pub fn instrumented(&self, flags: &[&str]) -> Self {
        Self {
            stays_in_place: true,
            ..self.with(flags)
        }
    }

    /// Returns rustc, set to another edition than the usual one.
    pub fn for_edition(mut self, edition: Edition) -> Self {
        self.compiler.flags = vec![edition.0];
        self
    }

    /// Builds `text` to run under `limits`.
    pub fn build(&self, runner: &mut Runner, text: &[u8], limits: Limits) -> Result<Build> {
        let build = self.build_unchecked(runner, text, limits)?;
        if build.program.is_none() && build.stopped.is_none() {
            self.check(runner, limits)?;
        }
        Ok(build)
    }

    /// Fails unless a trivial program builds and runs. A missing linker, a full disk or a low
    /// `ulimit` must not pass for a verdict.
    pub fn check(&self, runner: &mut Runner, limits: Limits) -> Result<()> {
        let build = self.build_unchecked(runner, self.language.trivial.as_bytes(), limits)?;
        let (verb, messages) = match build.program {
            Some(program) => {
                let (job, _copy) = program.job(runner)?;
                let run = runner.run(&job, io::empty())?;
                if run.crash.is_none() || run.excess.is_some() {
                    return Ok(());
                }
                ("run", run.stderr)
            }
            None => ("build", build.messages),
        };
        // A linker that runs out of room may only crash, and removes what it had written.
        write(&runner.folder()?.path().join("room"), &vec![0; 16 << 20])?;
        let remedy = match self.flags.is_empty() {
            true => "install what it names below, or check PATH and `ulimit`",
            false => "check --build-flags",
        };
        bail!(
            "{} does not work here: not even an empty program will {verb}; {remedy}\n{}",
            self.language.title,
            messages.messages(10).join("\n")
        )
    }

    pub fn build_unchecked(
        &self,
        runner: &mut Runner,
        text: &[u8],
        limits: Limits,
    ) -> Result<Build> {
        let (language, mut messages) = (self.language, Excerpt::default());
        let folder = save(runner, language, text)?;
        if let Some(step) = &language.build {
            let wanted = self.compiler.flags.iter();
            let wanted = wanted.chain((language.flags_for)(&String::from_utf8_lossy(text)));
            let words = wanted
                .map(ToString::to_string)
                .chain(step.words(limits.memory_mb, &self.compiler));
            let mut job = Job::new(step.path(&self.compiler), language.build_limits)
                .args(flags::merge(words.collect(), &self.flags));
            for (name, value) in self
                .compiler
                .variables
                .iter()
                .chain(&self.runtime.variables)
            {
                job = job.env(name, value);
            }
            let run = runner.run(&confined(job, folder.path()), io::empty())?;
            if !run.has_ended_well() {
                return Ok(Build::failed(run));
            }
            messages = run.stderr;
        }
        let (command, folder) = match &language.run {
            Some(step) => {
                let words = step
                    .words(limits.memory_mb, &self.runtime)
                    .into_iter()
                    .map(OsString::from);
                (
                    [step.path(&self.runtime).into()]
                        .into_iter()
                        .chain(words)
                        .collect(),
                    folder,
                )
            }
            None if self.stays_in_place => (vec![folder.path().join(MAIN).into()], folder),
            None => (vec![MAIN.into()], executable_alone(runner, &folder)?),
        };
        let program = Program::built(command, folder, Some(self.clone()), limits);
        let program = self.past_the_gatekeeper(runner, program)?;
        Ok(Build {
            messages,
            ..program.into()
        })
    }

    /// Returns `program`, unless only a newer Java than the judge's would start it. Then it returns
    /// one that fails and says so.
    fn past_the_gatekeeper(&self, runner: &mut Runner, program: Program) -> Result<Program> {
        let is_as_judged = !self
            .flags
            .iter()
            .any(|flag| flags::setting(flag) == "--release");
        let Some(class) = self.compiler.gatekeeper.filter(|_| is_as_judged) else {
            return Ok(program);
        };
        let mut gatekeeper = program.clone();
        gatekeeper.command.pop();
        gatekeeper.command.push(class.into());
        let (mut job, _copy) = gatekeeper.job(runner)?;
        job.limits = self.language.build_limits;
        let is_let_in = runner.run(&job, io::empty())?.crash.is_none();
        Ok(if is_let_in { program } else { gatekeeper })
    }
}

/// Moves the executable to a folder of its own. Each run gets a copy of that folder, so it should
/// hold no more.
fn executable_alone(runner: &mut Runner, built: &Folder) -> Result<Folder> {
    let (executable, folder) = (built.path().join(MAIN), runner.folder()?);
    ensure!(
        executable.is_file(),
        "the compiler left no program; check --build-flags, and any antivirus"
    );
    fs::rename(executable, folder.path().join(MAIN))?;
    Ok(folder)
}

fn save(runner: &mut Runner, language: &Language, text: &[u8]) -> Result<Folder> {
    let folder = runner.folder()?;
    write(&folder.path().join(language.file), text)?;
    for (name, text) in language.beside {
        // The folders are made one level at a time, so as not to make again a scratch folder that
        // Ctrl-C removed.
        let mut path = folder.path().to_owned();
        for part in name.split('/') {
            let _ = fs::create_dir(&path);
            path.push(part);
        }
        write(&path, text.as_bytes())?;
    }
    Ok(folder)
}

fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    fs::write(path, bytes).with_context(unwritable)
}
