//! Keeps as much of a long text as is worth showing.

use std::io::{self, Read, Write};

use serde::{Deserialize, Serialize};

use crate::escape::{cut, visible};

/// A text is kept whole up to this many kilobytes, where [`Detail::Whole`] is asked for.
const WHOLE_KB: usize = 1024;
/// A brief excerpt shows this many characters of a line.
const LINE_CHARS: usize = 200;

/// How much of a text is kept and shown.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub enum Detail {
    /// A few lines are shown, from at most 8 KB at each end.
    #[default]
    Brief,
    /// Every line is shown in full, up to [`WHOLE_KB`].
    Whole,
}

impl Detail {
    /// Returns how many bytes are kept from one end of a text.
    fn bytes(self) -> usize {
        match self {
            Self::Brief => 8192,
            Self::Whole => WHOLE_KB * 1024 / 2,
        }
    }
}

/// The start and the end of a text that is written to it. Some languages name the cause of a crash
/// first, and others last.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Excerpt {
    head: Vec<u8>,
    /// The last bytes after `head`.
    tail: Vec<u8>,
    /// Whether something between the two is left out.
    gap: bool,
    detail: Detail,
}

impl Write for Excerpt {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let room = self.detail.bytes();
        let (first, rest) = bytes.split_at(bytes.len().min(room - self.head.len()));
        self.head.extend(first);
        self.gap |= self.tail.len() + rest.len() > room;
        let rest = &rest[rest.len().saturating_sub(room)..];
        let dropped = (self.tail.len() + rest.len()).saturating_sub(room);
        self.tail.drain(..dropped);
        self.tail.extend(rest);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Excerpt {
    /// Makes an excerpt to which nothing has been written yet.
    pub fn empty(detail: Detail) -> Self {
        Self {
            detail,
            ..Self::default()
        }
    }

    /// Keeps only the start of `text`, and reads no more than that.
    pub fn start(text: impl Read) -> io::Result<Self> {
        let mut excerpt = Self::both_ends(text.take(Detail::Brief.bytes() as u64 + 1))?;
        excerpt.gap = excerpt.tail.pop().is_some();
        Ok(excerpt)
    }

    /// Keeps the start and the end of `text`, briefly.
    pub fn both_ends(text: impl Read) -> io::Result<Self> {
        Self::of(text, Detail::Brief)
    }

    /// Keeps as much of the start and the end of `text` as `detail` asks for.
    pub fn of(mut text: impl Read, detail: Detail) -> io::Result<Self> {
        let mut excerpt = Self::empty(detail);
        io::copy(&mut text, &mut excerpt)?;
        Ok(excerpt)
    }

    /// Returns what is kept, to be searched. It is not safe to print.
    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.bytes()).into_owned()
    }

    /// Returns whether the two may be of one text: they agree at each end, as far as both were kept.
    pub fn is_like(&self, other: &Self) -> bool {
        let brief = |excerpt: &Self| {
            Self::both_ends(&excerpt.bytes()[..])
                .ok()
                .map(|brief| brief.bytes())
        };
        brief(self) == brief(other)
    }

    /// Returns the text, if it is one whole number.
    pub fn number(&self) -> Option<i128> {
        self.text().trim().parse().ok()
    }

    /// Returns about `most` lines that are safe to print, with `…` for what is left out. A text
    /// that is only a little longer is not cut, and nor is one that was kept whole.
    pub fn lines(&self, most: usize) -> Vec<String> {
        let mut lines = self.all_lines();
        if self.detail == Detail::Whole {
            return lines;
        }
        if lines.len() > with_leeway(most) {
            let has_its_end = !(self.gap && self.tail.is_empty());
            let last = if has_its_end { most / 2 } else { 0 };
            lines.splice(most - last..lines.len() - last, ["…".to_owned()]);
        }
        Vec::from_iter(lines.into_iter().map(|line| cut(line, LINE_CHARS)))
    }

    /// Returns whether all of the text was kept.
    pub fn is_whole(&self) -> bool {
        !self.gap
    }

    /// Returns whether [`Self::lines`] leaves nothing out.
    pub fn fits_in(&self, most: usize) -> bool {
        self.is_whole() && self.lines(most) == self.all_lines()
    }

    fn all_lines(&self) -> Vec<String> {
        let bytes = self.bytes();
        let lines = bytes.split_inclusive(|&byte| byte == b'\n');
        lines.map(printable).collect()
    }

    /// Returns lines as [`Self::lines`] does, for a compiler's messages or a stack trace, in which
    /// a tab only indents.
    pub fn messages(&self, most: usize) -> Vec<String> {
        let spaced =
            |bytes: &[u8]| Vec::from_iter(bytes.split(|&byte| byte == b'\t')).join(&b"    "[..]);
        let (head, tail) = (spaced(&self.head), spaced(&self.tail));
        Self {
            head,
            tail,
            ..*self
        }
        .lines(most)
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
            ..*self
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
    visible(line)
}

/// Returns how many lines are shown whole, where about `most` are wanted.
fn with_leeway(most: usize) -> usize {
    most.saturating_add(most / 2).max(5)
}
