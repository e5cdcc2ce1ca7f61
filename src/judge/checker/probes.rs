//! Probes a checker once, before its first verdict counts, to learn its order of files and how it
//! refuses an output.
//!
//! It is given *probes*: a right output, nonsense, and right outputs that are spoiled at the end.
//! They show in which order it takes its files, how it accepts, and how it refuses.

use std::fs;
use std::path::Path;
use std::time::Duration;

use anyhow::{ensure, Result};

use super::call::Files;
use super::call::Order::{self, AnswerFirst, OutputFirst};
use super::reply::{Reply, CONVENTION};
use crate::program::Program;
use crate::run::{Crash, Runner};

pub const NAME_THE_ORDER: &str =
    "the checker does not show in which order it takes its files; give \
    `--checker-order output-first`, or `--checker-order answer-first` for one of Baekjoon's";
const NONSENSE: &[u8] = b"?nonsense?\n";
/// This wrong output is well formed, so it gets past a checker's parser, where nonsense may only
/// make it crash.
const ABSURD: &[u8] = b"-987654321987654321987\n";
/// A probe may take this long, beyond four times what the answer took.
const PATIENCE: Duration = Duration::from_secs(2);

pub struct Behaviour {
    /// The order of its files, or both orders if it has not shown which.
    pub orders: Vec<Order>,
    /// Whether that order is only the usual one, since no case had an answer to try it on.
    pub is_order_assumed: bool,
    /// The text that the checker printed when it accepted a case's answer as the output, if it did.
    pub words_for_right: Option<String>,
    /// The ways in which it has refused a probe.
    pub refusals: Vec<Crash>,
}

impl Behaviour {
    /// Probes `checker` on the case in `files`. Where that case has no answer, `output` is what is
    /// spoiled. Fails if the checker would pass a wrong output.
    pub fn learn(
        runner: &mut Runner,
        checker: &Program,
        given: Option<Order>,
        files: &Files,
        output: &Path,
    ) -> Result<Self> {
        let (mut checker, mut on_the_answer) = (checker.clone(), None);
        if files.has_an_answer {
            // The two files are the same here, so their order does not matter.
            let reply = files.call(runner, &checker, &files.answer, OutputFirst)?;
            ensure_it_ended(files, &reply)?;
            checker.limits.cpu = checker
                .limits
                .cpu
                .min(PATIENCE + 4 * reply.run.usage.time());
            on_the_answer = Some(reply).filter(Reply::exits_0);
        }
        let order = match (given, &on_the_answer) {
            (Some(order), _) => Some(order),
            (None, Some(reply)) => order_shown(runner, &checker, files, reply)?,
            (None, None) => (!files.has_an_answer).then_some(OutputFirst),
        };
        let mut behaviour = Self {
            orders: order.map_or(vec![OutputFirst, AnswerFirst], |order| vec![order]),
            is_order_assumed: given.is_none() && !files.has_an_answer,
            words_for_right: on_the_answer.as_ref().map(Reply::words),
            refusals: Vec::new(),
        };
        let right = if files.has_an_answer {
            &files.answer
        } else {
            output
        };
        match behaviour.see_it_refuse(runner, &checker, files, &fs::read(right)?) {
            Err(fault) if order.is_none() => Err(fault.context(NAME_THE_ORDER)),
            seen => seen.map(|()| behaviour),
        }
    }

    /// Gives it spoiled forms of `right`. It may take some, since not every checker reads an output
    /// to its end, but it must not take them all.
    fn see_it_refuse(
        &mut self,
        runner: &mut Runner,
        checker: &Program,
        files: &Files,
        right: &[u8],
    ) -> Result<()> {
        let mut takes_all = true;
        for &order in &self.orders {
            for text in spoiled(right) {
                let reply = files.call(runner, checker, &files.save("probe", &text[..])?, order)?;
                takes_all &= reply.exits_0();
                if reply.run.excess.is_some() {
                    break; // It hangs, which shows nothing, and the next probe would be as slow.
                }
                match reply.run.crash {
                    Some(way) => self.refusals.push(way),
                    None => ensure_it_means_yes(files, &reply, self.words_for_right.as_deref())?,
                }
            }
        }
        ensure!(
            !takes_all,
            "the checker accepts anything, even nonsense as the output of case {}; {CONVENTION}",
            files.name
        );
        Ok(())
    }
}

