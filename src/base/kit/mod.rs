//! Builds the kit twice in the same way: at a git revision, and as its working tree stands.
//!
//! The repository is only read. The revision is written out and built under `target/compare`,
//! where Cargo itself decides what is still fresh.

mod cargo;
pub mod edits;
mod surroundings;

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use anyhow::{ensure, Context, Result};
use serde::Deserialize;

use super::git::{self, Snapshot};
use super::TOOL_LIMITS;
use crate::escape::shown;
use crate::message::{say, Message};
use crate::program::build::Build;
use crate::program::language::CARGO;
use crate::run::limits::Limits;
use crate::run::{Job, Runner};
use edits::{edited, modules, EditedFile};

const NAME: &str = env!("CARGO_PKG_NAME");

/// The checkout that holds the current folder, as `cargo metadata` describes it.
#[derive(Deserialize)]
pub struct Checkout {
    workspace_root: PathBuf,
    target_directory: PathBuf,
    packages: Vec<Package>,
    #[serde(skip)]
    cargo: PathBuf,
}

#[derive(Deserialize)]
struct Package {
    name: String,
}

/// The folders that hold one side's files. `top` is the top of the repository, and `kit` is the
/// kit's folder, which is there or further down.
struct Sources {
    top: PathBuf,
    kit: PathBuf,
}

/// What the sources of OLD and NEW show.
pub struct Trees {
    /// The names of the modules that may be solvers.
    pub modules: Vec<String>,
    pub edited: Vec<EditedFile>,
}

impl Checkout {
    pub fn find(runner: &mut Runner) -> Result<Self> {
        const ELSEWHERE: &str =
            "with no PROGRAM, --base needs a checkout of nqueen; name your program after it, or give OLD and NEW";
        let arguments = ["metadata", "--no-deps", "--format-version", "1"];
        let cargo = CARGO.find(runner)?.path;
        let job = Job::new(&cargo, TOOL_LIMITS).args(arguments);
        let checkout: Self = serde_json::from_str(&runner.ask(&job).context(ELSEWHERE)?)?;
        let is_the_kit = checkout.packages.iter().any(|package| package.name == NAME);
        is_the_kit
            .then_some(Self { cargo, ..checkout })
            .context(ELSEWHERE)
    }

    /// Builds OLD and NEW to run under `limits`. It also returns what the reader must know about
    /// how they were built.
    pub fn build_both(
        &self,
        runner: &mut Runner,
        revision: &str,
        limits: Limits,
        say: &dyn Fn(Message),
    ) -> Result<([Build; 2], Vec<Message>, Trees)> {
        let commit = git::commit(runner, &self.workspace_root, revision)?;
        let (_, prefix) = git::top_and_prefix(runner, &self.workspace_root)?;
        let top = self
            .workspace_root
            .ancestors()
            .nth(prefix.components().count());
        let new = Sources {
            top: top
                .context("cannot find the top of the repository")?
                .to_owned(),
            kit: self.workspace_root.clone(),
        };

        let cache = self.target_directory.join("compare");
        let unwritable = || format!("cannot write in {}", shown(&cache));
        fs::create_dir_all(&cache).with_context(unwritable)?;
        let lock = File::create(cache.join("lock")).with_context(unwritable)?;
        if let Err(TryLockError::WouldBlock) = lock.try_lock() {
            say(say!(
                "waiting for another `nqueen compare` in this checkout",
                "다른 `nqueen compare`가 끝나기를 기다리는 중"
            ));
            lock.lock()?;
        }
        let top = cache.join("old");
        let old = Sources {
            kit: top.join(&prefix),
            top,
        };
        export(runner, &commit, [&old, &new], &cache.join("commit"))?;

        let trees = Trees {
            modules: modules([&old.kit, &new.kit]),
            edited: edited(&old.kit, &new.kit),
        };
        let ([old, new], notes) = surroundings::alike(runner, &self.cargo, &old, &new)?;
        // Windows lets no build replace a program that is running.
        let is_in_the_way = |kit: PathBuf| cfg!(windows) && kit.starts_with(&self.target_directory);
        let new = match std::env::current_exe().is_ok_and(is_in_the_way) {
            true => cargo::apart(new, &cache.join("new")),
            false => new,
        };
        say(say!("building the working tree", "작업 폴더 빌드 중"));
        let new = cargo::build(runner, new, limits, "the working tree")?;
        say(say!(
            "building commit {commit:.10}",
            "커밋 {commit:.10} 빌드 중"
        ));
        let old = cargo::build(
            runner,
            cargo::apart(old, &cache.join("build")),
            limits,
            "that commit",
        )?;
        Ok(([old, new], notes, trees))
    }
}

/// Writes out a commit's files, unless `label` says they are there.
fn export(
    runner: &mut Runner,
    commit: &str,
    [to, from]: [&Sources; 2],
    label: &Path,
) -> Result<()> {
    let manifest = to.kit.join("Cargo.toml");
    if manifest.is_file() && fs::read_to_string(label).is_ok_and(|there| there == commit) {
        return Ok(());
    }
    fs::write(label, "")?;
    if to.top.exists() {
        fs::remove_dir_all(&to.top)?;
    }
    // All the repository comes, but a partial clone fetches only the kit and Cargo's configs.
    Snapshot::of(runner, &from.top, commit)?.write_out(runner, &to.top, |file| {
        file.is_here
            || to.top.join(&file.path).starts_with(&to.kit)
            || file.path.iter().any(|part| part == ".cargo")
    })?;
    ensure!(manifest.is_file(), "commit {commit} has no Cargo.toml");
    // Without this, Cargo would look for a workspace in the checkout around it.
    let text = fs::read_to_string(&manifest)?;
    if !text.lines().any(|line| line.starts_with("[workspace")) {
        fs::write(&manifest, text + "\n[workspace]\n")?;
    }
    Ok(fs::write(label, commit)?)
}
