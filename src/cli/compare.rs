//! `nqueen compare`

use std::io::Write;
use std::path::PathBuf;

use anyhow::{bail, Context, Result};

use super::args::{judged_size, number_in, JudgingArgs};
use super::progress::Progress;
use super::render::compare::{text, Finding, Findings};
use super::render::{self, json};
use super::{terminal, Exit};
use crate::compare::comparison::Comparison;
use crate::compare::decision::Decision;
use crate::compare::revision::Checkout;
use crate::compare::solvers::{matches, Kit};
use crate::compare::{compare, Choice, Plan};
use crate::problem::Problem;
use crate::program::build::Build;
use crate::program::mend::mended;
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
  nqueen compare --base HEAD
  nqueen compare --base main --solver bitmask -n 12"
)]
pub struct Args {
    /// The program before the change: a source file or an executable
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
    /// The size to time [default: the largest that is checked]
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
    let problem = &args.judging.problem(None)?;
    let findings = &args.find(&mut Runner::start()?, problem)?;
    let exit = match &findings.worst().comparison {
        Comparison::OldTooSlow(..) | Comparison::Added(_) => Exit::Success,
        Comparison::Timed(timing) => match timing.decision {
            Decision::Faster | Decision::Within => Exit::Success,
            Decision::Slower => Exit::Negative,
            Decision::Unclear => Exit::Unclear,
        },
        Comparison::OldFails(_) => bail!(
            "there is nothing to compare with\n{}",
            text(problem, findings)
        ),
        Comparison::NewTooSlow(..) | Comparison::NewFails(_) | Comparison::NewDoesNotBuild => {
            Exit::Negative
        }
    };
    writeln!(
        terminal::text_output(args.judging.json),
        "{}",
        text(problem, findings)
    )?;
    if args.judging.json {
        terminal::print_json(&json::compared(problem, findings))?;
    }
    Ok(exit)
}

impl Args {
    fn find(&self, runner: &mut Runner, problem: &Problem) -> Result<Findings> {
        let (cases, n) = (problem.cases.len(), self.n.map(Size::get));
        if n > Some(cases) {
            bail!("-n is above --max-n, which leaves that size out");
        }
        let plan = Plan {
            cases,
            timed: Choice::Case(n.unwrap_or(cases)),
            threshold: self.threshold / 100.0,
        };
        let ([old, new], mut notes) = self.build(runner, problem)?;
        render::messages(&old.messages);
        let why = old
            .stopped
            .map(|excess| format!(": the build went {excess}"))
            .unwrap_or_default();
        let old = old
            .program
            .with_context(|| format!("OLD does not compile{why}; mend it, or choose another"))?;
        render::messages(&new.messages);
        notes.extend(
            new.stopped
                .map(|excess| format!("For NEW, the build went {excess}.")),
        );

        let progress = Progress::start();
        let say = &|status| progress.say(status);
        let alone = |comparison| {
            vec![Finding {
                solver: None,
                notes: Vec::new(),
                comparison,
            }]
        };
        let each = match new.program {
            None => alone(Comparison::NewDoesNotBuild),
            Some(new) if self.base.is_none() => {
                alone(compare(runner, &[old, new], problem, plan, say)?)
            }
            Some(new) => {
                let old = Kit::ask(runner, old).context("OLD does not list its solvers")?;
                let new = Kit::ask(runner, new).context("NEW does not list its solvers")?;
                let mut each = Vec::new();
                for mut one in matches(runner, &[old, new], self.solver.as_deref())? {
                    let comparison = one.play(runner, problem, plan, n, say)?;
                    each.push(Finding {
                        solver: Some(one.solver),
                        notes: one.notes,
                        comparison,
                    });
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

    /// OLD and NEW, and what the reader must know about how they were built.
    fn build(&self, runner: &mut Runner, problem: &Problem) -> Result<([Build; 2], Vec<String>)> {
        let (progress, mut notes) = (Progress::start(), Vec::new());
        let (Some(old), Some(new)) = (&self.old, &self.new) else {
            let (revision, limits) = (
                self.base.as_deref().unwrap_or_default(),
                problem.limits(Extra::NONE),
            );
            return Checkout::find(runner)?
                .build_both(runner, revision, limits, &|status| progress.say(status));
        };
        progress.say("building".into());
        let mut open = |path| {
            self.judging
                .open(runner, path, "build it and give the executable")
        };
        let (old, new) = (open(old)?, open(new)?);
        if !new.flags().is_empty() {
            notes.push(format!("Flags: {}.", render::flags(&new)));
        }
        let [old, new] = [("OLD", old), ("NEW", new)].map(|(side, submission)| {
            let limits = problem.limits(submission.extra());
            let Some(mending) = mended(runner, &submission, limits)? else {
                return submission.build(runner, limits);
            };
            let changes =
                Vec::from_iter(mending.changes.iter().map(ToString::to_string)).join("; ");
            notes.push(format!(
                "{side} is timed with the changes that it needs before it is submitted: {changes}."
            ));
            Ok(mending.build)
        });
        Ok(([old?, new?], notes))
    }
}
