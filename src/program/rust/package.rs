//! From a path to the root file of a Rust program and its edition, as `cargo metadata` has them.

use std::collections::BTreeMap;
use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::{self, Path, PathBuf};

use anyhow::{bail, ensure, Context, Result};
use serde::Deserialize;

use super::super::build::Toolchain;
use super::super::language::CARGO;
use crate::bundle::{Edition, Label, Library};
use crate::escape::{shown, visible};
use crate::run::limits::Limits;
use crate::run::{Job, Runner};

const MANIFEST: &str = "Cargo.toml";
const MOST_LISTED: usize = 12;

/// The file that has `main`, and what is known of it. Of a loose file, nothing is.
#[derive(Default)]
pub struct Root {
    pub file: PathBuf,
    /// What the user typed.
    pub given: PathBuf,
    /// Whether it is a binary of a package, and not a loose file or a copy that lies beside one.
    pub is_a_target: bool,
    pub edition: Option<Edition>,
    pub library: Option<Library>,
    pub settings: Option<Settings>,
}

/// Where a package's settings come from.
pub struct Settings {
    pub name: String,
    pub folder: PathBuf,
    pub workspace_manifest: PathBuf,
    pub features: BTreeMap<String, Vec<String>>,
    pub has_a_build_script: bool,
}

#[derive(Deserialize)]
struct Metadata {
    packages: Vec<Package>,
    workspace_root: PathBuf,
    /// The packages that `cargo run` looks at.
    workspace_default_members: Vec<String>,
}

#[derive(Deserialize)]
struct Package {
    id: String,
    name: String,
    manifest_path: PathBuf,
    default_run: Option<String>,
    features: BTreeMap<String, Vec<String>>,
    targets: Vec<Target>,
}

#[derive(Deserialize)]
struct Target {
    name: String,
    kind: Vec<String>,
    src_path: PathBuf,
    edition: String,
}

pub fn is_a_package(path: &Path) -> bool {
    path.ends_with(MANIFEST) || path.join(MANIFEST).is_file() || path.join("src/main.rs").is_file()
}

impl Root {
    /// `path` is a package, its manifest, or a file.
    pub fn of(runner: &mut Runner, rustc: &Toolchain, path: &Path) -> Result<Self> {
        let folder = is_a_package(path).then(|| match path.is_dir() {
            true => path.to_owned(),
            false => path.with_file_name(""),
        });
        let file = folder
            .as_ref()
            .map_or(path.to_owned(), |folder| folder.join("src/main.rs"));
        let loose = Self {
            is_a_target: folder.is_some(),
            file,
            ..Self::default()
        };
        // A bundle is whole, and knows its edition, wherever it lies.
        let root = match (Label::of_file(path), folder) {
            (Some(label), _) => Self {
                edition: Some(label.edition),
                ..loose
            },
            (None, folder) => match (ask_cargo(runner, rustc, &loose.file)?, folder) {
                (None, _) => loose,
                (Some(metadata), Some(folder)) if folder.join(MANIFEST).is_file() => {
                    metadata.binary(&folder)?
                }
                (Some(metadata), _) => metadata.file(loose)?,
            },
        };
        Ok(Self {
            given: path.to_owned(),
            ..root
        })
    }
}

impl Metadata {
    fn binaries(&self) -> impl Iterator<Item = (&Package, &Target)> {
        let all = self
            .packages
            .iter()
            .flat_map(|package| package.targets.iter().map(move |target| (package, target)));
        all.filter(|(_, target)| target.is("bin") || target.is("example"))
    }

    /// A file belongs to the binary that it is the root of, or else to one whose folder holds it.
    fn file(&self, loose: Root) -> Result<Root> {
        let own = real(&loose.file);
        let its_own = self
            .binaries()
            .find(|(_, target)| real(&target.src_path) == own);
        let beside = || {
            self.binaries()
                .find(|(_, target)| own.starts_with(real(&target.src_path).with_file_name("")))
        };
        Ok(match its_own.or_else(beside) {
            Some((package, target)) => Root {
                is_a_target: its_own.is_some(),
                ..self.root(package, target, loose.file)?
            },
            None => loose,
        })
    }

    /// The one that `cargo run` takes in `folder`.
    fn binary(&self, folder: &Path) -> Result<Root> {
        let mut binaries = Vec::from_iter(self.binaries().filter(|(package, target)| {
            target.is("bin") && self.workspace_default_members.contains(&package.id)
        }));
        let is_named = |(package, target): &(&Package, &Target)| {
            package.default_run.as_ref() == Some(&target.name)
        };
        if binaries.iter().any(is_named) {
            binaries.retain(is_named);
        }
        let here = real(&folder.join("."));
        let as_typed = |target: &Target| {
            let file = real(&target.src_path);
            file.strip_prefix(&here)
                .map_or(file.clone(), |inside| folder.join(inside))
        };
        match binaries[..] {
            [] => bail!(
                "the package {} has no binary; give the file that has `main`",
                shown(folder.join(MANIFEST))
            ),
            [(package, target)] => return self.root(package, target, as_typed(target)),
            _ => {}
        }
        let mut choice = format!(
            "the package has {} binaries; give the file of one:",
            binaries.len()
        );
        for (_, target) in binaries.iter().take(MOST_LISTED) {
            choice += &format!("\n    {}", shown(as_typed(target)));
        }
        if binaries.len() > MOST_LISTED {
            choice += "\n    …";
        }
        bail!(choice)
    }

    fn root(&self, package: &Package, target: &Target, file: PathBuf) -> Result<Root> {
        let edition = Edition::of(&target.edition).with_context(|| {
            format!(
                "the judge has no Rust {}; set another edition",
                visible(&target.edition)
            )
        })?;
        let library = package
            .targets
            .iter()
            .find(|target| target.is("lib") || target.is("rlib"));
        ensure!(
            library.is_none_or(|library| library.edition == target.edition),
            "the package's library and its binary have different editions, and a bundle has one"
        );
        let here = real(Path::new("."));
        let library = library.map(|library| {
            let root = real(&library.src_path);
            Library {
                name: library.name.replace('-', "_"),
                root: root.strip_prefix(here).unwrap_or(&root).to_owned(),
            }
        });
        let settings = Settings {
            name: package.name.clone(),
            folder: package.manifest_path.with_file_name(""),
            workspace_manifest: self.workspace_root.join(MANIFEST),
            features: package.features.clone(),
            has_a_build_script: package
                .targets
                .iter()
                .any(|target| target.is("custom-build")),
        };
        Ok(Root {
            file,
            given: PathBuf::new(),
            is_a_target: true,
            edition: Some(edition),
            library,
            settings: Some(settings),
        })
    }
}

impl Target {
    fn is(&self, kind: &str) -> bool {
        self.kind.iter().any(|own| own == kind)
    }
}

/// The Cargo that goes with `rustc`, so that a package's `rust-toolchain` installs no other.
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

/// About the nearest manifest above `file`, if there is one. Cargo writes and fetches nothing.
fn ask_cargo(runner: &mut Runner, rustc: &Toolchain, file: &Path) -> Result<Option<Metadata>> {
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

fn real(path: &Path) -> PathBuf {
    fs::canonicalize(path).unwrap_or(path.to_owned())
}
