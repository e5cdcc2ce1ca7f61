//! Turns several crates into the modules of one, so that every name still means what it did.
//!
//! ```text
//! fn main() { __binary::__main() }
//! mod __macros { … }          the exported macros, which Rust puts at the root of the file
//! mod __lib_algo { … }        in each crate, `crate` becomes the path of its module
//! mod __binary {
//!     …
//!     mod __names { pub use crate::__lib_algo as algo; }
//!     use __names::*;         every module of the crate ends with this line, and so knows `algo`
//! }
//! ```

use std::collections::BTreeSet;

use super::code::{Code, Item};
use super::edit::Edit;
use super::modules::{Obstacle, Tree};

pub const BINARY: &str = "__binary";
/// The name of a library's module is this prefix, followed by the library's name.
pub const LIBRARY: &str = "__lib_";
/// These attributes count only at the root of a file.
const HOISTED: [&str; 2] = ["no_main", "recursion_limit"];
const SAME_MACRO: &str =
    "another crate exports a macro of this name too, and one file has room for \
    only one; rename it, or take `#[macro_export]` off the one that no other crate uses";

pub struct Crate {
    /// The name of the module that holds it.
    pub module: String,
    pub tree: Tree,
    /// The name of each library that it uses, and that library's place among the crates.
    pub uses: Vec<(String, usize)>,
    /// Whether it is a library of an older edition in a bundle of Rust 2024.
    pub moves_to_2024: bool,
}

/// The crates of a program, the binary first.
pub struct Linking<'a> {
    crates: &'a [Crate],
    /// Whether an exported macro says `crate` where it could say `$crate`, and so means its caller's.
    has_bare_crate: bool,
}

/// What one crate needs in order to be a module.
pub struct Link<'a> {
    linking: &'a Linking<'a>,
    pub this: &'a Crate,
    /// These are the names that stand for a crate in every module of `this`, each with the crate
    /// that it stands for.
    names: Vec<(&'a str, &'a Crate)>,
}

impl<'a> Linking<'a> {
    pub fn new(crates: &'a [Crate]) -> Self {
        let mut files = crates.iter().flat_map(|one| one.tree.files());
        let has_bare_crate = files.any(|code| {
            let bodies = exported_bodies(code);
            code.find(&["crate", "::"])
                .any(|at| means_the_caller(code, at, &bodies))
        });
        Self {
            crates,
            has_bare_crate,
        }
    }

    /// Returns what stands at the root, before the crates.
    pub fn head(&self) -> String {
        let roots = || self.crates.iter().map(|one| &one.tree.code);
        let mut text = String::new();
        for name in HOISTED {
            let mut found = roots().flat_map(|root| {
                inner_attribute(root, name).map(|at| root.quote(at, root.end_of_attribute(at)))
            });
            text.extend(found.next().map(|attribute| format!("{attribute}\n")));
        }
        // Only at the root does such a line name a crate for every module.
        if roots().any(|root| root.has(&["extern", "crate", "alloc"])) {
            text += "#[allow(unused)] extern crate alloc;\n";
        }
        if self.crates[0].has_a_main() {
            text +=
                &format!("fn main() -> impl std::process::Termination {{ {BINARY}::__main() }}\n");
        }
        // This module's own private `main` keeps the root's `main` from being imported along with
        // the macros.
        text + "#[allow(unused)] mod __macros { pub use crate::*; fn main() {} }\n"
    }

    /// Lists the exported macros that share their name with one of another crate.
    pub fn clashes(&self) -> Vec<Obstacle> {
        let (mut taken, mut clashes) = (BTreeSet::new(), Vec::new());
        for one in self.crates.iter().rev() {
            for (code, item) in one.exported_macros() {
                if taken.contains(macro_name(code, &item)) {
                    clashes.push(Obstacle::at(code, item.keyword, SAME_MACRO));
                }
            }
            taken.extend(one.macro_names());
        }
        clashes
    }

