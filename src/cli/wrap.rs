//! Breaks and pads lines so that they fit the terminal.

/// How many cells a text takes. Hangul takes two a syllable, and a colour none.
pub use textwrap::core::display_width as cells;
use textwrap::core::Word;
use textwrap::{Options, WordSeparator, WordSplitter};

/// Returns `text`, and then spaces up to `width` cells.
pub fn padded(text: &str, width: usize) -> String {
    text.to_owned() + &" ".repeat(width.saturating_sub(cells(text)))
}

/// Breaks `line` between words, but never inside a piece of code, which must stay fit to copy.
pub fn wrap(line: &str, width: usize) -> String {
    if cells(line) <= width {
        return line.to_owned();
    }
    let (head, rest) = line.split_at(head_len(line, width));
    let indent = " ".repeat(cells(head));
    let options = Options::new(width)
        .initial_indent(head)
        .subsequent_indent(&indent)
        .word_separator(WordSeparator::Custom(|text| {
            Box::new(words(text).into_iter().map(Word::from))
        }))
        .word_splitter(WordSplitter::NoHyphenation)
        .break_words(false);
    textwrap::fill(rest, options)
}

/// Splits `text` into words. What is in backticks or in quotes is one word, and so is a formula
/// such as `2N - 1`.
fn words(text: &str) -> Vec<&str> {
    const OPERATORS: [&str; 7] = ["+", "-", "*", "/", "=", "+=", "=="];
    let (mut words, mut start, mut at) = (Vec::new(), 0, 0);
    while let Some(next) = text[at..].chars().next() {
        let (before, rest) = text.split_at(at);
        if let Some(len) = quotation_len(rest) {
            at += len;
            continue;
        }
        at += next.len_utf8();
        let beside = [before.rsplit(' ').next(), text[at..].split(' ').next()];
        if next == ' ' && !beside.iter().flatten().any(|word| OPERATORS.contains(word)) {
            words.push(&text[start..at]);
            start = at;
        }
    }
    words.push(&text[start..]);
    words
}

/// Returns the length of the quotation that `text` starts with. Code that holds a backtick is set
/// between pairs of them.
fn quotation_len(text: &str) -> Option<usize> {
    let mark = ["``", "`", "\""]
        .into_iter()
        .find(|mark| text.starts_with(mark))?;
    Some(text[mark.len()..].find(mark)? + 2 * mark.len())
}

/// Returns the length of what the further lines are indented by: the margin, a bullet, or the first
/// columns of a table.
fn head_len(line: &str, width: usize) -> usize {
    let starts_a_column = |&(at, c): &(usize, char)| c != ' ' && line[..at].ends_with("  ");
    let before_any_code = line.split_inclusive(['`', '"']).next().unwrap_or_default();
    let mut columns = before_any_code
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
            ("`a  = b + c d e f` g", "`a  = b + c d e f`\ng"),
            ("at `` f(`a b c d`) `` or", "at\n`` f(`a b c d`) ``\nor"),
            ("one two use 2N - 1 now", "one two use\n2N - 1 now"),
            ("we got \"1 2 3 4 5\"", "we got\n\"1 2 3 4 5\""),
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
