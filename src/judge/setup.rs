//! Makes a [`Grader`] from what the user has asked for: it reads the cases, and builds the helpers.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::checker::{Checker, Order};
use super::generators::Generators;
use super::printer::Printer;
use super::Grader;
use crate::message::{say, Message};
use crate::problem::allowance::{Allowance, Denied};
use crate::problem::cases::{self, Case, Loaded, Text};
use crate::problem::Problem;
use crate::program::helper::{Helper, Role};
use crate::run::Runner;

/// What the flags say. A problem's folder may fill in what they leave out.
pub struct Setup {
    /// The fixed cases, and the folder that they are from.
    pub cases: Option<(Loaded, PathBuf)>,
    /// Generators that take no seed. Each gives one more fixed case, whose answer may be in a file.
    pub single_generators: Vec<(Helper, Option<Text>)>,
    /// The checker, the reference and the generators.
    pub helpers: Vec<Helper>,
    pub checker_order: Option<Order>,
    /// Whether the checker is known to read the answer, so that it cannot judge a case that has none.
    pub checker_needs_answers: bool,
    pub tolerance: Option<f64>,
    pub tries: Option<usize>,
    pub max_n: Option<u64>,
    pub limits: Allowance,
    pub denied: Denied,
}

impl Setup {
    pub fn has(&self, role: Role) -> bool {
        self.helpers.iter().any(|helper| helper.role == role)
    }

    /// Builds the helpers side by side, and has the reference answer the cases. `say` is told how far it has got.
    pub fn into_grader(mut self, runner: &mut Runner, say: &dyn Fn(Message)) -> Result<Grader> {
        let (mut loaded, folder) = self.take_cases()?;

        say(say!("building", "컴파일 중"));
        let singles = self.single_generators.iter().map(|(helper, _)| helper);
        let mut built = runner.map(
            &Vec::from_iter(self.helpers.iter().chain(singles)),
            |runner, helper| {
                Ok(Printer {
                    title: helper.title(),
                    name: helper
                        .path
                        .file_name()
                        .unwrap_or_default()
                        .to_string_lossy()
                        .into(),
                    program: helper.build(runner)?,
                })
            },
        )?;
        let singles = built.split_off(self.helpers.len());
        let in_role = |role| {
            let all = self.helpers.iter().zip(&built);
            all.filter(move |(helper, _)| helper.role == role)
                .map(|(_, printer)| printer.clone())
        };

        say(say!("making the cases", "테스트 만드는 중"));
        let singles = Vec::from_iter(singles.iter().zip(&self.single_generators));
        loaded
            .cases
            .extend(runner.map(&singles, |runner, (printer, (_, answer))| {
                let input = Text::Printed(printer.input(runner, None)?);
                Case::new(printer.name.clone(), input, answer.clone())
            })?);

        let checker = in_role(Role::Checker).next();
        let mut grader = Grader {
            problem: Problem::new(loaded, folder, self.max_n, self.limits, self.denied)?,
            checker: checker.map(|checker| {
                Checker::new(
                    checker.program,
                    self.checker_order,
                    self.checker_needs_answers,
                )
            }),
            tolerance: self.tolerance,
            reference: None,
            generators: Generators::new(in_role(Role::Generator).collect(), self.tries),
        };
        if let Some(reference) = in_role(Role::Reference).next() {
            grader.take_reference(runner, reference)?;
        }
        Ok(grader)
    }

    /// Returns the cases that were asked for. With none and no generator, they are those of
    /// `./testcases`, or else the built-in ones.
    fn take_cases(&mut self) -> Result<(Loaded, Option<PathBuf>)> {
        let nearby = Path::new("./testcases");
        Ok(match self.cases.take() {
            Some((loaded, folder)) => (loaded, Some(folder)),
            None if self.has(Role::Generator) => (Loaded::default(), None),
            None if nearby.is_dir() => (cases::load(nearby)?, Some(nearby.to_owned())),
            None => {
                let cases = cases::built_in()?;
                (
                    Loaded {
                        cases,
                        ..Loaded::default()
                    },
                    None,
                )
            }
        })
    }
}
