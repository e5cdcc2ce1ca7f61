//! What the kit knows of a language.

mod python;
mod table;
pub mod tool;
mod tools;

use std::path::Path;

use super::quoted::Marks;
use crate::run::limits::{Extra, Limits};
pub use table::{FIRST_HEAP, LANGUAGES, MAIN, RUST};
use tool::Invocation;
pub use tools::{CARGO, PYTHONS_PATH};

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Rust,
    C,
    Cpp,
    Python,
    PyPy,
    Java,
    Kotlin,
    Node,
    Go,
}

pub struct Language {
    pub kind: Kind,
    /// The name by which `--lang` chooses this language. It also takes any of `aliases`.
    pub name: &'static str,
    pub aliases: &'static [&'static str],
    pub title: &'static str,
    pub extensions: &'static [&'static str],
    /// The name that the source is saved under.
    pub file: &'static str,
    /// These files are written beside the source. Those in a folder are for the build only.
    pub beside: &'static [(&'static str, &'static str)],
    pub build: Option<Invocation>,
    pub build_limits: Limits,
    /// The command that runs it. It is `None` if the build leaves the executable [`MAIN`].
    pub run: Option<Invocation>,
    /// The variables that keep its runtime from taking its sizes from this machine.
    pub variables: &'static [(&'static str, &'static str)],
    /// What the judge adds to a problem's limits.
    pub extra: Extra,
    /// A program that builds and runs wherever the tools work.
    pub trivial: &'static str,
    /// The marks that open and close its comments and literals.
    pub quotes: Marks,
    /// Whether this source is to keep its bytes that are not UTF-8.
    pub takes_any_bytes: fn(&[u8]) -> bool,
    /// Whether the user may add to the compiler's flags.
    pub takes_flags: bool,
    /// Further flags, which depend on the source.
    pub flags_for: fn(&str) -> Vec<&'static str>,
}

impl Language {
    pub fn is_c_or_cpp(&self) -> bool {
        matches!(self.kind, Kind::C | Kind::Cpp)
    }

    pub fn is_python(&self) -> bool {
        matches!(self.kind, Kind::Python | Kind::PyPy)
    }

    pub fn runs_on_a_jvm(&self) -> bool {
        matches!(self.kind, Kind::Java | Kind::Kotlin)
    }

    pub fn of(path: &Path) -> Option<&'static Self> {
        LANGUAGES.iter().find(|language| language.reads(path))
    }

    /// Returns whether `path` has one of this language's extensions.
    pub fn reads(&self, path: &Path) -> bool {
        let extension = path.extension().unwrap_or_default();
        self.extensions
            .iter()
            .any(|own| extension.eq_ignore_ascii_case(own))
    }

    pub fn named(name: &str) -> Option<&'static Self> {
        LANGUAGES
            .iter()
            .find(|language| language.name == name || language.aliases.contains(&name))
    }

    /// Lists the extensions of all the languages, as in `.rs, .c, …`.
    pub fn list() -> String {
        let extensions = LANGUAGES.iter().flat_map(|language| language.extensions);
        let mut list = Vec::from_iter(extensions.map(|extension| format!(".{extension}")));
        list.dedup();
        list.join(", ")
    }
}
