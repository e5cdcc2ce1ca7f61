//! One call of a checker, as testlib and oj make it: `PROGRAM input output answer`.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{bail, Context, Result};

use crate::escape::{cut, visible};
use crate::problem::cases::Case;
use crate::program::Program;
use crate::run::excerpt::Excerpt;
use crate::run::scratch::{unwritable, Folder};
use crate::run::{Crash, Runner};

const REMARK_CHARS: usize = 200;

/// A checker, and the files of one case as clean text.
pub struct Desk<'a> {
    checker: &'a Program,
    folder: Folder,
    input: PathBuf,
    pub answer: PathBuf,
    /// Whether the answer is more than white space.
    pub has_answer: bool,
    /// The case's, safe to show.
    pub name: String,
}

pub struct Reply {
    /// How it ended, if it did not accept.
    pub refusal: Option<Crash>,
    /// What it printed, on one line that is safe to show.
    pub remark: String,
}

impl Reply {
    pub fn accepts(&self) -> bool {
        self.refusal.is_none()
    }
}

impl<'a> Desk<'a> {
    pub fn new(runner: &mut Runner, checker: &'a Program, case: &Case) -> Result<Self> {
        let folder = runner.folder()?;
        Ok(Self {
            input: save(&folder, "input", &mut case.input.open()?)?,
            answer: save(&folder, "answer", &mut case.answer.open()?)?,
            has_answer: !Excerpt::start(case.answer.open()?)?
                .text()
                .trim()
                .is_empty(),
            name: visible(&case.name),
            checker,
            folder,
        })
    }

    /// Puts one more file beside the case's.
    pub fn save(&self, name: &str, mut text: impl Read) -> Result<PathBuf> {
        save(&self.folder, name, &mut text)
    }

    pub fn call(&self, runner: &mut Runner, output: &Path, answer: &Path) -> Result<Reply> {
        let (job, _copy) = self
            .checker
            .with(&[self.input.as_path(), output, answer])
            .job(runner)?;
        let run = runner.run(&job, io::empty())?;
        let lines = [
            Excerpt::start(runner.stdout()?)?.messages(2),
            run.stderr.messages(2),
        ];
        let remark = cut(lines.concat().join(" ").trim().to_owned(), REMARK_CHARS);
        if let Some(excess) = run.excess {
            bail!(
                "the checker failed on case {}: {excess}\n{remark}",
                self.name
            );
        }
        Ok(Reply {
            refusal: run.crash,
            remark,
        })
    }
}

fn save(folder: &Folder, name: &str, text: &mut dyn Read) -> Result<PathBuf> {
    let path = folder.path().join(name);
    let written = File::create(&path).and_then(|mut file| io::copy(text, &mut file));
    written.with_context(unwritable)?;
    Ok(path)
}
