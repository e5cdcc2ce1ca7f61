//! Describes a compiler or an interpreter: how the real one is found, and how it is called.
//!
//! What `PATH` names is often a shim (pyenv, nvm, rustup, `py`), which needs the user's variables
//! and is slow to start. So it is asked once where the real tool is.

use std::collections::BTreeMap;
use std::env::consts::EXE_SUFFIX;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use anyhow::{anyhow, Context, Result};

use super::super::cache::Key;
use crate::run::limits::Limits;
use crate::run::{Job, Runner};

/// The variables that would change a tool's answer, and that no shim reads.
const SILENCED: [&str; 7] = [
    "NODE_OPTIONS",
    "JAVA_TOOL_OPTIONS",
    "_JAVA_OPTIONS",
    "JDK_JAVA_OPTIONS",
    "JDK_JAVAC_OPTIONS",
    "GOFLAGS",
    "GOROOT",
];

pub struct Tool {
    /// The commands that may start it, the best first.
    pub commands: &'static [&'static str],
    /// What to install to get it.
    pub package: &'static str,
    /// The arguments that make it describe itself. With none, it is taken as it is.
    pub question: &'static [&'static str],
    /// Reads its answer, given the file that `PATH` named.
    pub read: fn(&str, &Path) -> Option<Found>,
}

/// A tool as it is installed here.
#[derive(Clone, Default)]
pub struct Found {
    pub path: PathBuf,
    /// A hash of how it describes itself and of its file, which tells it from any other version.
    pub identity: Key,
    /// The flags that make this compiler take what the judge's takes.
    pub flags: Vec<&'static str>,
    /// The flags that make its program stop at undefined behaviour. Only C and C++ have any.
    pub checks: Vec<&'static str>,
    /// The flags that build C++ soonest, for a program whose own speed hardly matters.
    pub quick: Vec<&'static str>,
    /// The flag for a newer standard than the judge's. The advice tries it on a compile error.
    pub newer: Option<String>,
    pub variables: Vec<(&'static str, String)>,
    /// Whether it links with Microsoft's linker, which has flags of its own.
    pub is_msvc: bool,
    /// A class that is built too. It fails if the judge's Java would not start the program.
    pub gatekeeper: Option<&'static str>,
}

/// One call of a tool.
pub struct Invocation {
    pub tool: &'static Tool,
    /// Another program in the tool's folder, to be called in its place.
    pub sibling: Option<&'static str>,
    /// The arguments, with a space between each two. The user's flags go before the last.
    pub arguments: &'static str,
    /// The flags that go before them, given the memory limit in MB and the tool.
    pub sized: fn(u64, &Found) -> Vec<String>,
}

impl Tool {
    pub fn name(&self) -> &'static str {
        self.commands[0].split(' ').next().unwrap_or_default()
    }

    /// Finds the tool. A shim is slow, so it is asked only the first time.
    pub fn find(&self, runner: &mut Runner) -> Result<Found> {
        type Words = &'static [&'static str];
        static KNOWN: Mutex<BTreeMap<[Words; 2], Found>> = Mutex::new(BTreeMap::new());
        let mut known = KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
        let call = [self.commands, self.question];
        if let Some(found) = known.get(&call) {
            return Ok(found.clone());
        }
        let found = self.search(runner)?;
        known.insert(call, found.clone());
        Ok(found)
    }

    /// Finds the first tool that works, of all that `PATH` has. If none does, the error is the
    /// first one's.
    fn search(&self, runner: &mut Runner) -> Result<Found> {
        let mut first_fault = None;
        for command in self.commands {
            let (name, words) = command.split_once(' ').unwrap_or((command, ""));
            for path in which::which_all(name).into_iter().flatten() {
                match self.ask(runner, &std::path::absolute(path)?, words) {
                    Ok(found) => return Ok(found),
                    Err(fault) => first_fault.get_or_insert(fault),
                };
            }
        }
        let (name, package) = (self.name(), self.package);
        Err(match first_fault {
            None => anyhow!("cannot find {name}; install {package}, or check PATH"),
            Some(fault) => anyhow!(
                "{name} does not work; install {package}, or check PATH and `ulimit`\n{fault:#}"
            ),
        })
    }

    /// Asks the tool at `path` to describe itself. The error is what it said instead of an answer.
    fn ask(&self, runner: &mut Runner, path: &Path, words: &str) -> Result<Found> {
        if self.question.is_empty() {
            return Found::at(path).context("it is not a file");
        }
        let job = Job::new(path, Limits::new(60, 4096))
            .args(words.split_whitespace())
            .args(self.question);
        let job = SILENCED.iter().fold(job, |job, name| job.env(name, ""));
        let run = runner.run(&job, io::empty())?;
        let answer =
            io::read_to_string(run.stdout.open()?).unwrap_or_default() + &run.stderr.text();
        let found = (self.read)(&answer, path).filter(|_| run.crash.is_none());
        let mut found = found.with_context(|| run.stderr.messages(10).join("\n"))?;
        found.identity = Key::of((found.identity, answer));
        Ok(found)
    }
}

impl Found {
    /// Takes the tool at `path`. Returns `None` if there is no such file.
    pub fn at(path: impl Into<PathBuf>) -> Option<Self> {
        let path = path.into();
        let file = path.metadata().ok().filter(|file| file.is_file())?;
        Some(Self {
            identity: Key::of((path.canonicalize().ok(), file.len(), file.modified().ok())),
            path,
            ..Self::default()
        })
    }

    /// Returns the program `name` of an installation.
    pub fn under(home: impl AsRef<Path>, name: &str) -> Option<Self> {
        Self::at(
            home.as_ref()
                .join("bin")
                .join(format!("{name}{EXE_SUFFIX}")),
        )
    }
}

impl Invocation {
    pub const fn new(tool: &'static Tool, arguments: &'static str) -> Self {
        Self {
            tool,
            sibling: None,
            arguments,
            sized: |_, _| Vec::new(),
        }
    }

    pub fn path(&self, found: &Found) -> PathBuf {
        match self.sibling {
            Some(name) => found.path.with_file_name(format!("{name}{EXE_SUFFIX}")),
            None => found.path.clone(),
        }
    }

    pub fn words(&self, memory_mb: u64, found: &Found) -> Vec<String> {
        let mut words = (self.sized)(memory_mb, found);
        words.extend(self.arguments.split(' ').map(String::from));
        words
    }
}
