//! A program's text, as the judge would receive it.

use std::borrow::Cow;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use anyhow::{ensure, Result};

use super::language::{Kind, Language};
use crate::bundle::{Edition, Origins};
use crate::escape::{shown, visible};
use crate::message::{say, Message};
use crate::text::clean;

const LARGEST_SOURCE_MB: u64 = 64;

pub struct Source {
    pub language: &'static Language,
    pub path: PathBuf,
    pub text: Vec<u8>,
    /// Of Rust: the user's files behind its lines, and its edition if that is not the usual one.
    pub origins: Option<Rc<Origins>>,
    pub edition: Option<Edition>,
    pub warnings: Vec<Message>,
}

/// A line of the user's.
pub struct Place {
    /// As in `line 4`, with the file if there are several.
    pub name: Message,
    pub text: String,
}

impl Source {
    /// The judge receives pasted text, so what is not UTF-8 in a comment never reaches it.
    pub fn new(language: &'static Language, path: &Path, saved: Vec<u8>) -> Self {
        let decoded = String::from_utf8_lossy(&saved);
        let replaced = decoded.as_bytes() != saved && !(language.takes_any_bytes)(&saved);
        let origins =
            (language.kind == Kind::Rust).then(|| Origins::whole(path, decoded.to_string()).into());
        Self {
            language,
            path: path.to_owned(),
            text: if replaced {
                decoded.into_owned().into_bytes()
            } else {
                saved
            },
            origins,
            edition: None,
            warnings: Vec::from_iter(replaced.then(|| not_utf8(path))),
        }
    }

    /// The line of `text` with that number, from 1. It is empty where there is none.
    pub fn line(&self, number: usize) -> String {
        line_of(&String::from_utf8_lossy(&self.text), number)
    }

    /// The lines of the user's that `messages` name, in their order.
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
        // `FILE:4`, or in Python `"FILE", line 4`.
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

    pub fn read(path: &Path, language: &'static Language) -> Result<Self> {
        let file = File::open(path)?;
        let is_small = file.metadata()?.len() <= LARGEST_SOURCE_MB << 20;
        ensure!(is_small, "a source may be {LARGEST_SOURCE_MB} MB at most");
        let mut saved = Vec::new();
        clean(file).read_to_end(&mut saved)?;
        Ok(Self::new(language, path, saved))
    }
}

fn line_of(text: &str, number: usize) -> String {
    text.lines()
        .nth(number.wrapping_sub(1))
        .unwrap_or_default()
        .to_owned()
}

fn not_utf8(path: &Path) -> Message {
    let path = shown(path);
    say!(
        "{path} is not UTF-8, so the bytes that are not were replaced in the copy that is \
         built. That harms no comment; if they are in a name or a string, save it as UTF-8",
        "{path} 파일은 UTF-8이 아니어서, 읽을 수 없는 글자를 바꾼 사본으로 채점합니다. \
         주석이라면 괜찮지만 이름이나 문자열이라면 UTF-8로 저장하세요",
    )
}
