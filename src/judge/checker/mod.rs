//! A program that says whether an output is right, for a problem with several right answers.
//!
//! It is called as testlib and oj call one: `PROGRAM input output answer`.

use std::fs::File;
use std::io::{self, Read};
use std::path::{self, Path};

use anyhow::{bail, ensure, Context, Result};

use crate::escape::{cut, shown, visible};
use crate::problem::cases::Case;
use crate::problem::verdict::Verdict;
use crate::program::mend::prepare;
use crate::program::submission::Submission;
use crate::program::Program;
use crate::run::excerpt::Excerpt;
use crate::run::limits::Limits;
use crate::run::scratch::unwritable;
use crate::run::{Crash, Runner};
use crate::text::LineEnds;

const LIMITS: Limits = Limits {
    lenient: false,
    ..Limits::new(10, 2048)
};
const REMARK_CHARS: usize = 200;

pub struct Checker(Program);

/// A checker's verdict, and what it printed, on one line that is safe to show.
pub type Ruling = (Verdict, String);

impl Checker {
    pub fn build(runner: &mut Runner, path: &Path) -> Result<Self> {
        let mut submission = Submission::open(runner, path, None, "make it executable")?;
        if submission
            .source()
            .is_some_and(|source| source.language.is_c_or_cpp())
        {
            // C and C++ find testlib.h beside it.
            let beside = path::absolute(path)?.with_file_name("");
            submission = submission.with_flags(&["-I".into(), beside.display().to_string()])?;
        }
        let build = prepare(runner, &submission, LIMITS)?.into_usable();
        let program = build.program.with_context(|| {
            format!(
                "the checker {} does not compile\n{}",
                shown(path),
                build.messages.messages(40).join("\n")
            )
        });
        program.map(Self)
    }

    /// Of what the last run printed.
    pub fn check(&self, runner: &mut Runner, case: &Case) -> Result<Ruling> {
        let folder = runner.folder()?;
        let [input, output, answer] =
            ["input", "output", "answer"].map(|name| folder.path().join(name));
        let save = |path: &Path, text: &mut dyn Read| {
            File::create(path)
                .and_then(|mut file| io::copy(text, &mut file))
                .with_context(unwritable)
        };
        save(&input, &mut case.input.open()?)?;
        save(&output, &mut LineEnds::new(runner.stdout()?))?;
        save(&answer, &mut case.answer.open()?)?;
        let ruling = self.call(runner, case, [&input, &output, &answer])?;
        if ruling.0 != Verdict::Accepted {
            // An exception in the checker would look like a wrong answer.
            save(&output, &mut case.answer.open()?)?;
            let (verdict, remark) = self.call(runner, case, [&input, &output, &answer])?;
            ensure!(
                verdict == Verdict::Accepted,
                "the checker refuses even the answer of case {}; mend one of the two\n{remark}",
                visible(&case.name)
            );
        }
        Ok(ruling)
    }

    fn call(&self, runner: &mut Runner, case: &Case, files: [&Path; 3]) -> Result<Ruling> {
        let (job, _copy) = self.0.with(&files).job(runner)?;
        let run = runner.run(&job, io::empty())?;
        let lines = [
            Excerpt::start(runner.stdout()?)?.messages(2),
            run.stderr.messages(2),
        ]
        .concat();
        let remark = cut(lines.join(" ").trim().to_owned(), REMARK_CHARS);
        let fault = match (run.excess, run.crash) {
            (None, None) => return Ok((Verdict::Accepted, remark)),
            (None, Some(Crash::Code(1))) => return Ok((Verdict::WrongAnswer, remark)),
            (None, Some(Crash::Code(2))) => return Ok((Verdict::PresentationError, remark)),
            (None, Some(crash)) => crash.to_string(),
            (Some(excess), _) => excess.to_string(),
        };
        bail!(
            "the checker failed on case {}: {fault}; it must exit 0 for AC, 1 for WA or 2 for \
             PE\n{remark}",
            visible(&case.name)
        )
    }
}
