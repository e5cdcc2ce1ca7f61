//! Answers the inputs that have no answer, with the first of a problem's references that is sound.
//!
//! A reference must build, and pass the cases that have an answer. One in C or C++ may still print
//! garbage, so before its answer is held against anyone, its checked build must agree.

use std::sync::OnceLock;
use std::time::Duration;

use anyhow::{anyhow, bail, ensure, Result};

use super::super::rule::Rule;
use super::printer::Printer;
use crate::escape::{cut, visible};
use crate::message::{say, Message};
use crate::problem::cases::{Case, LINES_SHOWN};
use crate::problem::verdict::Verdict;
use crate::program::cache::Key;
use crate::program::checked;
use crate::program::helper::Helper;
use crate::program::Program;
use crate::run::excerpt::Excerpt;
use crate::run::limits::Limits;
use crate::run::{Run, Runner};

/// A run that only checks an answer is stopped after this long. It has then shown nothing against it.
const SECOND_OPINION_TIME: Duration = Duration::from_secs(10);

/// The references of a problem, in the order in which they are asked. There is at least one.
pub struct References {
    all: Vec<Reference>,
    /// The cases whose answers are in files.
    known: Vec<Case>,
}

/// One reference. Each step with it is taken once, when it is first needed. An error is kept as its
/// words, so that it can be given again.
#[derive(Default)]
pub struct Reference {
    /// What it is built from, unless it was built already.
    helper: Option<Helper>,
    built: OnceLock<Result<Printer, String>>,
    /// Whether it has passed the known cases.
    tested: OnceLock<Result<(), String>>,
    checked: OnceLock<Option<Program>>,
}

impl References {
    /// Returns `all` as the references of a problem with these `cases`, unless there is none.
    pub fn new(all: Vec<Reference>, cases: &[Case]) -> Option<Self> {
        let known = cases.iter().filter(|case| case.answer.is_some());
        (!all.is_empty()).then(|| Self {
            all,
            known: known.cloned().collect(),
        })
    }

    /// Returns the first that builds and passes the known cases.
    pub fn first(&self, runner: &mut Runner, rule: &Rule) -> Result<Printer> {
        self.ask_in_turn(runner, rule, |_, _, printer| Ok(printer.clone()))
    }

    /// Says why each one before [`Self::first`] was passed over.
    pub fn passed_over(&self) -> Vec<Message> {
        let note = |reference: &Reference| {
            let fault = reference.built.get()?.as_ref().err();
            let fault = fault.or_else(|| reference.tested.get()?.as_ref().err())?;
            Some(left_out(fault))
        };
        self.all.iter().filter_map(note).collect()
    }

    /// Returns the key of the first one's build, as long as no other has been asked.
    pub fn key(&self) -> Option<Key> {
        let (first, others) = self.all.split_first()?;
        others
            .iter()
            .all(|other| other.built.get().is_none())
            .then_some(())?;
        first.built.get()?.as_ref().ok()?.program.key()
    }

    /// Returns `case` with the answer of the first reference that ends well on it.
    pub fn answer(&self, runner: &mut Runner, rule: &Rule, case: &Case) -> Result<Case> {
        let answered = self.ask_in_turn(runner, rule, |runner, _, printer| {
            Ok(case.answered_by(printer.answer(runner, case)?))
        });
        answered.map_err(|fault| with_input(fault, case))
    }

    /// Answers as [`Self::answer`] does, but passes over a reference whose checked build disagrees.
    pub fn answer_surely(&self, runner: &mut Runner, rule: &Rule, case: &Case) -> Result<Case> {
        let answered = self.ask_in_turn(runner, rule, |runner, reference, printer| {
            let answered = case.answered_by(printer.answer(runner, case)?);
            if let Some(checked) = reference
                .checked
                .get_or_init(|| printer.program.checked(runner))
            {
                ensure_it_agrees(runner, rule, &printer.title, checked, &answered)?;
            }
            Ok(answered)
        });
        answered.map_err(|fault| with_input(fault, case))
    }

