//! `nqueen compare`

use std::io::Write;
use std::path::PathBuf;

use anyhow::{ensure, Result};

use super::args::{judged_size, number_in, JudgingArgs};
use super::progress::Progress;
use super::render::compare::Setting;
use super::{render, terminal, Exit};
use crate::compare::{Event, Grade, Report, Session};
use crate::judge::run::Runner;
use crate::size::JUDGED_MAX;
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
    #[arg(long, value_name = "REV", conflicts_with = "lang")]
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
    let max_n = args
        .judging
        .max_n
        .unwrap_or(u64::MAX)
        .min(JUDGED_MAX as u64) as usize;
    let setting = Setting {
        threshold_percent: args.threshold,
        left_out: JUDGED_MAX - max_n,
    };
    let report = args.compare(max_n, setting.threshold())?;
    let worst = report.worst(setting.threshold());
    setting.refuse_broken(worst)?;
    writeln!(
        terminal::text_output(args.judging.json),
        "{}",
        setting.text(&report)
    )?;
    if args.judging.json {
        terminal::print_json(&setting.json(&report))?;
    }
    Ok(exit(worst.grade(setting.threshold())))
}

fn exit(grade: Grade) -> Exit {
    match grade {
        Grade::Pass => Exit::Success,
        Grade::Unclear => Exit::Unclear,
        Grade::OldBroken => Exit::Fault,
        Grade::Slower | Grade::TooSlow | Grade::Wrong => Exit::Negative,
    }
}

impl Args {
    fn compare(&self, max_n: usize, threshold: f64) -> Result<Report> {
        let size = self.n.map(Size::get);
        ensure!(
            size <= Some(max_n),
            "-n is above --max-n, which leaves that size out"
        );
        let runner = &mut Runner::start()?;
        let mut progress = None;
        let mut session = Session {
            runner,
            given: self.judging.given(),
            max_n,
            size,
            threshold,
            show: &mut |event| match event {
                Event::Status(status) => progress.get_or_insert_with(Progress::start).say(status),
                Event::Built(messages) => {
                    progress = None;
                    render::messages(messages);
                }
            },
        };
        let open = |path| self.judging.open(path, "build it and give the executable");
        match (&self.old, &self.new) {
            (Some(old), Some(new)) => session.programs([open(old)?, open(new)?]),
            _ => session.solvers(
                self.base.as_deref().unwrap_or_default(),
                self.solver.as_deref(),
            ),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_pass_exits_0() {
        let grades = [
            Grade::Pass,
            Grade::Slower,
            Grade::TooSlow,
            Grade::Wrong,
            Grade::Unclear,
        ];
        assert_eq!(grades.map(|grade| exit(grade) as u8), [0, 1, 1, 1, 3]);
    }
}
