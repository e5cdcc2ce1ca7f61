//! As much of a text as is worth showing.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};

use crate::escape::{cut, visible};

/// How much is read from one end of a text.
const BYTES: u64 = 8192;
const LINE_CHARS: usize = 200;

#[derive(Default)]
pub struct Excerpt {
    head: Vec<u8>,
    /// The last bytes, if the end of the text matters. They may overlap `head`.
    tail: Option<Vec<u8>>,
}

impl Excerpt {
    pub fn start(text: impl Read) -> io::Result<Self> {
        Ok(Self {
            head: read_some(text)?,
            tail: None,
        })
    }

    /// For messages: some languages name the cause of a crash first, and others last.
    pub fn both_ends(mut file: &File) -> io::Result<Self> {
        let head = read_some(file)?;
        file.seek(SeekFrom::Start(
            file.metadata()?.len().saturating_sub(BYTES),
        ))?;
        Ok(Self {
            head,
            tail: Some(read_some(file)?),
        })
    }

    /// The text, if it is one number.
    pub fn number(&self) -> Option<u64> {
        std::str::from_utf8(&self.head).ok()?.trim().parse().ok()
    }

    /// About `most` lines that are safe to print, with `…` for what is left out.
    pub fn lines(&self, most: usize) -> Vec<String> {
        let mut lines = printable_lines(&self.head);
        if lines.len() <= most && (self.head.len() as u64) < BYTES {
            return lines;
        }
        let tail = self
            .tail
            .as_deref()
            .map(printable_lines)
            .unwrap_or_default();
        let tail = &tail[tail.len().saturating_sub(most / 2)..];
        lines.truncate(most - tail.len());
        lines.push("…".to_owned());
        lines.extend_from_slice(tail);
        lines
    }
}

fn read_some(text: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    text.take(BYTES).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn printable_lines(bytes: &[u8]) -> Vec<String> {
    let printable = |line: &[u8]| {
        let line = line.strip_suffix(b"\n").unwrap_or(line);
        cut(
            visible(line.strip_suffix(b"\r").unwrap_or(line)),
            LINE_CHARS,
        )
    };
    bytes
        .split_inclusive(|&byte| byte == b'\n')
        .map(printable)
        .collect()
}
