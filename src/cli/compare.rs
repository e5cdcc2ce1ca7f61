//! The command `nqueen compare`, which checks that a change is still right and really faster.

use std::path::PathBuf;

use anyhow::{bail, ensure, Result};

use super::args::{judged_size, number_in};
use super::judging::JudgingArgs;
use super::progress::Progress;
use super::render::compare::text;
use super::render::{self, json};
use super::terminal::{print, print_json, Page};
use super::Exit;
use crate::base::earlier_version;
use crate::compare::{compare, Request, Sides};
use crate::judge::Grader;
use crate::message::say;
use crate::problem::Problem;
use crate::program::helper::Role;
use crate::run::Runner;
use crate::Size;

/// Check that a change is still right, and whether it is really faster
#[derive(clap::Args)]
#[command(override_usage = "nqueen compare [OPTIONS] <OLD> <NEW>
       nqueen compare [OPTIONS] --base <REV> [PROGRAM]")]
#[command(
    after_help = "Timing stops when the answer is clear, or after 30 s and 20 pairs of runs.
Exit codes: 0 faster or within the threshold, 1 wrong or slower, 2 a fault, 3 too noisy or too short to tell.

Examples:
  nqueen compare old.rs new.rs
  nqueen compare old.py new.py --lang pypy --max-n 11
  nqueen compare old.cpp new.cpp --cases samples
  nqueen compare old.py new.py --generator gen.py
  nqueen compare --base HEAD main.py
  nqueen compare --base HEAD
  nqueen compare --base main --solver bitmask -n 12"
)]
#[command(mut_arg("lang", |lang| lang.requires("old")))]
#[command(mut_arg("build_flags", |flags| flags.requires("old")))]
pub struct Args {
    /// The program before the change: a source file, a Cargo package or an executable. With --base, your one program
    #[arg(required_unless_present = "base", conflicts_with = "solver")]
    old: Option<PathBuf>,
    /// The program after it
    #[arg(required_unless_present = "base", conflicts_with = "base")]
    new: Option<PathBuf>,
    /// Take OLD from this git revision: your PROGRAM as it was then, or with none the kit itself
    #[arg(long, value_name = "REV")]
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
    let (runner, setup) = (&mut Runner::start()?, args.judging.setup()?);
    let request = Request {
        n: args.n,
        solver: args.solver.as_deref(),
        threshold_percent: args.threshold,
    };
    let outline = setup.outline()?;
    request.check(&outline)?;
    ensure!(
        args.old.is_some() || (outline.is_9663 && !setup.has(Role::Generator)),
        "with no PROGRAM, --base is for 9663 only, and these are not known to be its cases"
    );
    // Both sides are built before any helper is, so that the user's own mistakes show at once.
    let mut sides = args.sides(runner, &outline)?;
    sides
        .builds
        .iter()
        .for_each(|build| render::messages(&build.messages));
    sides.is_old_the_reference = setup.lacks_answers();
    let (old, page) = (sides.old()?, outline.page);

    let progress = Progress::start();
    let say = &|status| progress.say(status);
    let grader = match sides.builds[1].program {
        Some(_) => setup.into_grader(runner, sides.is_old_the_reference.then_some(old), say)?,
        None => Grader::without_helpers(outline),
    };
    // A reference's answers may show that the problem is 9663, which has limits of its own.
    // The first sides are then still held, since the OLD that answers may lie in their folder.
    let mut again = None;
    if grader.problem.page != page {
        again = Some(Sides {
            is_old_the_reference: sides.is_old_the_reference,
            ..args.sides(runner, &grader.problem)?
        });
    }
    let findings = &compare(
        runner,
        again.as_ref().unwrap_or(&sides),
        &grader,
        &request,
        say,
    )?;
    let saved = args
        .judging
        .save(runner, &grader, findings.worst().comparison.failure());
    drop(progress);

    let (problem, path) = (
        &grader.problem,
        saved.as_ref().ok().and_then(Option::as_deref),
    );
    let exit = Exit::from(findings.worst().comparison.standing());
    if exit == Exit::Fault {
        bail!(
            "there is nothing to compare with\n{}",
            text(Page::stderr(), problem, findings, path)
        );
    }
    match args.judging.json {
        true => print_json(&json::compared(problem, findings, path))?,
        false => print(&text(Page::stdout(), problem, findings, path))?,
    }
    saved.map(|_| exit)
}

impl Args {
    fn sides(&self, runner: &mut Runner, problem: &Problem) -> Result<Sides> {
        let progress = Progress::start();
        let revision = self.base.as_deref().unwrap_or_default();
        let (old, new, earlier) = match (&self.old, &self.new) {
            (Some(old), Some(new)) => (old.clone(), new, None),
            (Some(program), None) => {
                let (language, flags) = (self.judging.lang, self.judging.flags()?);
                let earlier = earlier_version(runner, program, language, &flags, revision)?;
                (earlier.path.clone(), program, Some(earlier))
            }
            (None, _) => {
                return Sides::of_the_kit(runner, problem, revision, &|status| {
                    progress.say(status)
                });
            }
        };
        progress.say(say!("building", "컴파일 중"));
        let both = [old.clone(), new.clone()];
        let mut open = |path| {
            self.judging
                .open(runner, path, &both, "build it and give the executable")
        };
        let submissions = [open(&old)?, open(new)?];
        let mut sides = Sides::of_programs(runner, problem, submissions)?;
        if let Some(earlier) = earlier {
            sides.notes.extend(earlier.note);
            sides.written_out = Some(earlier.folder);
        }
        Ok(sides)
    }
}
