//! Test cases: from a folder, or the 14 of 9663 that are built in.

mod folder;
mod name;
mod pairing;
mod save;
mod single;
#[cfg(test)]
mod tests;
mod walk;

use std::fs::File;
use std::io::{Cursor, Read};
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, Result};

use crate::escape::shown;
use crate::run::excerpt::Excerpt;
use crate::run::Printed;
use crate::text::clean;
pub use folder::{load, sort, Loaded};
pub use pairing::{is_a_note_or_code, is_plainly_an_input};
pub use save::{kept, save};
pub use single::load_one;
pub use walk::{files_in, is_a_copy, is_an_archive};

/// A report shows about this many lines of an input, an answer or an output.
pub const LINES_SHOWN: usize = 10;
/// An input of at least this many bytes counts as a test of speed.
pub const LARGE_INPUT: u64 = 50_000;

#[derive(Clone)]
pub struct Case {
    pub name: String,
    /// The input, if it is just one number.
    pub n: Option<u64>,
    pub input: Text,
    /// The expected output, unless the case has none.
    pub answer: Option<Text>,
    pub origin: Origin,
}

/// Says where the input of a case is from.
#[derive(Clone, PartialEq)]
pub enum Origin {
    /// It is one of the problem's fixed cases.
    Fixed,
    /// `--save` has kept it on an earlier run.
    Kept,
    /// The generator in the file of this name has printed it.
    Generator { name: String, seed: usize },
    /// It is a large input, which was made from the problem's validator.
    Validator { seed: usize },
}

#[derive(Clone)]
pub enum Text {
    BuiltIn(&'static str),
    File(PathBuf),
    /// What a generator or a reference has printed.
    Printed(Printed),
    /// Bytes that are given just as they are, with no last newline added.
    Exact(Arc<[u8]>),
}

/// Why a file that may be meant as a part of a case is in none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Flaw {
    /// Another file fits its case just as well.
    Rival,
    NoAnswer,
    NoInput,
}

impl Case {
    pub fn new(name: String, input: Text, answer: Option<Text>) -> Result<Self> {
        let n = input.number()?.filter(|&n| n >= 0);
        let n = n.map(|n| u64::try_from(n).unwrap_or(u64::MAX));
        Ok(Self {
            name,
            n,
            input,
            answer,
            origin: Origin::Fixed,
        })
    }

    /// Reads the answer, which is empty if the case has none.
    pub fn open_answer(&self) -> Result<Box<dyn Read>> {
        self.answer.as_ref().unwrap_or(&Text::BuiltIn("")).open()
    }

    /// Returns the size of the answer in bytes, which is 0 if the case has none.
    pub fn answer_size(&self) -> u64 {
        self.answer.as_ref().map_or(0, Text::size)
    }

    /// Returns the same case, with what a reference has `printed` as its answer.
    pub fn answered_by(&self, printed: Printed) -> Self {
        Self {
            answer: Some(Text::Printed(printed)),
            ..self.clone()
        }
    }

    /// Returns the same case, with no answer.
    pub fn unanswered(&self) -> Self {
        Self {
            answer: None,
            ..self.clone()
        }
    }

    /// Returns whether its answer is what a reference has printed, and not a file's.
    pub fn is_answered_by_a_reference(&self) -> bool {
        matches!(self.answer, Some(Text::Printed(_)))
    }

    /// Returns whether its input is long enough to test a program's speed.
    pub fn is_large(&self) -> bool {
        self.input.size() >= LARGE_INPUT
    }

    /// Returns whether a report has room for all of its input.
    pub fn is_short(&self) -> bool {
        let start = || anyhow::Ok(Excerpt::start(self.input.open()?)?);
        start().is_ok_and(|start| start.fits_in(LINES_SHOWN))
    }

    /// Returns what orders cases from small to large: the input's number if it is just one, and else its length.
    pub fn magnitude(&self) -> (u64, u64) {
        self.n.map_or_else(|| (self.input.size(), 0), |n| (0, n))
    }
}

impl Text {
    /// Reads the text as a clean one, however it was saved.
    pub fn open(&self) -> Result<Box<dyn Read>> {
        Ok(match self {
            Self::BuiltIn(text) => Box::new(clean(text.as_bytes())),
            Self::Printed(printed) => Box::new(clean(printed.open()?)),
            Self::Exact(bytes) => Box::new(Cursor::new(bytes.clone())),
            Self::File(path) => Box::new(clean(
                File::open(path).with_context(|| format!("cannot read {}", shown(path)))?,
            )),
        })
    }

    /// Returns all the bytes of the clean text.
    pub fn bytes(&self) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.open()?.read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    /// Returns its size in bytes, as it is saved.
    pub fn size(&self) -> u64 {
        match self {
            Self::BuiltIn(text) => text.len() as u64,
            Self::Printed(printed) => printed.size(),
            Self::Exact(bytes) => bytes.len() as u64,
            Self::File(path) => path.metadata().map_or(0, |file| file.len()),
        }
    }

    /// Returns the text, if it is one whole number.
    pub fn number(&self) -> Result<Option<i128>> {
        Ok(Excerpt::start(self.open()?)?.number())
    }
}

/// Returns the cases of 9663, for N from 1 to 14 in that order.
pub fn built_in() -> Result<Vec<Case>> {
    macro_rules! cases {
        ($($name:literal)*) => {
            vec![$(Case::new(
                $name.to_owned(),
                Text::BuiltIn(include_str!(concat!("../../../testcases/", $name, ".in"))),
                Some(Text::BuiltIn(include_str!(concat!("../../../testcases/", $name, ".out")))),
            )?),*]
        };
    }
    Ok(cases!("01" "02" "03" "04" "05" "06" "07" "08" "09" "10" "11" "12" "13" "14"))
}
