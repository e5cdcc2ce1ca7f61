//! The arguments that `judge` and `compare` share.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{ensure, Context};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use super::args::number_in;
use super::units;
use crate::escape::shown;
use crate::judge::checker::Order;
use crate::judge::outcome::Outcome;
use crate::judge::setup::{folder, Setup};
use crate::judge::Grader;
use crate::problem::allowance::{Allowance, Denied};
use crate::problem::cases::{self, Loaded, Text};
use crate::problem::Terms;
use crate::program::helper::{Helper, Role};
use crate::program::language::{Language, LANGUAGES};
use crate::program::rust::is_a_package;
use crate::program::submission::{is_meant_for, Submission};
use crate::run::Runner;

/// The path at which `--save` has kept an input, if it has, or its error. That is told after the report.
pub type Saved = anyhow::Result<Option<PathBuf>>;

#[derive(clap::Args)]
#[command(group(clap::ArgGroup::new("generated").args(["generator", "problem"]).multiple(true)))]
#[command(group(clap::ArgGroup::new("checked").args(["checker", "problem"]).multiple(true)))]
pub struct JudgingArgs {
    /// The folder of test cases; or one input, as a file or - for stdin, to be shown whole [default: ./testcases if it exists, or else 9663's]
    #[arg(long, value_name = "DIR|FILE|-")]
    cases: Option<PathBuf>,
    /// A problem from testcase.ac, by its folder or its number: it gives the limits and the cases, and its programs are run
    #[arg(long, value_name = "DIR|NUMBER")]
    problem: Option<PathBuf>,
    /// A right solution, however slow, which answers each input that has no answer
    #[arg(long, value_name = "PROGRAM")]
    reference: Option<PathBuf>,
    /// A program that prints one input for the seed that is its argument; you may give several
    #[arg(long, value_name = "PROGRAM")]
    generator: Vec<PathBuf>,
    /// How many generated inputs to try [default: 300, and more for one quick program]
    #[arg(
        long,
        value_name = "K",
        requires = "generated",
        allow_negative_numbers = true
    )]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=10_000_000))]
    tries: Option<u32>,
    /// Keep a generated input that fails in this folder, as a case that is tried first the next time
    #[arg(long, value_name = "DIR", requires = "generated")]
    save: Option<PathBuf>,
    /// A program that checks each output, called as `PROGRAM input output answer`, or in Baekjoon's order
    #[arg(long, value_name = "PROGRAM")]
    checker: Option<PathBuf>,
    /// The order of the checker's files, for one that does not show it
    #[arg(long, value_name = "ORDER", requires = "checked")]
    checker_order: Option<Order>,
    /// How far a number may be from the answer's, absolutely or relatively, as in 1e-6
    #[arg(long, value_name = "E", conflicts_with = "checker")]
    #[arg(allow_hyphen_values = true, value_parser = number_in(0.0..=1.0))]
    tolerance: Option<f64>,
    /// The language, where the extension does not say it, as in --lang pypy
    #[arg(long, value_name = "L", value_parser = language(), conflicts_with = "solver")]
    pub lang: Option<&'static Language>,
    /// More arguments for the compiler, as in --build-flags=-std=c++20
    #[arg(
        long,
        value_name = "FLAGS",
        allow_hyphen_values = true,
        conflicts_with = "solver"
    )]
    build_flags: Option<String>,
    /// Leave out the fixed cases whose input is one number above N
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = clap::value_parser!(u64).range(1..))]
    max_n: Option<u64>,
    /// The time limit on the problem's page, as in 2 or 2s [default: 9663's, or else not judged]
    #[arg(long, value_name = "SECONDS", allow_negative_numbers = true, value_parser = units::seconds)]
    time_limit: Option<Duration>,
    /// The memory limit on the page, as in 256 or 256MB [default: 9663's, or else not judged]
    #[arg(long, value_name = "MB", allow_negative_numbers = true, value_parser = units::megabytes)]
    memory_limit: Option<u64>,
    /// Give a slow language no extra time or memory; --no-extra=time or =memory denies just one
    #[arg(long, value_name = "WHAT", num_args = 0..=1, require_equals = true, value_delimiter = ',', action = clap::ArgAction::Append)]
    #[arg(value_parser = ["time", "memory"], default_missing_values = ["time", "memory"], hide_possible_values = true)]
    no_extra: Vec<String>,
    /// Print JSON instead of the report
    #[arg(long)]
    pub json: bool,
}

