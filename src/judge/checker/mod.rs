//! A program that says whether an output is right, for a problem with several right answers.

mod call;
mod probes;
mod reply;

use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::OnceLock;

use anyhow::{bail, ensure, Context, Result};

use crate::message::{say, Message};
use crate::problem::cases::Case;
use crate::problem::verdict::Verdict;
use crate::program::Program;
use crate::run::{Crash, Printed, Runner};
use crate::text::LineEnds;
use call::Files;
pub use call::{Order, Owner};
use probes::{ensure_it_ended, ensure_it_means_yes, refuses_nonsense, Behaviour, NAME_THE_ORDER};
use reply::CONVENTION;

pub struct Checker {
    program: Program,
    /// The order of its files, if the user has named it.
    given: Option<Order>,
    owner: Owner,
    behaviour: OnceLock<Behaviour>,
    /// Whether it has shown that it can rule on a case that has no answer.
    needs_no_answer: OnceLock<bool>,
    /// Whether it has accepted an output or an answer.
    has_accepted: AtomicBool,
}

impl Checker {
    pub fn new(program: Program, given: Option<Order>, owner: Owner) -> Self {
        Self {
            program: program.with_assertions(),
            given,
            owner,
            needs_no_answer: OnceLock::new(),
            behaviour: OnceLock::new(),
            has_accepted: AtomicBool::new(false),
        }
    }

    /// Returns the verdict on `output` for `case`, and what the checker said. It is `None` if the
    /// case has no answer and the checker needs one. It is first probed on the longest answer among
    /// `case` and `others`, since a short one such as -1 shows little.
    pub fn check(
        &self,
        runner: &mut Runner,
        case: &Case,
        output: &Printed,
        others: &[Case],
    ) -> Result<Option<(Verdict, Option<Message>)>> {
        if case.answer.is_none() && self.owner == Owner::Folder {
            return Ok(None);
        }
        let files = Files::of(runner, case, self.owner)?;
        let output = files.save("output", LineEnds::new(output.open()?))?;
        let longest = || {
            others
                .iter()
                .chain([case])
                .max_by_key(|case| case.answer_size())
        };
        if self.behaviour.get().is_none() {
            let longest = Files::of(runner, longest().unwrap_or(case), self.owner)?;
            let probed = if longest.has_an_answer {
                &longest
            } else {
                &files
            };
            let behaviour = Behaviour::learn(runner, &self.program, self.given, probed, &output)?;
            self.has_accepted
                .fetch_or(behaviour.words_for_right.is_some(), Relaxed);
            let _ = self.behaviour.set(behaviour); // Another thread may have learnt the same.
        }
        let behaviour = self.behaviour.wait();
        if case.answer.is_none() {
            if self.needs_no_answer.get().is_none() {
                let shown =
                    self.shows_that_it_needs_no_answer(runner, behaviour, &files, longest())?;
                let _ = self.needs_no_answer.set(shown);
            }
            if !self.needs_no_answer.wait() {
                return Ok(None);
            }
        }
        self.verdict(runner, behaviour, case, &files, &output)
            .map(Some)
    }

    /// Probes it with an empty file for the answer. It must refuse nonsense on the case in `files`,
    /// and still accept the answer of the case `known`, if it did so before.
    fn shows_that_it_needs_no_answer(
        &self,
        runner: &mut Runner,
        behaviour: &Behaviour,
        files: &Files,
        known: Option<&Case>,
    ) -> Result<bool> {
        let [order] = behaviour.orders[..] else {
            bail!("case {} has no answer, and {NAME_THE_ORDER}", files.name);
        };
        if let Some(known) = known.filter(|_| behaviour.words_for_right.is_some()) {
            let files = Files::of(runner, &known.unanswered(), self.owner)?;
            let right = files.save("output", known.open_answer()?)?;
            if !files.call(runner, &self.program, &right, order)?.exits_0() {
                return Ok(false);
            }
        }
        refuses_nonsense(runner, &self.program, files, order)
    }

    /// Returns the verdict on the file `output`, and what the checker said.
    fn verdict(
        &self,
        runner: &mut Runner,
        behaviour: &Behaviour,
        case: &Case,
        files: &Files,
        output: &Path,
    ) -> Result<(Verdict, Option<Message>)> {
        let name = &files.name;
        let mut rule = |order| self.rule(runner, behaviour, files, output, order);
        let (verdict, remark) = match behaviour.orders[..] {
            [order] => rule(order)?,
            _ => {
                let one = rule(Order::OutputFirst).context(NAME_THE_ORDER)?;
                let other = rule(Order::AnswerFirst).context(NAME_THE_ORDER)?;
                ensure!(
                    one.0 == other.0,
                    "case {name} gets {} in one order and {} in the other, and {NAME_THE_ORDER}",
                    one.0.code(),
                    other.0.code()
                );
                one
            }
        };

        self.has_accepted
            .fetch_or(verdict == Verdict::Accepted, Relaxed);
        let source = match self.has_accepted.load(Relaxed) {
            false if behaviour.is_order_assumed => {
                bail!("the output for case {name} is refused, but nothing has been accepted yet, and {NAME_THE_ORDER}\n{remark}")
            }
            false => say!(
                "the checker has accepted nothing so far, so it may only be broken",
                "체커가 지금까지 아무것도 통과시키지 않았으니 체커 자체가 잘못됐을 수도 있습니다"
            ),
            true if case.answer.is_none() && verdict != Verdict::Accepted => say!(
                "checker, given an empty file for the answer",
                "체커(정답 파일은 빈 파일)"
            ),
            true if remark.is_empty() => return Ok((verdict, None)),
            true => say!("checker", "체커"),
        };
        let gap = if remark.is_empty() { "" } else { ": " };
        Ok((verdict, Some(source.and(gap, &Message::of(remark)))))
    }

    /// Calls it on `output` in one order. Returns the verdict, and what it printed.
    fn rule(
        &self,
        runner: &mut Runner,
        behaviour: &Behaviour,
        files: &Files,
        output: &Path,
        order: Order,
    ) -> Result<(Verdict, String)> {
        let reply = files.call(runner, &self.program, output, order)?;
        ensure_it_ended(files, &reply)?;
        let verdict = match &reply.run.crash {
            None => {
                let mut for_right = behaviour.words_for_right.clone();
                // What it says for a right output may depend on the case.
                if for_right != Some(reply.words()) && files.has_an_answer {
                    let on_the_answer = files.call(runner, &self.program, &files.answer, order)?;
                    for_right = on_the_answer.exits_0().then(|| on_the_answer.words());
                }
                ensure_it_means_yes(files, &reply, for_right.as_deref())?;
                Verdict::Accepted
            }
            Some(Crash::Code(2)) => Verdict::PresentationError,
            Some(way) if *way == Crash::Code(1) || way.is_abort() => Verdict::WrongAnswer,
            // With `FAIL`, testlib says that the fault is in the answer, or in the checker itself.
            Some(way)
                if behaviour.refusals.contains(way)
                    && self.has_accepted.load(Relaxed)
                    && !reply.says_as_testlib("FAIL") =>
            {
                Verdict::WrongAnswer
            }
            Some(way) => bail!(
                "the checker failed on case {}: {way}; {CONVENTION}\n{}",
                files.name,
                reply.remark()
            ),
        };
        Ok((verdict, reply.remark()))
    }
}
