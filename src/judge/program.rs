//! From what the user names to a command that can be run.

use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io;
use std::path::{self, Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{ensure, Context, Result};
use tempfile::TempDir;

use super::excerpt::Excerpt;
use super::language::{Language, MAIN};
use super::limits::{Limits, DEFAULT_MEMORY_MB, DEFAULT_SECONDS};
use super::run::{run, scratch_folder};
use super::text::clean;
use crate::escape::shown;

pub struct Program {
    executable: OsString,
    arguments: Vec<OsString>,
    /// Where it was built and runs, if the kit built it.
    folder: Option<TempDir>,
    default_seconds: u64,
}

pub struct Build {
    /// `None` after a compile error.
    pub program: Option<Program>,
    pub messages: Excerpt,
}

impl Program {
    /// A command that runs as it is, in the current folder.
    pub fn new(executable: impl Into<OsString>, arguments: &[impl AsRef<OsStr>]) -> Self {
        Self {
            executable: executable.into(),
            arguments: arguments.iter().map(OsString::from).collect(),
            folder: None,
            default_seconds: DEFAULT_SECONDS,
        }
    }

    /// A build of this kit, with its default solver or the one named.
    pub fn kit(executable: PathBuf, solver: Option<&str>) -> Self {
        let arguments = solver.map(|name| vec!["--solver", name]);
        Self::new(executable, &arguments.unwrap_or_default())
    }

    /// Keeps `folder` for as long as the program lives, and runs it there.
    pub fn inside(self, folder: TempDir) -> Self {
        Self {
            folder: Some(folder),
            ..self
        }
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.executable);
        command.args(&self.arguments);
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        command
    }

    /// The limits of 9663, for this program's language.
    pub fn default_limits(&self) -> Limits {
        Limits {
            cpu: Duration::from_secs(self.default_seconds),
            memory_mb: DEFAULT_MEMORY_MB,
        }
    }
}

impl From<Program> for Build {
    fn from(program: Program) -> Self {
        Self {
            program: Some(program),
            messages: Excerpt::default(),
        }
    }
}

/// Builds a source file, or takes an executable as it is.
pub fn prepare(path: &Path) -> Result<Build> {
    let unreadable = || format!("cannot read the program {}", shown(path));
    let metadata = fs::metadata(path).with_context(unreadable)?;
    ensure!(
        metadata.is_file(),
        "{}: it is not a regular file",
        unreadable()
    );
    if let Some(language) = Language::of(path) {
        return build(File::open(path).with_context(unreadable)?, language);
    }
    #[cfg(unix)]
    let is_executable = std::os::unix::fs::MetadataExt::mode(&metadata) & 0o111 != 0;
    #[cfg(not(unix))]
    let is_executable = path
        .extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case("exe"));
    ensure!(
        is_executable,
        "{} is neither executable nor a source file ({}); for another language, use `-- COMMAND`",
        shown(path),
        Language::list()
    );
    Ok(Program::new(path::absolute(path)?, &[""; 0]).into())
}

fn build(source: File, language: &Language) -> Result<Build> {
    let folder = scratch_folder()?;
    io::copy(
        &mut clean(source),
        &mut File::create(folder.path().join(language.file))?,
    )?;
    let compiler = language.build[0];
    let compile = |arguments: &[&str]| {
        let mut command = Command::new(compiler);
        command
            .args(arguments)
            .current_dir(&folder)
            .env("TMPDIR", folder.path());
        run(&mut command, Stdio::null(), Limits::TOOL)
    };
    let compiled = compile(&language.build[1..])?;
    let messages = Excerpt::both_ends(compiled.stderr()?)?;
    if compiled.crash().is_some() {
        // A stub that stands in for a missing compiler must not pass for a compile error.
        ensure!(
            compile(&[language.version_flag])?.crash().is_none(),
            "{compiler} does not work; install it, or check PATH\n{}",
            messages.lines(10).join("\n")
        );
        return Ok(Build {
            program: None,
            messages,
        });
    }
    let mut program = match language.run {
        [] => Program::new(folder.path().join(MAIN), language.run),
        [interpreter, arguments @ ..] => Program::new(interpreter, arguments),
    };
    program.default_seconds = language.default_seconds;
    Ok(Build {
        program: Some(program.inside(folder)),
        messages,
    })
}
