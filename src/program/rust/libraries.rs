//! Finds the libraries that can go into a binary's bundle: its package's own, and its path
//! dependencies with theirs.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Context, Result};

use super::super::build::Toolchain;
use super::metadata::{ask_cargo, real, Package, Requirement, Target, MANIFEST};
use crate::bundle::{Dependency, Edition, Libraries, Library};
use crate::escape::{shown, visible};
use crate::run::Runner;

/// A package that is built for the binary, and the features that may be asked of it.
pub struct Member {
    pub package: Package,
    pub features: BTreeSet<String>,
}

pub struct Search<'a> {
    runner: &'a mut Runner,
    rustc: &'a Toolchain,
    binary: &'a Target,
    /// The packages that Cargo has described so far.
    known: Vec<Package>,
    libraries: Vec<Library>,
    /// The package of each library.
    members: Vec<Member>,
    /// The names of the dependencies that have no path.
    remote: Vec<String>,
}

impl<'a> Search<'a> {
    /// Finds the libraries of the `binary` of `package`, and the package of each. `known` are the
    /// packages of its workspace. `shares_features` says whether Cargo gives a library the features
    /// that are asked of it for tests and build scripts too, as its first resolver does.
    pub fn run(
        runner: &'a mut Runner,
        rustc: &'a Toolchain,
        known: &[Package],
        (package, binary): (&Package, &'a Target),
        shares_features: bool,
    ) -> Result<(Libraries, Vec<Member>)> {
        let mut search = Self {
            runner,
            rustc,
            binary,
            known: known.to_vec(),
            libraries: Vec::new(),
            members: Vec::new(),
            remote: Vec::new(),
        };
        let mut of_the_binary = search.dependencies(package, binary.is("example"))?;
        of_the_binary.extend(search.add(package, vec!["default".to_owned()])?);
        if shares_features {
            search.add_features_for_tools(package)?;
        }
        let libraries = Libraries {
            all: search.libraries,
            of_the_binary,
            edition: Edition::of(&binary.edition),
            remote: search.remote,
        };
        Ok((libraries, search.members))
    }

    /// Adds the features that the tests and the build script of `package` ask of any library.
    fn add_features_for_tools(&mut self, package: &Package) -> Result<()> {
        for required in package
            .dependencies
            .iter()
            .filter(|required| required.kind.is_some())
        {
            if let Some(folder) = &required.path {
                let other = self.package_in(folder)?;
                self.add(&other, features_asked(package, required))?;
            }
        }
        Ok(())
    }

    /// Adds the path dependencies of `package`, and returns them as it names them.
    fn dependencies(&mut self, package: &Package, with_dev: bool) -> Result<Vec<Dependency>> {
        let mut found = Vec::<Dependency>::new();
        for required in &package.dependencies {
            let is_linked = required
                .kind
                .as_ref()
                .is_none_or(|kind| with_dev && kind == "dev");
            // proconio has a stand-in, wherever it comes from.
            if !is_linked || required.name == "proconio" {
                continue;
            }
            let Some(folder) = &required.path else {
                self.remote
                    .push(required.rename.clone().unwrap_or(required.name.clone()));
                continue;
            };
            let other = self.package_in(folder)?;
            if let Some(mut dependency) = self.add(&other, features_asked(package, required))? {
                if let Some(name) = &required.rename {
                    dependency.name = name.replace('-', "_");
                }
                found.retain(|earlier| earlier.name != dependency.name);
                found.push(dependency);
            }
        }
        Ok(found)
    }

    /// Adds the library of `package`, if it has one, and then those that it depends on.
    fn add(&mut self, package: &Package, features: Vec<String>) -> Result<Option<Dependency>> {
        let Some(target) = package.library() else {
            return Ok(None);
        };
        let name = target.name.replace('-', "_");
        let known = self
            .members
            .iter()
            .position(|member| member.package.id == package.id);
        let index = known.unwrap_or(self.members.len());
        if known.is_none() {
            let (here, root) = (real(Path::new(".")), real(&target.src_path));
            self.members.push(Member {
                package: package.clone(),
                features: BTreeSet::new(),
            });
            self.libraries.push(Library {
                name: name.clone(),
                root: root.strip_prefix(here).unwrap_or(&root).to_owned(),
                edition: Edition::of(&target.edition),
                dependencies: Vec::new(),
                fault: self.fault(target),
            });
            self.libraries[index].dependencies = self.dependencies(package, false)?;
        }
        self.members[index].features.extend(features);
        Ok(Some(Dependency { name, index }))
    }

    /// Says why `library` cannot be in the binary's bundle, if it cannot.
    fn fault(&self, library: &Target) -> Option<String> {
        let [name, its, binarys] =
            [&library.name, &library.edition, &self.binary.edition].map(visible);
        if library.is("proc-macro") {
            Some(format!("{name} is a procedural macro, which must be a crate of its own, and the judge takes one file; do without it"))
        } else if its > binarys {
            Some(format!("the library {name} has a newer edition than the binary, {its} against {binarys}, and a bundle has one; raise the binary's"))
        } else {
            // The paths of that edition start at the root of the crate, which a bundle moves.
            let oldest = Edition::OLDEST;
            (Edition::of(&its) == Some(oldest))
                .then(|| format!("a library of {oldest} cannot be bundled; set a later edition"))
        }
    }

    fn package_in(&mut self, folder: &Path) -> Result<Package> {
        let manifest = real(&folder.join(MANIFEST));
        let is_it = |package: &Package| real(&package.manifest_path) == manifest;
        if manifest.is_file() && !self.known.iter().any(is_it) {
            let workspace = ask_cargo(self.runner, self.rustc, &folder.join(MANIFEST))?;
            self.known
                .extend(workspace.into_iter().flat_map(|metadata| metadata.packages));
        }
        let package = self.known.iter().find(|package| is_it(package)).cloned();
        package.with_context(|| {
            format!(
                "the path dependency {} is no Cargo package; mend its path",
                shown(folder)
            )
        })
    }
}

/// Lists the features that `package` may turn on in one that it has `required`.
fn features_asked(package: &Package, required: &Requirement) -> Vec<String> {
    let name = required.rename.as_ref().unwrap_or(&required.name);
    let passed_on = package.features.values().flatten().filter_map(|feature| {
        let (whose, feature) = feature.split_once('/')?;
        (whose.trim_end_matches('?') == name).then_some(feature)
    });
    let default = required.uses_default_features.then_some("default");
    let named = required.features.iter().map(String::as_str);
    named
        .chain(default)
        .chain(passed_on)
        .map(String::from)
        .collect()
}
