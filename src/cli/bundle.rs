//! The command `nqueen bundle`, which writes the one file to submit.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{ensure, Result};

use super::args::solver;
use super::output::{OutputArgs, Replaced, Saved, SLASHES};
use super::{stale, terminal, Exit};
use crate::bundle::{of_solver, Edition, Label};
use crate::escape::shown;
use crate::message::{say, Message, Tongue};
use crate::problem::LIMITS_OF_9663;
use crate::program::language::{Kind, Language};
use crate::program::rust::{self, ToWrite};
use crate::run::Runner;
use crate::Solver;

/// Print the one Rust file to submit to the judge
#[derive(clap::Args)]
#[command(after_help = "Examples:
  nqueen bundle mine.rs -o Main.rs
  nqueen bundle -o Main.rs
  nqueen bundle --solver textbook")]
pub struct Args {
    /// Your own solution: a .rs file, or a Cargo package [default: the kit's solver, outside any package of yours]
    #[arg(conflicts_with = "solver")]
    source: Option<PathBuf>,
    #[arg(long, value_name = "S", value_parser = solver())]
    #[arg(help = format!("Which of the kit's solvers to bundle [default: {}]", Solver::default().name()))]
    solver: Option<Solver>,
    #[command(flatten)]
    output: OutputArgs,
}

pub fn run(args: Args) -> Result<Exit> {
    let (output, solver) = (
        args.output.output.as_deref(),
        args.solver.unwrap_or_default(),
    );
    let (text, label) = match &args.source {
        Some(source) => own(source, output)?,
        None => {
            if let Some(package) = stale::someone_elses_package().filter(|_| args.solver.is_none())
            {
                anyhow::bail!(
                    "this is inside the Cargo package {}; to bundle that, name it or one of its binaries, as in \
                     `nqueen bundle . -o Main.rs`. For the kit's solver, add `--solver {}`",
                    shown(package),
                    solver.name()
                );
            }
            stale::difference().iter().for_each(terminal::warn);
            (of_solver(solver), Label::of_solver(solver.name()))
        }
    };
    let edition = label.edition;
    if let Some(other) = output.and_then(other_language) {
        terminal::warn(&Message::of(format!(
            "a bundle is Rust, not {other}: name it Main.rs, and submit it as {edition}"
        )));
    }
    let saved = args
        .output
        .write("bundle", &format!("{text}{label}\n"), SLASHES)?;
    match output.zip(saved) {
        Some((path, saved)) => terminal::note(written(path, &label, &saved).say(Tongue::here())),
        None if edition != Edition::USUAL => terminal::note(submit_as(edition).say(Tongue::here())),
        None => {}
    }
    Ok(Exit::Success)
}

fn own(source: &Path, output: Option<&Path>) -> Result<(String, Label)> {
    if let Some(other) = other_language(source).filter(|_| source.is_file()) {
        anyhow::bail!(
            "{} is {other}, and only Rust is bundled; submit it as it is",
            shown(source)
        );
    }
    let ToWrite {
        text,
        label,
        sources,
    } = rust::to_write(&mut Runner::start()?, source, LIMITS_OF_9663)?;
    if let Some(target) = output.and_then(|path| fs::canonicalize(path).ok()) {
        let is_target = |source| fs::canonicalize(source).is_ok_and(|source| source == target);
        ensure!(
            !sources.iter().any(is_target),
            "{} is one of the sources; give -o another name",
            shown(&target)
        );
    }
    Ok((text, label))
}

fn written(path: &Path, Label { whose, edition }: &Label, saved: &Saved) -> Message {
    let replaced = match &saved.replaced {
        Replaced::Nothing => Message::default(),
        Replaced::Unedited(text) => {
            let whose = Label::whose(text);
            say!(
                " It replaced a bundle of {whose}.",
                " 전에 있던 제출 파일({whose})은 덮어썼습니다."
            )
        }
        Replaced::ByForce => say!(
            " It replaced a file that was no unedited bundle.",
            " 전에 있던 파일은 --force로 덮어썼습니다."
        ),
    };
    let (path, size, submit) = (
        shown(path),
        saved.bytes as f64 / 1000.0,
        submit_as(*edition),
    );
    say!(
        "Wrote {path}: a bundle of {whose}, {size:.1} KB. {submit}{replaced}",
        "{path} 파일을 만들었습니다({whose}, {size:.1} KB). {submit:#}{replaced:#}",
    )
}

fn submit_as(edition: Edition) -> Message {
    say!(
        "Submit it as {edition}.",
        "제출할 때 고를 언어는 {edition}입니다."
    )
}

fn other_language(path: &Path) -> Option<&'static str> {
    Language::of(path)
        .filter(|language| language.kind != Kind::Rust)
        .map(|language| language.title)
}
