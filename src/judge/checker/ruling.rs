//! From a checker's calls to its ruling on one output.
//!
//! The order in which it takes the output and the answer is not guessed. If it accepts the answer
//! as an output, the two can change places, and a right output is accepted in both orders.

use std::path::Path;

use anyhow::{bail, ensure, Result};

use super::call::{Desk, Order};
use crate::problem::verdict::Verdict;
use crate::run::{Crash, Runner};

pub const CONVENTION: &str = "it must exit 0 for AC, 1 for WA or 2 for PE";
pub const NONSENSE: &[u8] = b"?nonsense?\n";
/// testlib's word that the fault is in the answer, or in the checker itself.
const TESTLIB_FAILS: Crash = Crash::Code(3);

pub struct Ruling {
    pub verdict: Verdict,
    /// What it printed, on one line that is safe to show, and in which call.
    pub remark: String,
    pub order: Order,
}

/// A call that did not exit 0.
pub struct Refusal {
    ending: Crash,
    remark: String,
    order: Order,
}

/// With none, the output is accepted. The text is what the checker said in the first call.
pub fn refusals(runner: &mut Runner, desk: &Desk, output: &Path) -> Result<(Vec<Refusal>, String)> {
    let mut replies = vec![(
        Order::OutputFirst,
        desk.call(runner, output, Order::OutputFirst)?,
    )];
    if desk.on_the_answer.is_some() {
        let swapped = desk.call(runner, output, Order::AnswerFirst)?;
        // testlib blames what it takes for the answer. That is no refusal, if it has another way to refuse.
        let is_excused = swapped.refusal == Some(TESTLIB_FAILS)
            && on_nonsense(runner, desk, Order::OutputFirst)?
                .is_some_and(|way| way != TESTLIB_FAILS);
        replies.extend((!is_excused).then_some((Order::AnswerFirst, swapped)));
    }
    for (_, reply) in replies.iter().filter(|(_, reply)| reply.refusal.is_none()) {
        ensure!(
            reply.means_yes(desk.on_the_answer.as_ref()),
            "the checker exits 0 on case {}, but may be printing another ruling. The ruling must be \
             the exit code: {CONVENTION}, and print nothing, or always the same words, for AC\n{}",
            desk.name,
            reply.remark()
        );
    }
    let said = replies[0].1.remark();
    let refusals = replies.into_iter().filter_map(|(order, reply)| {
        let remark = reply.remark();
        Some(Refusal {
            ending: reply.refusal?,
            remark,
            order,
        })
    });
    Ok((refusals.collect(), said))
}

pub fn rule(runner: &mut Runner, desk: &Desk, output: &Path) -> Result<Ruling> {
    let (refusals, remark) = refusals(runner, desk, output)?;
    for Refusal {
        ending,
        remark,
        order,
    } in &refusals
    {
        // An abort is a refusal, and so is whatever it does on nonsense.
        let verdict = match ending {
            Crash::Code(2) => Verdict::PresentationError,
            Crash::Code(1) => Verdict::WrongAnswer,
            _ if ending.is_abort() => Verdict::WrongAnswer,
            _ if desk.on_the_answer.is_some()
                && on_nonsense(runner, desk, *order)?.as_ref() == Some(ending) =>
            {
                Verdict::WrongAnswer
            }
            // The output may be better than the answer, which the other order would refuse.
            &TESTLIB_FAILS => break,
            _ => continue,
        };
        return Ok(Ruling {
            verdict,
            remark: remark.clone(),
            order: *order,
        });
    }
    if let Some(Refusal { ending, remark, .. }) = refusals.first() {
        bail!(
            "the checker failed on case {}: {ending}; {CONVENTION}\n{remark}",
            desk.name
        );
    }
    Ok(Ruling {
        verdict: Verdict::Accepted,
        remark,
        order: Order::OutputFirst,
    })
}

fn on_nonsense(runner: &mut Runner, desk: &Desk, order: Order) -> Result<Option<Crash>> {
    Ok(desk
        .call(runner, &desk.save("nonsense", NONSENSE)?, order)?
        .refusal)
}
