//! Makes users' text safe to print, so that nothing in it can move the cursor or hide.

use std::ffi::OsStr;
use std::fmt::Write;
use std::path::MAIN_SEPARATOR;

/// How many characters [`quoted`] shows.
const QUOTED_CHARS: usize = 40;
const CODE_CHARS: usize = 100;

/// Returns `bytes` on one line, with control characters, invisible ones and invalid bytes spelled
/// out.
pub fn visible(bytes: impl AsRef<[u8]>) -> String {
    let mut shown = String::new();
    for chunk in bytes.as_ref().utf8_chunks() {
        for c in chunk.valid().chars() {
            match c {
                '\\' | '\'' | '"' => shown.push(c),
                // The Hangul fillers count as letters, but draw nothing.
                '\u{115f}' | '\u{1160}' | '\u{3164}' | '\u{ffa0}' => {
                    shown.extend(c.escape_unicode())
                }
                _ => shown.extend(c.escape_debug()),
            }
        }
        for byte in chunk.invalid() {
            let _ = write!(shown, "\\x{byte:02x}");
        }
    }
    shown
}

/// Returns a path, made [`visible`].
pub fn shown(path: impl AsRef<OsStr>) -> String {
    visible(path.as_ref().as_encoded_bytes())
}

/// Returns a path as one word of a command for the user to type. It is quoted if a shell would misread it.
pub fn as_a_word(path: impl AsRef<OsStr>) -> String {
    let path = shown(path);
    let is_plain = |c: char| c.is_alphanumeric() || "-_./".contains(c) || c == MAIN_SEPARATOR;
    if path.chars().all(is_plain) {
        return path;
    }
    // Only a NUL cannot be quoted, and `shown` has spelled that out.
    shlex::try_quote(&path).unwrap_or_default().into_owned()
}

/// Returns the start of `bytes`, made [`visible`] and put in quotes.
pub fn quoted(bytes: impl AsRef<[u8]>) -> String {
    format!("\"{}\"", cut(visible(bytes), QUOTED_CHARS))
}

/// Returns a line of a program, made [`visible`] and without its indent.
pub fn bare_code(line: &str) -> String {
    cut(visible(line.trim().replace('\t', " ")), CODE_CHARS)
}

/// Returns a line of a program as [`bare_code`] does, but in backticks.
pub fn code(line: &str) -> String {
    let text = bare_code(line);
    match text.contains('`') {
        true => format!("`` {text} ``"),
        false => format!("`{text}`"),
    }
}

/// Returns `text` with an ellipsis in place of all but its first `chars` characters.
pub fn cut(mut text: String, chars: usize) -> String {
    if let Some((end, _)) = text.char_indices().nth(chars) {
        text.replace_range(end.., "…");
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_cannot_be_seen_is_spelled_out() {
        assert_eq!(visible("\x1b[2J\t\r\n"), r"\u{1b}[2J\t\r\n");
        assert_eq!(visible("\u{feff}9\u{202e}2"), r"\u{feff}9\u{202e}2");
        assert_eq!(visible("\u{a0}\u{3164}"), r"\u{a0}\u{3164}");
        assert_eq!(visible(b"9\xff"), r"9\xff");
    }

    #[test]
    fn ordinary_text_is_left_alone() {
        let text = r#"퀸 C:\cases "1" it's"#;
        assert_eq!(visible(text), text);
    }

    #[test]
    fn a_path_in_a_command_is_quoted_only_where_a_shell_needs_it() {
        let plain = format!("반례{MAIN_SEPARATOR}a-1.in");
        assert_eq!(as_a_word(&plain), plain);
        assert_eq!(as_a_word("my file;$x.in"), "'my file;$x.in'");
    }

    #[test]
    fn long_text_is_cut_between_characters() {
        assert_eq!(quoted("퀸".repeat(40)), format!("\"{}\"", "퀸".repeat(40)));
        assert_eq!(quoted("퀸".repeat(41)), format!("\"{}…\"", "퀸".repeat(40)));
    }
}
