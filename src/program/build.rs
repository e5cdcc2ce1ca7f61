//! From a source to a program, or to a compile error that really is the source's.

use std::fs;
use std::io;
use std::path::Path;

use anyhow::{ensure, Context, Result};

use super::language::tool::Invocation;
use super::language::{Language, MAIN};
use super::source::Source;
use super::Program;
use crate::run::excerpt::Excerpt;
use crate::run::limits::{Excess, Limits};
use crate::run::scratch::{unwritable, Folder};
use crate::run::{Job, Run, Runner};

#[derive(Default)]
pub struct Build {
    /// `None` after a compile error.
    pub program: Option<Program>,
    pub messages: Excerpt,
    /// The limit at which the compiler was stopped, if it was.
    pub stopped: Option<Excess>,
}

impl Build {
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

/// Builds `source` to run under `limits`, with `flags` added to the compiler's.
pub fn build(
    runner: &mut Runner,
    source: &Source,
    limits: Limits,
    flags: &[&str],
) -> Result<Build> {
    let language = source.language;
    let command = match &language.run {
        Some(step) => step.command(limits.memory_mb),
        None => Ok(vec![MAIN.into()]),
    };
    let folder = save(runner, language, &source.text)?;
    let mut messages = Excerpt::default();
    if let Some(step) = &language.build {
        let job = compiler(step, language, limits, &folder)?.args(flags);
        let run = runner.run(&job, io::empty())?;
        if run.excess.is_none() && run.crash.is_some() {
            check_tools(runner, language)?;
        }
        if run.excess.is_some() || run.crash.is_some() {
            return Ok(Build::failed(run));
        }
        messages = run.stderr;
    }
    if language.run.is_none() {
        fs::remove_file(folder.path().join(language.file))?;
    }
    Ok(Build {
        messages,
        ..Program::new(command?, Some(folder), limits).into()
    })
}

/// Fails if not even a trivial program builds: a linker is missing, the disk is full, or the
/// compiler is a stub. None of those may pass for a compile error.
pub fn check_tools(runner: &mut Runner, language: &Language) -> Result<()> {
    let Some(step) = &language.build else {
        return Ok(());
    };
    let folder = save(runner, language, language.trivial.as_bytes())?;
    let job = compiler(step, language, language.build_limits, &folder)?;
    let run = runner.run(&job, io::empty())?;
    if run.crash.is_some() {
        // A linker that runs out of room may only crash, and removes what it had written.
        write(&folder.path().join("room"), &vec![0; 16 << 20])?;
    }
    ensure!(
        run.crash.is_none(),
        "{} does not work: it cannot build even an empty program; \
         install {} and what it names below, or check PATH\n{}",
        step.tool.name(),
        step.tool.package,
        run.stderr.messages(10).join("\n")
    );
    Ok(())
}

fn compiler(
    step: &Invocation,
    language: &Language,
    limits: Limits,
    folder: &Folder,
) -> Result<Job> {
    let command = step.command(limits.memory_mb)?;
    let job = Job::new(&command[0], language.build_limits).args(&command[1..]);
    Ok(job.confined_to(folder.path()))
}

fn save(runner: &mut Runner, language: &Language, text: &[u8]) -> Result<Folder> {
    let folder = runner.folder()?;
    write(&folder.path().join(language.file), text)?;
    for (name, text) in language.beside {
        // One level at a time, so as not to make again a scratch folder that Ctrl-C removed.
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
