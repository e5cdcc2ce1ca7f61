//! Keeps files between runs of the kit, so that a problem's helpers are built once, and the
//! inputs that they make are made once.
//!
//! ```text
//! nqueen/KEY/files/…     what was built or made
//! nqueen/KEY/checksum    of the key and the files; its date is that of the entry's last use
//! ```
//!
//! An entry is written under another name and then renamed, so no run sees half of one. It is checked
//! each time that it is taken out. Nothing here is an error: what cannot be read is made again, and
//! what cannot be written is not kept.

pub mod headers;
mod place;

use std::fs::{self, File};
use std::hash::Hash;
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use serde::de::DeserializeOwned;
use serde::Serialize;
use walkdir::WalkDir;
use xxhash_rust::xxh3::Xxh3Default;

use crate::run::Runner;

/// The most bytes that the cache holds. Past that, the entries that were used longest ago go.
const MOST_BYTES: u64 = 256 << 20;
const FILES: &str = "files";
/// The one file of an entry that holds a value, and not a build.
const VALUE: &str = "value.json";
const CHECKSUM: &str = "checksum";
/// An entry's name starts with this until the entry is complete.
const DRAFT: &str = "draft-";

/// A hash of all that an entry depends on.
#[derive(Clone, Copy, Default, Hash, PartialEq, Eq)]
pub struct Key(u128);

impl Key {
    pub fn of(parts: impl Hash) -> Self {
        let mut hasher = Xxh3Default::new();
        parts.hash(&mut hasher);
        Self(hasher.digest128())
    }

    /// Returns whether there is an entry for this key. It may still prove to be spoiled.
    pub fn is_kept(self) -> bool {
        self.entry().is_some_and(|entry| entry.is_dir())
    }

    /// Puts the files of this key's entry in the empty folder `into`, and returns whether they are
    /// all there and unchanged. A spoiled entry is removed.
    pub fn restore(self, into: &Path) -> bool {
        let Some(entry) = self.entry().filter(|entry| entry.exists()) else {
            return false;
        };
        let is_sound = self.take_out(&entry, into).unwrap_or(false);
        if !is_sound {
            let _ = fs::remove_dir_all(&entry).or_else(|_| fs::remove_file(&entry));
        }
        is_sound
    }

    /// Keeps the files that lie in the folder `from`, as this key's entry.
    pub fn keep(self, from: &Path) {
        if let Some(root) = place::folder() {
            let _ = self.put_in(root, from);
            trim(root);
        }
    }

    /// Returns the value that [`Self::remember`] has kept for this key.
    pub fn recall<T: DeserializeOwned>(self, runner: &mut Runner) -> Option<T> {
        let folder = runner
            .folder()
            .ok()
            .filter(|folder| self.restore(folder.path()))?;
        serde_json::from_slice(&fs::read(folder.path().join(VALUE)).ok()?).ok()
    }

    /// Keeps `value` as this key's entry.
    pub fn remember(self, runner: &mut Runner, value: &impl Serialize) {
        if let (Ok(folder), Ok(text)) = (runner.folder(), serde_json::to_string(value)) {
            if fs::write(folder.path().join(VALUE), text).is_ok() {
                self.keep(folder.path());
            }
        }
    }

    fn take_out(self, entry: &Path, into: &Path) -> io::Result<bool> {
        share_files(&entry.join(FILES), into)?;
        let record = entry.join(CHECKSUM);
        let is_sound = record.is_file() && fs::read_to_string(&record)? == self.checksum(into)?;
        if is_sound {
            let record = File::options().write(true).open(&record);
            let _ = record.and_then(|record| record.set_modified(SystemTime::now()));
        }
        Ok(is_sound)
    }

    fn put_in(self, root: &Path, from: &Path) -> io::Result<()> {
        let draft = tempfile::TempDir::with_prefix_in(DRAFT, root)?;
        let files = draft.path().join(FILES);
        fs::create_dir(&files)?;
        share_files(from, &files)?;
        fs::write(draft.path().join(CHECKSUM), self.checksum(from)?)?;
        fs::rename(draft.path(), root.join(self.name()))
    }

    /// Returns a hash of this key, and of the name, the permissions and the bytes of each file in
    /// `folder`.
    fn checksum(self, folder: &Path) -> io::Result<String> {
        let mut sum = self;
        for file in files_in(folder)? {
            let permissions = format!("{:?}", file.metadata()?.permissions());
            sum = Self::of((sum, file.file_name(), permissions, fs::read(&file)?));
        }
        Ok(sum.name())
    }

    fn entry(self) -> Option<PathBuf> {
        Some(place::folder()?.join(self.name()))
    }

    fn name(self) -> String {
        format!("{:032x}", self.0)
    }
}

/// Lists the regular files that lie in `folder` itself, in order.
pub fn files_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        files.extend(entry.file_type()?.is_file().then(|| entry.path()));
    }
    files.sort();
    Ok(files)
}

/// Gives each file in `from` a second name in `into`, or a copy where that cannot be done. Either
/// outlives the first name, and with a second name macOS has no new executable to check.
fn share_files(from: &Path, into: &Path) -> io::Result<()> {
    for file in files_in(from)? {
        let second = into.join(file.file_name().unwrap_or_default());
        if fs::hard_link(&file, &second).is_err() {
            fs::copy(&file, &second)?;
        }
    }
    Ok(())
}

/// Removes the oldest entries, and drafts that a killed run has left, until the rest fit.
fn trim(root: &Path) {
    let is_ours = |entry: &fs::DirEntry| {
        let name = entry.file_name().to_string_lossy().into_owned();
        name.starts_with(DRAFT) || (name.len() == 32 && u128::from_str_radix(&name, 16).is_ok())
    };
    let entries = fs::read_dir(root).into_iter().flatten().flatten();
    let mut entries = Vec::from_iter(entries.filter(is_ours).map(|entry| entry.path()));
    entries.sort_by_cached_key(|entry| {
        let record = entry
            .join(CHECKSUM)
            .metadata()
            .or_else(|_| entry.metadata());
        record.and_then(|record| record.modified()).ok()
    });
    let mut bytes = 0;
    for entry in entries.iter().rev() {
        let files = WalkDir::new(entry).into_iter().flatten();
        bytes += files
            .flat_map(|file| file.metadata())
            .map(|file| file.len())
            .sum::<u64>();
        if bytes > MOST_BYTES {
            let _ = fs::remove_dir_all(entry);
        }
    }
}
