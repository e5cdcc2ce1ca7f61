//! Describes a command to run, and explains why one would not start.

use std::collections::BTreeMap;
use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, BufRead, BufReader, ErrorKind, Read};
use std::path::Path;
use std::process::Command;

use anyhow::{anyhow, Error};
use serde::{Deserialize, Serialize};

use super::excerpt::Detail;
use super::limits::Limits;
use super::scratch::TEMP_VARIABLE;
use crate::escape::{shown, visible};

/// The system's error for a file that is no program: `ERROR_BAD_EXE_FORMAT`, or `ENOEXEC`.
const NOT_A_PROGRAM: i32 = if cfg!(windows) { 193 } else { 8 };

/// A command and its limits. No shell ever reads it.
#[derive(Serialize, Deserialize)]
pub struct Job {
    pub program: OsString,
    pub(super) arguments: Vec<OsString>,
    variables: Vec<(String, OsString)>,
    /// The variables of the user's that it does not get.
    withheld: Vec<String>,
    /// Whether it gets the user's variables too.
    pub inherits: bool,
    folder: Option<OsString>,
    pub limits: Limits,
    /// Whether the stack may grow to the memory limit.
    pub deep_stack: bool,
    /// Whether to hold it to the one core that all such jobs share, where the system can.
    pub one_core: bool,
    /// Whether it is one process that commits far more memory than it touches, as a JVM does.
    pub commits_ahead: bool,
    /// How much of its stderr is kept.
    pub detail: Detail,
}

impl Job {
    pub fn new(program: impl AsRef<OsStr>, limits: Limits) -> Self {
        Self {
            program: program.as_ref().to_owned(),
            arguments: Vec::new(),
            variables: Vec::new(),
            withheld: Vec::new(),
            inherits: true,
            folder: None,
            limits,
            deep_stack: false,
            one_core: false,
            commits_ahead: false,
            detail: Detail::Brief,
        }
    }

    pub fn args(mut self, arguments: impl IntoIterator<Item: AsRef<OsStr>>) -> Self {
        let owned = arguments.into_iter().map(|word| word.as_ref().to_owned());
        self.arguments.extend(owned);
        self
    }

    pub fn env(mut self, name: &str, value: impl AsRef<OsStr>) -> Self {
        self.variables.push((name.into(), value.as_ref().into()));
        self
    }

    /// Keeps the user's variables with these `names` from it.
    pub fn without(mut self, names: &[&str]) -> Self {
        self.withheld.extend(names.iter().map(ToString::to_string));
        self
    }

    /// Runs it in `folder` instead of the current one.
    pub fn inside(mut self, folder: &Path) -> Self {
        self.folder = Some(folder.into());
        self
    }

    pub(super) fn environment(&self) -> BTreeMap<OsString, OsString> {
        let users = self.inherits.then(std::env::vars_os).into_iter().flatten();
        let users = users.filter(|(name, _)| !self.withheld.iter().any(|other| name == &other[..]));
        let own = self
            .variables
            .iter()
            .map(|(name, value)| (name.into(), value.clone()));
        users.chain(own).collect()
    }

    pub(super) fn command(&self) -> Command {
        let mut command = Command::new(&self.program);
        command
            .args(&self.arguments)
            .env_clear()
            .envs(self.environment());
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        command
    }

    /// Returns the cause of `error`, and the remedy.
    pub(super) fn cannot_start(&self, error: &io::Error) -> Error {
        let program = shown(&self.program);
        let was_built = self
            .folder
            .as_ref()
            .is_some_and(|folder| Path::new(&self.program).starts_with(folder));
        self.crlf_fault()
            .unwrap_or_else(|| match (error.kind(), self.interpreter()) {
                (ErrorKind::NotFound, Some(line)) => anyhow!(
                    "cannot find {}, which the first line of {program} names; install it",
                    visible(line)
                ),
                (ErrorKind::NotFound, None) => {
                    anyhow!("cannot find {program}; install it, or check its name and PATH")
                }
                (ErrorKind::PermissionDenied, _) if was_built && cfg!(unix) => anyhow!(
                    "the temporary folder {} lets no program run (noexec); \
                     set {TEMP_VARIABLE} to another folder",
                    shown(std::env::temp_dir())
                ),
                _ if error.raw_os_error() == Some(NOT_A_PROGRAM) => anyhow!(
                    "{program} is neither a program for this machine nor a script with a `#!` line; \
                     build it here, or name its interpreter, as in `-- ruby main.rb`"
                ),
                _ => anyhow!("cannot start {program}: {error}"),
            })
    }

    /// Returns the error for a script with Windows line ends. The system takes the CR of its `#!`
    /// line for a part of the interpreter's name.
    pub(super) fn crlf_fault(&self) -> Option<Error> {
        (cfg!(unix) && self.interpreter()?.ends_with(b"\r")).then(|| {
            anyhow!(
                "the first line of {} ends in CRLF, so its interpreter cannot start; \
                 save it with LF line ends",
                shown(&self.program)
            )
        })
    }

    /// Returns what follows `#!`, if the program is a script.
    fn interpreter(&self) -> Option<Vec<u8>> {
        let file = File::open(which::which(&self.program).ok()?).ok()?;
        let line = BufReader::new(file.take(512)).split(b'\n').next()?.ok()?;
        Some(line.strip_prefix(b"#!")?.to_vec())
    }
}
