//! A program's text, as the judge would receive it.

use std::borrow::Cow;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{bail, ensure, Context, Result};

use super::language::{Kind, Language, RUST};
use super::quoted::find_in_code;
use crate::bundle::{read_source, Bundle, Edition, Origins, LARGEST_KB};
use crate::escape::{shown, visible};
use crate::message::{say, Message};

pub struct Source {
    pub language: &'static Language,
    pub path: PathBuf,
    pub text: Vec<u8>,
    /// For Rust, this maps its lines to the user's files.
    pub origins: Option<Arc<Origins>>,
    /// For Rust, this is its edition, if that is known.
    pub edition: Option<Edition>,
}

/// A line of the user's.
pub struct Place {
    /// The words that name it, as in `line 4`. They include the file if there are several.
    pub name: Message,
    pub text: String,
}

impl Source {
    pub fn new(language: &'static Language, path: &Path, text: Vec<u8>) -> Self {
        let whole = || Origins::whole(path, String::from_utf8_lossy(&text).into()).into();
        Self {
            language,
            path: path.to_owned(),
            origins: (language.kind == Kind::Rust).then(whole),
            text,
            edition: None,
        }
    }

    pub fn of_bundle(bundle: Bundle, root: &Path, edition: Edition) -> Self {
        Self {
            language: &RUST,
            path: root.to_owned(),
            text: bundle.text.into_bytes(),
            origins: Some(bundle.origins.into()),
            edition: Some(edition),
        }
    }

    /// Returns the line of `text` with that number, from 1. It is empty where there is none.
    pub fn line(&self, number: usize) -> String {
        line_of(&String::from_utf8_lossy(&self.text), number)
    }

    /// Returns whether its text has any of `marks`, in code or in a comment.
    pub fn has(&self, marks: &[&str]) -> bool {
        let text = String::from_utf8_lossy(&self.text);
        marks.iter().any(|mark| text.contains(mark))
    }

    /// Returns the lines of the user's that `messages` name, in their order.
    pub fn places_in(&self, messages: &str) -> Vec<Place> {
        let files = match &self.origins {
            Some(origins) => Vec::from_iter(
                origins
                    .files
                    .iter()
                    .map(|(path, text)| (path.display().to_string(), Cow::from(text))),
            ),
            None => vec![(
                self.language.file.to_owned(),
                String::from_utf8_lossy(&self.text),
            )],
        };
        // A place is written `FILE:4`, or in Python `"FILE", line 4`.
        let place = |at: usize| {
            let (before, after) = messages.split_at(at);
            let after = [":", "\", line ", ", line "]
                .iter()
                .find_map(|mark| after.strip_prefix(mark))?;
            let number: usize = after
                .split(|c: char| !c.is_ascii_digit())
                .next()?
                .parse()
                .ok()?;
            let named = files.iter().filter(|(name, _)| before.ends_with(name));
            let (file, text) = named.max_by_key(|(name, _)| name.len())?;
            let file = visible(file);
            Some(Place {
                name: match files.len() {
                    1 => say!("line {number}", "{number}번째 줄"),
                    _ => say!("{file}, line {number}", "{file}의 {number}번째 줄"),
                },
                text: line_of(text, number),
            })
        };
        messages
            .match_indices([':', '"', ','])
            .filter_map(|(at, _)| place(at))
            .collect()
    }

    /// Reads a source as the judge would get it. That is pasted text, so bytes in a comment that
    /// are not UTF-8 never reach it. Anywhere else it is not known what would, so they are refused.
    pub fn read(path: &Path, language: &'static Language) -> Result<Self> {
        let name = shown(path);
        let saved = read_source(path).with_context(|| format!("cannot read the program {name}"))?;
        ensure!(
            saved.len() <= LARGEST_KB << 10,
            "{name} is over the judge's limit of {LARGEST_KB} KB"
        );
        let Cow::Owned(text) = String::from_utf8_lossy(&saved) else {
            return Ok(Self::new(language, path, saved));
        };
        if (language.takes_any_bytes)(&saved) {
            return Ok(Self::new(language, path, saved));
        }
        // Rust has been through its own tokenizer by now.
        let damage = find_in_code(&text, char::REPLACEMENT_CHARACTER, language.quotes);
        if let Some(at) = damage.filter(|_| language.kind != Kind::Rust) {
            let line = 1 + text[..at].matches('\n').count();
            bail!("{name}, line {line}: a string or a name is not UTF-8, so its characters are not known; save the file as UTF-8");
        }
        Ok(Self::new(language, path, text.into_bytes()))
    }
}

fn line_of(text: &str, number: usize) -> String {
    text.lines()
        .nth(number.wrapping_sub(1))
        .unwrap_or_default()
        .to_owned()
}
