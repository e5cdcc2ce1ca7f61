//! Lists the files under a folder of cases, without those that systems and compilers leave there.

use std::ffi::OsStr;
use std::fmt::Write;
use std::fs::{self, File};
use std::io::{ErrorKind, Read};
use std::path::{Path, PathBuf};

use anyhow::{bail, Context, Result};
use walkdir::{DirEntry, WalkDir};

use super::name::{Name, Role};
use crate::escape::shown;

/// The files and folders that a system makes by itself.
const NOT_THE_USERS: [&str; 6] = [
    "desktop.ini",
    "Thumbs.db",
    "__MACOSX",
    "lost+found",
    "System Volume Information",
    "$RECYCLE.BIN",
];
/// The endings of backups and checksums.
const COPIES: &str =
    "bak backup orig old save swp tmp md5 md5sum sha sha1 sha256 sha256sum sha512 sum";
const ARCHIVES: &str = "gz bz2 xz zst zip 7z rar tar tgz";
/// How ELF, Mach-O (two kinds) and Windows programs start, and static libraries.
const COMPILED: [&[u8; 4]; 5] = [
    b"\x7fELF",
    b"\xcf\xfa\xed\xfe",
    b"\xca\xfe\xba\xbe",
    b"MZ\x90\0",
    b"!<ar",
];

/// Lists every regular file at any depth, in order of name. Whatever could hide a case is refused.
pub fn walk(root: &Path) -> Result<Vec<PathBuf>> {
    walk_down(root, usize::MAX)
}

/// Lists files as [`walk`] does, but only those that lie in `folder` itself.
pub fn files_in(folder: &Path) -> Result<Vec<PathBuf>> {
    walk_down(folder, 1)
}

fn walk_down(root: &Path, depth: usize) -> Result<Vec<PathBuf>> {
    let unreadable = |folder: &Path| format!("cannot read the folder {}", shown(folder));
    if root.is_file() && is_an_archive(root) {
        bail!(
            "{} is an archive; unpack it, and give `--cases` its folder",
            shown(root)
        );
    }
    fs::read_dir(root).with_context(|| unreadable(root))?;
    let real_root = fs::canonicalize(root).unwrap_or_default();
    // walkdir stops at a link to a folder that it is in, but not at one to a folder above `root`.
    let leads_back = |entry: &DirEntry| {
        entry.path_is_symlink()
            && fs::canonicalize(entry.path()).is_ok_and(|target| real_root.starts_with(target))
    };
    let walk = WalkDir::new(root)
        .follow_links(true)
        .min_depth(1)
        .max_depth(depth)
        .into_iter();
    let mut files = Vec::new();
    for entry in walk.filter_entry(|entry| is_wanted(entry.path()) && !leads_back(entry)) {
        let path = match entry {
            Ok(entry) => entry.into_path(),
            Err(error) => match (error.path().unwrap_or(root), error.io_error()) {
                (path, Some(cause)) if path.is_dir() && is_wanted(path) => {
                    bail!("{}: {cause}", unreadable(path))
                }
                (path, _) => path.to_owned(), // a loop, or a broken link
            },
        };
        match fs::metadata(&path) {
            _ if !is_wanted(&path) => {}
            Ok(found) if found.is_dir() => {}
            Ok(_) if is_only_there_packed(&path) => {
                bail!("{} is packed; unpack it, or move it away", shown(&path))
            }
            Ok(_) if is_a_copy(&path) => files.push(path),
            Ok(found) if found.is_file() => files.extend((!is_compiled(&path)).then_some(path)),
            Err(cause) if cause.kind() == ErrorKind::PermissionDenied => {
                bail!("{}: {cause}", unreadable(path.parent().unwrap_or(root)))
            }
            _ => bail!(
                "{} is a broken link, or not a regular file; mend it, or move it away",
                shown(&path)
            ),
        }
    }
    files.sort();
    Ok(files)
}

/// Returns whether a file is the user's own: it is not hidden, and no system has left it. WSL turns
/// Windows' mark on a download into a file such as `1.in:Zone.Identifier`.
fn is_wanted(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let is_a_systems = NOT_THE_USERS
        .iter()
        .any(|known| name.eq_ignore_ascii_case(known));
    !name.starts_with('.') && !is_a_systems && !name.ends_with("Zone.Identifier")
}

pub fn is_an_archive(path: &Path) -> bool {
    ends_in_one_of(path, ARCHIVES)
}

/// Returns whether a case's file is there only in packed form, as `2.in.gz` is with no `2.in`
/// beside it.
fn is_only_there_packed(path: &Path) -> bool {
    let unpacked = path.with_extension("");
    let name = unpacked.file_name().unwrap_or_default().to_string_lossy();
    let has_a_role = !Name::of(&name).words.is_empty();
    ends_in_one_of(path, "gz bz2 xz zst")
        && has_a_role
        && !is_an_archive(&unpacked)
        && !unpacked.exists()
}

/// Returns whether the file is a backup, a checksum or an archive. Such files are never paired.
pub fn is_a_copy(path: &Path) -> bool {
    path.to_string_lossy().ends_with(['~', '#'])
        || ends_in_one_of(path, COPIES)
        || is_an_archive(path)
}

fn ends_in_one_of(path: &Path, endings: &str) -> bool {
    let ending = path.extension().unwrap_or_default();
    endings
        .split(' ')
        .any(|known| ending.eq_ignore_ascii_case(known))
}

/// Returns whether a file is a compiled program, as `a.out` is, though it is named like an answer.
/// An input may hold any bytes.
fn is_compiled(path: &Path) -> bool {
    let file = path.file_name().unwrap_or_default().to_string_lossy();
    let is_input = Name::of(&file)
        .words
        .last()
        .is_some_and(|word| word.role == Role::Input);
    let mut start = [0; 4];
    !is_input
        && File::open(path).is_ok_and(|mut file| file.read_exact(&mut start).is_ok())
        && COMPILED.contains(&&start)
}

/// Returns `path` from `root` on, with `/` between its parts. Bytes that are not UTF-8, as in a
/// CP949 name, are spelled out, so that two such names stay apart.
pub fn relative(path: &Path, root: &Path) -> String {
    let spelled = |part: &OsStr| {
        let mut text = String::new();
        for chunk in part.as_encoded_bytes().utf8_chunks() {
            text += chunk.valid();
            for byte in chunk.invalid() {
                let _ = write!(text, "\\x{byte:02x}");
            }
        }
        text
    };
    let parts = path.strip_prefix(root).unwrap_or(path).iter();
    Vec::from_iter(parts.map(spelled)).join("/")
}
