//! Follows the `mod` lines of a root file, and reads the file of each module.
//!
//! Where attributes or macros make the choice, rustc's own list of the files decides it. What is still
//! in doubt is left as it is, so that the bundle does not build, and is noted as an [`Obstacle`].

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{bail, ensure, Result};

use super::code::{ensure_fits, Code, Item};
use crate::escape::shown;

const DEEPEST: usize = 64;

const BY_MACRO: &str = "a macro makes this module, so its file cannot be brought in; write its `mod` line outside the macro";
const BY_CONDITION: &str =
    "`cfg_attr` chooses the path of this module, and the bundle cannot follow it; use a plain `#[path]`";
const INCLUDED: &str =
    "`include!` and its like read another file, and the judge gets only one; paste the text in, \
                        or make it a module";

pub struct Tree {
    pub code: Code,
    /// There is a child for each `mod x;` that has a file. It holds the number of the `;` token,
    /// and that file's tree.
    pub children: Vec<(usize, Tree)>,
}

/// A line that cannot work in a bundle, such as one that needs a file which is not brought in.
/// That matters only if the line is compiled.
pub struct Obstacle {
    pub file: PathBuf,
    pub line: usize,
    /// What stands in the way, and what the user can do about it.
    pub cause: &'static str,
}

impl Obstacle {
    pub fn at(code: &Code, token: usize, cause: &'static str) -> Self {
        let (file, line) = (code.path.clone(), code.line_of(token));
        Self { file, line, cause }
    }
}

impl std::fmt::Display for Obstacle {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(
            out,
            "{}, line {}: {}",
            shown(&self.file),
            self.line,
            self.cause
        )
    }
}

/// Where the files of the modules at some point of the code lie.
#[derive(Clone)]
struct Scope {
    /// The folder that a `#[path]` is relative to.
    folder: PathBuf,
    /// The further folder in which other modules lie. At the top of `x.rs`, that is `x`.
    own: PathBuf,
    /// If only rustc can tell where the files lie, this says why.
    doubt: Option<&'static str>,
}

#[derive(Default)]
pub struct Loader<'a> {
    /// The real paths of the files that rustc reads, as far as it got.
    listed: &'a [PathBuf],
    obstacles: Vec<Obstacle>,
    bytes: usize,
}

impl<'a> Loader<'a> {
    pub fn load(root: &Path, listed: &'a [PathBuf]) -> Result<(Tree, Vec<Obstacle>)> {
        let mut loader = Self {
            listed,
            ..Self::default()
        };
        Ok((loader.file(root, "", 0)?, loader.obstacles))
    }

    fn file(&mut self, path: &Path, own: &str, depth: usize) -> Result<Tree> {
        ensure!(
            depth <= DEEPEST,
            "{} is a module of itself, or over {DEEPEST} deep",
            shown(path)
        );
        let code = Code::read(path)?;
        self.bytes += code.text.len();
        ensure_fits(self.bytes)?;
        for name in ["include", "include_str", "include_bytes"] {
            code.find(&[name, "!"])
                .for_each(|at| self.note(&code, at, INCLUDED));
        }

        let top = Scope {
            folder: path.with_file_name(""),
            own: own.into(),
            doubt: None,
        };
        // These are the blocks `mod x { … }` around the item in hand, each with its last token.
        let (mut blocks, mut children) = (Vec::<(usize, Scope)>::new(), Vec::new());
        for item in code.items("mod") {
            blocks.retain(|(end, _)| *end > item.keyword);
            let around = blocks.last().map_or(&top, |(_, scope)| scope);
            let (module, after) = (Module::of(&code, &item, around), item.keyword + 2);
            match code.word(after) {
                "{" => blocks.push((code.tokens[after].last, module.inline())),
                ";" => match self.choose(&module)? {
                    Some((file, own)) => children.push((after, self.file(&file, own, depth + 1)?)),
                    None => module
                        .scope
                        .doubt
                        .into_iter()
                        .for_each(|cause| self.note(&code, item.keyword, cause)),
                },
                _ => self.note(&code, item.keyword, BY_MACRO), // `mod $name;`
            }
        }
        Ok(Tree { code, children })
    }

