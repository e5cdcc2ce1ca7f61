//! The command `nqueen judge`, which runs programs on a problem's cases.

use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use anyhow::{bail, ensure, Context, Result};

use super::args::solver;
use super::judging::{JudgingArgs, Saved};
use super::progress::Progress;
use super::render::judge::Lines;
use super::render::{self, json, table::Table};
use super::terminal::{print, print_json, Page};
use super::{stale, Exit};
use crate::feedback::{Entry, Event, Feedback};
use crate::judge::setup::Setup;
use crate::judge::{Grader, Plan};
use crate::problem::Problem;
use crate::program::submission::Submission;
use crate::run::Runner;
use crate::Solver;

/// Give any solution the judge's verdict, offline
#[derive(clap::Args)]
#[command(after_help = "Examples:
  nqueen judge Main.java
  nqueen judge main.py --lang pypy --max-n 12
  nqueen judge a.cpp --cases samples --time-limit 2 --memory-limit 256
  nqueen judge a.py --cases samples --checker check.py
  nqueen judge a.py --cases samples --tolerance 1e-6
  nqueen judge a.py --reference slow.py --generator gen.py --save cases
  nqueen judge a.py --problem 1912 --save kept
  nqueen judge a.py --problem 1912 --cases kept/counter-example-1.in
  nqueen judge a.py b.cpp Main.java --max-n 11
  nqueen judge -- ruby main.rb
  nqueen judge --solver simd")]
#[command(group(clap::ArgGroup::new("yours").args(["program", "command"])))]
#[command(mut_arg("lang", |lang| lang.requires("yours")))]
pub struct Args {
    /// A source file (.rs .c .cpp .py .java .kt .js .go), a Cargo package or an executable; several get a row each
    #[arg(conflicts_with_all = ["solver", "command"])]
    program: Vec<PathBuf>,
    /// One of the kit's own solvers
    #[arg(long, value_name = "S", value_parser = solver())]
    solver: Option<Solver>,
    /// A command to run as it is, with no shell
    #[arg(last = true, conflicts_with = "solver")]
    command: Vec<OsString>,
    /// Stop at the first case that fails
    #[arg(long)]
    fail_fast: bool,
    #[command(flatten)]
    judging: JudgingArgs,
}

pub fn run(args: Args) -> Result<Exit> {
    ensure!(
        !args.program.is_empty() || !args.command.is_empty() || args.solver.is_some(),
        "name what to judge: a program, as in `nqueen judge main.py` or `nqueen judge .` for a Cargo \
         package; a command, after `--`; or one of the kit's solvers, as in `--solver simd`"
    );
    let (runner, setup) = (&mut Runner::start()?, args.judging.setup()?);
    if args.program.len() > 1 {
        let grader = finish(runner, setup)?;
        return args.judge_each(runner, &grader);
    }
    // The program is built before any helper is, so that the user's own mistakes show at once.
    let (outline, path) = (setup.outline()?, args.program.first());
    let mut entry = args.entry(runner, path, &outline)?;
    let page = outline.page;
    let grader = match entry.runs() {
        true => finish(runner, setup)?,
        false => Grader::without_helpers(outline),
    };
    // A reference's answers may show that the problem is 9663, which has limits of its own.
    if grader.problem.page != page {
        entry = args.entry(runner, path, &grader.problem)?;
    }
    args.judge_one(runner, entry, &grader)
}

/// Builds the helpers, and finishes the problem.
fn finish(runner: &mut Runner, setup: Setup) -> Result<Grader> {
    let progress = Progress::start();
    setup.into_grader(runner, None, &|status| progress.say(status))
}

impl Args {
    /// Judges one program. In a report in words, each case is printed as it ends.
    fn judge_one(&self, runner: &mut Runner, entry: Entry, grader: &Grader) -> Result<Exit> {
        let (problem, prepared) = (&grader.problem, &entry.prepared);
        // If a mended copy was made, the original's messages would mislead: they advise renaming the file.
        render::messages(&prepared.usable().messages);
        let mut lines = Lines::new(Page::stdout(), problem, &prepared.submission, entry.limits);
        let show = &mut |event: Event| match event {
            _ if self.judging.json => Ok(()),
            Event::Case(case) => print(&lines.case(case)),
            Event::Mending => print(&lines.mending()),
        };
        let (feedback, saved) = self.judge_and_save(runner, entry, grader, show)?;
        let path = saved.as_ref().ok().and_then(Option::as_deref);
        match self.judging.json {
            true => print_json(&json::judged(problem, &feedback, path))?,
            false => print(&lines.end(&feedback, path))?,
        }
        saved.map(|_| feedback.report.verdict.into())
    }

    /// Judges several programs, and prints a row for each, even for one that cannot be judged.
    fn judge_each(&self, runner: &mut Runner, grader: &Grader) -> Result<Exit> {
        let table = Table::new(Page::stdout(), grader, &self.program);
        if !self.judging.json {
            print(&table.heading())?;
        }
        let (mut worst, mut unsaved) = (Exit::Success, None);
        for path in &self.program {
            let entry = self.entry(runner, Some(path), &grader.problem);
            let judged =
                entry.and_then(|entry| self.judge_and_save(runner, entry, grader, &mut |_| Ok(())));
            let row = judged.map(|(feedback, saved)| {
                let path = saved.unwrap_or_else(|fault| {
                    unsaved = Some(fault);
                    None
                });
                (feedback, path)
            });
            match self.judging.json {
                true => print_json(&json::listed(&grader.problem, path, &row))?,
                false => print(&table.row(path, &row))?,
            }
            worst =
                worst.and(row.map_or(Exit::Fault, |(feedback, _)| feedback.report.verdict.into()));
        }
        unsaved.map_or(Ok(worst), Err)
    }

    fn judge_and_save(
        &self,
        runner: &mut Runner,
        entry: Entry,
        grader: &Grader,
        show: &mut dyn FnMut(Event) -> Result<()>,
    ) -> Result<(Feedback, Saved)> {
        let plan = Plan {
            limits: entry.limits,
            fail_fast: self.fail_fast,
            is_alone: self.program.len() <= 1,
            only_first: None,
        };
        // The progress line is there only between two things that are shown.
        let progress = Mutex::new(None);
        let line = || progress.lock().unwrap_or_else(PoisonError::into_inner);
        let say = &|status| line().get_or_insert_with(Progress::start).say(status);
        let show = &mut |event: Event| {
            *line() = None;
            show(event)
        };
        let feedback = entry.judge(runner, grader, plan, show, say)?;
        let saved = self
            .judging
            .save(runner, grader, feedback.tested().failure());
        Ok((feedback, saved))
    }

    fn entry(
        &self,
        runner: &mut Runner,
        path: Option<&PathBuf>,
        problem: &Problem,
    ) -> Result<Entry> {
        let submission = self.submission(runner, path)?;
        Entry::build(runner, submission, problem)
    }

    fn submission(&self, runner: &mut Runner, path: Option<&PathBuf>) -> Result<Submission> {
        if let Some(path) = path {
            return self.judging.open(
                runner,
                path,
                &self.program,
                "give the command that runs it after `--`",
            );
        }
        let Some(solver) = self.solver else {
            return Submission::Command(self.command.clone(), self.judging.lang)
                .with_flags(&self.judging.flags()?);
        };
        if let Some(difference) = stale::difference() {
            bail!(difference); // its verdict would be taken for that of the edited file
        }
        let kit = std::env::current_exe().context("cannot find nqueen's own executable")?;
        let command = vec![kit.into(), "--solver".into(), solver.name().into()];
        Submission::Command(command, None).with_flags(&self.judging.flags()?)
    }
}
