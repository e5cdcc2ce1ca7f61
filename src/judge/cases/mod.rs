//! Test cases: from a folder, or the 14 of 9663 that are built in.

mod folder;
mod layout;
#[cfg(test)]
mod tests;
mod walk;

use std::fs::File;
use std::io::Read;
use std::path::PathBuf;

use anyhow::{Context, Result};

use super::excerpt::Excerpt;
use super::text::clean;
use crate::escape::shown;
pub use folder::load;

pub struct Case {
    pub name: String,
    pub input: Text,
    pub answer: Text,
}

pub enum Text {
    BuiltIn(&'static str),
    File(PathBuf),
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
}

/// The cases of 9663, for N from 1 to 14 in that order.
pub fn built_in() -> Vec<Case> {
    macro_rules! cases {
        ($($name:literal)*) => {
            vec![$(Case {
                name: $name.to_owned(),
                input: Text::BuiltIn(include_str!(concat!("../../../testcases/", $name, ".in"))),
                answer: Text::BuiltIn(include_str!(concat!("../../../testcases/", $name, ".out"))),
            }),*]
        };
    }
    cases!("01" "02" "03" "04" "05" "06" "07" "08" "09" "10" "11" "12" "13" "14")
}

/// Leaves out the cases whose input is one number above `max_n`. Returns how many those were.
pub fn leave_out_above(max_n: u64, cases: &mut Vec<Case>) -> Result<usize> {
    let before = cases.len();
    for case in std::mem::take(cases) {
        if Excerpt::start(case.input.open()?)?.number() <= Some(max_n.into()) {
            cases.push(case);
        }
    }
    Ok(before - cases.len())
}
