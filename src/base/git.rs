//! Reads a revision from a git repository, without changing anything in it.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::TOOL_LIMITS;
use crate::escape::quoted;
use crate::run::{Job, Runner};

/// git sets these variables for a hook. With them it would take any folder for the top of the hook's
/// own repository.
const OF_A_HOOK: [&str; 5] = [
    "GIT_DIR",
    "GIT_WORK_TREE",
    "GIT_COMMON_DIR",
    "GIT_INDEX_FILE",
    "GIT_PREFIX",
];
/// The mode that marks a submodule in a listing of git's.
const SUBMODULE: &str = "160000";

/// Returns a call of git in `folder`.
pub fn git(folder: &Path, arguments: &[&str]) -> Job {
    Job::new("git", TOOL_LIMITS)
        .args(arguments)
        .inside(folder)
        .without(&OF_A_HOOK)
}

/// Returns the top of the repository that holds `folder`, and the path from there to the folder.
pub fn top_and_prefix(runner: &mut Runner, folder: &Path) -> Result<(PathBuf, PathBuf)> {
    let mut ask = |what| {
        runner
            .ask(&git(folder, &["rev-parse", what]))
            .map(PathBuf::from)
    };
    Ok((ask("--show-toplevel")?, ask("--show-prefix")?))
}

/// Finds the commit that `revision` names. That takes two steps, since after `:/text` a `^{commit}`
/// would be taken for more text.
pub fn commit(runner: &mut Runner, folder: &Path, revision: &str) -> Result<String> {
    let mut resolve = |name: &str| {
        runner.ask(&git(
            folder,
            &["rev-parse", "--verify", "--end-of-options", name],
        ))
    };
    let commit = resolve(revision).and_then(|object| resolve(&format!("{object}^{{commit}}")));
    commit.with_context(|| {
        format!(
            "cannot find the revision {}; `git log` lists them",
            quoted(revision)
        )
    })
}

/// The files of one commit, with those of the commits that it pins for its submodules.
pub struct Snapshot {
    /// The top of the working tree.
    top: PathBuf,
    pub files: Vec<File>,
    /// The submodules whose pinned commit is not here, by their paths from the top.
    pub absent: Vec<PathBuf>,
}

pub struct File {
    /// Its path from the top of the outermost repository.
    pub path: PathBuf,
    /// Whether git has its bytes. A partial clone fetches the others when they are written out.
    pub is_here: bool,
    /// The path of the submodule that holds it, which is empty for the outermost repository.
    module: PathBuf,
    /// Its line in git's listing of that repository: a mode, a kind, an id, a tab and its path.
    line: String,
}

impl Snapshot {
    pub fn of(runner: &mut Runner, top: &Path, commit: &str) -> Result<Self> {
        let mut snapshot = Self {
            top: top.to_owned(),
            files: Vec::new(),
            absent: Vec::new(),
        };
        snapshot.add(runner, Path::new(""), commit)?;
        Ok(snapshot)
    }

    /// Adds the files that the repository at `module` has in `commit`.
    fn add(&mut self, runner: &mut Runner, module: &Path, commit: &str) -> Result<()> {
        let folder = self.top.join(module);
        let listing = runner.ask(&git(
            &folder,
            &["ls-tree", "-r", "-z", "--full-tree", commit],
        ))?;
        let objects = [
            "rev-list",
            "--objects",
            "--missing=print",
            "--no-walk",
            "--quiet",
            commit,
        ];
        let missing = runner.ask(&git(&folder, &objects))?;
        let missing =
            HashSet::<_>::from_iter(missing.lines().filter_map(|line| line.strip_prefix('?')));
        for line in listing.split_terminator('\0') {
            let path = module.join(line.split_once('\t').unwrap_or_default().1);
            if !line.starts_with(SUBMODULE) {
                self.files.push(File {
                    path,
                    is_here: !missing.contains(id_in(line)),
                    module: module.to_owned(),
                    line: line.to_owned(),
                });
            } else if !self.top.join(&path).join(".git").exists()
                || self.add(runner, &path, id_in(line)).is_err()
            {
                self.absent.push(path);
            }
        }
        Ok(())
    }

    /// Writes the files that are `wanted` under `to`, through an index of its own.
    pub fn write_out(
        &self,
        runner: &mut Runner,
        to: &Path,
        wanted: impl Fn(&File) -> bool,
    ) -> Result<()> {
        let files = Vec::from_iter(self.files.iter().filter(|file| wanted(file)));
        for files in files.chunk_by(|a, b| a.module == b.module) {
            let (module, scratch) = (&files[0].module, runner.folder()?);
            let call = |arguments: &[&str]| {
                let settings = ["splitIndex", "sparseCheckout", "fsmonitor"];
                let job = git(&self.top.join(module), &[])
                    .env("GIT_INDEX_FILE", scratch.path().join("index"));
                let job = settings.iter().fold(job, |job, name| {
                    job.args(["-c", &format!("core.{name}=false")])
                });
                job.args(arguments)
            };
            let lines = String::from_iter(files.iter().map(|file| format!("{}\0", file.line)));
            runner.ask_with(&call(&["update-index", "-z", "--index-info"]), &lines)?;
            let prefix = format!("--prefix={}/", to.join(module).display());
            runner.ask(&call(&["checkout-index", "--all", "--force", &prefix]))?;
        }
        Ok(())
    }

    /// Returns the first of the `wanted` files that has other bytes today. One that is gone cannot
    /// be read, and so does not count.
    pub fn first_changed(
        &self,
        runner: &mut Runner,
        wanted: impl Fn(&File) -> bool,
    ) -> Result<Option<&Path>> {
        let is_there = |file: &&File| {
            fs::symlink_metadata(self.top.join(&file.path)).is_ok_and(|found| found.is_file())
        };
        let files = Vec::from_iter(
            self.files
                .iter()
                .filter(|file| wanted(file))
                .filter(is_there),
        );
        for files in files.chunk_by(|a, b| a.module == b.module) {
            let name =
                |file: &&File| format!("{}\n", file.line.split_once('\t').unwrap_or_default().1);
            let hashing = git(
                &self.top.join(&files[0].module),
                &["hash-object", "--stdin-paths"],
            );
            let ids = runner.ask_with(&hashing, &String::from_iter(files.iter().map(name)))?;
            if let Some((file, _)) = files
                .iter()
                .zip(ids.lines())
                .find(|(file, id)| id_in(&file.line) != *id)
            {
                return Ok(Some(&file.path));
            }
        }
        Ok(None)
    }
}

/// Returns the id in a `line` of git's listing.
fn id_in(line: &str) -> &str {
    line.split([' ', '\t']).nth(2).unwrap_or_default()
}
