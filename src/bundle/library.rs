//! Describes the libraries that a binary can use, and the names by which it knows them.

use std::path::PathBuf;

use super::code::Code;
use super::label::Edition;

/// The libraries that Cargo would build for a binary: its package's own, and its path dependencies.
#[derive(Default)]
pub struct Libraries {
    pub all: Vec<Library>,
    /// The ones that the binary may name.
    pub of_the_binary: Vec<Dependency>,
    /// The binary's edition.
    pub edition: Option<Edition>,
    /// The names of the dependencies that come from a registry or from git, and so are in no bundle.
    pub remote: Vec<String>,
}

pub struct Library {
    pub name: String,
    pub root: PathBuf,
    /// Its edition, unless that is one that the judge lacks.
    pub edition: Option<Edition>,
    pub dependencies: Vec<Dependency>,
    /// Why it cannot be bundled, if it cannot. That matters only if it is used.
    pub fault: Option<String>,
}

/// A library as one crate knows it.
pub struct Dependency {
    pub name: String,
    /// The library's index in [`Libraries::all`].
    pub index: usize,
}

impl Dependency {
    /// Returns whether a crate with these `files`, the root first, may use it.
    pub fn is_used_in(&self, files: &[&Code]) -> bool {
        let (name, root) = (&self.name[..], files[0]);
        let is_in_a_path = |code: &Code, at| {
            code.word(at + 1) == "::" || ["use", "crate", "::"].contains(&code.before(at, 1))
        };
        let is_its_own_module = root.find(&["mod", name]).any(|at| root.is_outermost(at));
        !is_its_own_module
            && files
                .iter()
                .any(|code| code.find(&[name]).any(|at| is_in_a_path(code, at)))
    }
}