    /// Returns whether some reference crashes on `case`, or does not get its answer. Right solutions
    /// differ only on an input that breaks a rule of the problem.
    pub fn dispute(&self, runner: &mut Runner, rule: &Rule, case: &Case) -> Result<bool> {
        // The first one has given the answer.
        let usable = |reference| Reference::usable(reference, runner, rule, &self.known).ok();
        let printers = Vec::from_iter(self.all.iter().filter_map(usable).skip(1));
        for printer in printers {
            let run = second_opinion(runner, &printer.program, case)?;
            if (run.excess.is_none() && run.crash.is_some()) || differs(runner, rule, case, &run)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Asks each usable reference, until one does not fail. If all do, the error has every fault.
    fn ask_in_turn<T>(
        &self,
        runner: &mut Runner,
        rule: &Rule,
        ask: impl Fn(&mut Runner, &Reference, &Printer) -> Result<T>,
    ) -> Result<T> {
        let mut faults = Vec::new();
        for reference in &self.all {
            let printer = reference.usable(runner, rule, &self.known);
            match printer.and_then(|printer| ask(runner, reference, printer)) {
                Ok(reply) => return Ok(reply),
                Err(fault) => faults.push(format!("{fault:#}")),
            }
        }
        bail!(faults.join("\n"))
    }
}

impl Reference {
    pub fn of(helper: Helper) -> Self {
        Self {
            helper: Some(helper),
            ..Self::default()
        }
    }

    /// Makes a reference of what came of a build.
    pub fn built(printer: Result<Printer>) -> Self {
        Self {
            built: printer.map_err(|fault| format!("{fault:#}")).into(),
            ..Self::default()
        }
    }

    /// Returns it if it builds and passes the `known` cases.
    fn usable(&self, runner: &mut Runner, rule: &Rule, known: &[Case]) -> Result<&Printer> {
        let built = self.built.get_or_init(|| {
            let helper = self.helper.as_ref().ok_or("there is no reference")?;
            Printer::build(runner, helper).map_err(|fault| format!("{fault:#}"))
        });
        let printer = built.as_ref().map_err(|fault| anyhow!(fault.clone()))?;
        let tested = self.tested.get_or_init(|| {
            let test = |runner: &mut Runner, case: &Case| {
                ensure_it_passes(runner, rule, printer, case, known)
            };
            runner
                .map_patiently(known, test)
                .map(drop)
                .map_err(|fault| format!("{fault:#}"))
        });
        tested.clone().map_err(|fault| anyhow!(fault))?;
        Ok(printer)
    }
}

/// Makes the note on a helper that is not used, from the first line of its `fault`.
pub fn left_out(fault: &str) -> Message {
    let cause = fault.lines().next().unwrap_or_default();
    let cause = cause.split("; mend it").next().unwrap_or_default();
    say!("Left out: {cause}.", "쓰지 않은 프로그램: {cause}.")
}

fn ensure_it_passes(
    runner: &mut Runner,
    rule: &Rule,
    reference: &Printer,
    case: &Case,
    known: &[Case],
) -> Result<()> {
    let output = reference
        .answer(runner, case)
        .map_err(|fault| with_input(fault, case))?;
    let (verdict, reason) = rule.check(runner, case, &output, known)?;
    ensure!(
        verdict == Verdict::Accepted,
        "{} gets {} on case {}, so its answers cannot be trusted; mend it or that case, or give another\n{}",
        reference.title,
        verdict.code(),
        visible(&case.name),
        reason.unwrap_or_default()
    );
    Ok(())
}

/// Fails if the `checked` build of the reference with that `title` stops on `case`, or prints
/// another answer.
fn ensure_it_agrees(
    runner: &mut Runner,
    rule: &Rule,
    title: &str,
    checked: &Program,
    case: &Case,
) -> Result<()> {
    let run = second_opinion(runner, checked, case)?;
    let objection = match checked::fault(&run) {
        Some(fault) if !checked::is_for_want_of_room(&fault) => {
            format!("it stops with \"{}\"", cut(visible(fault), 100))
        }
        _ if differs(runner, rule, case, &run)? => "what it prints is not accepted".to_owned(),
        _ => return Ok(()),
    };
    bail!(
        "{title} cannot be trusted on case {}: built with the sanitizers, {objection}; mend it, or give another",
        visible(&case.name)
    )
}

/// Runs `program` on a `case` that a reference has answered already.
fn second_opinion(runner: &mut Runner, program: &Program, case: &Case) -> Result<Run> {
    let limits = Limits {
        cpu: SECOND_OPINION_TIME,
        ..program.limits
    };
    program.under(limits).run(runner, case.input.open()?)
}

/// Returns whether `run` has ended well, but with an output that is not accepted for `case`.
fn differs(runner: &mut Runner, rule: &Rule, case: &Case, run: &Run) -> Result<bool> {
    Ok(run.has_ended_well() && rule.check(runner, case, &run.stdout, &[])?.0.is_a_failure())
}

/// Returns `fault`, with the start of the input of `case` added to it.
fn with_input(fault: anyhow::Error, case: &Case) -> anyhow::Error {
    let start = case
        .input
        .open()
        .and_then(|input| Ok(Excerpt::start(input)?));
    let lines = start.unwrap_or_default().lines(LINES_SHOWN).join("\n    ");
    anyhow!("{fault:#}\nThe input was:\n    {lines}")
}
