//! Writes out a Rust program at a revision, with its modules, its manifests and its libraries.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use toml::{Table, Value};

use super::git::{File, Snapshot};
use crate::escape::shown;
use crate::program::rust::{sources, MANIFEST};
use crate::run::Runner;

/// Writes the program at `inside` under `copy`, which stands for the repository at `top`. Returns the
/// files that it reads outside that copy.
///
/// In a partial clone, an empty file first stands in for each that git would have to fetch. Only
/// those that the program then turns out to read are fetched.
pub fn write_out(
    runner: &mut Runner,
    snapshot: &Snapshot,
    top: &Path,
    copy: &Path,
    inside: &Path,
) -> Result<Vec<PathBuf>> {
    let copy = &fs::canonicalize(copy)?;
    let write = |runner: &mut Runner, wanted: &dyn Fn(&File) -> bool| {
        snapshot.write_out(runner, copy, wanted)?;
        let mut manifests = snapshot
            .files
            .iter()
            .filter(|file| file.path.ends_with(MANIFEST) && wanted(file));
        manifests.try_for_each(|file| lead_paths(&file.path, top, copy))
    };
    let is_above =
        |file: &File| configured_folder(file).is_some_and(|folder| inside.starts_with(folder));
    write(runner, &|file| file.is_here || is_above(file))?;
    let (mut settings, mut empty): (Vec<_>, Vec<_>) = (snapshot.files.iter())
        .filter(|file| !file.is_here && !is_above(file))
        .partition(|file| configured_folder(file).is_some());
    for path in empty.iter().map(|file| copy.join(&file.path)) {
        fs::create_dir_all(path.with_file_name(""))?;
        fs::write(path, "")?;
    }
    loop {
        let wanted = match sources(runner, &copy.join(inside)) {
            Ok(read) => {
                let wanted = Vec::from_iter(
                    empty.extract_if(.., |file| read.contains(&copy.join(&file.path))),
                );
                if wanted.is_empty() {
                    return Ok(read
                        .into_iter()
                        .filter(|file| !file.starts_with(copy))
                        .collect());
                }
                wanted
            }
            // The manifest of a library may be among those that were not fetched.
            Err(_) if !settings.is_empty() => std::mem::take(&mut settings),
            Err(fault) => return Err(fault).context(why_not(snapshot)),
        };
        write(runner, &|file| {
            wanted.iter().any(|other| other.path == file.path)
        })?;
    }
}

/// Returns the folder that `file` has Cargo's settings for, if it has any.
fn configured_folder(file: &File) -> Option<&Path> {
    let folder = file.path.parent()?;
    match folder.ends_with(".cargo") {
        true => folder.parent(),
        false => file.path.ends_with(MANIFEST).then_some(folder),
    }
}

fn why_not(snapshot: &Snapshot) -> String {
    match snapshot.absent.first().map(shown) {
        Some(module) => format!(
            "cannot read OLD, perhaps since the submodule {module} lacks the commit that the revision pins; \
             `git submodule update --init` or a `git fetch` in it gets that"
        ),
        None => "cannot read OLD".to_owned(),
    }
}

/// Rewrites the path of each dependency in the copy of `manifest`. One that leads into the repository
/// then leads into the copy, and any other to where it does today.
fn lead_paths(manifest: &Path, top: &Path, copy: &Path) -> Result<()> {
    let file = copy.join(manifest);
    let text = fs::read_to_string(&file).unwrap_or_default();
    let (Ok(mut table), false) = (text.parse::<Table>(), file.is_symlink()) else {
        return Ok(()); // Cargo says what is wrong with it, if it is used.
    };
    let lead = |path: &str| {
        let today = fs::canonicalize(top.join(manifest).with_file_name("").join(path)).ok()?;
        let target = today
            .strip_prefix(top)
            .map_or(today.clone(), |inside| copy.join(inside));
        let as_written = fs::canonicalize(file.with_file_name("").join(path));
        let is_in_the_copy = as_written.is_ok_and(|found| found.starts_with(copy));
        (!is_in_the_copy).then(|| target.to_string_lossy().into_owned())
    };
    let before = table.clone();
    edit_dependencies(&mut table, false, &lead);
    if table != before {
        fs::write(&file, table.to_string())?;
    }
    Ok(())
}

/// Replaces each `path` that is under a table of dependencies, at any depth, where `lead` gives another.
fn edit_dependencies(
    table: &mut Table,
    is_of_dependencies: bool,
    lead: &dyn Fn(&str) -> Option<String>,
) {
    for (key, value) in table {
        match value {
            Value::Table(inner) => edit_dependencies(
                inner,
                is_of_dependencies || key.ends_with("dependencies"),
                lead,
            ),
            Value::String(path) if is_of_dependencies && key == "path" => {
                *path = lead(path).unwrap_or(path.clone())
            }
            _ => {}
        }
    }
}
