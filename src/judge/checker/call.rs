//! Makes one call of a checker: `PROGRAM input`, and then the output and the answer in some order.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::reply::Reply;
use crate::escape::visible;
use crate::problem::cases::Case;
use crate::program::Program;
use crate::run::excerpt::Excerpt;
use crate::run::scratch::{unwritable, Folder};
use crate::run::Runner;

/// The order in which a checker takes its last two files.
#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Order {
    /// `input output answer`, as testlib and oj have it
    OutputFirst,
    /// `input answer output`, as Baekjoon's own checkers have it
    AnswerFirst,
}

/// A case, saved as clean text in the files that a checker is given.
pub struct Files {
    folder: Folder,
    input: PathBuf,
    /// The file is empty if the case has no answer.
    pub answer: PathBuf,
    /// Whether the answer holds more than whitespace.
    pub has_an_answer: bool,
    /// The name of the case, safe to show.
    pub name: String,
}

impl Files {
    pub fn of(runner: &mut Runner, case: &Case) -> Result<Self> {
        let folder = runner.folder()?;
        let answer = Excerpt::start(case.open_answer()?)?;
        Ok(Self {
            input: save(&folder, "input", &mut case.input.open()?)?,
            answer: save(&folder, "answer", &mut case.open_answer()?)?,
            has_an_answer: !answer.text().trim().is_empty(),
            name: visible(&case.name),
            folder,
        })
    }

    /// Saves one more file beside those of the case.
    pub fn save(&self, name: &str, mut text: impl Read) -> Result<PathBuf> {
        save(&self.folder, name, &mut text)
    }

    /// Asks `checker` about the file `output`.
    pub fn call(
        &self,
        runner: &mut Runner,
        checker: &Program,
        output: &Path,
        order: Order,
    ) -> Result<Reply> {
        let files = match order {
            Order::OutputFirst => [&self.input, output, &self.answer],
            Order::AnswerFirst => [&self.input, &*self.answer, output],
        };
        let (job, _copy) = checker.with(&files).job(runner)?;
        let run = runner.run(&job, io::empty())?;
        let stdout = Excerpt::start(runner.stdout()?)?;
        Ok(Reply { run, stdout })
    }
}

fn save(folder: &Folder, name: &str, text: &mut dyn Read) -> Result<PathBuf> {
    let path = folder.path().join(name);
    let written = File::create(&path).and_then(|mut file| io::copy(text, &mut file));
    written.with_context(unwritable)?;
    Ok(path)
}
