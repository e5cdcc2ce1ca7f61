//! What the user hands in: a source, or something that runs as it is.

use std::ffi::OsString;
use std::fs::{self, Metadata};
use std::path::{self, Path};

use anyhow::{ensure, Context, Result};

use super::build::{build, Build};
use super::language::Language;
use super::source::Source;
use super::Program;
use crate::escape::shown;
use crate::run::limits::{Extra, Limits};
use crate::run::Runner;

pub enum Submission {
    Source(Source),
    /// It has a language only for the sake of its limits.
    Command(Vec<OsString>, Option<&'static Language>),
}

impl Submission {
    /// Reads a source in `language`, or in that of its extension, or takes an executable.
    /// `other_way` is what else to do with any other file.
    pub fn open(path: &Path, language: Option<&'static Language>, other_way: &str) -> Result<Self> {
        let unreadable = || format!("cannot read the program {}", shown(path));
        let metadata = fs::metadata(path).with_context(unreadable)?;
        ensure!(
            metadata.is_file(),
            "{}: it is not a regular file",
            unreadable()
        );
        let is_executable = is_executable(path, &metadata);
        if let Some(named) = language.or_else(|| Language::of(path)) {
            let source = Source::read(path, named).with_context(unreadable)?;
            let is_script = named.has_scripts && is_executable && source.text.starts_with(b"#!");
            if language.is_some() || !is_script {
                return Ok(Self::Source(source));
            }
        }
        ensure!(
            is_executable,
            "{} is neither executable nor a source file ({}); \
             name its language with `--lang`, or {other_way}",
            shown(path),
            Language::list()
        );
        Ok(Self::Command(vec![path::absolute(path)?.into()], None))
    }

    pub fn language(&self) -> Option<&'static Language> {
        match self {
            Self::Source(source) => Some(source.language),
            Self::Command(_, language) => *language,
        }
    }

    pub fn source(&self) -> Option<&Source> {
        match self {
            Self::Source(source) => Some(source),
            Self::Command(..) => None,
        }
    }

    pub fn extra(&self) -> Extra {
        self.language()
            .map_or(Extra::NONE, |language| language.extra)
    }

    pub fn build(&self, runner: &mut Runner, limits: Limits) -> Result<Build> {
        match self {
            Self::Source(source) => build(runner, source, limits, &[]),
            Self::Command(command, _) => Ok(Program::new(command.clone(), None, limits).into()),
        }
    }
}

#[cfg(unix)]
fn is_executable(_: &Path, metadata: &Metadata) -> bool {
    std::os::unix::fs::MetadataExt::mode(metadata) & 0o111 != 0
}

#[cfg(not(unix))]
fn is_executable(path: &Path, _: &Metadata) -> bool {
    path.extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case("exe"))
}
