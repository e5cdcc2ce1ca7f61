//! A program that says whether an output is right, for a problem with several right answers.
//!
//! Neither of its words is taken on trust. Before a refusal counts, it must accept the answer.
//! Before the first acceptance counts, it must refuse what is wrong.

mod call;
mod trust;

use std::cell::Cell;
use std::path::{self, Path};

use anyhow::{bail, ensure, Context, Result};

use crate::escape::shown;
use crate::problem::cases::Case;
use crate::problem::verdict::Verdict;
use crate::program::mend::prepare;
use crate::program::submission::Submission;
use crate::program::Program;
use crate::run::limits::Limits;
use crate::run::{Crash, Runner};
use crate::text::LineEnds;
use call::Desk;
use trust::{is_seen_to_refuse, NONSENSE, WRONG_ORDER};

const LIMITS: Limits = Limits {
    lenient: false,
    ..Limits::new(10, 2048)
};
const CONVENTION: &str = "it must exit 0 for AC, 1 for WA or 2 for PE";

pub struct Checker {
    program: Program,
    is_trusted: Cell<bool>,
}

/// A checker's verdict, and what it printed, on one line that is safe to show.
pub type Ruling = (Verdict, String);

impl Checker {
    pub fn build(runner: &mut Runner, path: &Path) -> Result<Self> {
        let mut submission = Submission::open(runner, path, None, "make it executable")?;
        if submission
            .source()
            .is_some_and(|source| source.language.is_c_or_cpp())
        {
            // C and C++ find testlib.h beside it.
            let beside = path::absolute(path)?.with_file_name("");
            submission = submission.with_flags(&["-I".into(), beside.display().to_string()])?;
        }
        let build = prepare(runner, &submission, LIMITS)?.into_usable();
        let program = build.program.with_context(|| {
            format!(
                "the checker {} does not compile\n{}",
                shown(path),
                build.messages.messages(40).join("\n")
            )
        });
        Ok(Self {
            program: program?,
            is_trusted: Cell::new(false),
        })
    }

    /// Of what the last run printed, for `case`, which is one of `cases`.
    pub fn check(&self, runner: &mut Runner, case: &Case, cases: &[Case]) -> Result<Ruling> {
        let desk = Desk::new(runner, &self.program, case)?;
        let output = desk.save("output", LineEnds::new(runner.stdout()?))?;
        let reply = desk.call(runner, &output, &desk.answer)?;
        let Some(refusal) = &reply.refusal else {
            if !self.is_trusted.get() {
                self.earn_trust(runner, &desk, &output, cases)?;
            }
            return Ok((Verdict::Accepted, reply.remark));
        };
        let verdict = verdict_of(runner, &desk, refusal)?.with_context(|| {
            format!(
                "the checker failed on case {}: {refusal}; {CONVENTION}\n{}",
                desk.name, reply.remark
            )
        })?;
        check_the_refusal(runner, &desk, &output)?;
        Ok((verdict, reply.remark))
    }

    /// On the case in hand, and on that with the longest answer: a short one, such as -1, shows little.
    fn earn_trust(
        &self,
        runner: &mut Runner,
        desk: &Desk,
        output: &Path,
        cases: &[Case],
    ) -> Result<()> {
        let mut has_refused = is_seen_to_refuse(runner, desk, &desk.answer)?;
        if !has_refused {
            // The answer may be absent, or in another form than an output.
            has_refused = is_seen_to_refuse(runner, desk, output)?;
        }
        let longest = cases.iter().max_by_key(|case| case.answer.size());
        if let Some(case) = longest.filter(|_| cases.len() > 1) {
            let desk = Desk::new(runner, &self.program, case)?;
            has_refused |= is_seen_to_refuse(runner, &desk, &desk.answer)?;
        }
        ensure!(
            has_refused,
            "the checker accepts anything, even nonsense as the output of case {}; the output is its \
             second argument, and {CONVENTION}",
            desk.name
        );
        self.is_trusted.set(true);
        Ok(())
    }
}

/// `None` if it has failed. An abort is a refusal, and so is whatever it does on nonsense.
fn verdict_of(runner: &mut Runner, desk: &Desk, refusal: &Crash) -> Result<Option<Verdict>> {
    let is_its_way = match refusal {
        Crash::Code(2) => return Ok(Some(Verdict::PresentationError)),
        Crash::Code(1) => true,
        other if other.is_abort() => true,
        other => {
            let nonsense = desk.save("spoiled", NONSENSE)?;
            desk.has_answer
                && desk.call(runner, &nonsense, &desk.answer)?.refusal.as_ref() == Some(other)
        }
    };
    Ok(is_its_way.then_some(Verdict::WrongAnswer))
}

/// Fails if the fault is not the output's. An exception in the checker would look like a refusal.
fn check_the_refusal(runner: &mut Runner, desk: &Desk, output: &Path) -> Result<()> {
    if !desk.has_answer {
        // One that looks for the output in the answer's place has found nothing there.
        let nonsense = desk.save("spoiled", NONSENSE)?;
        ensure!(
            !desk.call(runner, &nonsense, output)?.accepts(),
            WRONG_ORDER
        );
        return Ok(());
    }
    let reply = desk.call(runner, &desk.answer, &desk.answer)?;
    if let Some(refusal) = reply.refusal {
        bail!(
            "the checker refuses even the answer of case {}, with {refusal}; mend one of the two: \
             {CONVENTION}\n{}",
            desk.name,
            reply.remark
        );
    }
    Ok(())
}
