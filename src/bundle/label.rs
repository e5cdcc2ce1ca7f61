//! The line at the foot of a bundle, which says whose code it is and which language to choose.

use std::fmt;
use std::path::Path;

use super::code::read_source;
use crate::escape::visible;

/// An edition of Rust that the judge has, as rustc's flag.
#[derive(Clone, Copy, PartialEq)]
pub struct Edition(pub &'static str);

impl Edition {
    pub const USUAL: Self = Self("--edition=2021");
    /// The others that a loose file may be meant for, the likelier first.
    pub const OTHERS: [Self; 2] = [Self::NEWEST, Self("--edition=2018")];
    pub const NEWEST: Self = Self("--edition=2024");
    pub const OLDEST: Self = Self("--edition=2015");

    pub fn of(year: &str) -> Option<Self> {
        let mut all = [Self::USUAL, Self::OLDEST].into_iter().chain(Self::OTHERS);
        all.find(|edition| edition.year() == year)
    }

    pub fn year(self) -> &'static str {
        self.0.trim_start_matches("--edition=")
    }
}

impl fmt::Display for Edition {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "Rust {}", self.year())
    }
}

pub struct Label {
    /// The name of the code that is bundled, as in `main.rs` or `the kit's simd solver`. It is safe
    /// to show.
    pub whose: String,
    pub edition: Edition,
}

impl Label {
    /// Reads the label in a bundle's `text`, even if the bundle was edited since.
    pub fn of(text: &str) -> Option<Self> {
        text.lines().rev().find_map(|line| {
            let (whose, year) = line
                .strip_prefix("// A bundle of ")?
                .rsplit_once(". Submit it as Rust ")?;
            Some(Self {
                whose: visible(whose),
                edition: Edition::of(year.trim_end().strip_suffix('.')?)?,
            })
        })
    }

    pub fn of_file(path: &Path) -> Option<Self> {
        Self::of(&String::from_utf8_lossy(&read_source(path).ok()?))
    }

    /// Says whose code an unedited bundle holds. A bundle without a label names a solver in its
    /// first line.
    pub fn whose(text: &str) -> String {
        let solver = text
            .strip_prefix("// BOJ 9663, N-Queen: the `")
            .and_then(|rest| rest.split_once('`'));
        match (Self::of(text), solver) {
            (Some(label), _) => label.whose,
            (None, Some((name, _))) => Self::of_solver(name).whose,
            (None, None) => "your own code".to_owned(),
        }
    }

    pub fn of_solver(name: &str) -> Self {
        Self {
            whose: format!("the kit's {} solver", visible(name)),
            edition: Edition::USUAL,
        }
    }
}

impl fmt::Display for Label {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(
            out,
            "// A bundle of {}. Submit it as {}.",
            self.whose, self.edition
        )
    }
}
