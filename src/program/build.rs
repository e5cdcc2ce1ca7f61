//! Builds a source into a program, or gives a compile error that really is the source's fault.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::{bail, ensure, Context, Result};

use super::cache::{headers, Key};
use super::environment::confined;
use super::language::tool::Found;
use super::language::{Kind, Language, MAIN};
use super::source::Source;
use super::{checked, flags, Program};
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
    /// Files that are written beside the source, after the language's own.
    pub beside: &'static [(&'static str, &'static str)],
    /// If builds are kept in the cache, these are the folders that the user's headers come from.
    cached: Option<Vec<PathBuf>>,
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
            beside: &[],
            cached: None,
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

    /// Returns the same tools for a helper, whose headers may lie in `folders`. A helper is trusted,
    /// so its build is kept in the cache, and its executable is not copied for each run.
    pub fn for_a_helper(&self, folders: &[PathBuf]) -> Self {
        // With these flags, none of the user's headers takes the place of one of the system's.
        let flags = folders
            .iter()
            .filter(|_| self.language.is_c_or_cpp())
            .flat_map(|folder| {
                let folder = folder.display();
                [format!("-iquote{folder}"), format!("-idirafter{folder}")]
            });
        Self {
            stays_in_place: true,
            cached: Some(folders.to_vec()),
            ..self.with(&Vec::from_iter(flags))
        }
    }

    /// Returns the same tools, with the cache turned off.
    pub fn uncached(self) -> Self {
        Self {
            cached: None,
            ..self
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
        let tools = self.clone().uncached();
        let build = tools.build_unchecked(runner, self.language.trivial.as_bytes(), limits)?;
        let (verb, messages) = match build.program {
            Some(program) => {
                let run = program.run(runner, io::empty())?;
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

    /// Returns the key of the build of `text` in the cache. It is `None` if that build is not to be
    /// kept, or may read files that the key would not cover.
    pub fn key(&self, text: &[u8], limits: Limits) -> Option<Key> {
        let (language, folders) = (self.language, self.cached.as_ref()?);
        let has = |word: &&str| String::from_utf8_lossy(text).contains(word);
        let headers = match language.kind {
            Kind::C | Kind::Cpp => Key::of(headers::read_by(text, folders)?),
            Kind::Rust if ["include", "path"].iter().any(has) => return None,
            _ => Key::default(),
        };
        let job = serde_json::to_string(&self.compilation(text, limits)?).ok()?;
        let files = (text, language.beside, self.beside, headers);
        Some(Key::of((files, job, self.compiler.identity)))
    }

    /// Returns the compiler's call, if the language has one.
    fn compilation(&self, text: &[u8], limits: Limits) -> Option<Job> {
        let step = self.language.build.as_ref()?;
        let for_the_source = (self.language.flags_for)(&String::from_utf8_lossy(text));
        let wanted = self.compiler.flags.iter().chain(&for_the_source);
        let words = wanted
            .map(ToString::to_string)
            .chain(step.words(limits.memory_mb, &self.compiler));
        let job = Job::new(step.path(&self.compiler), self.language.build_limits)
            .args(flags::merge(words.collect(), &self.flags));
        let variables = self
            .compiler
            .variables
            .iter()
            .chain(&self.runtime.variables);
        Some(variables.fold(job, |job, (name, value)| job.env(name, value)))
    }

    /// Builds `text`, without making sure that a compile error is its own fault.
    pub fn build_unchecked(
        &self,
        runner: &mut Runner,
        text: &[u8],
        limits: Limits,
    ) -> Result<Build> {
        let key = self.key(text, limits);
        if let Some(key) = key {
            let folder = runner.folder()?;
            if key.restore(folder.path()) {
                return Ok(self.program_in(runner, folder, text, limits)?.into());
            }
        }
        let (folder, mut messages) = (self.save(runner, text)?, Excerpt::default());
        if let Some(job) = self.compilation(text, limits) {
            let run = runner.run(&confined(job, folder.path()), io::empty())?;
            if !run.has_ended_well() {
                return Ok(Build::failed(run));
            }
            messages = run.stderr;
        }
        ensure!(
            self.language.run.is_some() || folder.path().join(MAIN).is_file(),
            "the compiler left no program; check --build-flags, and any antivirus"
        );
        // A header that was edited during the build would leave it under the wrong key.
        if let Some(key) = key.filter(|&key| self.key(text, limits) == Some(key)) {
            key.keep(folder.path());
        }
        Ok(Build {
            messages,
            ..self.program_in(runner, folder, text, limits)?.into()
        })
    }

    /// Builds `text` with the sanitizers. Returns `None` if the compiler has none, or cannot build it so.
    pub fn build_checked(
        &self,
        runner: &mut Runner,
        text: &[u8],
        limits: Limits,
    ) -> Option<Program> {
        let checks = Some(&self.compiler.checks).filter(|checks| !checks.is_empty())?;
        let build = self
            .instrumented(checks)
            .build_unchecked(runner, text, limits);
        let (mut program, (name, value)) = (build.ok()?.program?, checked::OPTIONS);
        program.variables.push((name, value.into()));
        Some(program)
    }

    /// Writes `text`, and all that lies beside it, to a new folder.
    fn save(&self, runner: &mut Runner, text: &[u8]) -> Result<Folder> {
        let folder = runner.folder()?;
        write(&folder.path().join(self.language.file), text)?;
        for (name, text) in self.language.beside.iter().chain(self.beside) {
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

    /// Makes the program of the `folder` in which `text` was built.
    fn program_in(
        &self,
        runner: &mut Runner,
        folder: Folder,
        text: &[u8],
        limits: Limits,
    ) -> Result<Program> {
        let (command, folder) = match &self.language.run {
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
        let program = Program {
            text: text.into(),
            ..Program::built(command, folder, Some(self.clone()), limits)
        };
        self.past_the_gatekeeper(runner, program)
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
    let folder = runner.folder()?;
    fs::rename(built.path().join(MAIN), folder.path().join(MAIN))?;
    Ok(folder)
}

fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    fs::write(path, bytes).with_context(unwritable)
}
