//! What the user hands in: a source, or something that runs as it is.

use std::ffi::OsString;
use std::fs::{self, Metadata};
use std::path::{self, Path, PathBuf};

use anyhow::{bail, ensure, Context, Result};

use super::build::Toolchain;
use super::language::{Kind, Language, RUST};
use super::rust::{is_a_package, Root};
use super::source::Source;
use crate::bundle::Edition;
use crate::escape::{shown, visible};
use crate::message::{say, Message};
use crate::run::limits::{Extra, Limits};
use crate::run::Runner;

pub enum Submission {
    Source(Source, Box<Toolchain>),
    /// A Rust file or package, which becomes a source when it is prepared.
    Rust(Box<Root>, Box<Toolchain>),
    /// A command that runs as it is. It has a language only for the sake of its limits.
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
        match language.or_else(|| Language::of(path)) {
            Some(named) if named.kind == Kind::Rust => return Self::rust(runner, path),
            Some(named) => {
                return Ok(Self::Source(
                    Source::read(path, named)?,
                    Toolchain::find(runner, named)?.into(),
                ))
            }
            None => {}
        }
        ensure!(
            is_executable(path, &metadata),
            "{} is neither executable nor a source file ({}); \
             {remedy}",
            shown(path),
            Language::list()
        );
        Ok(Self::Command(vec![path::absolute(path)?.into()], None))
    }

    fn rust(runner: &mut Runner, path: &Path) -> Result<Self> {
        let rustc = Toolchain::find(runner, &RUST)?;
        Ok(Self::Rust(
            Root::of(runner, &rustc, path)?.into(),
            rustc.into(),
        ))
    }

    /// Returns the language to choose on the judge.
    pub fn title(&self) -> Option<String> {
        let edition = match self {
            Self::Rust(root, _) => root.edition,
            _ => self.source().and_then(|source| source.edition),
        };
        match edition.filter(|&edition| edition != Edition::USUAL) {
            Some(edition) => Some(edition.to_string()),
            None => Some(self.language()?.title.into()),
        }
    }

    pub fn language(&self) -> Option<&'static Language> {
        match self {
            Self::Source(_, tools) | Self::Rust(_, tools) => Some(tools.language),
            Self::Command(_, language) => *language,
        }
    }

    pub fn source(&self) -> Option<&Source> {
        match self {
            Self::Source(source, _) => Some(source),
            Self::Rust(..) | Self::Command(..) => None,
        }
    }

    /// Returns the same submission, to be built with the user's `flags`.
    pub fn with_flags(self, flags: &[String]) -> Result<Self> {
        match self {
            _ if flags.is_empty() => Ok(self),
            Self::Source(source, tools) if source.language.takes_flags => {
                Ok(Self::Source(source, tools.with(flags).into()))
            }
            Self::Rust(root, tools) => Ok(Self::Rust(root, tools.with(flags).into())),
            Self::Source(source, _) => bail!(
                "{} has no compiler to take --build-flags; leave them out",
                source.language.title
            ),
            Self::Command(..) => {
                bail!("an executable or a command is not built, so it takes no --build-flags")
            }
        }
    }

    /// Returns the same submission, to be built by what `change` makes of its tools.
    pub fn with_tools(self, change: impl FnOnce(&Toolchain) -> Toolchain) -> Self {
        match self {
            Self::Source(source, tools) => Self::Source(source, change(&tools).into()),
            Self::Rust(root, tools) => Self::Rust(root, change(&tools).into()),
            Self::Command(..) => self,
        }
    }

    /// Names the user's `--build-flags`, as the compiler gets them.
    pub fn named_flags(&self) -> Option<Message> {
        let (Self::Source(_, tools) | Self::Rust(_, tools)) = self else {
            return None;
        };
        let words = tools.flags.iter().map(|word| match word.contains(' ') {
            true => format!("'{}'", visible(word)),
            false => visible(word),
        });
        let flags = Vec::from_iter(words).join(" ");
        (!flags.is_empty()).then(|| say!("Flags: {flags}.", "컴파일 옵션: {flags}."))
    }

    /// Measures the memory that an empty program of its language takes here. It returns `None`
    /// where that cannot be done.
    pub fn least_memory_kib(&self, runner: &mut Runner) -> Option<u64> {
        let tools = Toolchain::find(runner, self.language()?).ok()?;
        let empty = tools.language.trivial.as_bytes();
        let build = tools
            .build_unchecked(runner, empty, Limits::new(10, 2048))
            .ok()?;
        let run = build.program?.run(runner, std::io::empty()).ok()?;
        run.usage.memory_kib
    }

    pub fn extra(&self) -> Extra {
        self.language()
            .map_or(Extra::NONE, |language| language.extra)
    }
}

/// Returns whether the `language` that was given for `all` is that of `path`. Among several
/// programs it is not for the sources of another language, but C may be built as C++, and the other
/// way round.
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
