//! `nqueen compare`

use std::path::PathBuf;

use anyhow::{bail, ensure, Context, Result};

use super::args::{judged_size, number_in, JudgingArgs};
use super::progress::Progress;
use super::render::compare::text;
use super::render::{self, json};
use super::terminal::{print, print_json, Page};
use super::Exit;
use crate::compare::comparison::Comparison;
use crate::compare::findings::{Finding, Findings};
use crate::compare::revision::{Checkout, Sides};
use crate::compare::solvers::{matches, Kit};
use crate::compare::{compare, Choice, Plan};
use crate::judge::Trial;
use crate::message::{say, Message};
use crate::problem::Problem;
use crate::program::mend::prepare;
use crate::run::limits::Extra;
use crate::run::Runner;
use crate::Size;

/// Check that a change is still right, and whether it is really faster
#[derive(clap::Args)]
#[command(override_usage = "nqueen compare [OPTIONS] <OLD> <NEW>
       nqueen compare [OPTIONS] --base <REV>")]
#[command(
    after_help = "Timing stops when the answer is clear, or after 30 s and 20 pairs of runs.
Exit codes: 0 faster or within the threshold, 1 wrong or slower, 2 a fault, 3 too noisy to tell.

Examples:
  nqueen compare old.rs new.rs
  nqueen compare old.py new.py --lang pypy --max-n 11
  nqueen compare old.cpp new.cpp --cases samples
  nqueen compare --base HEAD
  nqueen compare --base main --solver bitmask -n 12"
)]
pub struct Args {
    /// The program before the change: a source file, a Cargo package or an executable
    #[arg(required_unless_present = "base", conflicts_with_all = ["base", "solver"])]
    old: Option<PathBuf>,
    /// The program after it
    #[arg(required_unless_present = "base")]
    new: Option<PathBuf>,
    /// Compare the kit at this git revision with the working tree
    #[arg(long, value_name = "REV", conflicts_with_all = ["lang", "build_flags"])]
    base: Option<String>,
    /// With --base, the one solver to compare [default: the default, and all that changed]
    #[arg(long, value_name = "S")]
    solver: Option<String>,
    /// On 9663, the size to time [default: the largest that is checked]
    #[arg(short, allow_negative_numbers = true, value_parser = judged_size)]
    n: Option<Size>,
    /// How much slower NEW may be, up to 1000
    #[arg(long, value_name = "PERCENT", default_value_t = 5.0)]
    #[arg(allow_negative_numbers = true, value_parser = number_in(0.0..=1000.0))]
    threshold: f64,
    #[command(flatten)]
    judging: JudgingArgs,
}

pub fn run(args: Args) -> Result<Exit> {
    let runner = &mut Runner::start()?;
    let mut trial = args.judging.trial(runner, None)?;
    if trial.problem.may_be_9663 {
        trial.problem.cases.sort_by_key(|case| case.n);
    }
    let (problem, findings) = (&trial.problem, &args.find(runner, &trial)?);
    let exit = Exit::from(findings.worst().comparison.standing());
    if exit == Exit::Fault {
        bail!(
            "there is nothing to compare with\n{}",
            text(Page::stderr(), problem, findings)
        );
    }
    match args.judging.json {
        true => print_json(&json::compared(problem, findings))?,
        false => print(&text(Page::stdout(), problem, findings))?,
    }
    Ok(exit)
}

impl Args {
    fn plan(&self, problem: &Problem) -> Result<Plan> {
        let cases = problem.cases.len();
        ensure!(
            problem.may_be_9663 || (self.n.is_none() && self.base.is_none()),
            "-n and --base are for 9663 only, and these are the cases of another problem"
        );
        let timed = match self.n.map(|n| n.get() as u64) {
            None if problem.is_9663 || self.base.is_some() => Choice::Case(cases),
            None => Choice::Longest,
            n => {
                let index = problem.cases.iter().position(|case| case.n == n);
                let missing = "no case has that N: -n is above --max-n, or --cases lacks it";
                Choice::Case(index.context(missing)? + 1)
            }
        };
        Ok(Plan {
            cases,
            timed,
            threshold: self.threshold / 100.0,
        })
    }

    fn find(&self, runner: &mut Runner, trial: &Trial) -> Result<Findings> {
        let plan = self.plan(&trial.problem)?;
        let Sides {
            builds: [old, new],
            mut notes,
            edited,
        } = self.build(runner, &trial.problem)?;
        render::messages(&old.messages);
        let why = old
            .stopped
            .map(|excess| format!(": the build went {excess}"))
            .unwrap_or_default();
        let old = old
            .program
            .with_context(|| format!("OLD does not compile{why}; mend it, or choose another"))?;
        render::messages(&new.messages);
        notes.extend(new.stopped.map(|excess| {
            say!(
                "For NEW, the build went {excess}.",
                "NEW의 컴파일을 중단했습니다: {excess:#}."
            )
        }));

        let progress = Progress::start();
        let say = &|status| progress.say(status);
        let alone = |comparison| vec![Finding::of_programs(&trial.problem, comparison)];
        let each = match new.program {
            None => alone(Comparison::NewDoesNotBuild),
            Some(new) if self.base.is_none() => {
                alone(compare(runner, &[old, new], trial, plan, say)?)
            }
            Some(new) => {
                let old = Kit::ask(runner, old).context("OLD does not list its solvers")?;
                let new = Kit::ask(runner, new).context("NEW does not list its solvers")?;
                let mut each = Vec::new();
                for mut one in matches(runner, &[old, new], self.solver.as_deref(), &edited)? {
                    let comparison = one.play(runner, trial, plan, self.n.is_some(), say)?;
                    each.push(Finding::of_solver(one.solver, one.notes, comparison));
                }
                each
            }
        };
        Ok(Findings {
            threshold_percent: self.threshold,
            notes,
            each,
        })
    }

    fn build(&self, runner: &mut Runner, problem: &Problem) -> Result<Sides> {
        let (progress, mut notes) = (Progress::start(), Vec::new());
        let (Some(old), Some(new)) = (&self.old, &self.new) else {
            let (revision, limits) = (
                self.base.as_deref().unwrap_or_default(),
                problem.limits(Extra::NONE),
            );
            return Checkout::find(runner)?
                .build_both(runner, revision, limits, &|status| progress.say(status));
        };
        progress.say(say!("building", "컴파일 중"));
        let both = [old.clone(), new.clone()];
        let mut open = |path| {
            self.judging
                .open(runner, path, &both, "build it and give the executable")
        };
        let (old, new) = (open(old)?, open(new)?);
        notes.extend(render::flags(&new));
        let [old, new] = [("OLD", old), ("NEW", new)].map(|(side, submission)| {
            let limits = problem.limits(submission.extra());
            let prepared = prepare(runner, &submission, limits)?;
            let mending = prepared.mending.as_ref();
if let Some(mending) = mending.filter(|mending| mending.build.program.is_some()) {
                let changes = Message::join(&mending.changes, "; ");
                notes.push(say!(
                    "{side} is timed with the changes that it needs before it is submitted: {changes}.",
                    "{side}는 제출할 수 있게 고친 사본으로 측정했습니다. 제출 전에 할 일: {changes:#}.",
                ));
            }
            anyhow::Ok(prepared.into_usable())
        });
        Ok(Sides {
            builds: [old?, new?],
            notes,
            edited: Vec::new(),
        })
    }
}