impl JudgingArgs {
    /// Reads the cases and the problem's folder. Nothing is built yet.
    pub fn setup(&self) -> anyhow::Result<Setup> {
        let nearest = self
            .save
            .iter()
            .flat_map(|path| path.ancestors())
            .find(|path| path.exists());
        if let Some(path) = nearest {
            ensure!(
                path.is_dir(),
                "{} is no folder; give --save one, or a new name",
                shown(path)
            );
        }
        let [time, memory] =
            ["time", "memory"].map(|what| self.no_extra.iter().any(|denied| denied == what));
        let checker = self.checker.iter().map(|path| (Role::Checker, path));
        let reference = self.reference.iter().map(|path| (Role::Reference, path));
        let generators = self.generator.iter().map(|path| (Role::Generator, path));
        let helpers = checker.chain(reference).chain(generators);
        let mut setup = Setup {
            cases: self.cases.as_deref().map(load_cases).transpose()?,
            helpers: helpers
                .map(|(role, path)| Helper::new(role, path.clone()))
                .collect(),
            checker_order: self.checker_order,
            tolerance: self.tolerance,
            tries: self.tries.map(|tries| tries as usize),
            terms: Terms {
                max_n: self.max_n,
                limits: Allowance {
                    cpu: self.time_limit,
                    memory_mb: self.memory_limit,
                },
                denied: Denied { time, memory },
                ..Terms::default()
            },
            ..Setup::default()
        };
        for Helper { path, .. } in &setup.helpers {
            path.metadata()
                .with_context(|| format!("cannot read the program {}", shown(path)))?;
        }
        if let Some(named) = &self.problem {
            folder::fill_in(&mut setup, named)?;
        }
        setup.settle_cases(self.save.as_deref())?;
        Ok(setup)
    }

    /// Keeps the case of a `failure`, if `--save` is given and its input is in no file. Returns the
    /// path of that input. An answer that cannot be trusted is not kept.
    pub fn save(&self, runner: &mut Runner, grader: &Grader, failure: Option<&Outcome>) -> Saved {
        let made = failure
            .map(|failure| &failure.case)
            .filter(|case| matches!(case.input, Text::Printed(_)));
        let Some((case, folder)) = made.zip(self.save.as_deref()) else {
            return Ok(None);
        };
        let sure = grader.with_a_sure_answer(runner, case);
        let case = sure.unwrap_or_else(|_| case.unanswered());
        cases::save(&case, folder).map(Some)
    }

    /// Returns `--build-flags`, split into words as a shell would split them. No shell is run.
    pub fn flags(&self) -> anyhow::Result<Vec<String>> {
        shlex::split(self.build_flags.as_deref().unwrap_or_default())
            .context("--build-flags has a quote that is not closed")
    }

    /// Opens `path`, which is one of `all`. `other_way` is what to do with a file of an unknown type,
    /// besides `--lang`.
    pub fn open(
        &self,
        runner: &mut Runner,
        path: &Path,
        all: &[PathBuf],
        other_way: &str,
    ) -> anyhow::Result<Submission> {
        ensure_it_is_no_test_data(path)?;
        ensure!(
            self.no_extra.is_empty()
                || path.exists()
                || !["time", "memory"].map(Path::new).contains(&path),
            "write `--no-extra={}`, with no space",
            shown(path)
        );
        let language = self
            .lang
            .filter(|language| is_meant_for(language, path, all));
        let remedy = format!("name its language with `--lang`, or {other_way}");
        Submission::open(runner, path, language, &remedy)?.with_flags(&self.flags()?)
    }
}

/// Reads what `--cases` names: a folder, or else one input. A name that is not there is taken for a
/// file's if it has an extension, so that the error speaks of what was meant.
fn load_cases(path: &Path) -> anyhow::Result<Loaded> {
    let may_be_a_file = path.exists() || path.extension().is_some();
    let is_one_file = may_be_a_file && !path.is_dir() && !cases::is_an_archive(path);
    match is_one_file || path == Path::new("-") {
        true => cases::load_one(path),
        false => cases::load(path),
    }
}

fn ensure_it_is_no_test_data(path: &Path) -> anyhow::Result<()> {
    let name = shown(path);
    ensure!(
        !cases::is_an_archive(path),
        "{name} is an archive; unpack it, and give the programs in it, or `--cases` its folder of cases"
    );
    ensure!(
        !path.is_dir() || is_a_package(path) || cases::load(path).is_err(),
        "{name} is a folder of test cases, not a program; put `--cases` before it, or `--problem` if it is from testcase.ac"
    );
    Ok(())
}

fn language() -> impl TypedValueParser<Value = &'static Language> {
    PossibleValuesParser::new(
        LANGUAGES
            .iter()
            .map(|language| PossibleValue::new(language.name).aliases(language.aliases)),
    )
    .try_map(|name| Language::named(&name).ok_or("no such language"))
}