    /// Chooses the file of `module`. One that rustc does not read here is still taken if there is
    /// no doubt, since the judge may read it.
    fn choose<'m>(&self, module: &Module<'m>) -> Result<Option<(PathBuf, &'m str)>> {
        let mut files = module.candidates();
        files.retain(|(file, _)| match module.scope.doubt {
            Some(_) => fs::canonicalize(file).is_ok_and(|file| self.listed.contains(&file)),
            None => file.exists(),
        });
        match (&files[..], module.scope.doubt) {
            ([_], _) => Ok(files.pop()),
            ([(a, _), (b, _)], None) => {
                bail!("{} and {} are one module; keep one", shown(a), shown(b))
            }
            _ => Ok(None),
        }
    }

    fn note(&mut self, code: &Code, at: usize, cause: &'static str) {
        self.obstacles.push(Obstacle::at(code, at, cause));
    }
}

impl Tree {
    /// Returns every file of the tree, the root first.
    pub fn files(&self) -> Vec<&Code> {
        let below = self.children.iter().flat_map(|(_, child)| child.files());
        [&self.code].into_iter().chain(below).collect()
    }
}

/// A `mod` item.
struct Module<'a> {
    name: &'a str,
    /// The path that its `#[path]` gives.
    path: Option<String>,
    /// The paths that it has inside `#[cfg_attr]`.
    other_paths: Vec<String>,
    scope: Scope,
}

impl<'a> Module<'a> {
    fn of(code: &'a Code, item: &Item, around: &Scope) -> Self {
        let (mut path, mut other_paths, mut scope) = (None, Vec::new(), around.clone());
        for &attribute in &item.attributes {
            for at in code
                .inside(attribute + 1)
                .filter(|&at| code.reads(at, &["path", "="]))
            {
                match at == attribute + 2 {
                    true => _ = path.get_or_insert(code.string(at + 2)),
                    false => other_paths.push(code.string(at + 2)),
                }
            }
        }
        if !other_paths.is_empty() {
            scope.doubt = Some(BY_CONDITION);
        }
        if is_in_a_macro(code, item.keyword) {
            scope.doubt = Some(BY_MACRO);
        }
        let name = code.word(item.keyword + 1).trim_start_matches("r#");
        Self {
            name,
            path,
            other_paths,
            scope,
        }
    }

    fn usual_folder(&self) -> PathBuf {
        self.scope.folder.join(&self.scope.own).join(self.name)
    }

    /// Returns the scope inside `mod x { … }`.
    fn inline(&self) -> Scope {
        Scope {
            folder: self
                .path
                .as_ref()
                .map_or(self.usual_folder(), |path| self.scope.folder.join(path)),
            own: PathBuf::new(),
            doubt: self.scope.doubt,
        }
    }

    /// Returns the files that `mod x;` may stand for, each with the [`Scope::own`] that it would
    /// have.
    fn candidates(&self) -> Vec<(PathBuf, &'a str)> {
        let named = self.path.iter().chain(&self.other_paths);
        let mut files = Vec::from_iter(named.map(|path| (self.scope.folder.join(path), "")));
        if self.path.is_none() {
            let usual = self.usual_folder();
            files.extend([
                (usual.with_extension("rs"), self.name),
                (usual.join("mod.rs"), ""),
            ]);
        }
        files
    }
}

/// Returns whether the token `at` is in the brackets of `name! { … }`, or of
/// `macro_rules! name { … }`.
fn is_in_a_macro(code: &Code, at: usize) -> bool {
    code.around(at)
        .any(|open| code.before(open, 1) == "!" || code.before(open, 3) == "macro_rules")
}
