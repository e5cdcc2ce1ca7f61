//! `nqueen bundle`

use anyhow::Result;

use super::args::SolverArg;
use super::output::{OutputArgs, SLASHES};
use super::Exit;
use crate::bundle::bundle;

/// Print the one Rust file to submit to the judge
#[derive(clap::Args)]
#[command(after_help = "Examples:
  nqueen bundle -o Main.rs
  nqueen bundle --solver textbook")]
pub struct Args {
    #[command(flatten)]
    solver: SolverArg,
    #[command(flatten)]
    output: OutputArgs,
}

pub fn run(args: Args) -> Result<Exit> {
    args.output
        .write("bundle", &bundle(args.solver.solver), SLASHES)?;
    Ok(Exit::Success)
}
