//! Says why a judged program is rejected, wrong or slow. The advice in `any` holds on any problem,
//! and that in `queens` only on 9663.
//!
//! Advice never changes a verdict. It says what is known, and names a cause only where the evidence
//! singles it out: no hint is better than a false one.

mod any;
mod cause;
mod queens;
mod seen;

use crate::judge::{Grader, Report};
use crate::message::{say, Message};
use crate::problem::check::Likeness;
use crate::problem::verdict::Verdict::{MemoryLimit, RuntimeError, TimeLimit, WrongAnswer};
use crate::program::submission::Submission;
use crate::program::Program;
use crate::run::Runner;
use any::crash::{self, Crash};
pub use any::form::changes;
pub use any::sanitizers::Sanitized;
use any::{limits, output, python, reading, rules, sanitizers::Finding, warnings};
use cause::Cause;
pub use queens::slow::Forecast;
use queens::{slow, wrong};
use seen::{first_with, JudgedSource, Seen};

#[derive(Default)]
pub struct Advice {
    pub messages: Vec<Message>,
    /// Why it fails, in a few words, if that is known.
    pub gist: Option<Message>,
    pub forecast: Option<Forecast>,
    /// How much of its limits a pass used, if that was over half.
    pub near_a_limit: Option<Message>,
    /// Whether it was seen to do what C and C++ leave undefined, so that the judge may differ.
    /// It is `None` if no such check could run.
    pub is_undefined: Option<bool>,
}

/// What was judged.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub submission: &'a Submission,
    /// The program that was built. It is `None` after a compile error.
    pub program: Option<&'a Program>,
    pub sanitized: Option<&'a Sanitized>,
}

impl Advice {
    /// Adds `causes` to the advice. The first of them that has a gist supplies the gist of the
    /// whole advice.
    fn say(&mut self, causes: impl IntoIterator<Item = impl Into<Cause>>) {
        for Cause { gist, words } in causes.into_iter().map(Into::into) {
            self.gist = self.gist.take().or(gist);
            self.messages.push(words);
        }
    }
}

/// Explains a report, and then advises on its time and memory.
pub fn advise(runner: &mut Runner, subject: Subject, grader: &Grader, report: &Report) -> Advice {
    let judged = JudgedSource::of(subject.submission, subject.program, &grader.problem);
    let all = seen::all(&grader.problem, report);
    let mut advice = causes(runner, subject, grader, report, &all);
    advice.near_a_limit = limits::near(report);
    advice
        .messages
        .extend(advice.near_a_limit.as_ref().map(limits::warning));
    // On 9663 the advice on a slow search has named PyPy already.
    let late = all
        .first()
        .filter(|case| case.is(TimeLimit) && case.size.is_none());
    let pypy = judged
        .zip(late)
        .and_then(|(judged, late)| limits::pypy(runner, judged, grader, late));
    advice.messages.extend(pypy);
    advice
}

/// Looks for the causes among `all` the cases. What is plainest comes first: a rule of the judge's, a
/// crash, or how the output differs. Then come a check's findings, and last what the numbers suggest.
fn causes(
    runner: &mut Runner,
    subject: Subject,
    grader: &Grader,
    report: &Report,
    all: &[Seen],
) -> Advice {
    let mut advice = Advice::default();
    let judged = JudgedSource::of(subject.submission, subject.program, &grader.problem);
    advice.say(judged.and_then(|judged| {
        rules::explain(runner, judged, grader, report)
            .or_else(|| reading::explain(runner, judged, grader, all))
    }));
    if !advice.messages.is_empty() {
        return advice;
    }

    // A wrong answer may come from an overrun too, and a crash may come only at a larger N.
    let failed = first_with(all, &[RuntimeError, WrongAnswer, MemoryLimit]);
    let crashed = first_with(all, &[RuntimeError]);
    let telling = Vec::from_iter(failed.into_iter().chain(crashed));
    let checked = judged
        .zip(subject.sanitized)
        .map(|(judged, sanitized)| sanitized.probe(runner, judged.source, report, &telling, all));
    let (finding, is_undefined) = checked.unwrap_or_default();
    advice.is_undefined = is_undefined;
    let fault = match finding {
        Some(Finding::Stop(stop)) if is_tied(&stop) || failed.is_none() => {
            Some(explain(&stop).in_its_case(stop.case, report))
        }
        Some(Finding::Stop(stop)) => Some(Cause::aside(explain(&stop).words.and("\n", &untied()))),
        Some(Finding::Unset(warning)) => Some(Cause::aside(warning)),
        None => crashed
            .or(failed.filter(|case| case.size.is_some()))
            .and_then(|case| {
                Some(python_or_crash(runner, judged, case)?.in_its_case(case, report))
            }),
    };
    let has_a_fault = fault.is_some();
    let difference = output::explain(runner, judged, &grader.problem, report, all);
    let is_plain = difference
        .as_ref()
        .is_some_and(|cause| cause.gist.is_some());
    advice.say(difference.into_iter().chain(fault));
    let warning = judged.and_then(|judged| warnings::likely(judged.source, report));
    if let Some(warning) = warning.filter(|_| !has_a_fault && !is_plain) {
        advice.say([Cause::aside(match report.failure() {
            Some(_) => warning.and("\n", &untied()),
            None => warning,
        })]);
    }

    // A wrong search is often slow too, and that is the lesser fault.
    let sizes = seen::sizes(all);
    let is_only_slow = report
        .all()
        .all(|case| !case.failed() || case.verdict == TimeLimit);
    if is_only_slow && !sizes.is_empty() {
        let (causes, forecast) = slow::advise(runner, &sizes, subject, &grader.problem);
        advice.say(causes);
        advice.forecast = forecast;
    } else if !is_plain {
        advice.say(wrong::explain(runner, judged, &sizes, has_a_fault));
    }
    advice.say(crashed.filter(|_| !has_a_fault).and_then(crash::ending));
    advice
}

/// Explains a failed `case` from a second look at a Python program, or else from the messages of its crash.
fn python_or_crash(
    runner: &mut Runner,
    judged: Option<JudgedSource>,
    case: &Seen,
) -> Option<Cause> {
    let mut crash = Crash::of(judged.map(|judged| judged.source), case);
    let shared_rows = judged.and_then(|judged| python::probe(runner, judged, &mut crash));
    let crash =
        Some(explain(&crash)).filter(|cause| case.has_crashed() && !cause.words.english.is_empty());
    shared_rows.map(Cause::from).or(crash)
}

/// Says where a program stopped and what that means. More is known of that on 9663.
fn explain(crash: &Crash) -> Cause {
    let on_9663 = crash.case.size.and_then(|_| queens::crash::explain(crash));
    on_9663.unwrap_or_else(|| crash.with_meaning(crash.meaning()))
}

/// Returns whether the sanitizers' `stop` is known to be why its case fails: the program crashed there,
/// or a number overflowed and the output is the answer wrapped.
fn is_tied(stop: &Crash) -> bool {
    let likeness = stop
        .case
        .outcome
        .texts
        .as_ref()
        .and_then(|texts| texts.likeness);
    let has_wrapped = matches!(likeness, Some(Likeness::Wrapped(_)));
    stop.case.has_crashed() || (has_wrapped && stop.shows(&["signed integer overflow"]))
}

fn untied() -> Message {
    say!(
        "That is worth mending, but it may not be the cause: nothing that was seen ties it to this failure.",
        "고치는 것이 좋지만 원인은 아닐 수도 있습니다. 이 실패와 관련 있다는 근거는 찾지 못했습니다.",
    )
}
