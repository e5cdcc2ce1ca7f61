//! Finds the root file of a Rust program and its edition, as `cargo metadata` has them.

use std::path::{Path, PathBuf};

use anyhow::{bail, Context, Result};

use super::super::build::Toolchain;
use super::libraries::{Member, Search};
use super::metadata::{ask_cargo, real, Metadata, Package, Target, MANIFEST};
use crate::bundle::{Edition, Label, Libraries};
use crate::escape::{shown, visible};
use crate::run::Runner;

const MOST_LISTED: usize = 12;

/// The file that has `main`, and what its package says of it. A loose file has no package.
#[derive(Default)]
pub struct Root {
    pub file: PathBuf,
    /// What the user typed.
    pub given: PathBuf,
    /// Whether it is a binary of a package, and not a loose file or a copy that lies beside one.
    pub is_a_target: bool,
    pub edition: Option<Edition>,
    pub libraries: Libraries,
    pub settings: Option<Settings>,
}

/// Where a package's settings come from.
pub struct Settings {
    pub workspace_manifest: PathBuf,
    /// The package of the binary.
    pub own: Member,
    /// The package of each library, in their order.
    pub of_libraries: Vec<Member>,
}

pub fn is_a_package(path: &Path) -> bool {
    path.ends_with(MANIFEST) || path.join(MANIFEST).is_file() || path.join("src/main.rs").is_file()
}

impl Root {
    /// Finds the root of the program at `path`, which is a package, its manifest, or a file.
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
            given: path.to_owned(),
            ..Self::default()
        };
        // A bundle is whole, and knows its edition, wherever it lies.
        if let Some(Label { edition, .. }) = Label::of_file(path) {
            return Ok(Self {
                edition: Some(edition),
                ..loose
            });
        }
        let Some(metadata) = ask_cargo(runner, rustc, &loose.file)? else {
            return Ok(loose);
        };
        let (binary, file) = match folder.filter(|folder| folder.join(MANIFEST).is_file()) {
            Some(folder) => metadata.binary(&folder)?,
            None => match metadata.binary_of(&loose.file) {
                Some(binary) => (binary, loose.file),
                None => return Ok(loose),
            },
        };
        let (package, target) = binary;
        let edition = Edition::of(&target.edition).with_context(|| {
            format!(
                "the judge has no Rust {}; set another edition",
                visible(&target.edition)
            )
        })?;
        let (libraries, of_libraries) = Search::run(
            runner,
            rustc,
            &metadata.packages,
            binary,
            metadata.has_the_first_resolver()?,
        )?;
        let own = Member {
            package: package.clone(),
            features: ["default".to_owned()].into(),
        };
        Ok(Self {
            is_a_target: real(&file) == real(&target.src_path),
            file,
            given: loose.given,
            edition: Some(edition),
            libraries,
            settings: Some(Settings {
                workspace_manifest: metadata.workspace_root.join(MANIFEST),
                own,
                of_libraries,
            }),
        })
    }
}

impl Metadata {
    /// Returns whether the workspace has Cargo's first resolver. It does if its manifest says so, or
    /// says nothing and has no package of edition 2021 or later.
    fn has_the_first_resolver(&self) -> Result<bool> {
        let file = self.workspace_root.join(MANIFEST);
        let manifest: toml::Table = std::fs::read_to_string(&file)?.parse()?;
        let named = ["workspace", "package"]
            .iter()
            .find_map(|table| manifest.get(*table)?.get("resolver"));
        let root = self
            .packages
            .iter()
            .find(|package| package.manifest_path == file);
        Ok(match named {
            Some(resolver) => resolver.as_str() == Some("1"),
            None => root.is_none_or(|package| package.edition.as_str() < "2021"),
        })
    }

    fn binaries(&self) -> impl Iterator<Item = (&Package, &Target)> {
        let all = self
            .packages
            .iter()
            .flat_map(|package| package.targets.iter().map(move |target| (package, target)));
        all.filter(|(_, target)| target.is("bin") || target.is("example"))
    }

    /// Finds the binary that `file` belongs to: the one that it is the root of, or else one whose
    /// folder holds it.
    fn binary_of(&self, file: &Path) -> Option<(&Package, &Target)> {
        let own = real(file);
        let its_own = self
            .binaries()
            .find(|(_, target)| real(&target.src_path) == own);
        let beside = || {
            self.binaries()
                .find(|(_, target)| own.starts_with(real(&target.src_path).with_file_name("")))
        };
        its_own.or_else(beside)
    }

    /// Finds the binary that `cargo run` takes in `folder`, and its file as the user would type it.
    fn binary(&self, folder: &Path) -> Result<((&Package, &Target), PathBuf)> {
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
            [(package, target)] => return Ok(((package, target), as_typed(target))),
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
}
