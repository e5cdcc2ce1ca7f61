//! `nqueen judge`

use std::ffi::OsString;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};
use serde::Serialize;

use super::args::{number_in, SolverArg};
use super::{report, terminal, Exit};
use crate::escape::{shown, visible};
use crate::judge::cases::{self, Case};
use crate::judge::limits::{Limits, OUTPUT_MB};
use crate::judge::mistakes::Answers;
use crate::judge::program::{prepare, Build, Program};
use crate::judge::run::UNMEASURED;
use crate::judge::verdict::Verdict;
use crate::judge::{interrupt, judge};

/// Give any solution the judge's verdict, offline
#[derive(clap::Args)]
#[command(after_help = "Examples:
  nqueen judge
  nqueen judge Main.rs
  nqueen judge a.py --cases samples --time-limit 2
  nqueen judge -- node main.js")]
pub struct Args {
    /// A source file (.rs .c .cc .cpp .py .java) or an executable [default: the kit's solver]
    #[arg(conflicts_with_all = ["solver", "command"])]
    program: Option<PathBuf>,
    #[command(flatten)]
    solver: SolverArg,
    /// A command to run as it is, with no shell
    #[arg(last = true, conflicts_with = "solver")]
    command: Vec<OsString>,
    /// The folder of test cases [default: ./testcases, else the 14 built-in cases of 9663]
    #[arg(long, value_name = "DIR")]
    cases: Option<PathBuf>,
    /// CPU time for each case, up to 3600 [default: 10; Java 21; Python 32]
    #[arg(long, value_name = "SECONDS", allow_negative_numbers = true, value_parser = number_in(0.001..=3600.0))]
    time_limit: Option<f64>,
    /// Peak resident memory for each case, up to 1048576 [default: 128]
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u64).range(1..=1 << 20))]
    memory_limit: Option<u64>,
    /// Print one JSON object instead of the report
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Json<'a> {
    verdict: &'static str,
    cases: Vec<JsonCase<'a>>,
    /// `None` for the built-in cases.
    cases_dir: Option<String>,
    hint: Option<String>,
}

#[derive(Serialize)]
struct JsonCase<'a> {
    name: &'a str,
    verdict: &'static str,
    cpu_ms: Option<f64>,
    wall_ms: f64,
    memory_kib: Option<u64>,
}

pub fn run(args: Args) -> Result<Exit> {
    interrupt::postpone()?;
    let nearby = Some(Path::new("./testcases")).filter(|folder| folder.is_dir());
    let folder = args.cases.as_deref().or(nearby);
    let cases = folder.map_or_else(|| Ok(cases::built_in()), cases::load)?;
    let program = report::built(args.build()?);

    let mut out = terminal::text_output(args.json);
    let (mut verdict, mut results, mut answers) =
        (Verdict::CompileError, Vec::new(), Answers::default());
    if let Some(program) = program {
        let limits = args.limits(&program);
        // It waits for the first case, so that a command that cannot start prints no report.
        let mut heading = Some(heading(&cases, folder, limits));
        let width = cases
            .iter()
            .map(|case| visible(&case.name).chars().count())
            .max()
            .unwrap_or(0);
        verdict = Verdict::Accepted;
        for case in &cases {
            let outcome = judge(&program, case, limits)?;
            write!(out, "{}", heading.take().unwrap_or_default())?;
            write!(out, "{}", report::case(&case.name, width, &outcome))?;
            answers.note(&outcome);
            if verdict == Verdict::Accepted {
                verdict = outcome.verdict;
            }
            results.push(JsonCase {
                name: &case.name,
                verdict: outcome.verdict.code(),
                cpu_ms: outcome.usage.cpu.map(report::milliseconds),
                wall_ms: report::milliseconds(outcome.usage.wall),
                memory_kib: outcome.usage.memory_kib,
            });
        }
    }
    let hint = answers.diagnose();
    if let Some(hint) = &hint {
        writeln!(out, "{hint}")?;
    }
    let passed = results
        .iter()
        .filter(|case| case.verdict == Verdict::Accepted.code())
        .count();
    writeln!(
        out,
        "{}  ({passed} of {} passed)",
        report::verdict(verdict),
        cases.len()
    )?;
    if args.json {
        let cases_dir = folder.map(|folder| folder.to_string_lossy().into_owned());
        terminal::print_json(&Json {
            verdict: verdict.code(),
            cases: results,
            cases_dir,
            hint,
        })?;
    }
    Ok(if verdict == Verdict::Accepted {
        Exit::Success
    } else {
        Exit::Negative
    })
}

impl Args {
    fn build(&self) -> Result<Build> {
        if let Some(path) = &self.program {
            return prepare(path);
        }
        if let [executable, arguments @ ..] = &self.command[..] {
            return Ok(Program::new(executable, arguments).into());
        }
        let kit = std::env::current_exe().context("cannot find nqueen's own executable")?;
        Ok(Program::kit(kit, Some(self.solver.solver.name())).into())
    }

    fn limits(&self, program: &Program) -> Limits {
        let default = program.default_limits();
        Limits {
            cpu: self.time_limit.map_or(default.cpu, Duration::from_secs_f64),
            memory_mb: self.memory_limit.unwrap_or(default.memory_mb),
        }
    }
}

fn heading(cases: &[Case], folder: Option<&Path>, limits: Limits) -> String {
    let source = folder.map_or("built in (BOJ 9663)".to_owned(), |folder| {
        format!("from {}", shown(folder))
    });
    let (count, seconds, memory) = (cases.len(), limits.cpu.as_secs_f64(), limits.memory_mb);
    let caveat = UNMEASURED
        .map(|caveat| format!("{caveat}\n"))
        .unwrap_or_default();
    format!("Cases: {count}, {source}. Limits: {seconds} s, {memory} MB, {OUTPUT_MB} MB of output.\n{caveat}")
}
