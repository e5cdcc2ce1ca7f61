//! From a report on 9663 to why the program is wrong or slow. Advice never changes a verdict,
//! and where it cannot tell it says nothing: no hint is better than a false one.

mod crash;
mod form;
mod seen;
mod slow;
mod words;
mod wrong;

use crate::judge::run::Runner;
use crate::judge::submission::Submission;
use crate::judge::verdict::Verdict;
use crate::judge::{Report, Trial};
pub use words::{Tongue, Words};

/// `left_out` is how many cases `--max-n` kept from the trial.
pub fn advise(
    runner: &mut Runner,
    submission: &Submission,
    trial: &Trial,
    report: &Report,
    left_out: usize,
) -> Vec<Words> {
    let mut advice = Vec::from_iter(report.mended.as_deref().map(form::changes));
    let report = report.tested();
    let is_comfortable = report.verdict == Verdict::Accepted
        && left_out == 0
        && !report
            .outcomes
            .iter()
            .any(|case| slow::is_close(case, trial.limits));
    if is_comfortable {
        return advice;
    }
    let Some(seen) = seen::of_9663(report) else {
        return advice;
    };
    // A wrong search is often slow too, and that is the lesser fault.
    if seen
        .iter()
        .all(|case| case.outcome.passed() || case.is(Verdict::TimeLimit))
    {
        advice.extend(slow::advise(&seen, trial.limits, submission.language()));
        return advice;
    }
    let crash = crash::explain(runner, submission, trial, &seen);
    advice.extend(wrong::explain(&seen, crash.is_some()));
    advice.extend(crash);
    advice
}
