//! What the user hands in: a source, or something that runs as it is.

use std::fs::{self, File, Metadata};
use std::io::Read;
use std::path::{self, Path};

use anyhow::{ensure, Context, Result};

use super::build::{build, Build};
use super::language::java::Change;
use super::language::Language;
use super::limits::{Given, Limits};
use super::program::Program;
use super::run::Runner;
use super::text::clean;
use crate::escape::shown;

const LARGEST_SOURCE_MB: u64 = 64;

pub enum Submission {
    Source(Source),
    /// A command, which has a language only for the sake of its limits.
    Ready(Program, Option<&'static Language>),
}

pub struct Source {
    pub language: &'static Language,
    pub text: Vec<u8>,
    /// Whether bytes that are not UTF-8 were replaced.
    pub replaced: bool,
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
        let program = Program::command(vec![path::absolute(path)?.into()]);
        Ok(Self::Ready(program, None))
    }

    pub fn language(&self) -> Option<&'static Language> {
        match self {
            Self::Source(source) => Some(source.language),
            Self::Ready(_, language) => *language,
        }
    }

    pub fn source(&self) -> Option<&Source> {
        match self {
            Self::Source(source) => Some(source),
            Self::Ready(..) => None,
        }
    }

    pub fn limits(&self, given: Given) -> Limits {
        let usual = self.language().map(|language| language.limits);
        usual.unwrap_or(Limits::PROBLEM).unless(given)
    }

    pub fn build(&self, runner: &mut Runner, limits: Limits) -> Result<Build> {
        match self {
            Self::Source(source) => build(runner, source, limits, &[]),
            Self::Ready(program, _) => Ok(program.clone().into()),
        }
    }

    /// A copy that the judge would take, if this one needs such changes.
    pub fn mended(&self) -> Option<(Self, Vec<Change>)> {
        let source = self.source()?;
        let mending = (source.language.mend)(std::str::from_utf8(&source.text).ok()?)?;
        let copy = Source::new(source.language, mending.text.into_bytes());
        Some((Self::Source(copy), mending.changes))
    }
}

impl Source {
    /// The judge receives pasted text, so what is not UTF-8 in a comment never reaches it.
    pub fn new(language: &'static Language, saved: Vec<u8>) -> Self {
        let decoded = String::from_utf8_lossy(&saved);
        let replaced = decoded.as_bytes() != saved && !(language.takes_any_bytes)(&saved);
        Self {
            language,
            text: if replaced {
                decoded.into_owned().into_bytes()
            } else {
                saved
            },
            replaced,
        }
    }

    fn read(path: &Path, language: &'static Language) -> Result<Self> {
        let file = File::open(path)?;
        let is_small = file.metadata()?.len() <= LARGEST_SOURCE_MB << 20;
        ensure!(is_small, "a source may be {LARGEST_SOURCE_MB} MB at most");
        let mut saved = Vec::new();
        clean(file).read_to_end(&mut saved)?;
        Ok(Self::new(language, saved))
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
