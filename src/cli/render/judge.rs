//! `judge`'s report on one program, in words.

use super::super::terminal::{Page, WARY};
use super::super::wrap::cells;
use crate::escape::visible;
use crate::examine::Examined;
use crate::judge::outcome::Outcome;
use crate::judge::{Report, FIRST_FAILURES};
use crate::message::{say, Message};
use crate::problem::allowance::Allowance;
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
        let mut parts = vec![super::cases(problem)];
        if let Some(title) = submission.title() {
            parts.push(say!("Language: {title}.", "언어: {title}."));
        }
        parts.extend(submission.named_flags());
        let allowance = problem.allowance(submission.extra());
        let output = say!("{OUTPUT_MB} MB of output", "출력 {OUTPUT_MB} MB");
        let limits = Message::join(&[figures(allowance), vec![output]].concat(), ", ");
        parts.push(say!("Limits: {limits}.", "제한: {limits:#}."));
        if allowance != problem.page {
            let page = Message::join(&figures(problem.page), ", ");
            parts.push(say!(
                "That is the page's {page}, with the language's extra.",
                "문제의 제한({page:#})에 언어별 추가분을 더한 값입니다."
            ));
        }
        let mut heading = page.say(&Message::join(&parts, " "));
        heading.extend(super::missing_limits(problem).map(|note| page.say(&note)));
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
        lines.extend(examined.advice.messages.clone());
        lines.push(last_line(problem, examined));
        self.heading + &self.page.say(&Message::join(&lines, "\n"))
    }
}

fn figures(allowance: Allowance) -> Vec<Message> {
    let memory = allowance
        .memory_mb
        .map(|size| Message::of(format!("{size} MB")));
    allowance
        .cpu
        .map(seconds)
        .into_iter()
        .chain(memory)
        .collect()
}

fn last_line(problem: &Problem, examined: &Examined) -> Message {
    let counts = match &examined.mended {
        None => tally(problem, &examined.report),
        Some(copy) => {
            let (verdict, counts) = (copy.verdict.code(), tally(problem, copy));
            say!(
                "the copy gets {verdict}: {counts}",
                "고친 사본은 {verdict}: {counts:#}"
            )
        }
    };
    standing(problem, examined).and("  ", &say!("({counts})", "({counts:#})"))
}

/// Only what is the judge's verdict is put in the judge's words.
fn standing(problem: &Problem, examined: &Examined) -> Message {
    let (verdict, allowance) = (examined.report.verdict, examined.judged_limits(problem));
    let mut words = match (verdict, examined.advice.forecast) {
        (Verdict::Accepted, Some(forecast)) if forecast.tle_expected => say!(
            "passed so far, TLE expected",
            "여기까지는 통과, 시간 초과 예상"
        ),
        (Verdict::Accepted, _) if examined.advice.is_undefined => super::may_differ(),
        (Verdict::Accepted, _) if problem.left_out > 0 => say!("passed so far", "여기까지는 통과"),
        (Verdict::Accepted, _) if !allowance.unjudged().is_empty() => {
            say!("right outputs", "출력은 맞음")
        }
        (Verdict::TimeLimit, _) if allowance.cpu.is_none() => own_stop(),
        (Verdict::MemoryLimit, _) if allowance.memory_mb.is_none() => own_stop(),
        _ => return super::verdict(verdict),
    };
    if let Some(unjudged) = super::unjudged(allowance) {
        words = words.and("; ", &unjudged);
    }
    let code = verdict.code();
    say!(
        "{WARY}{code}  {words}{WARY:#}",
        "{WARY}{code}  {words:#}{WARY:#}"
    )
}

fn own_stop() -> Message {
    say!("ended at the kit's own stop", "도구가 스스로 멈춤")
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
    tally
}
