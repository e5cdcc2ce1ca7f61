//! Compares an output with the answer, in constant memory.
//!
//! A text is tokens with gaps of whitespace between them. Different tokens are a wrong answer.
//! Different gaps are a presentation error, unless they differ only in spaces at the end of a
//! line, or in a newline where the other has a space, or come after the last token.

mod likeness;
mod numbers;
mod scanner;
#[cfg(test)]
mod tests;

use std::io::{self, BufRead, BufReader, Read};

use super::verdict::Verdict;
use crate::escape::quoted;
use crate::message::{say, Message};
pub use likeness::Likeness;
pub use numbers::are_within;
use scanner::Scanner;

/// A token that is longer than this is never read as a number, and so matches only itself.
const LONGEST_NUMBER: usize = 4096;

/// Where two texts first differ.
pub struct Difference {
    pub verdict: Verdict,
    in_answer: Spot,
    in_output: Spot,
}

/// A place in a text, which is `lines_on` line ends after the byte at `offset`.
#[derive(Clone, Copy)]
struct Spot {
    offset: u64,
    /// The number of the line that `offset` is in, from 1.
    line: u64,
    lines_on: u64,
}

/// Finds where `output` first differs from `answer`. It returns `None` if the output is accepted.
/// Both texts must have clean line ends. `allows` is asked of each expected token and the one that
/// differs from it.
pub fn compare(
    answer: impl Read,
    output: impl Read,
    allows: &mut dyn FnMut(&[u8], &[u8]) -> bool,
) -> io::Result<Option<Difference>> {
    let (mut answer, mut output) = (Scanner::new(answer), Scanner::new(output));
    let (mut presentation, mut start) = (None, Vec::new());
    loop {
        let mut in_gap = Difference::at(Verdict::PresentationError, &answer, &output);
        let (expected_gap, gap) = (answer.gap()?, output.gap()?);
        if answer.peek()?.is_none() && output.peek()?.is_none() {
            return Ok(presentation);
        }
        let shared_lines = expected_gap.newlines.min(gap.newlines);
        (in_gap.in_answer.lines_on, in_gap.in_output.lines_on) = (shared_lines, shared_lines);

        start.clear();
        while let (Some(byte), Some(got)) = (answer.token_byte()?, output.token_byte()?) {
            if byte != got {
                break;
            }
            start.extend((start.len() <= LONGEST_NUMBER).then_some(byte));
            answer.advance();
            output.advance();
        }
        let in_token = Difference::at(Verdict::WrongAnswer, &answer, &output);
        if !ends_match(&start, &mut answer, &mut output, allows)? {
            // Where one line goes on and the other has ended, that is the place.
            let place = if expected_gap.newlines == gap.newlines {
                in_token
            } else {
                in_gap
            };
            return Ok(Some(Difference {
                verdict: Verdict::WrongAnswer,
                ..place
            }));
        }
        if expected_gap.shape != gap.shape {
            presentation.get_or_insert(in_gap);
        }
    }
}

/// Reads the rest of two tokens that have the same `start`.
fn ends_match(
    start: &[u8],
    answer: &mut Scanner<impl Read>,
    output: &mut Scanner<impl Read>,
    allows: &mut dyn FnMut(&[u8], &[u8]) -> bool,
) -> io::Result<bool> {
    if answer.token_byte()?.is_none() && output.token_byte()?.is_none() {
        return Ok(true);
    }
    let (mut expected, mut got) = (start.to_vec(), start.to_vec());
    answer.finish_token(&mut expected, LONGEST_NUMBER)?;
    output.finish_token(&mut got, LONGEST_NUMBER)?;
    Ok(expected.len().max(got.len()) <= LONGEST_NUMBER && allows(&expected, &got))
}

impl Difference {
    fn at<A, B>(verdict: Verdict, answer: &Scanner<A>, output: &Scanner<B>) -> Self {
        let spot = |offset, line| Spot {
            offset,
            line,
            lines_on: 0,
        };
        Self {
            verdict,
            in_answer: spot(answer.offset, answer.line),
            in_output: spot(output.offset, output.line),
        }
    }

    /// Returns one line that quotes both texts around the difference. They are read from the start.
    pub fn describe(&self, answer: impl Read, output: impl Read) -> io::Result<Message> {
        let (expected, got) = (self.in_answer.quote(answer)?, self.in_output.quote(output)?);
        let [its_line, line] =
            [self.in_answer, self.in_output].map(|spot| spot.line + spot.lines_on);
        let in_the_answer = match its_line == line {
            true => Message::default(),
            false => say!(
                " (line {its_line} of the answer)",
                "(정답은 {its_line}번째 줄)"
            ),
        };
        Ok(say!(
            "first difference on line {line}{in_the_answer}: expected {expected}, got {got}",
            "{line}번째 줄{in_the_answer:#}부터 다릅니다: 정답 {expected:#}, 출력 {got:#}",
        ))
    }
}

impl Spot {
    fn quote(self, text: impl Read) -> io::Result<Message> {
        if self.lines_on == 0 {
            return quote_around(text, self.offset);
        }
        let mut text = BufReader::new(text);
        for _ in 1..self.line + self.lines_on {
            text.skip_until(b'\n')?;
        }
        quote_around(text, 0)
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
