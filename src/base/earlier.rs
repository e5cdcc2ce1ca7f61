//! Writes out a program of the user's as git has it at a revision.
//!
//! OLD must be all from that revision. So where it may read a file of today's, that file must not
//! have changed since, and else the comparison is refused.

use std::fs;
use std::io::Read;
use std::path::{self, Path, PathBuf};

use anyhow::{bail, ensure, Context, Result};

use super::git::{self, Snapshot};
use super::packages;
use crate::escape::{quoted, shown};
use crate::message::{say, Message};
use crate::program::cache::headers;
use crate::program::language::{Kind, Language};
use crate::program::rust::is_a_package;
use crate::run::scratch::Folder;
use crate::run::Runner;

/// A program as it was at a revision.
pub struct Earlier {
    pub path: PathBuf,
    /// The temporary folder that holds it.
    pub folder: Folder,
    /// What the reader must know about the files that it shares with today's program.
    pub note: Option<Message>,
}

/// Writes out `program` as it was at `revision`. `language` is the one that the user has named, if
/// any, and `flags` are the user's for the compiler.
pub fn earlier_version(
    runner: &mut Runner,
    program: &Path,
    language: Option<&Language>,
    flags: &[String],
    revision: &str,
) -> Result<Earlier> {
    let (top, inside) = place_in_git(runner, program)?;
    let commit = git::commit(runner, &top, revision)?;
    let (snapshot, folder) = (Snapshot::of(runner, &top, &commit)?, runner.folder()?);
    ensure!(
        snapshot
            .files
            .iter()
            .any(|file| file.path.starts_with(&inside)),
        "{} is not in the revision {}; commit it, or name another",
        shown(program),
        quoted(revision)
    );
    let (top, copy) = (fs::canonicalize(top)?, folder.path());
    let path = copy.join(&inside);
    let kind = match is_a_package(program) {
        true => Some(Kind::Rust),
        false => language
            .or(Language::of(program))
            .map(|language| language.kind),
    };

    // These are the files and the folders of today's that OLD may read.
    let mut shared = paths_in(flags);
    match kind {
        Some(Kind::Rust) => {
            shared.extend(packages::write_out(runner, &snapshot, &top, copy, &inside)?)
        }
        // An executable may start what lies beside it.
        None => snapshot.write_out(runner, copy, |file| file.is_here || file.path == inside)?,
        Some(_) => snapshot.write_out(runner, copy, |file| file.path == inside)?,
    }
    match kind {
        Some(Kind::C | Kind::Cpp) => shared = with_only_the_headers_read(shared, &path, flags),
        None if is_a_script(&path) => shared.push(top.clone()),
        _ => {}
    }
    let is_shared = |file: &git::File| {
        file.path != inside
            && shared
                .iter()
                .any(|path| top.join(&file.path).starts_with(path))
    };
    if let Some(changed) = snapshot.first_changed(runner, is_shared)? {
        bail!(
            "{} has changed since {}, and OLD may read today's copy of it, by a path that the kit cannot lead \
             into that revision; check the revision out in another folder, build both, and give OLD and NEW",
            shown(changed),
            quoted(revision)
        );
    }
    let outside = shared
        .iter()
        .find(|path| !path.starts_with(&top) && !top.starts_with(path));
    let note = outside.map(shown).map(|path| {
        say!(
            "{path} is outside this git repository, so it is the same on both sides.",
            "{path} 파일은 이 git 저장소 밖에 있어서 양쪽에 똑같이 쓰입니다."
        )
    });
    Ok(Earlier { path, folder, note })
}

/// Returns the top of the repository that holds `program`, and the path from there to it.
fn place_in_git(runner: &mut Runner, program: &Path) -> Result<(PathBuf, PathBuf)> {
    let name = shown(program);
    // A link is followed, since git would write out the link and not the file behind it.
    let real =
        fs::canonicalize(program).with_context(|| format!("cannot read the program {name}"))?;
    let path = if program.is_symlink() {
        real
    } else {
        path::absolute(program)?
    };
    let (folder, file) = match path.is_dir() {
        true => (path.clone(), None),
        false => (path.with_file_name(""), path.file_name()),
    };
    let (top, mut inside) = git::top_and_prefix(runner, &folder).with_context(|| {
        format!("--base needs git, and {name} in a repository; without one, give OLD and NEW")
    })?;
    inside.extend(file);
    Ok((top, inside))
}

/// Lists the files and the folders that `flags` name, as `-I/a/b` and `-Wl,/a/c.o` do. Only an
/// absolute path can be meant, since a build runs in a temporary folder.
fn paths_in(flags: &[String]) -> Vec<PathBuf> {
    let words = flags
        .iter()
        .flat_map(|flag| flag.split([',', '=', if cfg!(windows) { ';' } else { ':' }]));
    let path_in = |word: &str| {
        let mut endings = word.char_indices().map(|(at, _)| Path::new(&word[at..]));
        fs::canonicalize(endings.find(|ending| ending.is_absolute())?).ok()
    };
    words.filter_map(path_in).collect()
}

/// Returns `named` with the headers that the C or C++ `source` reads, in place of the folders that
/// hold them. The folders stay if the headers cannot be known, or the linker looks in folders too.
fn with_only_the_headers_read(
    named: Vec<PathBuf>,
    source: &Path,
    flags: &[String],
) -> Vec<PathBuf> {
    let (mut folders, mut files): (Vec<_>, Vec<_>) =
        named.into_iter().partition(|path| path.is_dir());
    let roots = Vec::from_iter(files.iter().cloned().chain([source.to_owned()]));
    // A header with an absolute name is found from any folder.
    let places = [&folders[..], &[source.with_file_name("")]].concat();
    let mut is_known = !flags.iter().any(|flag| flag.starts_with("-L"));
    for root in roots {
        let places = [&places[..], &[root.with_file_name("")]].concat();
        match fs::read(root)
            .ok()
            .and_then(|text| headers::read_by(&text, &places))
        {
            Some(headers) => files.extend(headers.into_keys().flat_map(fs::canonicalize)),
            None => is_known = false,
        }
    }
    folders.retain(|_| !is_known);
    let own = fs::canonicalize(source).ok();
    files
        .into_iter()
        .filter(|file| Some(file) != own.as_ref())
        .chain(folders)
        .collect()
}

/// Returns whether `file` starts with `#!`. What such a script goes on to run cannot be known.
fn is_a_script(file: &Path) -> bool {
    let mut start = [0; 2];
    fs::File::open(file).is_ok_and(|mut file| file.read_exact(&mut start).is_ok())
        && start == *b"#!"
}
