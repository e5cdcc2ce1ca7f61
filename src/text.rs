//! Reads a text the same way however it was saved: with any line ends, and with or without a
//! byte-order mark.

use std::borrow::Cow;
use std::io::{self, Read};

use encoding_rs::UTF_8;
use encoding_rs_io::DecodeReaderBytesBuilder;

/// Returns a reader of `saved` with clean [`LineEnds`] and no byte-order mark, in which UTF-16 is
/// turned into UTF-8. Any other bytes pass through.
pub fn clean(saved: impl Read) -> impl Read {
    let mut decoder = DecodeReaderBytesBuilder::new();
    LineEnds::new(decoder.utf8_passthru(true).strip_bom(true).build(saved))
}

/// Turns `saved` into text, as UTF-8 unless its byte-order mark says UTF-16, and says whether any
/// bytes were invalid. It is for input that someone may be typing, since [`clean`] waits for three
/// bytes before it gives any.
pub fn decode(saved: &[u8]) -> (Cow<'_, str>, bool) {
    let (text, _, invalid) = UTF_8.decode(saved);
    (text, invalid)
}

/// A reader on which every line, the last one too, ends in one `\n`.
pub struct LineEnds<R> {
    inner: R,
    /// The byte last read from `inner`.
    previous: u8,
}

impl<R: Read> LineEnds<R> {
    pub fn new(inner: R) -> Self {
        Self {
            inner,
            previous: b'\n',
        }
    }
}

impl<R: Read> Read for LineEnds<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut len = 0;
        while len == 0 && !buffer.is_empty() {
            let mut read = self.inner.read(buffer)?;
            if read == 0 {
                if matches!(self.previous, b'\n' | b'\r') {
                    break;
                }
                (buffer[0], read) = (b'\n', 1);
            }
            for index in 0..read {
                let byte = buffer[index];
                if (self.previous, byte) != (b'\r', b'\n') {
                    buffer[len] = if byte == b'\r' { b'\n' } else { byte };
                    len += 1;
                }
                self.previous = byte;
            }
        }
        Ok(len)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{seeded, Saved, Trickle};

    fn cleaned(bytes: &[u8], chunk: usize) -> Vec<u8> {
        let mut text = Vec::new();
        clean(Trickle(bytes, chunk)).read_to_end(&mut text).unwrap();
        text
    }

    #[test]
    fn bytes_of_another_encoding_pass_through() {
        assert_eq!(cleaned(b"\xb0\xa1\r\n\0", 9), b"\xb0\xa1\n\0\n");
        assert_eq!(cleaned(b"", 9), b"");
    }

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn text_is_the_same_however_it_is_saved(
            text in "[a9 \n퀸😀]{0,12}[a9퀸]",
            last_newline in "\n?",
            saved in Saved::any(),
            chunk in 1..20usize,
        ) {
            let bytes = saved.bytes(&format!("{text}{last_newline}"));
            prop_assert_eq!(cleaned(&bytes, chunk), format!("{text}\n").into_bytes());
        }
    }
}
