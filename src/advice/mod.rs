//! From a report on 9663 to why the program is wrong or slow. Advice never changes a verdict,
//! and where it cannot tell it says nothing: no hint is better than a false one.

mod crash;
mod form;
mod rules;
mod seen;
mod slow;
mod wrong;

use crate::judge::Report;
use crate::message::Message;
use crate::problem::verdict::Verdict;
use crate::problem::Problem;
use crate::program::submission::Submission;
use crate::run::Runner;
pub use form::changes;

pub fn advise(
    runner: &mut Runner,
    submission: &Submission,
    problem: &Problem,
    report: &Report,
) -> Vec<Message> {
    if let Submission::Source(source, tools) = submission {
        if let Some(rule) = rules::explain(runner, source, tools, problem, report) {
            return vec![rule];
        }
    }
    if !problem.is_9663 {
        return Vec::new();
    }
    let (seen, limits) = (
        seen::sizes(problem, report),
        problem.limits(submission.extra()),
    );
    // A wrong search is often slow too, and that is the lesser fault.
    if seen
        .iter()
        .all(|case| case.outcome.passed() || case.is(Verdict::TimeLimit))
    {
        return Vec::from_iter(slow::advise(&seen, limits, submission.language()));
    }
    let crash = crash::explain(runner, submission, limits, &seen);
    let mut advice = wrong::explain(&seen, crash.is_some());
    advice.extend(crash);
    advice
}
