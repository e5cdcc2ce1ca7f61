//! Test cases: from a folder, or the 14 of 9663 that are built in.

mod folder;
mod name;
mod pairing;
#[cfg(test)]
mod tests;
mod walk;

use std::fmt;
use std::fs::File;
use std::io::Read;
use std::path::PathBuf;

use anyhow::{Context, Result};

use crate::escape::shown;
use crate::message::say;
use crate::run::excerpt::Excerpt;
use crate::text::clean;
pub use folder::{load, Answers};
pub use walk::is_an_archive;

pub struct Case {
    pub name: String,
    /// The input, if it is just one number.
    pub n: Option<u64>,
    pub input: Text,
    pub answer: Text,
}

pub enum Text {
    BuiltIn(&'static str),
    File(PathBuf),
}

/// A file that may be meant as part of a case, but is in none.
pub struct Stray {
    pub path: PathBuf,
    pub flaw: Flaw,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Flaw {
    /// A broken link, a pipe or a device.
    NotAFile,
    /// Another file fits its case just as well.
    Rival,
    NoAnswer,
    NoInput,
}

impl Case {
    fn new(name: String, input: Text, answer: Text) -> Result<Self> {
        let n = input.number()?.filter(|&n| n >= 0);
        let n = n.map(|n| u64::try_from(n).unwrap_or(u64::MAX));
        Ok(Self {
            name,
            n,
            input,
            answer,
        })
    }
}

impl Text {
    /// Reads the text as a clean one, however it was saved.
    pub fn open(&self) -> Result<Box<dyn Read>> {
        Ok(match self {
            Self::BuiltIn(text) => Box::new(clean(text.as_bytes())),
            Self::File(path) => Box::new(clean(
                File::open(path).with_context(|| format!("cannot read {}", shown(path)))?,
            )),
        })
    }

    /// In bytes, as it is saved.
    pub fn size(&self) -> u64 {
        match self {
            Self::BuiltIn(text) => text.len() as u64,
            Self::File(path) => path.metadata().map_or(0, |file| file.len()),
        }
    }

    /// The text, if it is one whole number.
    pub fn number(&self) -> Result<Option<i128>> {
        Ok(Excerpt::start(self.open()?)?.number())
    }
}

impl fmt::Display for Stray {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let flaw = match self.flaw {
            Flaw::NotAFile => say!(
                "is a broken link, or not a regular file",
                "끊어진 링크이거나 일반 파일이 아닙니다"
            ),
            Flaw::Rival => say!(
                "fits a case that another file fits as well; keep one",
                "같은 테스트에 맞는 파일이 또 있습니다. 하나만 남기세요"
            ),
            Flaw::NoAnswer => say!(
                "has no answer file; add one, or move it away",
                "정답 파일이 없습니다. 추가하거나 다른 곳으로 옮기세요"
            ),
            Flaw::NoInput => say!(
                "has no input file; add one, or move it away",
                "입력 파일이 없습니다. 추가하거나 다른 곳으로 옮기세요"
            ),
        };
        let path = shown(&self.path);
        say!("{path} {flaw}", "{path}: {flaw:#}").fmt(out)
    }
}

/// The cases of 9663, for N from 1 to 14 in that order.
pub fn built_in() -> Result<Vec<Case>> {
    macro_rules! cases {
        ($($name:literal)*) => {
            vec![$(Case::new(
                $name.to_owned(),
                Text::BuiltIn(include_str!(concat!("../../../testcases/", $name, ".in"))),
                Text::BuiltIn(include_str!(concat!("../../../testcases/", $name, ".out"))),
            )?),*]
        };
    }
    Ok(cases!("01" "02" "03" "04" "05" "06" "07" "08" "09" "10" "11" "12" "13" "14"))
}
