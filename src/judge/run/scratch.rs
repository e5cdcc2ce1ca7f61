//! Temporary folders. All lie in one, so that one removal cleans up after any interruption.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::escape::shown;

/// The environment variable that names the temporary folder.
pub const TEMP_VARIABLE: &str = if cfg!(windows) { "TMP" } else { "TMPDIR" };

pub(super) struct Scratch {
    pub root: Folder,
    made: u64,
}

/// A folder that is removed when it is dropped.
pub struct Folder(PathBuf);

impl Scratch {
    pub fn create() -> Result<Self> {
        let root = tempfile::TempDir::with_prefix("nqueen-").with_context(unwritable)?;
        Ok(Self {
            root: Folder(root.keep()),
            made: 0,
        })
    }

    pub fn folder(&mut self) -> Result<Folder> {
        self.made += 1;
        // Names of one length give every run the same layout of its stack.
        let path = self.root.path().join(format!("{:06}", self.made));
        fs::create_dir(&path).with_context(unwritable)?;
        Ok(Folder(path))
    }
}

impl Folder {
    pub fn path(&self) -> &Path {
        &self.0
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        remove(&self.0);
    }
}

/// Tries more than once: a program may have locked a folder, or another thread added a file.
pub(super) fn remove(folder: &Path) {
    for _ in 0..10 {
        if fs::remove_dir_all(folder).is_ok() || !folder.exists() {
            return;
        }
        super::system::unlock(folder);
    }
}

/// The message for any failure to write a temporary file. The system's reason follows it.
pub fn unwritable() -> String {
    format!(
        "cannot write in the temporary folder {}; make room, or set {TEMP_VARIABLE} to another",
        shown(std::env::temp_dir())
    )
}
