//! What `cargo metadata` says of a workspace.

use std::collections::BTreeMap;
use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result};
use serde::Deserialize;

use super::super::build::Toolchain;
use super::super::language::CARGO;
use crate::escape::shown;
use crate::run::limits::Limits;
use crate::run::{Job, Runner};

pub const MANIFEST: &str = "Cargo.toml";

#[derive(Deserialize)]
pub struct Metadata {
    pub packages: Vec<Package>,
    pub workspace_root: PathBuf,
    /// The packages that `cargo run` looks at.
    pub workspace_default_members: Vec<String>,
}

#[derive(Clone, Deserialize)]
pub struct Package {
    pub id: String,
    pub name: String,
    pub edition: String,
    pub manifest_path: PathBuf,
    pub default_run: Option<String>,
    pub features: BTreeMap<String, Vec<String>>,
    pub targets: Vec<Target>,
    pub dependencies: Vec<Requirement>,
}

#[derive(Clone, Deserialize)]
pub struct Target {
    pub name: String,
    kind: Vec<String>,
    pub src_path: PathBuf,
    pub edition: String,
}

/// One entry in a package's list of dependencies.
#[derive(Clone, Deserialize)]
pub struct Requirement {
    pub name: String,
    pub rename: Option<String>,
    /// It is `dev` or `build`, or `None` for an ordinary dependency.
    pub kind: Option<String>,
    /// The folder of a path dependency.
    pub path: Option<PathBuf>,
    pub features: Vec<String>,
    pub uses_default_features: bool,
}

impl Package {
    pub fn library(&self) -> Option<&Target> {
        let kinds = ["lib", "rlib", "proc-macro"];
        self.targets
            .iter()
            .find(|target| kinds.iter().any(|kind| target.is(kind)))
    }
}

impl Target {
    pub fn is(&self, kind: &str) -> bool {
        self.kind.iter().any(|own| own == kind)
    }
}

/// Returns a job for the Cargo that goes with `rustc`, so that a package's `rust-toolchain`
/// installs no other.
pub fn cargo(runner: &mut Runner, rustc: &Toolchain) -> Result<Job> {
    let beside = rustc
        .compiler
        .path
        .with_file_name(format!("cargo{EXE_SUFFIX}"));
    let cargo = if beside.is_file() {
        beside
    } else {
        CARGO.find(runner)?.path
    };
    Ok(Job::new(cargo, Limits::new(60, 4096)).env("RUSTC", &rustc.compiler.path))
}

/// Asks about the nearest manifest above `file`, if there is one. Cargo writes and fetches nothing.
pub fn ask_cargo(runner: &mut Runner, rustc: &Toolchain, file: &Path) -> Result<Option<Metadata>> {
    // With `..` left in, a folder that the path only passes through would count as above it.
    let file = match fs::canonicalize(file) {
        Ok(real)
            if cfg!(unix)
                && file
                    .components()
                    .any(|part| part == path::Component::ParentDir) =>
        {
            real
        }
        _ => path::absolute(file)?,
    };
    let mut manifests = file.ancestors().map(|folder| folder.join(MANIFEST));
    let Some(manifest) = manifests.find(|manifest| manifest.is_file()) else {
        return Ok(None);
    };
    let job = cargo(runner, rustc)?
        .args([
            "metadata",
            "--no-deps",
            "--offline",
            "--format-version=1",
            "--color=never",
        ])
        .args(["--manifest-path".as_ref(), manifest.as_os_str()]);
    let answer = runner.ask(&job).with_context(|| {
        format!(
            "Cargo cannot read {}; mend it, or move the source out of its folder",
            shown(&manifest)
        )
    })?;
    Ok(Some(serde_json::from_str(&answer)?))
}

/// Returns `path` with no link in it, or as it is if there is no such file.
pub fn real(path: &Path) -> PathBuf {
    fs::canonicalize(path).unwrap_or(path.to_owned())
}
