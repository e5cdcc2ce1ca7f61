//! Reads N from the bytes on stdin.

#[cfg(test)]
mod tests;

use std::io::{BufRead, BufReader, ErrorKind, Read};

use anyhow::{anyhow, bail, ensure, Context, Result};
use proconio::source::{once::OnceSource, Source};

use crate::escape::quoted;
use crate::size::{Size, JUDGED_MAX};
use crate::text::decode;

/// The most input that is read, in bytes.
const LIMIT: usize = 64 * 1024;
/// Spaces that Unicode does not class as white space, and a second byte-order mark.
const ZERO_WIDTH: [char; 4] = ['\u{180e}', '\u{200b}', '\u{2060}', '\u{feff}'];

/// Reads N as 9663 gives it. Returns once N's line is complete, without waiting for the end.
pub fn read_size(input: impl Read) -> Result<Size> {
    // Unlike a buffer of zeros, this one's pages cost nothing until they are used.
    let (mut input, mut bytes) = (BufReader::with_capacity(LIMIT + 1, input), Vec::new());
    loop {
        let new = match input.fill_buf() {
            Err(error) if error.kind() == ErrorKind::Interrupted => continue,
            result => result.context("cannot read standard input")?,
        };
        let read = new.len();
        bytes.extend_from_slice(new);
        input.consume(read);
        ensure!(
            bytes.len() <= LIMIT,
            "the input is over 64 KiB; {}",
            wanted()
        );

        let (text, invalid) = decode(&bytes);
        let text = text.replace(ZERO_WIDTH, " ");
        let half_a_character = invalid && text.ends_with(char::REPLACEMENT_CHARACTER);
        let line_complete = text.trim_start().contains(['\n', '\r']);
        if read == 0 || (line_complete && !half_a_character) {
            ensure!(
                !invalid,
                "the input {} is not UTF-8 or UTF-16 text; {}",
                quoted(&bytes),
                wanted()
            );
            return parse(&text);
        }
    }
}

/// Reads N from `text`. proconio panics on bad bytes and bad tokens, so it gets checked text and
/// only splits it.
fn parse(text: &str) -> Result<Size> {
    let mut source = OnceSource::from(text);
    let Some(token) = source.next_token() else {
        bail!("the input is empty; {}", wanted());
    };
    let size =
        Size::parse(token, JUDGED_MAX).map_err(|message| anyhow!(message + &pointer(token)))?;
    if let Some(extra) = source.next_token() {
        let (n, extra) = (size.get(), quoted(extra));
        bail!("the input goes on after {n} with {extra}; {}", wanted());
    }
    Ok(size)
}

/// Returns words on where to take a number that is too large for 9663.
fn pointer(token: &str) -> String {
    match token.parse::<usize>() {
        Ok(n) if n > Size::MAX => format!("; `nqueen count N` goes up to {}", Size::MAX),
        Ok(n) if n > JUDGED_MAX => format!("; for a larger board run `nqueen count {n}`"),
        _ => String::new(),
    }
}

fn wanted() -> String {
    format!("give just N, a whole number from 1 to {JUDGED_MAX}, as in `echo 8 | nqueen`")
}
