//! A program's text, as the judge would receive it.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{ensure, Result};

use super::language::Language;
use crate::text::clean;

const LARGEST_SOURCE_MB: u64 = 64;

pub struct Source {
    pub language: &'static Language,
    pub path: PathBuf,
    pub text: Vec<u8>,
    /// Whether bytes that are not UTF-8 were replaced.
    pub replaced: bool,
}

impl Source {
    /// The judge receives pasted text, so what is not UTF-8 in a comment never reaches it.
    pub fn new(language: &'static Language, path: &Path, saved: Vec<u8>) -> Self {
        let decoded = String::from_utf8_lossy(&saved);
        let replaced = decoded.as_bytes() != saved && !(language.takes_any_bytes)(&saved);
        Self {
            language,
            path: path.to_owned(),
            text: if replaced {
                decoded.into_owned().into_bytes()
            } else {
                saved
            },
            replaced,
        }
    }

    /// The line with that number, from 1.
    pub fn line(&self, number: usize) -> Option<String> {
        String::from_utf8_lossy(&self.text)
            .lines()
            .nth(number.checked_sub(1)?)
            .map(String::from)
    }

    pub fn read(path: &Path, language: &'static Language) -> Result<Self> {
        let file = File::open(path)?;
        let is_small = file.metadata()?.len() <= LARGEST_SOURCE_MB << 20;
        ensure!(is_small, "a source may be {LARGEST_SOURCE_MB} MB at most");
        let mut saved = Vec::new();
        clean(file).read_to_end(&mut saved)?;
        Ok(Self::new(language, path, saved))
    }
}
