//! The user's own Rust as one file: its modules brought in, and proconio replaced.
//!
//! Nothing here decides whether the result is sound. The compiler does: see `program::rust`.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::code::{ensure_fits, Code};
use super::modules::{Loader, Obstacle, Tree};
use super::origins::Origins;
use super::proconio::Imports;

#[derive(Default)]
pub struct Bundle {
    pub text: String,
    pub origins: Origins,
    pub obstacles: Vec<Obstacle>,
    /// Each Cargo feature that a condition names, and where.
    pub features: Vec<(String, String)>,
    /// Where a string is not UTF-8, in each file that has one.
    pub damaged_strings: Vec<String>,
    pub has_stand_in: bool,
}

impl Bundle {
    /// `listed` has the real paths of the files that rustc reads for `root`.
    pub fn of(root: &Path, listed: &[PathBuf]) -> Result<Self> {
        let (tree, obstacles) = Loader::load(root, listed)?;
        let mut bundle = Self {
            obstacles,
            ..Self::default()
        };
        let files = tree.files();
        files.iter().for_each(|code| bundle.take_note_of(code));
        bundle.add(&tree, &Imports::of(&files));
        if bundle.has_stand_in {
            bundle.add_stand_in();
        }
        ensure_fits(bundle.text.len())?;
        Ok(bundle)
    }

    /// Every file that went into it, the root first.
    pub fn sources(&self) -> impl Iterator<Item = &Path> {
        self.origins.files.iter().map(|(path, _)| path.as_path())
    }

    /// Whether the root file needed any change.
    pub fn differs(&self) -> bool {
        self.has_stand_in || self.sources().count() > 1
    }

    fn take_note_of(&mut self, code: &Code) {
        self.origins
            .files
            .push((code.path.clone(), code.text.clone()));
        let features = code
            .find(&["feature", "="])
            .filter(|&at| ["(", ","].contains(&code.before(at, 1)));
        self.features
            .extend(features.map(|at| (code.string(at + 2), code.place_of(at))));
        self.damaged_strings
            .extend(code.damaged_literal().map(|at| code.place_of(at)));
    }

    fn add(&mut self, Tree { code, children }: &Tree, imports: &Imports) {
        enum Change<'a> {
            Text(String),
            Module(&'a Tree),
        }
        let edits = imports
            .edits(code)
            .into_iter()
            .map(|edit| (edit.span, Change::Text(edit.text)));
        let modules = children
            .iter()
            .map(|(at, child)| (code.span(*at, *at), Change::Module(child)));
        let mut changes = Vec::from_iter(edits.chain(modules));
        changes.sort_unstable_by_key(|(span, _)| (span.start, span.end));

        let mut copied = 0;
        self.mark(Some(&code.path), 1);
        for (span, change) in changes {
            // A change inside another has gone with it.
            let Some(before) = code.text.get(copied..span.start) else {
                continue;
            };
            self.text += before;
            copied = span.end;
            match change {
                Change::Text(text) => {
                    self.text += &text;
                    self.has_stand_in = true;
                }
                Change::Module(child) => {
                    self.text += " {\n";
                    self.add(child, imports);
                    self.text.push('}');
                }
            }
            self.mark(Some(&code.path), code.line_at(copied));
        }
        self.text += &code.text[copied..];
    }

    fn add_stand_in(&mut self) {
        self.mark(None, 1);
        self.text += "\nmod proconio_std {\n";
        for line in include_str!("stand_in.rs").lines() {
            self.text += format!("    {line}").trim_end();
            self.text.push('\n');
        }
        self.text += "}\n";
    }

    /// Notes where the line that is being written comes from.
    fn mark(&mut self, file: Option<&Path>, line: usize) {
        self.origins
            .mark(1 + self.text.matches('\n').count(), file, line);
    }
}
