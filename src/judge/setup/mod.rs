//! Makes a [`Grader`] from what the user has asked for, in two steps.
//!
//! A [`Setup`] is read from files alone, and is enough to build the user's program. So a mistake in
//! that shows before any helper is built.

pub mod folder;
mod metadata;
mod number;

use std::path::Path;

use anyhow::Result;

use super::checker::{Checker, Order, Owner};
use super::grader::waits;
use super::makers::generated::Generated;
use super::makers::large::Large;
use super::makers::printer::Printer;
use super::makers::references::{left_out, Reference, References};
use super::rule::Rule;
use super::{Grader, Say};
use crate::message::say;
use crate::problem::cases::{self, Case, Loaded, Text};
use crate::problem::{Problem, Terms};
use crate::program::helper::{Helper, Role};
use crate::program::Program;
use crate::run::Runner;

/// What the flags say. A problem's folder may fill in what they leave out.
#[derive(Default)]
pub struct Setup {
    /// The fixed cases, once it is known where they are from.
    pub cases: Option<Loaded>,
    /// Generators that take no seed. Each gives one more fixed case, whose answer may be in a file.
    pub single_generators: Vec<(Helper, Option<Text>)>,
    /// The other helpers. Several references are asked in their order here.
    pub helpers: Vec<Helper>,
    pub checker_order: Option<Order>,
    pub tolerance: Option<f64>,
    pub tries: Option<usize>,
    pub terms: Terms,
}

impl Setup {
    pub fn has(&self, role: Role) -> bool {
        self.in_role(role).next().is_some()
    }

    /// Settles the fixed cases. With none and no generator, they are those of `./testcases`, or else
    /// the built-in ones. What `--save` has kept in `saved` comes first. A single input is run alone.
    pub fn settle_cases(&mut self, saved: Option<&Path>) -> Result<()> {
        let nearby = Path::new("./testcases");
        let mut loaded = match self.cases.take() {
            Some(loaded) => loaded,
            None if self.has(Role::Generator) => Loaded::default(),
            None if nearby.is_dir() => cases::load(nearby)?,
            None => Loaded {
                cases: cases::built_in()?,
                ..Loaded::default()
            },
        };
        if loaded.is_single {
            self.helpers
                .retain(|helper| matches!(helper.role, Role::Checker | Role::Reference));
        } else if let Some(folder) = saved {
            loaded.put_first(cases::kept(folder)?, folder);
        }
        self.cases = Some(loaded);
        Ok(())
    }

    /// Returns the problem as its files alone show it.
    pub fn outline(&self) -> Result<Problem> {
        Problem::new(self.cases.clone().unwrap_or_default(), self.terms.clone())
    }

    /// Returns whether some input, fixed or generated, would have no answer.
    pub fn lacks_answers(&self) -> bool {
        let mut cases = self.cases.iter().flat_map(|loaded| &loaded.cases);
        let is_lacking = cases.any(|case| case.answer.is_none())
            || self
                .single_generators
                .iter()
                .any(|(_, answer)| answer.is_none())
            || self.has(Role::Generator);
        is_lacking && !self.has(Role::Reference)
    }

    /// Builds the helpers side by side, has the cases answered, and only then makes the problem.
    /// `old` is a program of `compare` that is to serve as the reference.
    pub fn into_grader(
        mut self,
        runner: &mut Runner,
        old: Option<&Program>,
        say: Say,
    ) -> Result<Grader> {
        say(say!("building", "컴파일 중"));
        let mut built = self.build(runner)?;
        let checker = built.take(Role::Checker).pop().transpose()?;
        let generators = self.usable(built.take(Role::Generator))?;
        let mut references = Vec::from_iter(
            built
                .take(Role::Reference)
                .into_iter()
                .map(Reference::built),
        );
        references.extend(
            self.in_role(Role::Reference)
                .skip(1)
                .cloned()
                .map(Reference::of),
        );
        references.extend(old.map(|old| Reference::built(Ok(as_the_reference(old)))));

        say(say!("making the cases", "테스트 만드는 중"));
        let mut loaded = self.cases.take().unwrap_or_default();
        let has_other_inputs = !loaded.cases.is_empty() || !generators.is_empty();
        loaded
            .cases
            .extend(self.single_cases(runner, built.singles, has_other_inputs)?);
        let rule = self.rule(checker);
        let references = References::new(references, &loaded.cases);
        if let Some(references) = &references {
            references.first(runner, &rule)?;
            self.terms.notes.extend(references.passed_over());
            loaded.cases = runner.map_patiently(&loaded.cases, |runner, case| {
                match case.answer.is_none() && self.terms.wants(case) {
                    true => references.answer(runner, &rule, case),
                    false => Ok(case.clone()),
                }
            })?;
        }
        let are_a_folders = old.is_none() && !self.helpers.iter().any(|helper| helper.is_users);
        if !generators.is_empty() {
            loaded.cases.sort_by_cached_key(waits);
        }
        let large = self
            .in_role(Role::Validator)
            .next()
            .cloned()
            .map(Large::new);
        Ok(Grader {
            problem: Problem::new(loaded, self.terms)?,
            rule,
            references,
            generated: Generated::new(generators, self.tries, are_a_folders),
            large,
        })
    }

