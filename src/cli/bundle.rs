//! `nqueen bundle`

use anyhow::Result;

use super::args::SolverArg;
use super::output::{OutputArgs, SLASHES};
use super::{stale, terminal, Exit};
use crate::bundle::bundle;
use crate::program::language::{Language, RUST};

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
    stale::warn();
    let named = args.output.output.as_deref().and_then(Language::of);
    if let Some(other) = named.filter(|language| language.name != RUST.name) {
        terminal::warn(&format!(
            "a bundle is Rust, not {}: name it Main.rs, and submit it as Rust 2021",
            other.title
        ));
    }
    args.output
        .write("bundle", &bundle(args.solver.solver), SLASHES)?;
    Ok(Exit::Success)
}
