//! `nqueen judge`

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::{ensure, Context, Result};

use super::args::{JudgingArgs, SolverArg};
use super::render::judge::{json, Setting, Text};
use super::{stale, terminal, Exit};
use crate::advice::advise;
use crate::judge::cases::{self, Case};
use crate::judge::program::Program;
use crate::judge::run::Runner;
use crate::judge::submission::Submission;
use crate::judge::verdict::Verdict;
use crate::judge::{judge, Trial};

/// Give any solution the judge's verdict, offline
#[derive(clap::Args)]
#[command(after_help = "Examples:
  nqueen judge
  nqueen judge Main.java
  nqueen judge main.py --lang pypy --max-n 12
  nqueen judge a.cpp --cases samples --time-limit 2
  nqueen judge -- ruby main.rb")]
#[command(group(clap::ArgGroup::new("yours").args(["program", "command"])))]
#[command(mut_arg("lang", |lang| lang.requires("yours")))]
pub struct Args {
    /// A source file (.rs .c .cpp .py .java .kt .js .go) or an executable [default: the kit's solver]
    #[arg(conflicts_with_all = ["solver", "command"])]
    program: Option<PathBuf>,
    #[command(flatten)]
    solver: SolverArg,
    /// A command to run as it is, with no shell
    #[arg(last = true, conflicts_with = "solver")]
    command: Vec<OsString>,
    /// The folder of test cases [default: ./testcases, else the built-in cases of 9663]
    #[arg(long, value_name = "DIR")]
    cases: Option<PathBuf>,
    /// Stop at the first case that fails
    #[arg(long)]
    fail_fast: bool,
    #[command(flatten)]
    judging: JudgingArgs,
}

pub fn run(args: Args) -> Result<Exit> {
    let runner = &mut Runner::start()?;
    let nearby = Some(Path::new("./testcases")).filter(|folder| folder.is_dir());
    let folder = args.cases.as_deref().or(nearby);
    let (cases, left_out) = args.cases(folder)?;
    let submission = args.submission()?;
    let trial = &Trial {
        cases: &cases,
        limits: submission.limits(args.judging.given()),
        fail_fast: args.fail_fast,
    };
    let language = submission.language();
    let setting = Setting {
        trial,
        language,
        folder,
        left_out,
    };

    let mut text = Text::new(terminal::text_output(args.judging.json), &setting);
    let report = judge(runner, &submission, trial, &mut |event| text.show(event))?;
    let advice = advise(runner, &submission, trial, &report, left_out);
    text.end(&report, &advice)?;
    if args.judging.json {
        terminal::print_json(&json(&setting, &report, &advice))?;
    }
    Ok(match report.verdict {
        Verdict::Accepted => Exit::Success,
        _ => Exit::Negative,
    })
}

impl Args {
    /// The cases to run, and how many `--max-n` leaves out.
    fn cases(&self, folder: Option<&Path>) -> Result<(Vec<Case>, usize)> {
        let mut warnings = Vec::new();
        let cases = folder.map_or_else(
            || Ok(cases::built_in()),
            |folder| cases::load(folder, &mut warnings),
        );
        warnings.iter().for_each(|warning| terminal::warn(warning));
        let mut cases = cases?;
        let Some(max_n) = self.judging.max_n else {
            return Ok((cases, 0));
        };
        let left_out = cases::leave_out_above(max_n, &mut cases)?;
        ensure!(
            !cases.is_empty(),
            "--max-n {max_n} leaves out every case; give a larger one"
        );
        Ok((cases, left_out))
    }

    fn submission(&self) -> Result<Submission> {
        if let Some(path) = &self.program {
            return self
                .judging
                .open(path, "give the command that runs it after `--`");
        }
        if !self.command.is_empty() {
            return Ok(Submission::Ready(
                Program::command(self.command.clone()),
                self.judging.lang,
            ));
        }
        stale::warn();
        let kit = std::env::current_exe().context("cannot find nqueen's own executable")?;
        let kit = Program::command(vec![kit.into()]);
        Ok(Submission::Ready(
            kit.with(&["--solver", self.solver.solver.name()]),
            None,
        ))
    }
}
