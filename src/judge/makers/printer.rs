//! A program whose output becomes a part of a case: a generator's is an input, and a reference's an answer.

use std::io::{self, Read};

use anyhow::{bail, ensure, Result};

use crate::escape::visible;
use crate::problem::cases::{Case, Text};
use crate::program::helper::Helper;
use crate::program::Program;
use crate::run::{Printed, Runner};

#[derive(Clone)]
pub struct Printer {
    /// What an error calls it, as in `the reference slow.py`.
    pub title: String,
    /// The name of its file.
    pub name: String,
    pub program: Program,
}

impl Printer {
    pub fn build(runner: &mut Runner, helper: &Helper) -> Result<Self> {
        let name = helper.path.file_name().unwrap_or_default();
        Ok(Self {
            title: helper.title(),
            name: name.to_string_lossy().into(),
            program: helper.build(runner)?,
        })
    }

    /// Runs it as a generator, with `seed` as its argument if there is one.
    pub fn input(&self, runner: &mut Runner, seed: Option<usize>) -> Result<Text> {
        let seed = seed.map(|seed| seed.to_string());
        let occasion = seed
            .as_ref()
            .map_or(String::new(), |seed| format!(" for seed {seed}"));
        let program = self.program.with(seed.as_slice());
        let input = self.print(runner, &program, io::empty(), &occasion)?;
        ensure!(
            input.size() > 0,
            "{} printed nothing{occasion}; it must print one input",
            self.title
        );
        Ok(Text::Printed(input))
    }

    /// Runs it as a reference, on the input of `case`.
    pub fn answer(&self, runner: &mut Runner, case: &Case) -> Result<Printed> {
        let occasion = format!(" on case {}", visible(&case.name));
        self.print(runner, &self.program, case.input.open()?, &occasion)
    }

    /// Returns what `program` prints. Its failure is an error, and never a verdict.
    fn print(
        &self,
        runner: &mut Runner,
        program: &Program,
        input: impl Read,
        occasion: &str,
    ) -> Result<Printed> {
        let run = program.run(runner, input)?;
        let excess = run.excess.map(|excess| excess.to_string());
        if let Some(fault) = excess.or(run.crash.map(|crash| crash.to_string())) {
            let messages = program.with_users_places(run.stderr).messages(10);
            let lines = String::from_iter(messages.iter().map(|line| format!("\n{line}")));
            bail!(
                "{} failed{occasion}: {fault}; mend it, or give another{lines}",
                self.title
            );
        }
        Ok(run.stdout)
    }
}
