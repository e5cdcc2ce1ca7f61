//! Finds where comments and literals end, in the languages that are like C and in Python.

/// What opens a comment or a literal, and what closes it. The first that fits counts.
pub type Marks = &'static [(&'static str, &'static str)];

pub const LIKE_C: Marks = &[
    ("//", "\n"),
    ("/*", "*/"),
    ("\"\"\"", "\"\"\""),
    ("\"", "\""),
    ("'", "'"),
    ("`", "`"),
];
pub const PYTHON: Marks = &[
    ("#", "\n"),
    ("\"\"\"", "\"\"\""),
    ("'''", "'''"),
    ("\"", "\""),
    ("'", "'"),
];

pub struct Stretch {
    pub len: usize,
    pub is_a_comment: bool,
}

/// Returns the comment or the literal that `text` starts with.
pub fn stretch(text: &str, marks: Marks) -> Option<Stretch> {
    let (open, close) = marks.iter().find(|(open, _)| text.starts_with(open))?;
    let (bytes, mut at, is_a_comment) = (text.as_bytes(), open.len(), open != close);
    while at < bytes.len() && !bytes[at..].starts_with(close.as_bytes()) {
        at += 1 + usize::from(!is_a_comment && bytes[at] == b'\\');
    }
    Some(Stretch {
        len: text.len().min(at + close.len()),
        is_a_comment,
    })
}

/// Returns the first place where `wanted` stands outside any comment.
pub fn find_in_code(text: &str, wanted: char, marks: Marks) -> Option<usize> {
    let mut at = 0;
    while let Some(next) = text[at..].chars().next() {
        let Stretch { len, is_a_comment } = stretch(&text[at..], marks).unwrap_or(Stretch {
            len: next.len_utf8(),
            is_a_comment: false,
        });
        if let Some(offset) = text[at..at + len].find(wanted).filter(|_| !is_a_comment) {
            return Some(at + offset);
        }
        at += len;
    }
    None
}
