//! The files under a folder of cases, without what archives, disks and compilers leave there.

use std::ffi::OsStr;
use std::fmt::Write;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{bail, Context, Result};
use walkdir::{DirEntry, WalkDir};

use crate::escape::shown;

const NOT_THE_USERS: [&str; 4] = [
    "__MACOSX",
    "lost+found",
    "System Volume Information",
    "$RECYCLE.BIN",
];
/// How ELF, Mach-O (two kinds) and Windows programs start, and static libraries.
const COMPILED: [&[u8; 4]; 5] = [
    b"\x7fELF",
    b"\xcf\xfa\xed\xfe",
    b"\xca\xfe\xba\xbe",
    b"MZ\x90\0",
    b"!<ar",
];

/// Every file at any depth, in order of name. What cannot be looked into goes to `warnings`.
pub fn files(root: &Path, warnings: &mut Vec<String>) -> Result<Vec<PathBuf>> {
    let unreadable = |folder: &Path| format!("cannot read the folder {}", shown(folder));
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
        .into_iter();
    let mut files = Vec::new();
    for entry in walk.filter_entry(|entry| is_wanted(entry.path()) && !leads_back(entry)) {
        let error = match entry {
            Ok(entry) if entry.file_type().is_dir() => continue,
            Ok(entry) => {
                files.push(entry.into_path());
                continue;
            }
            Err(error) => error,
        };
        let (path, Some(cause)) = (error.path().unwrap_or(root), error.io_error()) else {
            continue; // a loop
        };
        match (is_wanted(path), path.is_dir()) {
            (false, _) => {}
            (true, false) => files.push(path.to_owned()), // a broken link
            (true, true) if error.depth() <= 1 => bail!("{}: {cause}", unreadable(path)),
            (true, true) => warnings.push(format!("{}: {cause}", unreadable(path))),
        }
    }
    files.sort();
    Ok(files)
}

fn is_wanted(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    !name.starts_with('.') && !NOT_THE_USERS.contains(&&*name)
}

/// As `a.out` is, though it is named like an answer.
pub fn is_compiled(path: &Path) -> bool {
    let mut start = [0; 4];
    path.is_file()
        && File::open(path).is_ok_and(|mut file| file.read_exact(&mut start).is_ok())
        && COMPILED.contains(&&start)
}

/// `path` from `root` on, with `/` between its parts. Bytes that are not UTF-8, as in a CP949
/// name, are spelled out, so that two such names stay apart.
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