    /// Returns the link of each crate, in the order in which they are written: the binary last.
    pub fn links(&'a self) -> impl Iterator<Item = Link<'a>> {
        self.crates.iter().rev().map(|this| {
            let uses = this.uses.iter();
            let names = uses
                .map(|(name, index)| (&name[..], &self.crates[*index]))
                .collect();
            let mut link = Link {
                linking: self,
                this,
                names,
            };
            // At the root, `extern crate a as b;` gives every module the name `b`.
            let root = &this.tree.code;
            let aliases = link.extern_crates(root).filter(|(item, _)| {
                root.is_outermost(item.keyword) && root.word(item.keyword + 3) == "as"
            });
            let aliases =
                Vec::from_iter(aliases.map(|(item, named)| (root.word(item.keyword + 4), named)));
            link.names.extend(aliases);
            link
        })
    }
}

impl<'a> Link<'a> {
    /// Returns the line that opens the crate's module. A binary may leave much of a library unused.
    pub fn opening(&self) -> String {
        match &self.this.module[..] {
            BINARY => format!("pub mod {BINARY} {{\n"),
            module => format!("#[allow(unused)] pub mod {module} {{\n"),
        }
    }

    /// Returns the lines that close the crate's module.
    pub fn closing(&self) -> String {
        let (module, mut text) = (&self.this.module, String::new());
        if self.has_names() {
            text += "#[allow(unused)] mod __names {";
            for (name, other) in &self.names {
                text += &format!(" pub use crate::{} as {name};", other.module);
            }
            text += &format!(" pub(in crate::{module}) use crate::{module} as __crate; }}\n");
        }
        if self.this.exported_macros().next().is_some() {
            text += "#[allow(unused)] pub use crate::__macros::*;\n";
        }
        if module == BINARY && self.this.has_a_main() {
            text += "pub fn __main() -> impl ::std::process::Termination { main() }\n";
        }
        text + "}\n"
    }

    /// Returns the changes to one file of the crate.
    pub fn edits(&self, code: &Code) -> Vec<Edit> {
        let mut edits = self.paths(code);
        for name in HOISTED.into_iter().chain(["no_std"]) {
            edits.extend(inner_attribute(code, name).map(|at| Edit::drop_attribute(code, at)));
        }
        edits.extend(self.imports(code));
        if self.has_names() {
            let line = format!(
                "#[allow(unused)] pub use crate::{}::__names::*;",
                self.this.module
            );
            for at in code.find(&["mod"]) {
                let body = at + if code.word(at + 1) == "$" { 3 } else { 2 };
                if code.word(body) == "{" {
                    let end = code.tokens[code.tokens[body].last].span.start;
                    edits.push(Edit::insert(end, format!(" {line} ")));
                }
            }
            edits.push(Edit::insert(code.text.len(), line + "\n"));
        }
        edits
    }

    /// Changes each path that starts at the root of a crate: `crate::a`, and `::library::a`.
    fn paths(&self, code: &Code) -> Vec<Edit> {
        let (module, bodies) = (&self.this.module, exported_bodies(code));
        let edit = |at: usize| {
            if code.starts_a_path(at) && ["::", "as", ";"].contains(&code.word(at + 2)) {
                let path = format!(" crate::{}", self.named(code.word(at + 1))?.module);
                let name = if code.word(at + 2) == ";" {
                    format!(" as {}", code.word(at + 1))
                } else {
                    String::new()
                };
                return Some(Edit::replace(code, at, at + 1, path + &name));
            }
            if code.word(at) != "crate" || code.before(at, 1) == "extern" {
                return None;
            }
            let is_a_visibility =
                code.before(at, 2) == "pub" && code.reads(at - 1, &["(", "crate", ")"]);
            let path = match (is_a_visibility, means_the_caller(code, at, &bodies)) {
                (true, true) => return None,
                // What was private to a library must stay hidden from the binary.
                (true, false) => format!("in crate::{module}"),
                (false, true) => "self::__crate".to_owned(),
                (false, false) => format!("crate::{module}"),
            };
            Some(Edit::replace(code, at, at, path))
        };
        (0..code.tokens.len()).filter_map(edit).collect()
    }

