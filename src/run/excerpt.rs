//! Keeps as much of a long text as is worth showing.

use std::io::{self, Read, Write};

use serde::{Deserialize, Serialize};

use crate::escape::{cut, visible};

/// How much is kept from one end of a text.
const BYTES: usize = 8192;
const LINE_CHARS: usize = 200;

/// The start and the end of a text that is written to it. Some languages name the cause of a crash
/// first, and others last.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Excerpt {
    head: Vec<u8>,
    /// The last bytes after `head`.
    tail: Vec<u8>,
    /// Whether something between the two is left out.
    gap: bool,
}

impl Write for Excerpt {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let (first, rest) = bytes.split_at(bytes.len().min(BYTES - self.head.len()));
        self.head.extend(first);
        self.gap |= self.tail.len() + rest.len() > BYTES;
        let rest = &rest[rest.len().saturating_sub(BYTES)..];
        let dropped = (self.tail.len() + rest.len()).saturating_sub(BYTES);
        self.tail.drain(..dropped);
        self.tail.extend(rest);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Excerpt {
    /// Keeps only the start of `text`, and reads no more than that.
    pub fn start(text: impl Read) -> io::Result<Self> {
        let mut excerpt = Self::both_ends(text.take(BYTES as u64 + 1))?;
        excerpt.gap = excerpt.tail.pop().is_some();
        Ok(excerpt)
    }

    pub fn both_ends(mut text: impl Read) -> io::Result<Self> {
        let mut excerpt = Self::default();
        io::copy(&mut text, &mut excerpt)?;
        Ok(excerpt)
    }

    /// Returns what is kept, to be searched. It is not safe to print.
    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.bytes()).into_owned()
    }

    /// Returns the text, if it is one whole number.
    pub fn number(&self) -> Option<i128> {
        self.text().trim().parse().ok()
    }

    /// Returns about `most` lines that are safe to print, with `…` for what is left out.
    pub fn lines(&self, most: usize) -> Vec<String> {
        let bytes = self.bytes();
        let lines = bytes.split_inclusive(|&byte| byte == b'\n');
        let mut lines = Vec::from_iter(lines.map(printable));
        if lines.len() > most {
            let has_its_end = !(self.gap && self.tail.is_empty());
            let last = if has_its_end { most / 2 } else { 0 };
            lines.splice(most - last..lines.len() - last, ["…".to_owned()]);
        }
        lines
    }

    /// Returns lines as [`Self::lines`] does, for a compiler's messages or a stack trace, in which
    /// a tab only indents.
    pub fn messages(&self, most: usize) -> Vec<String> {
        let spaced =
            |bytes: &[u8]| Vec::from_iter(bytes.split(|&byte| byte == b'\t')).join(&b"    "[..]);
        let (head, tail, gap) = (spaced(&self.head), spaced(&self.tail), self.gap);
        Self { head, tail, gap }.lines(most)
    }

    /// Returns a copy in which each line that is text has been put through `edit`.
    pub fn edited(&self, edit: &dyn Fn(&str) -> String) -> Self {
        let line = |line: &[u8]| {
            std::str::from_utf8(line).map_or(line.to_vec(), |line| edit(line).into_bytes())
        };
        let edited = |bytes: &[u8]| {
            bytes
                .split_inclusive(|&byte| byte == b'\n')
                .flat_map(line)
                .collect()
        };
        let (head, tail) = match self.gap {
            true => (edited(&self.head), edited(&self.tail)),
            false => (edited(&self.bytes()), Vec::new()),
        };
        Self {
            head,
            tail,
            gap: self.gap,
        }
    }

    fn bytes(&self) -> Vec<u8> {
        let gap = if self.gap { "\n…\n" } else { "" };
        [&self.head, gap.as_bytes(), &self.tail].concat()
    }
}

fn printable(line: &[u8]) -> String {
    let line = line.strip_suffix(b"\n").unwrap_or(line);
    let line = line.strip_suffix(b"\r").unwrap_or(line);
    cut(visible(line), LINE_CHARS)
}
