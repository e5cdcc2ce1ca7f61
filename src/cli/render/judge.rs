//! Puts the report of `judge` on one program into words.

use std::path::Path;

use super::super::terminal::{Page, WARY};
use super::super::wrap::cells;
use super::inputs;
use crate::escape::visible;
use crate::feedback::Feedback;
use crate::judge::outcome::Outcome;
use crate::judge::{Report, FIRST_FAILURES};
use crate::message::{say, Message};
use crate::problem::allowance::Allowance;
use crate::problem::verdict::Verdict;
use crate::problem::Problem;
use crate::program::submission::Submission;
use crate::run::limits::{seconds, OUTPUT_MB};

/// Gives the lines of the report as the run goes on.
pub struct Lines<'a> {
    page: Page,
    problem: &'a Problem,
    /// The heading waits here for the first case, so that a command that cannot start prints no
    /// report.
    heading: String,
    width: usize,
    failures: usize,
}

impl<'a> Lines<'a> {
    /// Starts the report on `submission`, which is held to `allowance`.
    pub fn new(
        page: Page,
        problem: &'a Problem,
        submission: &Submission,
        allowance: Allowance,
    ) -> Self {
        let widths = problem.cases.iter().map(|case| cells(&visible(&case.name)));
        let heading = [heading(problem, submission, allowance)]
            .into_iter()
            .chain(super::caveats(problem));
        Self {
            page,
            problem,
            heading: heading.map(|line| page.say(&line)).collect(),
            width: widths.max().unwrap_or(0),
            failures: 0,
        }
    }

