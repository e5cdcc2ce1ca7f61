//! The user's own Rust as one file: its modules and its library brought in, and proconio replaced.
//!
//! Nothing here decides whether the result is sound. The compiler does: see `program::rust`.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::code::{ensure_fits, Code};
use super::conditions::{conditions, Condition};
use super::edit::Edit;
use super::library::{is_used, Linking, BINARY, LIBRARY};
use super::modules::{Loader, Obstacle, Tree};
use super::origins::Origins;
use super::proconio::Imports;

#[derive(Default)]
pub struct Bundle {
    pub text: String,
    pub origins: Origins,
    pub obstacles: Vec<Obstacle>,
    pub conditions: Vec<Condition>,
    pub has_stand_in: bool,
    pub has_library: bool,
}

/// A package's own.
pub struct Library {
    pub name: String,
    pub root: PathBuf,
}

impl Bundle {
    /// `files_read` gives the real paths of the files that rustc reads for a root.
    pub fn of(
        root: &Path,
        library: Option<&Library>,
        files_read: &mut dyn FnMut(&Path) -> Result<Vec<PathBuf>>,
    ) -> Result<Self> {
        let mut bundle = Self::default();
        let binary = bundle.load(root, &files_read(root)?)?;
        match library.filter(|library| is_used(&library.name, &binary.files())) {
            None => bundle.add_crate(&binary, &|_| Vec::new()),
            Some(Library { name, root }) => {
                let library = bundle.load(root, &files_read(root)?)?;
                let linking = Linking {
                    name,
                    library: library.files(),
                    binary: binary.files(),
                };
                bundle.add_own(&linking.head());
                bundle.add_crate(&library, &|code| linking.edits(code, LIBRARY));
                bundle.add_own(&linking.middle());
                bundle.add_crate(&binary, &|code| linking.edits(code, BINARY));
                bundle.add_own(&linking.foot());
                bundle.has_library = true;
            }
        }
        if bundle.has_stand_in {
            let indented = |line| format!("    {line}").trim_end().to_owned() + "\n";
            let text = String::from_iter(include_str!("stand_in.rs").lines().map(indented));
            bundle.add_own(&format!("\nmod proconio_std {{\n{text}}}\n"));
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

    fn load(&mut self, root: &Path, listed: &[PathBuf]) -> Result<Tree> {
        let (tree, obstacles) = Loader::load(root, listed)?;
        self.obstacles.extend(obstacles);
        for code in tree.files() {
            self.origins
                .files
                .push((code.path.clone(), code.text.clone()));
            self.conditions.extend(conditions(code));
        }
        Ok(tree)
    }

    fn add_crate(&mut self, tree: &Tree, linking: &dyn Fn(&Code) -> Vec<Edit>) {
        let files = tree.files();
        let imports = Imports::of(&files);
        self.has_stand_in |= files.iter().any(|code| !imports.edits(code).is_empty());
        self.add(tree, &|code| {
            imports
                .edits(code)
                .into_iter()
                .chain(linking(code))
                .collect()
        });
    }

    fn add(&mut self, Tree { code, children }: &Tree, edits: &dyn Fn(&Code) -> Vec<Edit>) {
        enum Change<'a> {
            Text(String),
            Module(&'a Tree),
        }
        let texts = edits(code)
            .into_iter()
            .map(|edit| (edit.span, Change::Text(edit.text)));
        let modules = children
            .iter()
            .map(|(at, child)| (code.span(*at, *at), Change::Module(child)));
        let mut changes = Vec::from_iter(texts.chain(modules));
        changes.sort_by_key(|(span, _)| (span.start, span.end));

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
                Change::Text(text) => self.text += &text,
                Change::Module(child) => {
                    self.text += " {\n";
                    self.add(child, edits);
                    self.text.push('}');
                }
            }
            self.mark(Some(&code.path), code.line_at(copied));
        }
        self.text += &code.text[copied..];
    }

    /// Lines that are the kit's, and not the user's.
    fn add_own(&mut self, lines: &str) {
        self.mark(None, 1);
        self.text += lines;
    }

    /// Notes where the line that is being written comes from.
    fn mark(&mut self, file: Option<&Path>, line: usize) {
        self.origins
            .mark(1 + self.text.matches('\n').count(), file, line);
    }
}
