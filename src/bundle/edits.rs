//! What must change in one Rust file before it can go into a bundle.

use std::ops::Range;
use std::path::PathBuf;

use super::tokens::Token;

/// Where the stand-in lies in a bundle. Under a name of its own, it clashes with no import.
pub const STAND_IN: &str = "crate::proconio_std";

pub struct Edit {
    pub span: Range<usize>,
    pub with: Replacement,
}

pub enum Replacement {
    /// Text that refers to the stand-in, or nothing.
    Text(String),
    /// The stand-in itself, where `#[macro_use]` wants it.
    StandIn,
    /// The body of `mod name;`.
    Module(Module),
}

pub struct Module {
    pub name: String,
    /// That of `#[path]`.
    pub path: Option<PathBuf>,
    /// The folders that the `mod … { }` blocks around it stand for.
    pub inside: PathBuf,
}

/// A file's tokens, with an empty one wherever there is none.
pub struct Code<'a>(pub &'a [Token]);

impl Code<'_> {
    /// Each `mod x;`.
    pub fn modules(&self) -> Vec<Edit> {
        let (mut edits, mut blocks, mut path) = (Vec::new(), Vec::<(usize, PathBuf)>::new(), None);
        for at in 0..self.0.len() {
            blocks.retain(|(end, _)| *end > at);
            if self.reads(at, &["#", "[", "path", "="]) {
                path = Some(PathBuf::from(
                    self.text(at + 4)
                        .trim_start_matches('r')
                        .trim_matches(['#', '"']),
                ));
            } else if self.text(at) == "mod" {
                let (name, path) = (
                    self.text(at + 1).trim_start_matches("r#").to_owned(),
                    path.take(),
                );
                let inside = blocks.iter().map(|(_, folder)| folder).collect();
                match self.text(at + 2) {
                    "{" => blocks.push((self.0[at + 2].last, path.unwrap_or(name.into()))),
                    ";" => edits.push(self.edit(
                        at + 2,
                        at + 2,
                        Replacement::Module(Module { name, path, inside }),
                    )),
                    _ => {}
                }
            }
        }
        edits
    }

    /// Whether it has a `proconio` of its own, as another bundler's output has.
    pub fn defines_proconio(&self) -> bool {
        self.has(&["mod", "proconio"])
    }

    /// Each path that starts in proconio, and each `#[fastout]`.
    pub fn proconio(&self) -> Vec<Edit> {
        let text = |text: &str| Replacement::Text(text.to_owned());
        let (mut edits, mut at) = (Vec::new(), 0);
        while at < self.0.len() {
            let before = |back| at.checked_sub(back).map_or("", |at| self.text(at));
            if let Some(changes) = self.fastout(at) {
                edits.extend(changes);
                at = self.0[at + 1].last;
            } else if !matches!(self.text(at), "proconio" | "proconio_derive") {
            } else if [before(2), before(1)] == ["extern", "crate"] {
                edits.push(
                    match before(4) == "macro_use" && self.text(at) == "proconio" {
                        true => self.edit(at - 2, at + 1, Replacement::StandIn),
                        false => self.edit(at - 2, at, text(&format!("use {STAND_IN}"))),
                    },
                );
            } else if before(1) == "::" {
                let goes_on = before(2) != "use" && before(2).starts_with(char::is_alphabetic);
                edits.extend((!goes_on).then(|| self.edit(at - 1, at, text(STAND_IN))));
            } else if before(1) == "use" || self.text(at + 1) == "::" {
                edits.push(self.edit(at, at, text(STAND_IN)));
            }
            at += 1;
        }
        edits
    }

    /// If that attribute starts `at`, it goes, and the function's body starts with its effect.
    fn fastout(&self, at: usize) -> Option<[Edit; 2]> {
        let end = self.reads(at, &["#", "["]).then(|| self.0[at + 1].last)?;
        let name = self.text(end - 1);
        let is_alone = end == at + 3;
        (name == "fastout" || (is_alone && self.has(&["fastout", "as", name]))).then_some(())?;

        let mut body = end + 1;
        while self.0.get(body)?.text != "{" {
            body = self.0[body].last + 1;
        }
        let mut start = self.0[body].span.end;
        while self.reads(body + 1, &["#", "!", "["]) {
            body = self.0[body + 3].last;
            start = self.0[body + 1].span.start;
        }
        // Calling it by the user's name keeps their import in use.
        let is_imported = is_alone
            && (name != "fastout" || [";", ",", "}"].iter().any(|next| self.has(&[name, next])));
        let guard = if is_imported {
            name.to_owned()
        } else {
            format!("{STAND_IN}::fastout")
        };
        let effect = format!(
            " let _fastout = {guard}(); \
             #[allow(unused_imports)] use {STAND_IN}::buffered::{{print, println}};"
        );
        Some([
            self.edit(at, end, Replacement::Text(String::new())),
            Edit {
                span: start..start,
                with: Replacement::Text(effect),
            },
        ])
    }

    fn has(&self, words: &[&str]) -> bool {
        (0..self.0.len()).any(|at| self.reads(at, words))
    }

    fn text(&self, at: usize) -> &str {
        self.0.get(at).map_or("", |token| &token.text)
    }

    fn reads(&self, at: usize, words: &[&str]) -> bool {
        (at..).zip(words).all(|(at, word)| self.text(at) == *word)
    }

    fn edit(&self, first: usize, last: usize, with: Replacement) -> Edit {
        Edit {
            span: self.0[first].span.start..self.0[last].span.end,
            with,
        }
    }
}
