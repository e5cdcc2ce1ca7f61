//! From a report to why the program is rejected, wrong or slow. `form` and `rules` hold for any
//! problem, and the rest only for 9663.
//!
//! Advice never changes a verdict. It says what is known, and guesses only where the outputs tell
//! bugs apart: no hint is better than a false one.

mod crash;
mod diagonal;
mod form;
mod python;
mod rules;
mod sanitizers;
mod search;
mod seen;
mod slow;
mod wrong;

use crate::judge::{Report, Trial};
use crate::message::Message;
use crate::problem::check::Likeness;
use crate::problem::verdict::Verdict::{MemoryLimit, RuntimeError, TimeLimit, WrongAnswer};
use crate::program::submission::Submission;
use crate::run::Runner;
pub use form::changes;
use seen::{example, Seen, Suspect};
pub use slow::Forecast;

#[derive(Default)]
pub struct Advice {
    pub messages: Vec<Message>,
    pub forecast: Option<Forecast>,
}

pub fn advise(
    runner: &mut Runner,
    submission: &Submission,
    trial: &Trial,
    report: &Report,
) -> Advice {
    let limits = trial.problem.limits(submission.extra());
    let suspect = match submission {
        Submission::Source(source, tools) => Some(Suspect {
            source,
            tools,
            limits,
        }),
        Submission::Rust(..) | Submission::Command(..) => None,
    };
    let rule = suspect.and_then(|suspect| rules::explain(runner, suspect, trial, report));
    let seen = seen::sizes(&trial.problem, report);
    let messages = match rule {
        Some(rule) => vec![rule],
        None if seen.is_empty() => Vec::from_iter(report.likeness().map(Likeness::remark)),
        // A wrong search is often slow too, and that is the lesser fault.
        None if report
            .outcomes
            .iter()
            .all(|case| case.passed() || case.verdict == TimeLimit) =>
        {
            return slow::advise(&seen, submission, limits, trial.problem.left_out > 0);
        }
        None => why_it_fails(runner, suspect, &seen),
    };
    Advice {
        messages,
        forecast: None,
    }
}

/// A fact from a run outranks a guess from the outputs.
fn why_it_fails(runner: &mut Runner, suspect: Option<Suspect>, seen: &[Seen]) -> Vec<Message> {
    let failed = || {
        seen.iter()
            .filter(|case| [RuntimeError, WrongAnswer, MemoryLimit].contains(&case.outcome.verdict))
    };
    let crashed = example(failed().filter(|case| case.is(RuntimeError)), |case| case.n);
    let first = example(failed(), |case| case.n);
    let found = suspect.and_then(|suspect| match suspect.source.language.is_python() {
        true => python::probe(runner, suspect, crashed.or(first)?),
        // A wrong answer may come from an overrun too, and a crash may come only at a larger N.
        false => sanitizers::probe(
            runner,
            suspect,
            &Vec::from_iter(first.into_iter().chain(crashed)),
        ),
    });
    let fact = found.or_else(|| crash::explain(suspect.map(|suspect| suspect.source), crashed?));
    let mut messages = wrong::explain(seen, fact.is_some(), || {
        search::watch(runner, suspect?, seen)
    });
    messages.extend(fact.or_else(|| crash::ending(crashed?)));
    messages
}
