//! `judge`'s report in words.

use crate::escape::{shown, visible};
use crate::judge::outcome::Outcome;
use crate::judge::{Report, FIRST_FAILURES};
use crate::message::{Message, Tongue};
use crate::problem::Problem;
use crate::program::submission::Submission;
use crate::run::limits::{Usage, OUTPUT_MB};

/// Gives the lines of the report as the run goes on.
pub struct Lines {
    /// It waits for the first case, so that a command that cannot start prints no report.
    heading: String,
    width: usize,
    failures: usize,
}

impl Lines {
    pub fn new(problem: &Problem, submission: &Submission) -> Self {
        let limits = problem.limits(submission.extra());
        let source = match &problem.folder {
            Some(folder) => format!("from {}", shown(folder)),
            None => "built in (BOJ 9663)".to_owned(),
        };
        let language = submission
            .language()
            .map(|language| format!(" Language: {}.", language.title));
        let flags = Some(super::flags(submission)).filter(|flags| !flags.is_empty());
        let flags = flags
            .map(|flags| format!(" Flags: {flags}."))
            .unwrap_or_default();
        let heading = format!(
            "Cases: {}, {source}.{}{flags} Limits: {} s, {} MB, {OUTPUT_MB} MB of output.\n",
            problem.cases.len(),
            language.unwrap_or_default(),
            limits.cpu.as_secs_f64(),
            limits.memory_mb,
        );
        let widths = problem
            .cases
            .iter()
            .map(|case| visible(&case.name).chars().count());
        Self {
            heading,
            width: widths.max().unwrap_or(0),
            failures: 0,
        }
    }

    pub fn case(&mut self, outcome: &Outcome) -> String {
        let in_full = self.failures < FIRST_FAILURES;
        self.failures += usize::from(!outcome.passed());
        std::mem::take(&mut self.heading) + &super::case(outcome, self.width, in_full)
    }

    pub fn mending(&mut self) -> String {
        self.failures = 0;
        std::mem::take(&mut self.heading)
            + "The judge rejects its package or class name. A copy with that changed:\n"
    }

    /// What stands between the cases and the last line.
    pub fn notes(self, report: &Report, advice: &[Message]) -> String {
        let stopped = report
            .build_stopped
            .map(|excess| format!("Stopped: the build went {excess}."));
        let unmeasured = report
            .outcomes
            .first()
            .and_then(|case| unmeasured(&case.usage));
        let advice = advice
            .iter()
            .map(|message| message.say(Tongue::here()).to_owned());
        let lines = stopped.into_iter().chain(unmeasured).chain(advice);
        lines.fold(self.heading, |text, line| text + &line + "\n")
    }
}

pub fn last_line(problem: &Problem, report: &Report) -> String {
    let (cases, run) = (problem.cases.len(), report.outcomes.len());
    let mut tally = format!("{} of {cases} passed", report.passed());
    if (1..cases).contains(&run) {
        tally += &format!("; {} not run, by --fail-fast", cases - run);
    }
    if problem.left_out > 0 {
        tally += &format!("; {} left out, by --max-n", problem.left_out);
    }
    format!("{}  ({tally})", super::verdict(report.verdict))
}

fn unmeasured(usage: &Usage) -> Option<String> {
    let cpu = usage
        .cpu
        .is_none()
        .then_some("CPU time is not measured here: times are wall times.");
    let memory = usage
        .memory_kib
        .is_none()
        .then_some("Memory is not measured here, nor its limit checked.");
    Some(Vec::from_iter(cpu.into_iter().chain(memory)).join(" ")).filter(|text| !text.is_empty())
}