    /// Turns each `extern crate` into a `use`. With `#[macro_use]`, the crate starts with a macro
    /// that calls each of the library's.
    fn imports(&self, code: &Code) -> Vec<Edit> {
        let mut edits = Vec::new();
        for (item, library) in self.extern_crates(code) {
            let (name, start) = (item.keyword + 2, code.tokens[item.start].span.start);
            if let Some(attribute) = code.attribute(&item, "macro_use") {
                edits.push(Edit::drop_attribute(code, attribute));
                edits.extend(library.macro_names().into_iter().map(|name| {
                    let call = format!("$crate::__macros::{name}! {{ $($all)* }}");
                    let text = format!(
                        "#[allow(unused)] macro_rules! {name} {{ ($($all:tt)*) => {{ {call} }} }} "
                    );
                    Edit::insert(first_item(code), text)
                }));
            }
            let mut import = format!("use crate::{}", library.module);
            if code.word(name + 1) != "as" {
                import += &format!(" as {}", code.word(name));
            }
            edits.push(Edit::insert(start, "#[allow(unused)] "));
            edits.push(Edit::replace(code, item.keyword, name, import));
        }
        edits
    }

    /// Lists each `extern crate` that names a crate of the bundle, with that crate.
    fn extern_crates<'c>(&'c self, code: &'c Code) -> impl Iterator<Item = (Item, &'a Crate)> + 'c {
        code.items("extern").into_iter().filter_map(|item| {
            let named = match [1, 2].map(|on| code.word(item.keyword + on)) {
                ["crate", "self"] => self.this,
                ["crate", name] => self.named(name)?,
                _ => return None,
            };
            Some((item, named))
        })
    }

    fn named(&self, name: &str) -> Option<&'a Crate> {
        let found = self.names.iter().find(|(own, _)| *own == name);
        found.map(|(_, named)| *named)
    }

    fn has_names(&self) -> bool {
        !self.names.is_empty() || self.linking.has_bare_crate
    }
}

impl Crate {
    fn has_a_main(&self) -> bool {
        inner_attribute(&self.tree.code, "no_main").is_none()
    }

    fn exported_macros(&self) -> impl Iterator<Item = (&Code, Item)> {
        let files = self.tree.files().into_iter();
        files.flat_map(|code| exported(code).map(move |item| (code, item)))
    }

    /// Lists the names of its exported macros, but for those that another macro names.
    fn macro_names(&self) -> BTreeSet<&str> {
        let names = self
            .exported_macros()
            .map(|(code, item)| macro_name(code, &item));
        names.filter(|&name| name != "$").collect()
    }
}

fn exported(code: &Code) -> impl Iterator<Item = Item> + '_ {
    let all = code.items("macro_rules").into_iter();
    all.filter(|item| code.attribute(item, "macro_export").is_some())
}

fn macro_name<'c>(code: &'c Code, item: &Item) -> &'c str {
    code.word(item.keyword + 2)
}

/// Returns the opening bracket of each exported macro.
fn exported_bodies(code: &Code) -> BTreeSet<usize> {
    exported(code).map(|item| item.keyword + 3).collect()
}

/// Returns whether the `crate` that stands `at` a token is in one of those macros, and has no `$`.
fn means_the_caller(code: &Code, at: usize, bodies: &BTreeSet<usize>) -> bool {
    code.before(at, 1) != "$" && code.around(at).any(|open| bodies.contains(&open))
}

/// Finds the `#` of `#![name…]`.
fn inner_attribute(code: &Code, name: &str) -> Option<usize> {
    code.find(&["#", "!", "[", name]).next()
}

/// Returns the byte at which a file's first item starts, after its inner attributes.
fn first_item(code: &Code) -> usize {
    let mut at = 0;
    while code.reads(at, &["#", "!", "["]) {
        at = code.end_of_attribute(at) + 1;
    }
    code.tokens[at].span.start
}
