//! One call of a checker: `PROGRAM input`, and then two more files.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{bail, Context, Result};

use super::reply::Reply;
use crate::escape::visible;
use crate::problem::cases::Case;
use crate::program::Program;
use crate::run::excerpt::Excerpt;
use crate::run::scratch::{unwritable, Folder};
use crate::run::Runner;

/// In which order a checker is given the last two files.
#[derive(Clone, Copy, PartialEq)]
pub enum Order {
    /// testlib's and oj's.
    OutputFirst,
    /// That of Baekjoon's own.
    AnswerFirst,
}

/// A checker, and the files of one case as clean text.
pub struct Desk<'a> {
    checker: &'a Program,
    folder: Folder,
    input: PathBuf,
    pub answer: PathBuf,
    /// What it says of the answer as an output, if it accepts that.
    pub on_the_answer: Option<Reply>,
    /// The case's, safe to show.
    pub name: String,
}

impl<'a> Desk<'a> {
    pub fn new(runner: &mut Runner, checker: &'a Program, case: &Case) -> Result<Self> {
        let folder = runner.folder()?;
        let mut desk = Self {
            input: save(&folder, "input", &mut case.input.open()?)?,
            answer: save(&folder, "answer", &mut case.answer.open()?)?,
            on_the_answer: None,
            name: visible(&case.name),
            checker,
            folder,
        };
        if !Excerpt::start(case.answer.open()?)?
            .text()
            .trim()
            .is_empty()
        {
            let reply = desk.call(runner, &desk.answer, Order::OutputFirst)?;
            desk.on_the_answer = reply.refusal.is_none().then_some(reply);
        }
        Ok(desk)
    }

    /// Puts one more file beside the case's.
    pub fn save(&self, name: &str, mut text: impl Read) -> Result<PathBuf> {
        save(&self.folder, name, &mut text)
    }

    pub fn call(&self, runner: &mut Runner, output: &Path, order: Order) -> Result<Reply> {
        let files = match order {
            Order::OutputFirst => [&self.input, output, &self.answer],
            Order::AnswerFirst => [&self.input, &*self.answer, output],
        };
        let (job, _copy) = self.checker.with(&files).job(runner)?;
        let run = runner.run(&job, io::empty())?;
        let reply = Reply {
            refusal: run.crash,
            stdout: Excerpt::start(runner.stdout()?)?,
            stderr: run.stderr,
        };
        if let Some(excess) = run.excess {
            bail!(
                "the checker failed on case {}: {excess}\n{}",
                self.name,
                reply.remark()
            );
        }
        Ok(reply)
    }
}

pub fn save(folder: &Folder, name: &str, text: &mut dyn Read) -> Result<PathBuf> {
    let path = folder.path().join(name);
    let written = File::create(&path).and_then(|mut file| io::copy(text, &mut file));
    written.with_context(unwritable)?;
    Ok(path)
}
