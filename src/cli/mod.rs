//! The command line: one thin file for each command.

mod args;
mod bundle;
mod compare;
mod count;
mod exit;
mod judge;
mod judging;
mod output;
mod plain;
mod progress;
mod render;
mod solve;
mod stale;
mod stats;
mod terminal;
mod trace;
mod tree;
mod units;
mod wrap;

use std::io::{self, ErrorKind};

use anyhow::{bail, Result};
use clap::Parser;

use crate::escape::visible;
use crate::Solver;
use args::SolverArg;
use exit::Exit;

/// A solution kit for Baekjoon 9663, N-Queen.
///
/// With no command it is the 9663 program: it reads N from standard input and prints the number
/// of ways to place N queens.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
#[command(after_help = "Examples:\n  echo 8 | nqueen\n  echo 8 | nqueen --solver textbook")]
struct Cli {
    #[command(flatten)]
    solver: SolverArg,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(clap::Subcommand)]
enum Command {
    Bundle(bundle::Args),
    Judge(judge::Args),
    Compare(compare::Args),
    Count(count::Args),
    Solve(solve::Args),
    Trace(trace::Args),
    Tree(tree::Args),
    Stats(stats::Args),
}

/// Runs the `nqueen` command on this process's arguments, and ends the process.
///
/// It must be all that `main` does, since `judge` starts the executable again to watch its runs.
pub fn run() -> ! {
    crate::run::serve_if_keeper();
    let exit = dispatch().unwrap_or_else(|error| {
        if is_closed_pipe(&error) {
            return Exit::Success;
        }
        terminal::error(&format!("{error:#}"));
        Exit::Fault
    });
    std::process::exit(exit as i32)
}

fn dispatch() -> Result<Exit> {
    // Plain `nqueen` is what gets timed, so with no arguments no parser is built.
    let arguments = Vec::from_iter(std::env::args_os().skip(1));
    let plain = match &arguments[..] {
        [] => Some(Solver::default()),
        [flag, name] if flag == "--solver" => name.to_str().and_then(args::solver_named),
        _ => None,
    };
    if let Some(solver) = plain {
        return plain::run(solver);
    }
    let cli = match Cli::try_parse() {
        Ok(cli) => cli,
        Err(error) => return usage(&error),
    };
    match cli.command {
        None => plain::run(cli.solver.solver),
        Some(Command::Bundle(args)) => bundle::run(args),
        Some(Command::Judge(args)) => judge::run(args).or_else(unfinished),
        Some(Command::Compare(args)) => compare::run(args).or_else(unfinished),
        Some(Command::Count(args)) => count::run(args),
        Some(Command::Solve(args)) => solve::run(args),
        Some(Command::Trace(args)) => trace::run(args),
        Some(Command::Tree(args)) => tree::run(args),
        Some(Command::Stats(args)) => stats::run(args),
    }
}

/// Prints the help, the version or a usage error.
fn usage(error: &clap::Error) -> Result<Exit> {
    if !error.use_stderr() {
        error.print()?;
        return Ok(Exit::Success);
    }
    let first = std::env::args_os().nth(1).unwrap_or_default();
    if let Ok(n) = first.to_string_lossy().parse::<u32>() {
        bail!("N is read from standard input: run `echo {n} | nqueen`, or `nqueen count {n}`");
    }
    // The message quotes arguments, so it is escaped like any other text of the user's.
    let message = error.to_string();
    let lines: Vec<String> = message.lines().map(visible).collect();
    terminal::error(lines.join("\n").trim_start_matches("error: "));
    Ok(Exit::Fault)
}

/// Turns the error of a closed pipe into exit 1. A verdict that was cut short ends quietly, but
/// must not look like a pass.
fn unfinished(error: anyhow::Error) -> Result<Exit> {
    is_closed_pipe(&error)
        .then_some(Exit::Negative)
        .ok_or(error)
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let kind = error.downcast_ref::<io::Error>().map(io::Error::kind);
    kind == Some(ErrorKind::BrokenPipe)
}
