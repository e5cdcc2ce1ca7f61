//! `nqueen bundle`

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{ensure, Result};

use super::args::SolverArg;
use super::output::{OutputArgs, SLASHES};
use super::{stale, terminal, Exit};
use crate::bundle::{of_solver, Bundle};
use crate::escape::shown;
use crate::message::Message;
use crate::problem::USUAL_LIMITS;
use crate::program::edition::{edition, EDITIONS};
use crate::program::language::{Kind, Language};
use crate::run::Runner;

/// Print the one Rust file to submit to the judge
#[derive(clap::Args)]
#[command(after_help = "Examples:
  nqueen bundle mine.rs -o Main.rs
  nqueen bundle -o Main.rs
  nqueen bundle --solver textbook")]
pub struct Args {
    /// Your own solution: a .rs file, or a Cargo package [default: the kit's solver]
    #[arg(conflicts_with = "solver")]
    source: Option<PathBuf>,
    #[command(flatten)]
    solver: SolverArg,
    #[command(flatten)]
    output: OutputArgs,
}

pub fn run(args: Args) -> Result<Exit> {
    let output = args.output.output.as_deref();
    let text = match &args.source {
        Some(source) => own(source, output)?,
        None => {
            stale::warn();
            of_solver(args.solver.solver)
        }
    };
    if let Some(other) = output.and_then(other_language) {
        warn(format!(
            "a bundle is Rust, not {other}: name it Main.rs, and submit it as Rust 2021"
        ));
    }
    args.output.write("bundle", &text, SLASHES)?;
    Ok(Exit::Success)
}

fn own(source: &Path, output: Option<&Path>) -> Result<String> {
    if let Some(other) = other_language(source).filter(|_| source.is_file()) {
        anyhow::bail!(
            "{} is {other}, and only Rust is bundled; submit it as it is",
            shown(source)
        );
    }
    let bundle = Bundle::of(source)?;
    if let Some(target) = output.and_then(|path| fs::canonicalize(path).ok()) {
        let is_target = |source| fs::canonicalize(source).is_ok_and(|source| source == target);
        ensure!(
            !bundle.sources.iter().any(is_target),
            "{} is one of the sources; give -o another name",
            shown(&target)
        );
    }
    let edition = edition(&mut Runner::start()?, &bundle, USUAL_LIMITS)?;
    if edition != EDITIONS[0] {
        warn(format!("it does not build as Rust 2021: submit it as Rust {edition}, and judge it with `--build-flags=--edition={edition}`"));
    }
    Ok(bundle.text)
}

fn other_language(path: &Path) -> Option<&'static str> {
    Language::of(path)
        .filter(|language| language.kind != Kind::Rust)
        .map(|language| language.title)
}

fn warn(text: String) {
    terminal::warn(&Message::of(text));
}
