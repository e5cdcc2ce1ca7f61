//! `judge`'s report on one program, in words.

use super::super::terminal::{Page, WARY};
use super::super::wrap::cells;
use crate::escape::visible;
use crate::examine::Examined;
use crate::judge::outcome::Outcome;
use crate::judge::{Report, FIRST_FAILURES};
use crate::message::{say, Message};
use crate::problem::verdict::Verdict;
use crate::problem::Problem;
use crate::program::submission::Submission;
use crate::run::limits::{seconds, OUTPUT_MB};

/// Gives the lines of the report as the run goes on.
pub struct Lines {
    page: Page,
    /// It waits for the first case, so that a command that cannot start prints no report.
    heading: String,
    width: usize,
    failures: usize,
}

impl Lines {
    pub fn new(page: Page, problem: &Problem, submission: &Submission) -> Self {
        let limits = problem.limits(submission.extra());
        let (time, memory) = (seconds(limits.cpu), limits.memory_mb);
        let mut parts = vec![super::cases(problem)];
        if let Some(title) = submission.title() {
            parts.push(say!("Language: {title}.", "언어: {title}."));
        }
        parts.extend(super::flags(submission));
        parts.push(say!(
            "Limits: {time}, {memory} MB, {OUTPUT_MB} MB of output.",
            "제한: {time:#}, {memory} MB, 출력 {OUTPUT_MB} MB."
        ));
        let mut heading = page.say(&Message::join(&parts, " "));
        heading.extend(super::borrowed_limits(problem).map(|note| page.say(&note)));
        let widths = problem.cases.iter().map(|case| cells(&visible(&case.name)));
        Self {
            page,
            heading,
            width: widths.max().unwrap_or(0),
            failures: 0,
        }
    }

    pub fn case(&mut self, outcome: &Outcome) -> String {
        let in_full = self.failures < FIRST_FAILURES;
        self.failures += usize::from(!outcome.passed());
        std::mem::take(&mut self.heading) + &super::case(self.page, outcome, self.width, in_full)
    }

    pub fn mending(&mut self) -> String {
        self.failures = 0;
        let line = say!(
            "The judge rejects it in this form. A copy in the form that it takes:",
            "이대로 내면 백준에서 통과하지 못합니다. 형식만 고친 사본을 채점해 봅니다.",
        );
        std::mem::take(&mut self.heading) + &self.page.say(&line)
    }

    /// All that follows the cases.
    pub fn end(self, problem: &Problem, examined: &Examined) -> String {
        let (tested, mut lines) = (examined.tested(), Vec::new());
        if let Some(excess) = tested.build_stopped {
            lines.push(say!(
                "Stopped: the build went {excess}.",
                "컴파일을 중단했습니다: {excess:#}."
            ));
        }
        let usage = tested.outcomes.first().map(|case| case.usage);
        if usage.is_some_and(|usage| usage.cpu.is_none()) {
            lines.push(say!(
                "CPU time is not measured here: times are wall times.",
                "여기서는 CPU 시간을 잴 수 없어서 실제 경과 시간을 보여 줍니다."
            ));
        }
        if usage.is_some_and(|usage| usage.memory_kib.is_none()) {
            lines.push(say!(
                "Memory is not measured here, nor its limit checked.",
                "여기서는 메모리를 잴 수 없어서 메모리 제한도 검사하지 못했습니다."
            ));
        }
        lines.extend(examined.advice.messages.clone());
        lines.push(standing(problem, examined).and("  ", &tally(problem, &examined.report)));
        self.heading + &self.page.say(&Message::join(&lines, "\n"))
    }
}

/// With cases left out, a pass is not yet the judge's.
fn standing(problem: &Problem, examined: &Examined) -> Message {
    match (examined.report.verdict, examined.advice.forecast) {
        (Verdict::Accepted, Some(forecast)) if forecast.tle_expected => say!(
            "{WARY}AC  passed so far, TLE expected{WARY:#}",
            "{WARY}AC  여기까지는 통과, 시간 초과 예상{WARY:#}",
        ),
        (Verdict::Accepted, _) if problem.left_out > 0 => say!(
            "{WARY}AC  passed so far{WARY:#}",
            "{WARY}AC  여기까지는 통과{WARY:#}"
        ),
        (verdict, _) => super::verdict(verdict),
    }
}

fn tally(problem: &Problem, report: &Report) -> Message {
    let (cases, passed, left_out) = (problem.cases.len(), report.passed(), problem.left_out);
    let (mut tally, not_run) = (
        say!("{passed} of {cases} passed", "{cases}개 중 {passed}개 통과"),
        cases - report.outcomes.len(),
    );
    if (1..cases).contains(&not_run) {
        tally = say!(
            "{tally}; {not_run} not run, by --fail-fast",
            "{tally:#}, --fail-fast로 {not_run}개 건너뜀"
        );
    }
    if left_out > 0 {
        tally = say!(
            "{tally}; {left_out} left out, by --max-n",
            "{tally:#}, --max-n으로 {left_out}개 제외"
        );
    }
    say!("({tally})", "({tally:#})")
}
