//! `nqueen judge`

use std::ffi::OsString;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::args::{JudgingArgs, SolverArg};
use super::render::judge::{self as text, Lines};
use super::render::{self, json};
use super::{stale, terminal, Exit};
use crate::advice::{advise, changes};
use crate::judge::judge;
use crate::problem::verdict::Verdict;
use crate::program::mend::mended;
use crate::program::submission::Submission;
use crate::run::Runner;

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
    let problem = &args.judging.problem(args.cases.as_deref().or(nearby))?;
    let submission = &args.submission(runner)?;
    let mut out = terminal::text_output(args.judging.json);
    let (mut lines, limits) = (
        Lines::new(problem, submission),
        problem.limits(submission.extra()),
    );

    let mending = mended(runner, submission, limits)?;
    let build = submission.build(runner, limits)?;
    // They would advise renaming the file. The copy's messages name any other error.
    if mending.is_none() {
        render::messages(&build.messages);
    }
    let report = judge(runner, &build, problem, args.fail_fast, |case| {
        Ok(write!(out, "{}", lines.case(case))?)
    })?;
    let is_rejected = matches!(
        report.verdict,
        Verdict::CompileError | Verdict::RuntimeError
    );
    let (mended, advice) = match mending.filter(|_| is_rejected) {
        None => (None, advise(runner, submission, problem, &report)),
        Some(mending) => {
            write!(out, "{}", lines.mending())?;
            let (copy, build) = (mending.copy, mending.build);
            render::messages(&build.messages);
            let mended = judge(runner, &build, problem, args.fail_fast, |case| {
                Ok(write!(out, "{}", lines.case(case))?)
            })?;
            let mut advice = advise(runner, &copy, problem, &mended);
            advice.insert(0, changes(&mending.changes, &mended));
            (Some(mended), advice)
        }
    };
    let tested = mended.as_ref().unwrap_or(&report);
    writeln!(
        out,
        "{}{}",
        lines.notes(tested, &advice),
        text::last_line(problem, &report)
    )?;
    if args.judging.json {
        terminal::print_json(&json::judged(
            problem,
            submission,
            &report,
            mended.as_ref(),
            &advice,
        ))?;
    }
    Ok(match report.verdict {
        Verdict::Accepted => Exit::Success,
        _ => Exit::Negative,
    })
}

impl Args {
    fn submission(&self, runner: &mut Runner) -> Result<Submission> {
        if let Some(path) = &self.program {
            return self
                .judging
                .open(runner, path, "give the command that runs it after `--`");
        }
        if !self.command.is_empty() {
            return Submission::Command(self.command.clone(), self.judging.lang)
                .with_flags(&self.judging.flags()?);
        }
        stale::warn();
        let kit = std::env::current_exe().context("cannot find nqueen's own executable")?;
        let command = vec![
            kit.into(),
            "--solver".into(),
            self.solver.solver.name().into(),
        ];
        Submission::Command(command, None).with_flags(&self.judging.flags()?)
    }
}