    pub fn case(&mut self, outcome: &Outcome) -> String {
        let in_full =
            self.problem.is_single || (!outcome.passed() && self.failures < FIRST_FAILURES);
        self.failures += usize::from(outcome.failed());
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

    /// Returns all that follows the fixed cases. `saved` is where the input that failed is kept.
    pub fn end(self, feedback: &Feedback, saved: Option<&Path>) -> String {
        let (tested, mut lines) = (feedback.tested(), Vec::new());
        let made = tested.all().skip(tested.outcomes.len());
        let failed = made
            .filter(|outcome| !outcome.passed())
            .max_by_key(|outcome| outcome.failed());
        let example = failed.map(|outcome| super::case(self.page, outcome, self.width, true));
        match tested.failure() {
            Some(failure) => lines.extend(inputs::on_a_failure(failure, saved)),
            None if tested.peak.is_none() || self.problem.is_9663 || self.problem.is_single => {}
            None => lines.push(inputs::on_a_pass(tested)),
        }
        lines.extend(inputs::later_fault(tested));
        if tested.all().any(|case| case.verdict == Verdict::NotJudged) {
            lines.push(say!(
                "NJ means that the input has no answer. Add its file, or a right program with `--reference`.",
                "NJ는 정답이 없는 입력입니다. 정답 파일을 넣거나, `--reference`로 맞는 풀이를 알려 주세요."
            ));
        }
        if let Some(excess) = tested.build_stopped {
            lines.push(say!(
                "Stopped: the build went {excess}.",
                "컴파일을 중단했습니다: {excess:#}."
            ));
        }
        if tested.peak.is_some_and(|usage| usage.cpu.is_none()) {
            lines.push(say!(
                "CPU time is not measured here: times are wall times.",
                "여기서는 CPU 시간을 잴 수 없어서 실제 경과 시간을 보여 줍니다."
            ));
        }
        lines.extend(feedback.advice.messages.clone());
        lines.push(last_line(self.problem, feedback));
        self.heading + &example.unwrap_or_default() + &self.page.say(&Message::join(&lines, "\n"))
    }
}

/// Says which cases, language and limits the program gets.
fn heading(problem: &Problem, submission: &Submission, allowance: Allowance) -> Message {
    let mut parts = vec![super::cases(problem)];
    if let Some(title) = submission.title() {
        parts.push(say!("Language: {title}.", "언어: {title}."));
    }
    parts.extend(submission.named_flags());
    let with_extra = problem.allowance(submission.extra());
    let output = say!("{OUTPUT_MB} MB of output", "출력 {OUTPUT_MB} MB");
    let limits = Message::join(&[figures(allowance), vec![output]].concat(), ", ");
    parts.push(say!("Limits: {limits}.", "제한: {limits:#}."));
    if with_extra != problem.page {
        let page = Message::join(&figures(problem.page), ", ");
        parts.push(say!(
            "That is the page's {page}, with the language's extra.",
            "문제의 제한({page:#})에 언어별 추가분을 더한 값입니다."
        ));
    }
    if let Some(limit) = with_extra
        .memory_mb
        .filter(|_| allowance.memory_mb.is_none())
    {
        parts.push(say!(
            "Memory is not judged: here even an empty program takes over {limit} MB.",
            "이 컴퓨터에서는 빈 프로그램도 {limit} MB를 넘게 써서 메모리는 채점하지 않습니다."
        ));
    }
    Message::join(&parts, " ")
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

fn last_line(problem: &Problem, feedback: &Feedback) -> Message {
    let counts = match &feedback.mended {
        None => tally(problem, &feedback.report),
        Some(copy) => {
            let (verdict, counts) = (copy.verdict.code(), tally(problem, copy));
            say!(
                "the copy gets {verdict}: {counts}",
                "고친 사본은 {verdict}: {counts:#}"
            )
        }
    };
    standing(problem, feedback).and("  ", &say!("({counts})", "({counts:#})"))
}

/// Returns the last line of the report. It has the judge's own words only where it is the judge's
/// verdict.
fn standing(problem: &Problem, feedback: &Feedback) -> Message {
    let (verdict, allowance) = (feedback.report.verdict, feedback.tested().limits);
    let mut words = match (verdict, feedback.advice.forecast) {
        (Verdict::Accepted, Some(forecast)) if forecast.tle_expected => say!(
            "passed so far, TLE expected",
            "여기까지는 통과, 시간 초과 예상"
        ),
        (Verdict::NotJudged, _) => say!(
            "nothing failed, but an output had no answer to be held against",
            "실패는 없지만 정답이 없어 채점하지 못한 출력이 있음"
        ),
        (Verdict::Accepted, _) if feedback.advice.is_undefined == Some(true) => super::may_differ(),
        (Verdict::Accepted, _) if !feedback.report.is_conclusive => {
            what_passed(problem, &feedback.report)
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

/// Says how much has passed, for an AC that does not yet mean a pass on the judge.
fn what_passed(problem: &Problem, report: &Report) -> Message {
    let sizes = ranges(&problem.sizes_not_tried());
    match problem.cases.len() {
        _ if problem.is_9663 && !sizes.is_empty() => say!(
            "passed so far; not tried: N={sizes}",
            "여기까지는 통과, 해 보지 않은 크기: N={sizes}"
        ),
        _ if problem.is_9663 => say!(
            "passed, but not under all the rules of 9663",
            "통과했지만 9663번과 채점 조건이 다름"
        ),
        _ if report.hunt.is_some() || !report.large.is_empty() => say!(
            "passed so far, and the judge has other cases",
            "여기까지는 통과, 백준에는 다른 테스트도 있음"
        ),
        1 => say!(
            "this one case passed, and the judge has others",
            "이 테스트 1개는 통과, 백준에는 다른 테스트도 있음"
        ),
        count => say!(
            "these {count} cases passed, and the judge has others",
            "이 테스트 {count}개는 통과, 백준에는 다른 테스트도 있음"
        ),
    }
}

/// Writes rising numbers as in `1-7, 9-14`.
fn ranges(numbers: &[u64]) -> String {
    let runs = numbers.chunk_by(|a, b| a + 1 == *b).map(|run| match run {
        [first, .., last] => format!("{first}-{last}"),
        _ => run[0].to_string(),
    });
    Vec::from_iter(runs).join(", ")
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
    if not_run > 0 && report.peak.is_some() {
        tally = say!(
            "{tally}; {not_run} not run",
            "{tally:#}, {not_run}개 건너뜀"
        );
    }
    if left_out > 0 {
        tally = say!(
            "{tally}; {left_out} left out, by --max-n",
            "{tally:#}, --max-n으로 {left_out}개 제외"
        );
    }
    match inputs::tally(report) {
        Some(generated) if cases == 0 => generated,
        Some(generated) => say!(
            "fixed cases: {tally}; {generated}",
            "고정 테스트 {tally:#}, {generated:#}"
        ),
        None if cases == 0 => say!("no input was tried", "실행한 입력 없음"),
        None => tally,
    }
}
