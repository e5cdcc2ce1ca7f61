//! Lines that fit the terminal.

use anstream::adapter::strip_str;
use unicode_width::UnicodeWidthStr;

/// How many cells `text` takes. Hangul takes two a syllable, and a colour none.
pub fn cells(text: &str) -> usize {
    strip_str(text).map(str::width).sum()
}

/// `text`, and then spaces up to `width` cells.
pub fn padded(text: &str, width: usize) -> String {
    text.to_owned() + &" ".repeat(width.saturating_sub(cells(text)))
}

/// `line` broken between words, but never inside backticks: a command must stay fit to copy.
pub fn wrap(line: &str, width: usize) -> String {
    if cells(line) <= width {
        return line.to_owned();
    }
    let (head, rest) = line.split_at(head_len(line, width));
    let mut in_backticks = false;
    let words = rest.split(|c| {
        in_backticks ^= c == '`';
        c == ' ' && !in_backticks
    });
    let (mut text, indent) = (head.to_owned(), cells(head));
    let mut column = indent;
    for (index, word) in words.enumerate() {
        if index > 0 && column + 1 + cells(word) > width {
            text = format!("{}\n{:indent$}", text.trim_end(), "");
            column = indent;
        } else if index > 0 && column > indent {
            text.push(' ');
            column += 1;
        }
        text += word;
        column += cells(word);
    }
    text
}

/// What the further lines are indented by: the margin, a bullet, or the first columns of a table.
fn head_len(line: &str, width: usize) -> usize {
    let starts_a_column = |&(at, c): &(usize, char)| c != ' ' && line[..at].ends_with("  ");
    let mut columns = line
        .char_indices()
        .filter(starts_a_column)
        .map(|(at, _)| at);
    let start = columns
        .rfind(|&at| cells(&line[..at]) <= width / 2)
        .unwrap_or(0);
    start + 2 * usize::from(line[start..].starts_with("- ") || line[start..].starts_with("+ "))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_break_between_words_and_keep_their_indent() {
        for (line, wrapped) in [
            ("one two three four five", "one two three\nfour five"),
            ("  - one two three four", "  - one two\n    three four"),
            ("-n  one two three four", "-n  one two\n    three four"),
            ("가나다 라마바 사아자", "가나다 라마바\n사아자"),
            (
                "run `nqueen trace 4 --first` now",
                "run\n`nqueen trace 4 --first`\nnow",
            ),
            ("\x1b[1mone two three\x1b[0m", "\x1b[1mone two three\x1b[0m"),
        ] {
            assert_eq!(wrap(line, 14), wrapped);
        }
    }
}
