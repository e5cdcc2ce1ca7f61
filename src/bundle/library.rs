//! A binary and its package's library, as two modules of one crate.
//!
//! ```text
//! extern crate self as boj;      so `boj` is found wherever the binary would find the library
//! pub use __library::*;          and holds just what that makes public
//! fn main() { __binary::… }
//! mod __library { … }            in each of the two, `crate` becomes the path of its module
//! mod __binary { … }
//! ```
//!
//! An exported macro lands at the root of the crate, which is where `boj::` looks for it.

use super::code::{Code, Item};
use super::edit::Edit;

pub const LIBRARY: &str = "__library";
pub const BINARY: &str = "__binary";

/// The files of the two, each with its root first.
pub struct Linking<'a> {
    /// The library's.
    pub name: &'a str,
    pub library: Vec<&'a Code>,
    pub binary: Vec<&'a Code>,
}

/// Whether a binary with these files may use a crate of that name.
pub fn is_used(name: &str, binary: &[&Code]) -> bool {
    let starts_a_path = |code: &Code, at| {
        code.word(at + 1) == "::" || ["use", "crate", "::"].contains(&code.before(at, 1))
    };
    let is_its_own_module = binary[0].items("mod").iter().any(|item| {
        binary[0].word(item.keyword + 1) == name && binary[0].is_outermost(item.keyword)
    });
    !is_its_own_module
        && binary
            .iter()
            .any(|code| code.find(&[name]).any(|at| starts_a_path(code, at)))
}

impl Linking<'_> {
    /// What stands at the root, before the two modules.
    pub fn head(&self) -> String {
        let (name, mut text) = (self.name, String::new());
        let roots = [self.library[0], self.binary[0]];
        for attribute in ["no_main", "recursion_limit"] {
            let mut found = roots.iter().rev().flat_map(|root| {
                inner_attribute(root, attribute).map(|at| root.quote(at, root.end_of_attribute(at)))
            });
            text.extend(found.next().map(|attribute| format!("{attribute}\n")));
        }
        text += &format!("#[allow(unused)] extern crate self as {name};\n#[allow(unused)] pub use {LIBRARY}::*;\n");
        // Only at the root does such a line name a crate for every module.
        if roots
            .iter()
            .any(|root| root.has(&["extern", "crate", "alloc"]))
        {
            text += "#[allow(unused)] extern crate alloc;\n";
        }
        if self.has_a_main() {
            text +=
                &format!("fn main() -> impl std::process::Termination {{ {BINARY}::__main() }}\n");
        }
        text + &format!("#[allow(unused)] mod {LIBRARY} {{\n")
    }

    /// What ends the library, and starts the binary.
    pub fn middle(&self) -> String {
        let mut text = String::from("pub use crate::*;\n}\n");
        if self
            .extern_crates(self.binary[0])
            .any(|item| macro_use(self.binary[0], &item).is_some())
        {
            for name in exported_macros(&self.library) {
                text += &format!("#[allow(unused)] macro_rules! {name} {{ ($($all:tt)*) => {{ $crate::{name}! {{ $($all)* }} }} }}\n");
            }
        }
        text + &format!("mod {BINARY} {{\n")
    }

    pub fn foot(&self) -> String {
        let mut text = String::new();
        for name in exported_macros(&self.binary) {
            text += &format!("#[allow(unused)] use crate::{name};\n");
        }
        if self.has_a_main() {
            text += "pub fn __main() -> impl std::process::Termination { main() }\n";
        }
        text + "}\n"
    }

    /// For a file of the library, or of the binary: `module` says which.
    pub fn edits(&self, code: &Code, module: &str) -> Vec<Edit> {
        let mut edits = Vec::new();
        for at in code
            .find(&["crate"])
            .filter(|&at| code.before(at, 1) != "extern")
        {
            // What was private to the library must stay hidden from the binary.
            let is_a_visibility =
                code.before(at, 2) == "pub" && code.reads(at - 1, &["(", "crate", ")"]);
            let within = if is_a_visibility { "in " } else { "" };
            edits.push(Edit::replace(
                code,
                at,
                at,
                format!("{within}crate::{module}"),
            ));
        }
        for attribute in ["no_main", "no_std", "recursion_limit"] {
            edits.extend(inner_attribute(code, attribute).map(|at| Edit::drop_attribute(code, at)));
        }
        if module == BINARY {
            for item in self.extern_crates(code) {
                edits.push(Edit::replace(
                    code,
                    item.keyword,
                    item.keyword + 1,
                    "use ::",
                ));
                edits.push(Edit::insert(
                    code.tokens[item.start].span.start,
                    "#[allow(unused_imports)] ",
                ));
                edits.extend(macro_use(code, &item).map(|at| Edit::drop_attribute(code, at)));
            }
            edits.extend(self.past_the_root(code));
        }
        edits
    }

    /// The root has a `main` and a `boj` of its own, which would hide the library's.
    fn past_the_root(&self, code: &Code) -> Vec<Edit> {
        let (root, hidden) = (self.library[0], ["main", self.name]);
        let is_hidden = |name: &str| root.find(&[name]).any(|at| root.is_outermost(at));
        let reaches_one = |at: &usize| match code.word(at + 2) {
            "{" | "*" => hidden.into_iter().any(is_hidden),
            next => hidden.contains(&next) && is_hidden(next),
        };
        let path = [self.name, "::"];
        let starts = code
            .find(&path)
            .filter(|&at| code.before(at, 2) != self.name)
            .filter(reaches_one);
        starts
            .map(|at| Edit::insert(code.tokens[at].span.end, format!("::{LIBRARY}")))
            .collect()
    }

    fn extern_crates<'a>(&'a self, code: &'a Code) -> impl Iterator<Item = Item> + 'a {
        code.items("extern")
            .into_iter()
            .filter(|item| code.reads(item.keyword + 1, &["crate", self.name]))
    }

    fn has_a_main(&self) -> bool {
        inner_attribute(self.binary[0], "no_main").is_none()
    }
}

/// The `#` of `#![name…]`.
fn inner_attribute(code: &Code, name: &str) -> Option<usize> {
    code.find(&["#", "!", "[", name]).next()
}

fn macro_use(code: &Code, item: &Item) -> Option<usize> {
    code.attribute(item, "macro_use")
}

fn exported_macros<'a>(files: &[&'a Code]) -> std::collections::BTreeSet<&'a str> {
    let of_file = |&code: &&'a Code| {
        let exported = code
            .items("macro_rules")
            .into_iter()
            .filter(|item| code.attribute(item, "macro_export").is_some());
        exported
            .map(|item| code.word(item.keyword + 2))
            .filter(|&name| name != "$")
    };
    files.iter().flat_map(of_file).collect()
}
