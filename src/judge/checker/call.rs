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

/// Says whose checker it is, which decides how it is called.
#[derive(Clone, Copy, PartialEq)]
pub enum Owner {
    /// It is the user's, and gets the texts as they are.
    User,
    /// It is from a problem's folder. It reads the answer, and expects the output and the answer as
    /// testcase.ac's server trims them.
    Folder,
}

/// A case, saved as clean text in the files that a checker is given.
pub struct Files {
    folder: Folder,
    owner: Owner,
    input: PathBuf,
    /// The file is empty if the case has no answer.
    pub answer: PathBuf,
    /// Whether the answer holds more than whitespace.
    pub has_an_answer: bool,
    /// The name of the case, safe to show.
    pub name: String,
}

impl Files {
    pub fn of(runner: &mut Runner, case: &Case, owner: Owner) -> Result<Self> {
        let (folder, answer) = (runner.folder()?, Excerpt::start(case.open_answer()?)?);
        let files = Self {
            input: save(&folder, "input", &mut case.input.open()?)?,
            answer: folder.path().join("answer"),
            has_an_answer: !answer.text().trim().is_empty(),
            name: visible(&case.name),
            folder,
            owner,
        };
        files.save("answer", case.open_answer()?)?;
        Ok(files)
    }

    /// Saves an output or an answer beside the files of the case.
    pub fn save(&self, name: &str, mut text: impl Read) -> Result<PathBuf> {
        match self.owner {
            Owner::User => save(&self.folder, name, &mut text),
            Owner::Folder => save(&self.folder, name, &mut &trimmed(text)?[..]),
        }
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
        let run = checker.with(&files).run(runner, io::empty())?;
        let stdout = Excerpt::start(run.stdout.open()?)?;
        Ok(Reply { run, stdout })
    }
}

/// Returns `text` with no white space at the end of any line, and none after the last.
fn trimmed(mut text: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    text.read_to_end(&mut bytes)?;
    let lines = bytes.trim_ascii_end().split(|&byte| byte == b'\n');
    Ok(Vec::from_iter(lines.map(<[u8]>::trim_ascii_end)).join(&b'\n'))
}

fn save(folder: &Folder, name: &str, text: &mut dyn Read) -> Result<PathBuf> {
    let path = folder.path().join(name);
    let written = File::create(&path).and_then(|mut file| io::copy(text, &mut file));
    written.with_context(unwritable)?;
    Ok(path)
}
