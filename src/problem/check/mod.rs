//! Comparing an output with the answer, in constant memory.
//!
//! A text is tokens with gaps of whitespace between them. Different tokens are a wrong answer.
//! Different gaps are a presentation error, unless they differ only in spaces at the end of a
//! line, or come after the last token.

#[cfg(test)]
mod tests;

use std::hash::{DefaultHasher, Hasher};
use std::io::{self, BufRead, BufReader, Read};

use super::verdict::Verdict;
use crate::escape::quoted;
use crate::message::{say, Message};

/// Where two texts first differ.
#[derive(Debug, PartialEq)]
pub struct Difference {
    pub verdict: Verdict,
    /// In the answer, from 1.
    line: u64,
    /// In bytes, into the answer and into the output.
    offsets: [u64; 2],
}

/// `None` if the output is accepted. Both texts must have clean line ends.
pub fn compare(answer: impl Read, output: impl Read) -> io::Result<Option<Difference>> {
    let (mut answer, mut output) = (Scanner::new(answer), Scanner::new(output));
    let mut presentation = None;
    loop {
        let gap_start = here(Verdict::PresentationError, &answer, &output);
        let same_gap = answer.gap()? == output.gap()?;
        if answer.peek()?.is_none() && output.peek()?.is_none() {
            return Ok(presentation);
        }
        if !same_gap {
            presentation.get_or_insert(gap_start);
        }
        loop {
            match (answer.token_byte()?, output.token_byte()?) {
                (None, None) => break,
                (expected, got) if expected == got => {
                    answer.advance();
                    output.advance();
                }
                _ => return Ok(Some(here(Verdict::WrongAnswer, &answer, &output))),
            }
        }
    }
}

fn here<A, B>(verdict: Verdict, answer: &Scanner<A>, output: &Scanner<B>) -> Difference {
    let (line, offsets) = (answer.line, [answer.offset, output.offset]);
    Difference {
        verdict,
        line,
        offsets,
    }
}

impl Difference {
    /// One line that quotes both texts around the difference. They are read from the start.
    pub fn describe(&self, answer: impl Read, output: impl Read) -> io::Result<Message> {
        let expected = quote_around(answer, self.offsets[0])?;
        let got = quote_around(output, self.offsets[1])?;
        let line = self.line;
        Ok(say!(
            "first difference on line {line}: expected {expected}, got {got}",
            "{line}번째 줄부터 다릅니다: 정답 {expected:#}, 출력 {got:#}",
        ))
    }
}

fn quote_around(mut text: impl Read, offset: u64) -> io::Result<Message> {
    const BEFORE: u64 = 20;
    let skipped = offset.saturating_sub(BEFORE);
    io::copy(&mut text.by_ref().take(skipped), &mut io::sink())?;
    let mut window = Vec::new();
    text.take(256).read_to_end(&mut window)?;

    let before = &window[..window.len().min((offset - skipped) as usize)];
    let quote = match before.iter().rposition(|&byte| byte == b'\n') {
        Some(newline) => window.split_off(newline + 1),
        None if skipped == 0 => window,
        None => {
            let rest_of_a_character = |byte: &&u8| (0x80..0xc0).contains(*byte);
            let start = before.iter().take_while(rest_of_a_character).count();
            ["…".as_bytes(), &window[start..]].concat()
        }
    };
    Ok(if quote.is_empty() {
        say!("nothing more", "없음")
    } else {
        Message::of(quoted(quote))
    })
}

struct Scanner<R> {
    text: BufReader<R>,
    line: u64,
    offset: u64,
}

impl<R: Read> Scanner<R> {
    fn new(text: R) -> Self {
        Self {
            text: BufReader::new(text),
            line: 1,
            offset: 0,
        }
    }

    fn peek(&mut self) -> io::Result<Option<u8>> {
        Ok(self.text.fill_buf()?.first().copied())
    }

    fn advance(&mut self) {
        self.text.consume(1);
        self.offset += 1;
    }

    /// The next byte, unless the token has ended.
    fn token_byte(&mut self) -> io::Result<Option<u8>> {
        Ok(self.peek()?.filter(|byte| !byte.is_ascii_whitespace()))
    }

    /// Skips a gap. Returns its number of newlines, and a hash of what follows the last of them.
    fn gap(&mut self) -> io::Result<(u64, u64)> {
        let (first_line, mut spaces) = (self.line, DefaultHasher::new());
        while let Some(byte) = self.peek()?.filter(u8::is_ascii_whitespace) {
            self.advance();
            if byte == b'\n' {
                self.line += 1;
                spaces = DefaultHasher::new();
            } else {
                spaces.write_u8(byte);
            }
        }
        Ok((self.line - first_line, spaces.finish()))
    }
}
