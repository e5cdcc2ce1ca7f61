//! Test cases: from a folder, or the 14 of 9663 that are built in.

mod layout;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{bail, ensure, Context, Result};

use super::text::clean;
use crate::escape::shown;
use layout::Role;

pub struct Case {
    pub name: String,
    pub input: Text,
    pub answer: Text,
}

pub enum Text {
    BuiltIn(&'static str),
    File(PathBuf),
}

impl Text {
    /// Reads the text as a clean one, however it was saved.
    pub fn open(&self) -> Result<Box<dyn Read>> {
        Ok(match self {
            Self::BuiltIn(text) => Box::new(clean(text.as_bytes())),
            Self::File(path) => {
                Box::new(clean(File::open(path).with_context(|| unreadable(path))?))
            }
        })
    }
}

/// The cases of 9663, for N from 1 to 14 in that order.
pub fn built_in() -> Vec<Case> {
    macro_rules! cases {
        ($($name:literal)*) => {
            vec![$(Case {
                name: $name.to_owned(),
                input: Text::BuiltIn(include_str!(concat!("../../../testcases/", $name, ".in"))),
                answer: Text::BuiltIn(include_str!(concat!("../../../testcases/", $name, ".out"))),
            }),*]
        };
    }
    cases!("01" "02" "03" "04" "05" "06" "07" "08" "09" "10" "11" "12" "13" "14")
}

/// The files that share a case's name.
#[derive(Default)]
struct Files {
    name: String,
    inputs: Vec<PathBuf>,
    answers: Vec<PathBuf>,
}

/// The cases in `folder`, in natural order. Every input must have one answer.
pub fn load(folder: &Path) -> Result<Vec<Case>> {
    let mut named = BTreeMap::<String, Files>::new();
    let mut add = |path: PathBuf, subfolder: Option<&str>| {
        if let Some((role, name)) = layout::recognise(subfolder, &file_name(&path)) {
            let files = named.entry(name.to_lowercase()).or_default();
            match role {
                Role::Input => {
                    files.name = name;
                    files.inputs.push(path);
                }
                Role::Answer => files.answers.push(path),
            }
        }
    };
    for path in entries(folder)? {
        if !path.is_dir() {
            add(path, None);
            continue;
        }
        for inner in entries(&path)?.into_iter().filter(|inner| !inner.is_dir()) {
            add(inner, Some(&file_name(&path)));
        }
    }
    ensure!(
        !named.is_empty(),
        "there is no test case in {}; name the files of one as in {}",
        shown(folder),
        layout::EXAMPLES
    );
    let mut named = Vec::from_iter(named);
    named.sort_by(|a, b| alphanumeric_sort::compare_str(&a.0, &b.0));
    named
        .into_iter()
        .map(|(_, files)| files.into_case())
        .collect()
}

impl Files {
    fn into_case(self) -> Result<Case> {
        let [input, answer] = match (&self.inputs[..], &self.answers[..]) {
            ([input], [answer]) => [input, answer],
            ([a, b, ..], _) => bail!(
                "{} and {} are inputs of one case; rename one",
                shown(a),
                shown(b)
            ),
            ([input], [a, b, ..]) => {
                bail!(
                    "{} has two answers, {} and {}; keep one",
                    shown(input),
                    shown(a),
                    shown(b)
                )
            }
            ([input], []) => bail!(
                "{} has no answer file; add one, or move it away",
                shown(input)
            ),
            ([], answers) => bail!(
                "{} has no input file; add one, or move it away",
                shown(&answers[0])
            ),
        };
        for path in [input, answer] {
            ensure!(
                path.is_file(),
                "{}: it is not a regular file",
                unreadable(path)
            );
        }
        let [input, answer] = [input, answer].map(|path| Text::File(path.clone()));
        Ok(Case {
            name: self.name,
            input,
            answer,
        })
    }
}

/// What `folder` holds, but for hidden files.
fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let list = || folder.read_dir()?.map(|entry| Ok(entry?.path())).collect();
    let paths: std::io::Result<Vec<PathBuf>> = list();
    let mut paths = paths.with_context(|| format!("cannot read the folder {}", shown(folder)))?;
    paths.retain(|path| !file_name(path).starts_with('.'));
    paths.sort();
    Ok(paths)
}

fn file_name(path: &Path) -> String {
    path.file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned()
}

fn unreadable(path: &Path) -> String {
    format!("cannot read {}", shown(path))
}
