//! Building the kit at a git revision, and as its working tree stands.
//!
//! The repository is only read. Builds are kept under Cargo's target folder.

use std::env::{self, consts::EXE_SUFFIX};
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{bail, Context, Result};
use serde::Deserialize;

use crate::escape::quoted;
use crate::judge::excerpt::Excerpt;
use crate::judge::limits::Limits;
use crate::judge::program::{Build, Program};
use crate::judge::run::{run, scratch_folder};
use crate::Solver;

const NAME: &str = env!("CARGO_PKG_NAME");

/// The checkout that holds the current folder, as `cargo metadata` describes it.
#[derive(Deserialize)]
pub struct Checkout {
    workspace_root: PathBuf,
    target_directory: PathBuf,
    packages: Vec<Package>,
}

#[derive(Deserialize)]
struct Package {
    name: String,
}

/// A line of `cargo build --message-format json`.
#[derive(Deserialize)]
struct Message {
    executable: PathBuf,
}

impl Checkout {
    pub fn find() -> Result<Self> {
        const ELSEWHERE: &str =
            "--base needs a checkout of nqueen; run it in one, or give OLD and NEW";
        let arguments = ["metadata", "--no-deps", "--format-version", "1"];
        let metadata = output(Command::new("cargo").args(arguments)).context(ELSEWHERE)?;
        let checkout: Self = serde_json::from_str(&metadata)?;
        let is_the_kit = checkout.packages.iter().any(|package| package.name == NAME);
        is_the_kit.then_some(checkout).context(ELSEWHERE)
    }

    /// The commit that `revision` names.
    pub fn commit(&self, revision: &str) -> Result<String> {
        let arguments = ["rev-parse", "--verify", "--end-of-options"];
        output(
            self.tool("git")
                .args(arguments)
                .arg(format!("{revision}^{{commit}}")),
        )
        .with_context(|| {
            format!(
                "cannot find the revision {}; `git log` lists them",
                quoted(revision)
            )
        })
    }

    pub fn build_working_tree(&self, solver: Option<Solver>) -> Result<Build> {
        Ok(match cargo_build(&mut self.tool("cargo"))? {
            Ok(executable) => stage(&executable, solver)?,
            Err(messages) => Build {
                program: None,
                messages,
            },
        })
    }

    pub fn build_commit(&self, commit: &str, solver: Option<Solver>) -> Result<Build> {
        let cache = self.target_directory.join("compare");
        fs::create_dir_all(&cache)?;
        // Every commit is built in one target folder, so two comparisons take turns.
        let lock = File::create(cache.join("lock"))?;
        lock.lock()?;
        let kept = cache.join(format!("{commit}-{:016x}", self.build_settings()?));
        if !kept.exists() {
            // Outside the checkout, so that an edited .cargo/config.toml does not reach it.
            let folder = scratch_folder()?;
            let mut cargo = Command::new("cargo");
            cargo
                .current_dir(self.export(commit, folder.path())?)
                .env("CARGO_TARGET_DIR", &cache);
            match cargo_build(&mut cargo)? {
                Ok(executable) => fs::rename(executable, &kept)?,
                Err(messages) => {
                    return Ok(Build {
                        program: None,
                        messages,
                    })
                }
            }
        }
        stage(&kept, solver)
    }

    /// Writes out a commit's files through an index of its own. Returns where the kit is.
    fn export(&self, commit: &str, folder: &Path) -> Result<PathBuf> {
        let git = |arguments: &[&str]| {
            let mut git = self.tool("git");
            git.env("GIT_INDEX_FILE", folder.join("index"));
            for setting in ["splitIndex", "sparseCheckout", "fsmonitor"] {
                git.arg("-c").arg(format!("core.{setting}=false"));
            }
            output(git.args(arguments))
        };
        let tree = folder.join("tree");
        git(&["read-tree", commit])?;
        git(&[
            "checkout-index",
            "--all",
            &format!("--prefix={}/", tree.display()),
        ])?;
        let kit = tree.join(git(&["rev-parse", "--show-prefix"])?);
        let has_the_kit = kit.join("Cargo.toml").is_file();
        has_the_kit
            .then_some(kit)
            .with_context(|| format!("commit {commit} has no Cargo.toml"))
    }

    /// A hash of what decides a build, besides its source.
    fn build_settings(&self) -> Result<u64> {
        let mut settings = Vec::from_iter(env::vars_os().filter(|(name, _)| {
            let name = name.to_string_lossy();
            name.ends_with("RUSTFLAGS") || name.starts_with("CARGO_PROFILE_")
        }));
        settings.sort();
        let mut hasher = DefaultHasher::new();
        (output(self.tool("rustc").arg("-vV"))?, settings).hash(&mut hasher);
        Ok(hasher.finish())
    }

    fn tool(&self, name: &str) -> Command {
        let mut command = Command::new(name);
        command.current_dir(&self.workspace_root);
        command
    }
}

/// The executable, or the compiler's messages. `--locked` keeps Cargo.lock as it is.
fn cargo_build(cargo: &mut Command) -> Result<Result<PathBuf, Excerpt>> {
    cargo.args(["build", "--release", "--locked", "--quiet", "--bin", NAME]);
    cargo.args([
        "--color",
        "never",
        "--message-format",
        "json-render-diagnostics",
    ]);
    let build = run(cargo, Stdio::null(), Limits::TOOL)?;
    if build.crash().is_some() {
        return Ok(Err(Excerpt::both_ends(build.stderr()?)?));
    }
    let lines = BufReader::new(build.stdout()?)
        .lines()
        .map_while(Result::ok);
    let message = lines
        .filter_map(|line| serde_json::from_str::<Message>(&line).ok())
        .last();
    Ok(Ok(message.context("cargo built no executable")?.executable))
}

/// Both sides run from a fresh copy: alike for the system, and safe from a later build.
fn stage(executable: &Path, solver: Option<Solver>) -> Result<Build> {
    let folder = scratch_folder()?;
    let copy = folder.path().join(format!("{NAME}{EXE_SUFFIX}"));
    fs::copy(executable, &copy)?;
    Ok(Program::kit(copy, solver.map(Solver::name))
        .inside(folder)
        .into())
}

/// What a tool prints. If it fails, its messages are the error.
fn output(command: &mut Command) -> Result<String> {
    let run = run(command, Stdio::null(), Limits::TOOL)?;
    if let Some(crash) = run.crash() {
        let messages = Excerpt::both_ends(run.stderr()?)?.lines(10).join("\n");
        bail!(
            "{} failed with {crash}\n{messages}",
            command.get_program().display()
        );
    }
    Ok(io::read_to_string(run.stdout()?)?.trim_end().to_owned())
}