/// Returns whether `checker` refuses nonsense on the case in `files`, which has no answer. One that
/// only holds an output against the answer may take anything there.
pub fn refuses_nonsense(
    runner: &mut Runner,
    checker: &Program,
    files: &Files,
    order: Order,
) -> Result<bool> {
    for text in [NONSENSE, ABSURD] {
        if files
            .call(runner, checker, &files.save("probe", text)?, order)?
            .exits_0()
        {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Finds the order of a checker that has accepted the answer, if it shows one. The output goes
/// where it refuses nonsense, provided that it takes nonsense in the other place.
fn order_shown(
    runner: &mut Runner,
    checker: &Program,
    files: &Files,
    on_the_answer: &Reply,
) -> Result<Option<Order>> {
    let nonsense = files.save("probe", NONSENSE)?;
    let first = files.call(runner, checker, &nonsense, OutputFirst)?;
    let last = files.call(runner, checker, &nonsense, AnswerFirst)?;
    let refuses = |reply: &Reply| reply.run.excess.is_none() && reply.run.crash.is_some();
    let takes = |reply: &Reply| reply.exits_0() && reply.words() == on_the_answer.words();
    if refuses(&first) && takes(&last) {
        return Ok(Some(OutputFirst));
    }
    if refuses(&last) && takes(&first) {
        return Ok(Some(AnswerFirst));
    }
    if !on_the_answer.says_as_testlib("ok") {
        return Ok(None);
    }
    // Baekjoon's copy of testlib has its own order. Each copy blames the program for a missing
    // output file, and for no other.
    let missing = nonsense.with_file_name("missing");
    let reply = files.call(runner, checker, &missing, AnswerFirst)?;
    let is_baekjoons = reply.says_as_testlib("wrong output format");
    Ok(Some(if is_baekjoons {
        AnswerFirst
    } else {
        OutputFirst
    }))
}

/// Lists spoiled forms of `right` that no problem should accept. None is merely cut short, since
/// such an output may be right.
fn spoiled(right: &[u8]) -> Vec<Vec<u8>> {
    let gap = right
        .trim_ascii_end()
        .iter()
        .rposition(u8::is_ascii_whitespace);
    let but_the_last_token = &right[..gap.map_or(0, |gap| gap + 1)];
    let mut outputs = vec![
        NONSENSE.to_vec(),
        [but_the_last_token, NONSENSE].concat(),
        [but_the_last_token, ABSURD].concat(),
    ];
    outputs.dedup();
    outputs
}

/// Fails if the checker was stopped at one of its limits.
pub fn ensure_it_ended(files: &Files, reply: &Reply) -> Result<()> {
    match reply.run.excess {
        Some(excess) => anyhow::bail!(
            "the checker failed on case {}: {excess}\n{}",
            files.name,
            reply.remark()
        ),
        None => Ok(()),
    }
}

/// Some checkers print their ruling, and exit 0 whatever it is. So an exit 0 counts only with the
/// words that the checker has for a right output, or with a plain yes where those are not known.
pub fn ensure_it_means_yes(files: &Files, reply: &Reply, for_right: Option<&str>) -> Result<()> {
    let plainly_yes = ["", "ok", "ac", "accepted", "correct"];
    let words = reply.words();
    ensure!(
        for_right.map_or(plainly_yes.contains(&words.trim_end_matches(['.', '!'])), |right| right == words),
        "the checker exits 0 on case {}, but may be printing another ruling or a score. The ruling \
         must be the exit code: {CONVENTION}. With exit 0 it must print just what it prints for the \
         answer, numbers included, or testlib's `ok`; with no answer, at most `ok`, `AC`, `accepted` \
         or `correct`\n{}",
        files.name,
        reply.remark()
    );
    Ok(())
}
