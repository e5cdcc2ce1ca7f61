//! What the user hands in: a source, or something that runs as it is.

use std::ffi::OsString;
use std::fs::{self, Metadata};
use std::path::{self, Path, PathBuf};

use anyhow::{bail, ensure, Context, Result};

use super::build::{Build, Toolchain};
use super::language::{Kind, Language, RUST};
use super::rust::{is_a_package, Root};
use super::source::Source;
use super::Program;
use crate::bundle::{Bundle, Edition};
use crate::escape::shown;
use crate::message::Message;
use crate::run::limits::{Extra, Limits};
use crate::run::Runner;

pub enum Submission {
    Source(Source, Box<Toolchain>),
    /// It has a language only for the sake of its limits.
    Command(Vec<OsString>, Option<&'static Language>),
}

impl Submission {
    /// Reads a source in `language`, or in that of its extension, or takes a Cargo
    /// package or an executable.
    /// `remedy` is what to do with any other file.
    pub fn open(
        runner: &mut Runner,
        path: &Path,
        language: Option<&'static Language>,
        remedy: &str,
    ) -> Result<Self> {
        let unreadable = || format!("cannot read the program {}", shown(path));
        let metadata = fs::metadata(path).with_context(unreadable)?;
        if is_a_package(path) {
            return Self::rust(runner, path);
        }
        ensure!(
            metadata.is_file(),
            "{}: it is not a regular file, nor a Cargo package",
            unreadable()
        );
        let is_executable = is_executable(path, &metadata);
        let named = language.or_else(|| Language::of(path));
        if let Some(named) = named {
            if named.kind == Kind::Rust {
                return Self::rust(runner, path);
            }
            let source = Source::read(path, named).with_context(unreadable)?;
            let is_script = named.has_scripts && is_executable && source.text.starts_with(b"#!");
            if language.is_some() || !is_script {
                return Ok(Self::Source(source, Toolchain::find(runner, named)?.into()));
            }
        }
        ensure!(
            is_executable,
            "{} is neither executable nor a source file ({}); \
             {remedy}",
            shown(path),
            Language::list()
        );
        Ok(Self::Command(vec![path::absolute(path)?.into()], named))
    }

    fn rust(runner: &mut Runner, path: &Path) -> Result<Self> {
        let (rustc, root) = (Toolchain::find(runner, &RUST)?, Root::of(runner, path)?);
        if let Some(choice) = root.choice {
            bail!(choice);
        }
        let mut source = Source::read(&root.file, &RUST)
            .with_context(|| format!("cannot read the program {}", shown(&root.file)))?;
        let bundle = Bundle::of(&root.file, &[]).ok();
        let feature = bundle.and_then(|bundle| root.dependence_on_a_feature(&bundle));
        source
            .warnings
            .extend(root.warnings.into_iter().chain(feature.map(Message::of)));
        source.edition = root.edition.filter(|&edition| edition != Edition::USUAL);
        let rustc = rustc.for_edition(root.edition.unwrap_or(Edition::USUAL));
        Ok(Self::Source(source, rustc.into()))
    }

    /// The language to choose on the judge.
    pub fn title(&self) -> Option<String> {
        let edition = self.source().and_then(|source| source.edition);
        edition
            .map(|edition| edition.to_string())
            .or(self.language().map(|language| language.title.into()))
    }

    pub fn language(&self) -> Option<&'static Language> {
        match self {
            Self::Source(source, _) => Some(source.language),
            Self::Command(_, language) => *language,
        }
    }

    pub fn source(&self) -> Option<&Source> {
        match self {
            Self::Source(source, _) => Some(source),
            Self::Command(..) => None,
        }
    }

    /// The same, to be built with the user's `flags`.
    pub fn with_flags(self, flags: &[String]) -> Result<Self> {
        match self {
            _ if flags.is_empty() => Ok(self),
            Self::Source(source, tools) if source.language.takes_flags => {
                Ok(Self::Source(source, tools.with(flags).into()))
            }
            Self::Source(source, _) => bail!(
                "{} has no compiler to take --build-flags; leave them out",
                source.language.title
            ),
            Self::Command(..) => {
                bail!("an executable or a command is not built, so it takes no --build-flags")
            }
        }
    }

    pub fn flags(&self) -> &[String] {
        match self {
            Self::Source(_, tools) => &tools.flags,
            Self::Command(..) => &[],
        }
    }

    pub fn extra(&self) -> Extra {
        self.language()
            .map_or(Extra::NONE, |language| language.extra)
    }

    pub fn build(&self, runner: &mut Runner, limits: Limits) -> Result<Build> {
        match self {
            Self::Source(source, tools) => {
                Ok(tools.build(runner, &source.text, limits)?.of(source))
            }
            Self::Command(command, _) => Ok(Program::ready(command.clone(), limits).into()),
        }
    }
}

/// Whether the `language` that was given for `all` is that of `path`. Among several programs it is not
/// for the sources of another language, but C may be built as C++, and the other way round.
pub fn is_meant_for(language: &Language, path: &Path, all: &[PathBuf]) -> bool {
    match Language::of(path) {
        _ if all.len() == 1 || language.reads(path) => true,
        Some(own) => own.is_c_or_cpp() && language.is_c_or_cpp(),
        None => {
            let is_a_program = fs::metadata(path).is_ok_and(|file| is_executable(path, &file));
            !is_a_program || !all.iter().any(|other| language.reads(other))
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
