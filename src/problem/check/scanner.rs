//! Splits a text into tokens and the gaps between them, a byte at a time.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, BufRead, BufReader, Read};

/// The whitespace between two tokens.
pub struct Gap {
    pub newlines: u64,
    /// This is equal for two gaps that the judge takes for the same: the length without what trails
    /// a line, and a hash of where anything but a space or a newline stands.
    pub shape: (u64, u64),
}

pub struct Scanner<R> {
    text: BufReader<R>,
    /// The number of the current line, from 1.
    pub line: u64,
    pub offset: u64,
}

impl<R: Read> Scanner<R> {
    pub fn new(text: R) -> Self {
        Self {
            text: BufReader::new(text),
            line: 1,
            offset: 0,
        }
    }

    pub fn peek(&mut self) -> io::Result<Option<u8>> {
        Ok(self.text.fill_buf()?.first().copied())
    }

    pub fn advance(&mut self) {
        self.text.consume(1);
        self.offset += 1;
    }

    /// Returns the next byte, unless the token has ended.
    pub fn token_byte(&mut self) -> io::Result<Option<u8>> {
        Ok(self.peek()?.filter(|byte| !byte.is_ascii_whitespace()))
    }

    /// Adds the rest of the token to `token`, as long as that is not over `most` bytes.
    pub fn finish_token(&mut self, token: &mut Vec<u8>, most: usize) -> io::Result<()> {
        while let Some(byte) = self.token_byte()?.filter(|_| token.len() <= most) {
            token.push(byte);
            self.advance();
        }
        Ok(())
    }

    /// Skips the whitespace up to the next token.
    pub fn gap(&mut self) -> io::Result<Gap> {
        let (first_line, mut indent, mut tabs) = (self.line, 0, DefaultHasher::new());
        while let Some(byte) = self.peek()?.filter(u8::is_ascii_whitespace) {
            self.advance();
            if byte == b'\n' {
                self.line += 1;
                (indent, tabs) = (0, DefaultHasher::new());
                continue;
            }
            if byte != b' ' {
                (self.line - first_line + indent, byte).hash(&mut tabs);
            }
            indent += 1;
        }
        let newlines = self.line - first_line;
        Ok(Gap {
            newlines,
            shape: (newlines + indent, tabs.finish()),
        })
    }
}
