//! Makes one file of the user's own Rust. It brings in the modules and the libraries, and replaces
//! proconio.
//!
//! Nothing here decides whether the result is sound. The compiler does: see `program::rust`.

use std::path::{Path, PathBuf};

use anyhow::{bail, Result};

use super::code::{ensure_fits, Code};
use super::conditions::{conditions, Condition};
use super::edit::Edit;
use super::label::Edition;
use super::library::Libraries;
use super::linking::{Crate, Link, Linking, BINARY, LIBRARY};
use super::modules::{Loader, Obstacle, Tree};
use super::origins::Origins;
use super::proconio::Imports;
use super::quoting::Quoting;

#[derive(Default)]
pub struct Bundle {
    pub text: String,
    pub origins: Origins,
    pub obstacles: Vec<Obstacle>,
    /// The conditions in each crate, with its place among the libraries unless it is the binary.
    pub conditions: Vec<(Option<usize>, Vec<Condition>)>,
    pub has_stand_in: bool,
    /// How many lines of the text are complete.
    lines: usize,
}

/// Gives the real paths of the files that rustc reads for a root.
type FilesRead<'a> = dyn FnMut(&Path) -> Result<Vec<PathBuf>> + 'a;

impl Bundle {
    /// Bundles the binary whose root file is `root`, with those of `libraries` that it uses.
    pub fn of(root: &Path, libraries: &Libraries, files_read: &mut FilesRead) -> Result<Self> {
        let mut bundle = Self::default();
        let crates = bundle.load_crates(root, libraries, files_read)?;
        let quoting = Quoting::of(&Vec::from_iter(
            crates.iter().flat_map(|one| one.tree.files()),
        ));
        if let [binary] = &crates[..] {
            bundle.add_crate(binary, None, &quoting)?;
        } else {
            let linking = Linking::new(&crates);
            bundle.obstacles.extend(linking.clashes());
            bundle.add_own(&linking.head());
            for link in linking.links() {
                bundle.add_own(&link.opening());
                bundle.add_crate(link.this, Some(&link), &quoting)?;
                bundle.add_own(&link.closing());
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

    /// Returns every file that went into it, the root first.
    pub fn sources(&self) -> impl Iterator<Item = &Path> {
        self.origins.files.iter().map(|(path, _)| path.as_path())
    }

    /// Returns whether the root file needed any change.
    pub fn differs(&self) -> bool {
        self.has_stand_in || self.sources().count() > 1
    }

    /// Reads the binary, and then each library that a crate before it uses.
    fn load_crates(
        &mut self,
        root: &Path,
        libraries: &Libraries,
        files_read: &mut FilesRead,
    ) -> Result<Vec<Crate>> {
        let (mut wanted, mut crates) = (vec![None::<usize>], Vec::<Crate>::new());
        while let Some(&index) = wanted.get(crates.len()) {
            let (mut module, root, dependencies) = match index.map(|index| &libraries.all[index]) {
                None => (BINARY.to_owned(), root, &libraries.of_the_binary),
                Some(library) => match &library.fault {
                    Some(fault) => bail!(fault.clone()),
                    None => (
                        format!("{LIBRARY}{}", library.name),
                        &*library.root,
                        &library.dependencies,
                    ),
                },
            };
            while crates.iter().any(|other| other.module == module) {
                module.push('_');
            }
            let (tree, mut uses) = (self.load(root, index, &files_read(root)?)?, Vec::new());
            for used in dependencies
                .iter()
                .filter(|one| one.is_used_in(&tree.files()))
            {
                let known = wanted.iter().position(|&other| other == Some(used.index));
                uses.push((used.name.clone(), known.unwrap_or(wanted.len())));
                wanted.extend(known.is_none().then_some(Some(used.index)));
            }
            let is_before_2024 =
                |index: usize| libraries.all[index].edition != Some(Edition::NEWEST);
            crates.push(Crate {
                module,
                tree,
                uses,
                moves_to_2024: libraries.edition == Some(Edition::NEWEST)
                    && index.is_some_and(is_before_2024),
            });
        }
        Ok(crates)
    }

    fn load(&mut self, root: &Path, library: Option<usize>, listed: &[PathBuf]) -> Result<Tree> {
        let (tree, obstacles) = Loader::load(root, listed)?;
        self.obstacles.extend(obstacles);
        let files = tree.files();
        let texts = files
            .iter()
            .map(|code| (code.path.clone(), code.text.clone()));
        self.origins.files.extend(texts);
        self.conditions
            .push((library, files.into_iter().flat_map(conditions).collect()));
        Ok(tree)
    }

    fn add_crate(&mut self, one: &Crate, link: Option<&Link>, quoting: &Quoting) -> Result<()> {
        let files = one.tree.files();
        let imports = Imports::of(&files);
        self.has_stand_in |= files.iter().any(|code| !imports.edits(code).is_empty());
        let has_the_kits_lines = self.has_stand_in || link.is_some();
        let edits = |code: &Code| {
            let mut edits = imports.edits(code);
            edits.extend(link.into_iter().flat_map(|link| link.edits(code)));
            if has_the_kits_lines {
                edits.extend(softened_lints(code));
            }
            if one.moves_to_2024 {
                edits.extend(older_fragments(code));
                edits.extend(raw_names(code));
            }
            edits
        };
        for code in files {
            quoting.ensure_none_shows(code, &edits(code))?;
        }
        self.add(&one.tree, &edits);
        Ok(())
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
            // An edit that lies inside another is dropped, since its text has gone.
            let Some(before) = code.text.get(copied..span.start) else {
                continue;
            };
            self.push(before);
            copied = span.end;
            match change {
                Change::Text(text) => self.push(&text),
                Change::Module(child) => {
                    self.push(" {\n");
                    self.add(child, edits);
                    self.push("}");
                }
            }
            self.mark(Some(&code.path), code.line_at(copied));
        }
        self.push(&code.text[copied..]);
    }

    /// Adds `lines` that are the kit's, and not the user's.
    fn add_own(&mut self, lines: &str) {
        self.mark(None, 1);
        self.push(lines);
    }

    fn push(&mut self, text: &str) {
        self.text += text;
        self.lines += text.matches('\n').count();
    }

    /// Notes where the line that is being written comes from.
    fn mark(&mut self, file: Option<&Path>, line: usize) {
        self.origins.mark(1 + self.lines, file, line);
    }
}

/// Turns each `deny` and `forbid` into `warn`. They would refuse the kit's own lines, and the parts
/// of a library that this binary does not use. No lint changes what a program does.
fn softened_lints(code: &Code) -> impl Iterator<Item = Edit> + '_ {
    let levels = code.find(&["deny", "("]).chain(code.find(&["forbid", "("]));
    let levels = levels.filter(|&at| code.is_in_an_attribute(at));
    levels.map(|at| Edit::replace(code, at, at, "warn"))
}

/// Turns each `$e:expr` into `$e:expr_2021`, which in Rust 2024 takes just what `expr` took before.
fn older_fragments(code: &Code) -> impl Iterator<Item = Edit> + '_ {
    let fragments = code
        .find(&[":", "expr"])
        .filter(|&at| code.before(at, 2) == "$");
    fragments.map(|at| Edit::replace(code, at + 1, at + 1, "expr_2021"))
}

/// Turns the name `gen`, which is a keyword in Rust 2024, into `r#gen`. A macro can tell the two
/// apart, so its tokens stay as they are. If it uses one as a name, rustc refuses that line.
fn raw_names(code: &Code) -> impl Iterator<Item = Edit> + '_ {
    let opens_a_macro =
        |open: usize| code.before(open, 1) == "!" || code.before(open, 3) == "macro_rules";
    let names = code
        .find(&["gen"])
        .filter(move |&at| !code.around(at).any(opens_a_macro));
    names.map(|at| Edit::replace(code, at, at, "r#gen"))
}
