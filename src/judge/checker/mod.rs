//! A program that says whether an output is right, for a problem with several right answers.
//!
//! It is not taken on trust: before its first acceptance counts, it must refuse what is wrong.

mod call;
mod reply;
mod ruling;
mod trust;

use std::cell::Cell;
use std::path::{self, Path};

use anyhow::{ensure, Context, Result};

use crate::escape::shown;
use crate::message::{say, Message};
use crate::problem::cases::Case;
use crate::problem::verdict::Verdict;
use crate::program::mend::prepare;
use crate::program::submission::Submission;
use crate::program::Program;
use crate::run::limits::Limits;
use crate::run::Runner;
use crate::text::LineEnds;
use call::{Desk, Order};
use ruling::{rule, Ruling, CONVENTION};
use trust::is_seen_to_refuse;

const LIMITS: Limits = Limits {
    lenient: false,
    ..Limits::new(10, 2048)
};

pub struct Checker {
    program: Program,
    /// Whether it has accepted an output or an answer.
    has_accepted: Cell<bool>,
    is_trusted: Cell<bool>,
}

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
        let build = prepare(runner, submission, LIMITS)?.into_usable();
        let program = build.program.with_context(|| {
            format!(
                "the checker {} does not compile\n{}",
                shown(path),
                build.messages.messages(40).join("\n")
            )
        });
        Ok(Self {
            program: program?,
            has_accepted: Cell::new(false),
            is_trusted: Cell::new(false),
        })
    }

    /// The verdict and its reason, of what the last run printed for `case`, which is one of `cases`.
    pub fn check(
        &self,
        runner: &mut Runner,
        case: &Case,
        cases: &[Case],
    ) -> Result<(Verdict, Option<Message>)> {
        let kept = runner.folder()?;
        let output = call::save(&kept, "output", &mut LineEnds::new(runner.stdout()?))?;
        let desk = Desk::new(runner, &self.program, case)?;
        let Ruling {
            verdict,
            remark,
            order,
        } = rule(runner, &desk, &output)?;
        if verdict == Verdict::Accepted && !self.is_trusted.get() {
            self.earn_trust(runner, &desk, &output, cases)?;
        }
        if verdict == Verdict::Accepted || desk.on_the_answer.is_some() {
            self.has_accepted.set(true);
        }
        let source = match order {
            _ if !self.has_accepted.get() => say!(
                "the checker has accepted nothing so far, so it may only be broken",
                "체커가 지금까지 아무것도 통과시키지 않았으니 체커 자체가 잘못됐을 수도 있습니다"
            ),
            Order::AnswerFirst => say!(
                "checker, given `input answer output`",
                "체커(`입력 정답 출력` 순서)"
            ),
            Order::OutputFirst if remark.is_empty() => return Ok((verdict, None)),
            Order::OutputFirst => say!("checker", "체커"),
        };
        let gap = if remark.is_empty() { "" } else { ": " };
        Ok((verdict, Some(source.and(gap, &Message::of(remark)))))
    }

    /// On the case in hand, and on that with the longest answer: a short one, such as -1, shows little.
    fn earn_trust(
        &self,
        runner: &mut Runner,
        desk: &Desk,
        output: &Path,
        cases: &[Case],
    ) -> Result<()> {
        let mut has_refused = is_seen_to_refuse(runner, desk, output)?;
        let longest = cases.iter().max_by_key(|case| case.answer.size());
        if let Some(case) = longest.filter(|_| cases.len() > 1) {
            let desk = Desk::new(runner, &self.program, case)?;
            has_refused |=
                desk.on_the_answer.is_some() && is_seen_to_refuse(runner, &desk, &desk.answer)?;
        }
        ensure!(
            has_refused,
            "the checker accepts anything, even nonsense as the output of case {}; {CONVENTION}",
            desk.name
        );
        self.is_trusted.set(true);
        Ok(())
    }
}
