//! The user's own Rust as one file: its modules brought in, and proconio replaced.
//!
//! Nothing here decides whether the result is sound. The compiler does, and [`Bundle::origin`]
//! leads from its messages back to the user's files.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{anyhow, bail, ensure, Context, Result};

use super::edits::{Code, Module, Replacement};
use super::tokens::tokens;
use crate::escape::shown;
use crate::text::clean;

/// The judge's limit on a source.
const LARGEST_KB: usize = 512;
const DEEPEST: usize = 64;

#[derive(Default)]
pub struct Bundle {
    pub text: String,
    /// Every file that went into it, the root first.
    pub sources: Vec<PathBuf>,
    /// From each line of `text` on, until the next: the file and the line that it is a copy of.
    origins: Vec<(usize, Option<(PathBuf, usize)>)>,
    has_own_proconio: bool,
    needs_stand_in: bool,
    has_stand_in: bool,
}

impl Bundle {
    /// `source` is a Rust file, or a Cargo package, which means its `src/main.rs`.
    pub fn of(source: &Path) -> Result<Self> {
        let root = match source.ends_with("Cargo.toml") {
            true => source.with_file_name("src/main.rs"),
            false if source.is_dir() => source.join("src/main.rs"),
            false => source.to_owned(),
        };
        let mut bundle = Self::default();
        bundle.add_file(&root, &root.with_file_name(""), 0)?;
        if bundle.needs_stand_in && !bundle.has_stand_in {
            bundle.text.push('\n');
            bundle.add_stand_in();
            bundle.text.push('\n');
        }
        bundle.check_size(0)?;
        Ok(bundle)
    }

    /// Whether the root file needed any change.
    pub fn differs(&self) -> bool {
        self.needs_stand_in || self.sources.len() > 1
    }

    /// The file and the line behind a `line` of the bundle, unless it is the stand-in's.
    pub fn origin(&self, line: usize) -> Option<(&Path, usize)> {
        let (start, origin) = self.origins.iter().rfind(|(start, _)| *start <= line)?;
        origin
            .as_ref()
            .map(|(file, first)| (file.as_path(), first + line - start))
    }

    /// The files of its modules lie in `folder`.
    fn add_file(&mut self, file: &Path, folder: &Path, depth: usize) -> Result<()> {
        ensure!(
            depth <= DEEPEST,
            "{} is a module of itself, or over {DEEPEST} deep",
            shown(file)
        );
        let text = read(file).with_context(|| format!("cannot read {}", shown(file)))?;
        self.check_size(text.len())?;
        self.sources.push(file.to_owned());
        let tokens = tokens(&text).map_err(|line| {
            anyhow!(
                "{}, line {line}: this is not Rust, or a bracket or a quote is not closed",
                shown(file)
            )
        })?;
        let code = Code(&tokens);
        let mut edits = code.modules();
        self.has_own_proconio |= code.defines_proconio();
        if !self.has_own_proconio {
            edits.extend(code.proconio());
        }
        edits.sort_by_key(|edit| (edit.span.start, edit.span.end));

        let mut copied = 0;
        self.mark(Some((file, 1)));
        for edit in edits {
            // An edit inside another has gone with it.
            let Some(before) = text.get(copied..edit.span.start) else {
                continue;
            };
            self.text += before;
            copied = edit.span.end;
            match edit.with {
                Replacement::Text(new) => {
                    self.text += &new;
                    self.needs_stand_in = true;
                }
                Replacement::StandIn => self.add_stand_in(),
                Replacement::Module(module) => self.add_module(&module, file, folder, depth)?,
            }
            self.mark(Some((file, 1 + text[..copied].matches('\n').count())));
        }
        self.text += &text[copied..];
        Ok(())
    }

    /// One with no file stays as it is: it may be for tests only, and else the compiler names it.
    fn add_module(
        &mut self,
        module: &Module,
        parent: &Path,
        folder: &Path,
        depth: usize,
    ) -> Result<()> {
        let here = folder.join(&module.inside);
        let own = here.join(&module.name);
        let mut places = match &module.path {
            Some(path) if module.inside.as_os_str().is_empty() => {
                vec![parent.with_file_name("").join(path)]
            }
            Some(path) => vec![here.join(path)],
            None => vec![own.with_extension("rs"), own.join("mod.rs")],
        };
        places.retain(|file| file.exists());
        match &places[..] {
            [] => self.text.push(';'),
            [file] => {
                let folder = module
                    .path
                    .as_ref()
                    .map_or(own, |_| file.with_file_name(""));
                self.text += " {\n";
                self.add_file(file, &folder, depth + 1)?;
                self.text.push('}');
            }
            [a, b, ..] => bail!("{} and {} are one module; keep one", shown(a), shown(b)),
        }
        Ok(())
    }

    fn add_stand_in(&mut self) {
        self.text += "mod proconio_std {\n";
        self.mark(None);
        for line in include_str!("stand_in.rs").lines() {
            self.text += format!("    {line}").trim_end();
            self.text.push('\n');
        }
        self.text.push('}');
        (self.needs_stand_in, self.has_stand_in) = (true, true);
    }

    /// Notes where the line that is being written comes from.
    fn mark(&mut self, origin: Option<(&Path, usize)>) {
        let line = 1 + self.text.matches('\n').count();
        self.origins
            .push((line, origin.map(|(file, line)| (file.to_owned(), line))));
    }

    fn check_size(&self, more: usize) -> Result<()> {
        ensure!(
            self.text.len() + more <= LARGEST_KB << 10,
            "the bundle is over the judge's limit of {LARGEST_KB} KB"
        );
        Ok(())
    }
}

/// As far as one byte past the limit. The judge receives pasted text, so it is made UTF-8.
fn read(file: &Path) -> Result<String> {
    ensure!(fs::metadata(file)?.is_file(), "it is not a regular file");
    let mut bytes = Vec::new();
    clean(File::open(file)?)
        .take((LARGEST_KB << 10) as u64 + 1)
        .read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
