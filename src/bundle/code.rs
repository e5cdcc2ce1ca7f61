//! Holds one of the user's Rust files, with ways to search its tokens.

use std::fmt;
use std::fs::{self, File};
use std::io::Read;
use std::ops::Range;
use std::path::{Path, PathBuf};

use anyhow::{bail, ensure, Context, Result};

use super::tokens::{tokens, Token};
use crate::escape::shown;
use crate::text::clean;

/// The judge's limit on a source.
pub const LARGEST_KB: usize = 512;

pub struct Code {
    pub path: PathBuf,
    /// The file's text. The judge receives pasted text, so it is made UTF-8.
    pub text: String,
    pub tokens: Vec<Token>,
    /// The offset of each newline in the text.
    newlines: Vec<usize>,
}

/// An item such as a `mod` or a `fn`. Each field gives a position in the list of tokens.
pub struct Item {
    /// The token at which it starts: its first attribute, or else its `pub`, or else its keyword.
    pub start: usize,
    /// The token `#` of each of its attributes.
    pub attributes: Vec<usize>,
    pub keyword: usize,
}

/// A file, and the line at which it stops being Rust.
#[derive(Debug)]
pub struct NotRust(PathBuf, usize);

impl fmt::Display for NotRust {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (file, line) = (shown(&self.0), self.1);
        write!(
            out,
            "{file}, line {line}: this is not Rust, or a bracket or a quote is not closed"
        )
    }
}

impl std::error::Error for NotRust {}

impl Code {
    pub fn read(path: &Path) -> Result<Self> {
        let bytes = read_source(path).with_context(|| format!("cannot read {}", shown(path)))?;
        ensure_fits(bytes.len())?;
        let text = String::from_utf8_lossy(&bytes).into_owned();
        let tokens = tokens(&text).map_err(|line| NotRust(path.to_owned(), line))?;
        let code = Self {
            path: path.to_owned(),
            newlines: text.match_indices('\n').map(|(at, _)| at).collect(),
            text,
            tokens,
        };
        if let Some(at) = code
            .damaged_literal()
            .filter(|_| code.text.as_bytes() != bytes)
        {
            bail!("{}: a string is not UTF-8, so its characters are not known; save the file as UTF-8", code.place_of(at));
        }
        Ok(code)
    }

    /// Returns the token with that number. It is empty where there is none.
    pub fn word(&self, at: usize) -> &str {
        self.tokens.get(at).map_or("", |token| &token.text)
    }

    /// Returns the token that stands `back` places before `at`.
    pub fn before(&self, at: usize, back: usize) -> &str {
        at.checked_sub(back).map_or("", |at| self.word(at))
    }

    pub fn reads(&self, at: usize, words: &[&str]) -> bool {
        (at..).zip(words).all(|(at, word)| self.word(at) == *word)
    }

    /// Returns each place where these tokens stand.
    pub fn find<'a>(&'a self, words: &'a [&str]) -> impl Iterator<Item = usize> + 'a {
        (0..self.tokens.len()).filter(|&at| self.reads(at, words))
    }

    pub fn has(&self, words: &[&str]) -> bool {
        self.find(words).next().is_some()
    }

    /// Returns the tokens inside the bracket that opens `at`.
    pub fn inside(&self, at: usize) -> Range<usize> {
        at + 1..self.tokens[at].last
    }

    /// Returns the bytes that the tokens from `first` to `last` take in the text.
    pub fn span(&self, first: usize, last: usize) -> Range<usize> {
        self.tokens[first].span.start..self.tokens[last].span.end
    }

    /// Returns the text of those tokens, as it is written.
    pub fn quote(&self, first: usize, last: usize) -> &str {
        &self.text[self.span(first, last)]
    }

