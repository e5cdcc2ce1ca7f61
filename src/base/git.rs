//! Reads a revision from a git repository, without changing anything in it.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{ensure, Context, Result};

use crate::escape::{quoted, shown};
use crate::program::language::{Kind, Language};
use crate::program::rust::is_a_package;
use crate::run::limits::Limits;
use crate::run::scratch::Folder;
use crate::run::{Job, Runner};

const LIMITS: Limits = Limits::new(3600, 16_384);

/// The repository that holds a folder.
pub struct Repository<'a>(pub &'a Path);

impl Repository<'_> {
    /// Returns the path from the top of the repository to the folder. It ends in `/`, or is empty.
    pub fn prefix(&self, runner: &mut Runner) -> Result<String> {
        runner.ask(&self.git(&["rev-parse", "--show-prefix"]))
    }

    /// Finds the commit that `revision` names. That takes two steps, since after `:/text` a
    /// `^{commit}` would be taken for more text.
    pub fn commit(&self, runner: &mut Runner, revision: &str) -> Result<String> {
        let mut resolve = |name: &str| {
            runner.ask(&self.git(&["rev-parse", "--verify", "--end-of-options", name]))
        };
        let commit = resolve(revision).and_then(|object| resolve(&format!("{object}^{{commit}}")));
        commit.with_context(|| {
            format!(
                "cannot find the revision {}; `git log` lists them",
                quoted(revision)
            )
        })
    }

    /// Writes the files of `commit` under `to`, through an index of its own. With `only`, which is a
    /// path from the top of the repository, it writes just that file.
    pub fn write_out(
        &self,
        runner: &mut Runner,
        commit: &str,
        to: &Path,
        only: Option<&Path>,
    ) -> Result<()> {
        let folder = runner.folder()?;
        let git = |arguments: &[&str]| {
            let mut job = self
                .git(&[])
                .env("GIT_INDEX_FILE", folder.path().join("index"));
            for setting in ["splitIndex", "sparseCheckout", "fsmonitor"] {
                job = job.args(["-c", &format!("core.{setting}=false")]);
            }
            job.args(arguments)
        };
        runner.ask(&git(&["read-tree", commit]))?;
        let top = runner.ask(&git(&["rev-parse", "--show-toplevel"]))?;
        let write = git(&[
            "-C",
            &top,
            "checkout-index",
            &format!("--prefix={}/", to.display()),
        ]);
        runner.ask(&match only {
            Some(file) => write.args(["--".as_ref(), file]),
            None => write.args(["--all"]),
        })?;
        Ok(())
    }

    fn git(&self, arguments: &[&str]) -> Job {
        Job::new("git", LIMITS).args(arguments).inside(self.0)
    }
}

/// Writes out the user's `program` as it was at `revision`. Returns its path, and the temporary
/// folder that holds it. `language` is the one that the user has named, if any.
pub fn earlier_version(
    runner: &mut Runner,
    program: &Path,
    language: Option<&Language>,
    revision: &str,
) -> Result<(PathBuf, Folder)> {
    let name = shown(program);
    // A link is followed, since git would write out the link and not the file behind it.
    let real =
        fs::canonicalize(program).with_context(|| format!("cannot read the program {name}"))?;
    let path = if program.is_symlink() {
        real
    } else {
        std::path::absolute(program)?
    };
    let (folder, file) = match path.is_dir() {
        true => (path.clone(), "".as_ref()),
        false => (
            path.with_file_name(""),
            path.file_name().unwrap_or_default(),
        ),
    };
    let repository = Repository(&folder);
    let prefix = repository.prefix(runner).with_context(|| {
        format!("--base needs git, and {name} in a repository; without one, give OLD and NEW")
    })?;
    let (commit, from_the_top) = (
        repository.commit(runner, revision)?,
        PathBuf::from(format!("{prefix}{}", file.to_string_lossy())),
    );

    // Rust has modules and libraries in other files. Any other source stands alone.
    let source = language
        .or(Language::of(program))
        .filter(|_| !is_a_package(program));
    let stands_alone = source.is_some_and(|language| language.kind != Kind::Rust);
    let (to, missing) = (runner.folder()?, || {
        format!(
            "{name} is not in the revision {}; commit it, or name another",
            quoted(revision)
        )
    });
    repository
        .write_out(
            runner,
            &commit,
            to.path(),
            stands_alone.then_some(&from_the_top),
        )
        .with_context(missing)?;
    let earlier = to.path().join(from_the_top);
    ensure!(earlier.exists(), missing());
    Ok((earlier, to))
}
