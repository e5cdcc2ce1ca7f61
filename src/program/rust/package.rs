//! From a path to the root file of a Rust program and its edition, as `cargo metadata` has them.

use std::collections::HashMap;
use std::fs;
use std::path::{self, Path, PathBuf};

use anyhow::{bail, Context, Result};
use serde::Deserialize;

use super::super::language::CARGO;
use crate::bundle::{Bundle, Edition, Label};
use crate::escape::{shown, visible};
use crate::message::{say, Message};
use crate::run::limits::Limits;
use crate::run::{Job, Runner};

const MANIFEST: &str = "Cargo.toml";
const MOST_LISTED: usize = 12;

/// The file that has `main`, and what is known of it. Of a loose file, nothing is.
#[derive(Default)]
pub struct Root {
    pub file: PathBuf,
    pub edition: Option<Edition>,
    /// The name of its package's library.
    pub library: Option<String>,
    default_features: Vec<String>,
    /// If a package was given that has several binaries, what to do. `file` is its `src/main.rs` then.
    pub choice: Option<String>,
    pub warnings: Vec<Message>,
}

#[derive(Deserialize)]
struct Metadata {
    packages: Vec<Package>,
}

#[derive(Deserialize)]
struct Package {
    manifest_path: PathBuf,
    default_run: Option<String>,
    features: HashMap<String, Vec<String>>,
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
    pub fn of(runner: &mut Runner, path: &Path) -> Result<Self> {
        let folder = is_a_package(path).then(|| match path.is_dir() {
            true => path.to_owned(),
            false => path.with_file_name(""),
        });
        let file = folder
            .as_ref()
            .map_or(path.to_owned(), |folder| folder.join("src/main.rs"));
        let mut root = match (ask_cargo(runner, &file), &folder) {
            (Ok(packages), Some(folder)) if !packages.is_empty() => {
                Self::binary(&packages, folder)?
            }
            (Ok(packages), _) => Self::file(&packages, file)?,
            (Err(error), Some(_)) if !file.is_file() => return Err(error),
            (Err(error), _) => Self::unknown(file, &error),
        };
        // A bundle knows its edition wherever it lies.
        root.edition = Label::of_file(&root.file)
            .map(|label| label.edition)
            .or(root.edition);
        Ok(root)
    }

    /// Where `bundle` behaves otherwise than under Cargo, and the way out.
    pub fn dependence_on_a_feature(&self, bundle: &Bundle) -> Option<String> {
        let (name, place) = bundle
            .features
            .iter()
            .find(|(name, _)| self.default_features.contains(name))?;
        Some(format!(
            "{place}: this depends on the default feature `{}`, which Cargo turns on and the judge does \
             not; take the condition out",
            visible(name)
        ))
    }

    fn unknown(file: PathBuf, error: &anyhow::Error) -> Self {
        let (path, cause) = (shown(&file), format!("{error:#}").replace('\n', " "));
        let warning = say!(
            "the edition of {path} is not known, since {cause}",
            "{path} 파일의 에디션을 알 수 없습니다: {cause}"
        );
        Self {
            file,
            warnings: vec![warning],
            ..Self::default()
        }
    }

    /// A file belongs to the target that it is the root of, or else to one whose folder holds it.
    fn file(packages: &[Package], file: PathBuf) -> Result<Self> {
        let own = real(&file);
        let is_its_root = |(_, target): &(&Package, &Target)| real(&target.src_path) == own;
        let holds_it = |(_, target): &(&Package, &Target)| {
            target.is("bin") && own.starts_with(real(&target.src_path).with_file_name(""))
        };
        match targets(packages)
            .find(is_its_root)
            .or_else(|| targets(packages).find(holds_it))
        {
            Some((package, target)) => package.root(target, file),
            None => Ok(Self {
                file,
                ..Self::default()
            }),
        }
    }

    /// The one that `cargo run` takes in `folder`.
    fn binary(packages: &[Package], folder: &Path) -> Result<Self> {
        let here = real(&folder.join("."));
        let own = packages
            .iter()
            .position(|package| real(&package.manifest_path) == here.join(MANIFEST));
        let packages = own.map_or(packages, |own| &packages[own..=own]);
        let binaries = Vec::from_iter(targets(packages).filter(|(package, target)| {
            target.is("bin")
                && package
                    .default_run
                    .as_ref()
                    .is_none_or(|name| *name == target.name)
        }));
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
            [(package, target)] => return package.root(target, as_typed(target)),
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
        let main = folder.join("src/main.rs");
        match binaries.iter().find(|(_, target)| as_typed(target) == main) {
            Some((package, target)) => Ok(Self {
                choice: Some(choice),
                ..package.root(target, main)?
            }),
            None => bail!(choice),
        }
    }
}

impl Package {
    fn root(&self, target: &Target, file: PathBuf) -> Result<Root> {
        let edition = Edition::of(&target.edition).with_context(|| {
            format!(
                "the judge has no Rust {}; set another edition",
                visible(&target.edition)
            )
        })?;
        let library = self
            .targets
            .iter()
            .find(|target| target.is("lib") || target.is("rlib"));
        let has_a_script = self.targets.iter().any(|target| target.is("custom-build"));
        Ok(Root {
            file,
            edition: Some(edition),
            library: library.map(|library| library.name.replace('-', "_")),
            default_features: self.default_features(),
            choice: None,
            warnings: Vec::from_iter(has_a_script.then(|| {
                say!(
                    "the package has a build script, which the judge does not run; what it sets is left out",
                    "패키지에 빌드 스크립트가 있지만 백준은 실행하지 않습니다. 스크립트가 설정하는 것은 빠집니다",
                )
            })),
        })
    }

    /// `default`, and all that it turns on.
    fn default_features(&self) -> Vec<String> {
        let (mut found, mut waiting) = (Vec::new(), vec!["default"]);
        while let Some(name) = waiting.pop() {
            if let Some(more) = self
                .features
                .get(name)
                .filter(|_| !found.iter().any(|known| known == name))
            {
                found.push(name.to_owned());
                waiting.extend(more.iter().filter_map(|feature| feature.split('/').next()));
            }
        }
        found
    }
}

impl Target {
    fn is(&self, kind: &str) -> bool {
        self.kind.iter().any(|own| own == kind)
    }
}

fn targets(packages: &[Package]) -> impl Iterator<Item = (&Package, &Target)> {
    packages
        .iter()
        .flat_map(|package| package.targets.iter().map(move |target| (package, target)))
}

/// The packages of the nearest manifest above `file`, if there is one. Cargo writes and fetches nothing.
fn ask_cargo(runner: &mut Runner, file: &Path) -> Result<Vec<Package>> {
    let file = path::absolute(file)?;
    let mut manifests = file.ancestors().map(|folder| folder.join(MANIFEST));
    let Some(manifest) = manifests.find(|manifest| manifest.is_file()) else {
        return Ok(Vec::new());
    };
    let job = Job::new(CARGO.find(runner)?.path, Limits::new(60, 4096))
        .args([
            "metadata",
            "--no-deps",
            "--offline",
            "--format-version=1",
            "--color=never",
        ])
        .args(["--manifest-path".as_ref(), manifest.as_os_str()]);
    let answer = runner
        .ask(&job)
        .with_context(|| format!("Cargo cannot read {}", shown(&manifest)))?;
    Ok(serde_json::from_str::<Metadata>(&answer)?.packages)
}

fn real(path: &Path) -> PathBuf {
    fs::canonicalize(path).unwrap_or(path.to_owned())
}