    /// Lists the brackets that are open `at` a token, the innermost first.
    pub fn around(&self, at: usize) -> impl Iterator<Item = usize> + '_ {
        std::iter::successors(self.tokens[at].within, |&open| self.tokens[open].within)
    }

    pub fn is_outermost(&self, at: usize) -> bool {
        self.tokens[at].within.is_none()
    }

    /// Returns whether the token `at` is a `::` that starts a path, and does not continue one.
    pub fn starts_a_path(&self, at: usize) -> bool {
        const KEYWORDS: &str = "use in return break match if while as mut for impl dyn where let";
        let head = self.before(at, 1);
        let is_a_word = head.starts_with(|c: char| c.is_alphabetic() || c == '_');
        self.word(at) == "::" && (!is_a_word || KEYWORDS.split(' ').any(|word| word == head))
    }

    /// Returns whether the token `at` is inside an attribute, outer or inner.
    pub fn is_in_an_attribute(&self, at: usize) -> bool {
        self.around(at).any(|open| {
            let is_inner = self.before(open, 1) == "!";
            self.before(open, 1 + usize::from(is_inner)) == "#"
        })
    }

    /// Returns the `#` of the attribute of `item` that has that name.
    pub fn attribute(&self, item: &Item, name: &str) -> Option<usize> {
        item.attributes
            .iter()
            .copied()
            .find(|&at| self.word(at + 2) == name)
    }

    /// Returns the `]` of the attribute, outer or inner, whose `#` is `at`.
    pub fn end_of_attribute(&self, at: usize) -> usize {
        let is_inner = self.word(at + 1) == "!";
        self.tokens[at + 1 + usize::from(is_inner)].last
    }

    pub fn line_at(&self, byte: usize) -> usize {
        1 + self.newlines.partition_point(|&newline| newline < byte)
    }

    pub fn line_of(&self, at: usize) -> usize {
        self.line_at(self.tokens[at].span.start)
    }

    /// Names the place of the token `at`, as in `a.rs, line 3`.
    pub fn place_of(&self, at: usize) -> String {
        format!("{}, line {}", shown(&self.path), self.line_of(at))
    }

    /// Returns what a string literal says, if its only escapes are of backslashes.
    pub fn string(&self, at: usize) -> String {
        match self.word(at).strip_prefix('r') {
            Some(raw) => raw.trim_matches('#').trim_matches('"').to_owned(),
            None => self.word(at).trim_matches('"').replace(r"\\", r"\"),
        }
    }

    /// Returns each item with that keyword, at any depth.
    pub fn items(&self, keyword: &str) -> Vec<Item> {
        let (mut items, mut start, mut attributes, mut at) = (Vec::new(), 0, Vec::new(), 0);
        while at < self.tokens.len() {
            if self.reads(at, &["#", "["]) {
                attributes.push(at);
                at = self.end_of_attribute(at);
            } else if self.reads(at, &["pub", "("]) {
                at = self.tokens[at + 1].last;
            } else if self.word(at) != "pub" {
                let item = Item {
                    start,
                    attributes: std::mem::take(&mut attributes),
                    keyword: at,
                };
                items.extend((self.word(at) == keyword).then_some(item));
                start = at + 1;
            }
            at += 1;
        }
        items
    }

    /// Returns the first string or character in which bytes that are not UTF-8 were replaced.
    fn damaged_literal(&self) -> Option<usize> {
        let is_damaged = |token: &Token| {
            let text = &self.text[token.span.clone()];
            let is_a_literal = text.contains(['"', '\'']) && !text.starts_with('/'); // nor a doc comment
            is_a_literal && text.contains(char::REPLACEMENT_CHARACTER)
        };
        self.tokens.iter().position(is_damaged)
    }
}

pub fn ensure_fits(bytes: usize) -> Result<()> {
    ensure!(
        bytes <= LARGEST_KB << 10,
        "the bundle is over the judge's limit of {LARGEST_KB} KB"
    );
    Ok(())
}

/// Reads a source of any language as a clean text. It stops one byte past the judge's limit.
pub fn read_source(file: &Path) -> Result<Vec<u8>> {
    ensure!(
        fs::metadata(file)?.is_file(),
        "it is not a regular file, nor a Cargo package"
    );
    let mut bytes = Vec::new();
    clean(File::open(file)?)
        .take((LARGEST_KB << 10) as u64 + 1)
        .read_to_end(&mut bytes)?;
    Ok(bytes)
}
