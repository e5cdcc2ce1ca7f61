//! From a source that the judge rejects for its form to a copy that it takes.

mod java;

use std::fmt;

use super::language::JAVA;
use super::source::Source;
use crate::escape::code;

pub struct Mending {
    pub copy: Source,
    pub changes: Vec<Change>,
}

pub struct Change {
    /// From 1.
    pub line: usize,
    pub from: String,
    /// Empty if the line goes.
    pub to: String,
}

impl fmt::Display for Change {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (line, [from, to]) = (self.line, [&self.from, &self.to].map(|text| code(text)));
        match self.to.is_empty() {
            true => write!(out, "line {line}: delete {from}"),
            false => write!(out, "line {line}: change {from} to {to}"),
        }
    }
}

/// `None` if there is nothing to change.
pub fn mend(source: &Source) -> Option<Mending> {
    let text = std::str::from_utf8(&source.text).ok()?;
    let mended = java::mend(text).filter(|_| source.language.name == JAVA.name)?;
    let lines = (1..).zip(text.lines().zip(mended.lines()));
    let changed = lines.filter(|(_, (from, to))| from != to);
    let changes = Vec::from_iter(changed.map(|(line, (from, to))| Change {
        line,
        from: from.trim().to_owned(),
        to: to.trim().to_owned(),
    }));
    let copy = Source::new(source.language, mended.into_bytes());
    Some(Mending { copy, changes })
}