    fn in_role(&self, role: Role) -> impl Iterator<Item = &Helper> {
        self.helpers
            .iter()
            .filter(move |helper| helper.role == role)
    }

    /// Builds the helpers that every run needs. Further references, and the validator, wait until
    /// they are asked for.
    fn build(&self, runner: &mut Runner) -> Result<Built> {
        let mut wanted = Vec::from_iter(
            self.in_role(Role::Checker)
                .chain(self.in_role(Role::Generator)),
        );
        wanted.extend(self.in_role(Role::Reference).next());
        let roles = Vec::from_iter(wanted.iter().map(|helper| helper.role));
        wanted.extend(self.single_generators.iter().map(|(helper, _)| helper));
        let mut printers =
            runner.map(&wanted, |runner, helper| Ok(Printer::build(runner, helper)))?;
        Ok(Built {
            singles: printers.split_off(roles.len()),
            others: roles.into_iter().zip(printers).collect(),
        })
    }

    /// Returns the generators that were built. One from a folder that was not is left out and named,
    /// if there is another.
    fn usable(&mut self, generators: Vec<Result<Printer>>) -> Result<Vec<Printer>> {
        let are_the_users = self.in_role(Role::Generator).any(|helper| helper.is_users);
        if are_the_users || generators.iter().all(Result::is_err) {
            return generators.into_iter().collect();
        }
        Ok(self.without_faults(generators))
    }

    /// Returns a fixed case for each of the single generators. One that did not build is left out and
    /// named, if there are other inputs.
    fn single_cases(
        &mut self,
        runner: &mut Runner,
        printers: Vec<Result<Printer>>,
        has_other_inputs: bool,
    ) -> Result<Vec<Case>> {
        let answers = self
            .single_generators
            .iter()
            .map(|(_, answer)| answer.clone());
        let singles = printers.into_iter().zip(answers);
        let singles = Vec::from_iter(singles.map(|(printer, answer)| Ok((printer?, answer))));
        let singles = match has_other_inputs {
            true => self.without_faults(singles),
            false => singles.into_iter().collect::<Result<_>>()?,
        };
        runner.map_patiently(&singles, |runner, (printer, answer)| {
            Case::new(
                printer.name.clone(),
                printer.input(runner, None)?,
                answer.clone(),
            )
        })
    }

    /// Returns those of `builds` that worked, and makes a note of each other.
    fn without_faults<T>(&mut self, builds: Vec<Result<T>>) -> Vec<T> {
        let faults = builds.iter().filter_map(|build| build.as_ref().err());
        self.terms
            .notes
            .extend(faults.map(|fault| left_out(&format!("{fault:#}"))));
        builds.into_iter().flatten().collect()
    }

    fn rule(&self, checker: Option<Printer>) -> Rule {
        let owner = match self.in_role(Role::Checker).any(|helper| helper.is_users) {
            true => Owner::User,
            false => Owner::Folder,
        };
        Rule {
            checker: checker
                .map(|checker| Checker::new(checker.program, self.checker_order, owner)),
            tolerance: self.tolerance,
        }
    }
}

/// What came of building each helper.
struct Built {
    singles: Vec<Result<Printer>>,
    others: Vec<(Role, Result<Printer>)>,
}

impl Built {
    fn take(&mut self, role: Role) -> Vec<Result<Printer>> {
        let taken = self.others.extract_if(.., |(own, _)| *own == role);
        taken.map(|(_, printer)| printer).collect()
    }
}

fn as_the_reference(old: &Program) -> Printer {
    Printer {
        title: "OLD, which is the reference,".into(),
        name: "OLD".into(),
        program: old.under(Role::Reference.limits()),
    }
}
