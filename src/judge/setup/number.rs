//! Finds a problem in a clone of testcase.ac by its number, and says how to get what the clone lacks.

use std::path::{Component, Path, PathBuf};
use std::{env, fs};

use anyhow::{bail, Result};

use crate::escape::{as_a_word, shown};

const CLONE: &str = "testcase-ac";
const PROBLEMS: &str = "testcase";
/// The folder under [`PROBLEMS`] that has Baekjoon's problems.
const BAEKJOON: &str = "boj";
const CLONING: &str =
    "git clone --depth 1 --filter=blob:none --sparse https://github.com/testcase-ac/testcase-ac";

/// Returns whether `name` is just a number.
pub fn is_a_number(name: &Path) -> bool {
    name.to_str()
        .is_some_and(|name| name.bytes().all(|byte| byte.is_ascii_digit()))
}

/// Returns the folder of Baekjoon's problem with that `number`, in the nearest clone that has it.
/// A clone may be in the current folder or in any above it.
pub fn find(number: &Path) -> Result<PathBuf> {
    let (here, problem) = (
        env::current_dir()?,
        format!("{PROBLEMS}/{BAEKJOON}/{}", number.display()),
    );
    let upwards = here
        .ancestors()
        .enumerate()
        .map(|(levels, _)| PathBuf::from("../".repeat(levels)));
    let clones = Vec::from_iter(
        upwards
            .map(|up| up.join(CLONE))
            .filter(|clone| clone.is_dir()),
    );
    if let Some(clone) = clones.iter().find(|clone| clone.join(&problem).is_dir()) {
        return Ok(clone.join(problem));
    }
    let commands = match clones.first() {
        Some(clone) => adding(clone, &problem),
        None => format!("{CLONING}\n    {}", adding(Path::new(CLONE), &problem)),
    };
    bail!(
        "cannot find {CLONE}/{problem} in this folder or any above it; get it with:\n    {commands}\n\
         If it is still not there, testcase.ac has no such problem. Then give the samples with `--cases`, \
         or your own `--reference` and `--generator`.",
    )
}

/// Fails if `folder`, or a file in it, is a link to a problem that the clone lacks.
pub fn ensure_no_link_dangles(folder: &Path) -> Result<()> {
    let files = fs::read_dir(folder).into_iter().flatten().flatten();
    let itself = PathBuf::from_iter(folder.components());
    for link in files.map(|file| file.path()).chain([itself.clone()]) {
        let Some((clone, mut target)) = dangling(&link) else {
            continue;
        };
        if link != itself {
            target.pop();
        }
        let problem = Vec::from_iter(target.iter().map(|part| part.to_string_lossy())).join("/");
        bail!(
            "{} is a link to another problem, which is not there; get it with:\n    {}",
            shown(&link),
            adding(&clone, &problem)
        );
    }
    Ok(())
}

/// Returns whether `folder` is in a clone, among the problems of another judge than Baekjoon.
pub fn is_another_judges(folder: &Path) -> bool {
    let place = folder
        .canonicalize()
        .ok()
        .and_then(|folder| place_in_a_clone(&folder));
    place.is_some_and(|(_, inside)| inside.iter().nth(1).is_some_and(|judge| judge != BAEKJOON))
}

/// Returns the clone and the path in it that `link` leads to, if nothing is there.
fn dangling(link: &Path) -> Option<(PathBuf, PathBuf)> {
    let way = fs::read_link(link).ok().filter(|_| !link.exists())?;
    let mut target = std::path::absolute(link)
        .ok()?
        .parent()?
        .canonicalize()
        .ok()?;
    for part in way.components() {
        match part {
            Component::ParentDir => _ = target.pop(),
            other => target.push(other),
        }
    }
    place_in_a_clone(&target)
}

/// Splits `path` into a clone and the rest, which starts with [`PROBLEMS`].
fn place_in_a_clone(path: &Path) -> Option<(PathBuf, PathBuf)> {
    let is_the_problems =
        |folder: &&Path| folder.ends_with(PROBLEMS) && folder.join("FORMAT.md").is_file();
    let clone = path.ancestors().find(is_the_problems)?.parent()?;
    Some((clone.to_owned(), path.strip_prefix(clone).ok()?.to_owned()))
}

/// Returns the git command that adds `problem` to a sparse `clone`.
fn adding(clone: &Path, problem: &str) -> String {
    let (clone, problem) = (as_a_word(clone), as_a_word(problem));
    format!("git -C {clone} sparse-checkout add third_party/testlib {problem}")
}
