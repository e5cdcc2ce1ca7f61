//! Lays out the report of `judge` on several programs, with a row for each.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::super::terminal::{Page, BAD};
use super::super::wrap::{cells, padded, wrap};
use super::inputs;
use crate::escape::{cut, shown, visible};
use crate::feedback::Feedback;
use crate::judge::Grader;
use crate::message::{say, Message};
use crate::problem::verdict::Verdict;
use crate::problem::Problem;
use crate::run::limits::milliseconds;
use crate::size::JUDGED_MAX;

/// The table is at most this many columns wide, even when it is piped.
const WIDTH: usize = 80;
/// A name that is longer than this gets a line of its own.
const LONGEST_NAME: usize = 26;

pub struct Table<'a> {
    page: Page,
    problem: &'a Problem,
    /// Whether a pass on these cases is a pass on the judge.
    is_conclusive: bool,
    name_width: usize,
}

impl<'a> Table<'a> {
    pub fn new(page: Page, grader: &'a Grader, programs: &[PathBuf]) -> Self {
        let widths = programs.iter().map(|path| cells(&shown(path)));
        Self {
            page: Page {
                width: page.width.min(WIDTH),
                ..page
            },
            problem: &grader.problem,
            is_conclusive: grader.is_all_of_its_problem(),
            name_width: widths
                .filter(|&width| width <= LONGEST_NAME)
                .fold(8, usize::max),
        }
    }

    pub fn heading(&self) -> String {
        let (mut parts, left_out) = (vec![super::cases(self.problem)], self.problem.left_out);
        if left_out > 0 {
            parts.push(say!(
                "{left_out} left out, by --max-n, so AC means passed so far.",
                "--max-n 때문에 {left_out}개를 뺐으니, AC는 여기까지만 통과했다는 뜻입니다.",
            ));
        } else if !self.is_conclusive {
            parts.push(say!(
                "AC means that these pass; the judge has others.",
                "AC는 이 테스트들을 통과했다는 뜻이고, 백준에는 다른 테스트도 있습니다.",
            ));
        }
        parts.push(say!(
            "Time and memory are the largest of any run.",
            "시간과 메모리는 테스트 중 최댓값입니다."
        ));
        parts.extend(super::caveats(self.problem));
        let titles = [
            say!("language", "언어"),
            say!("verdict", "결과"),
            say!("passed", "통과"),
            say!("time", "시간"),
            say!("memory", "메모리"),
        ];
        let titles = columns(titles.each_ref().map(|title| title.say(self.page.tongue)));
        let header = self.line(
            say!("program", "프로그램").say(self.page.tongue),
            &titles,
            &[],
        );
        self.page.say(&Message::join(&parts, " ")) + &header
    }

    pub fn row(&self, path: &Path, feedback: &Result<(Feedback, Option<PathBuf>)>) -> String {
        match feedback {
            Ok((feedback, saved)) => self.line(
                &shown(path),
                &self.figures(feedback),
                &notes(self.problem, feedback, saved.as_deref()),
            ),
            Err(error) => {
                let error = format!("{error:#}");
                let cause = Message::of(error.lines().next().unwrap_or_default());
                let label = say!("{BAD}not judged:{BAD:#}", "{BAD}채점 불가:{BAD:#}");
                self.line(&shown(path), label.say(self.page.tongue), &[cause])
            }
        }
    }

    fn figures(&self, feedback: &Feedback) -> String {
        let Feedback {
            submission, report, ..
        } = feedback;
        let peak = feedback.tested().peak;
        let time = peak.map(|peak| milliseconds(peak.time()));
        let memory = peak.map(|peak| peak.memory_kib);
        columns([
            &submission.title().unwrap_or("-".into()),
            &super::code(report.verdict),
            &match self.problem.cases.len() {
                0 => "-".into(),
                cases => format!("{}/{cases}", report.passed()),
            },
            &time.map_or("-".into(), |time| format!("{time:.1} ms")),
            &memory.map_or("-".into(), super::megabytes),
        ])
    }

    /// Lays out one row. What does not fit goes on the next line.
    fn line(&self, name: &str, rest: &str, notes: &[Message]) -> String {
        let (indent, notes) = (" ".repeat(self.name_width + 2), Message::join(notes, "; "));
        let (above, line) = match cells(name) <= self.name_width {
            true => (
                String::new(),
                format!("{}  {rest}", padded(name, self.name_width)),
            ),
            false => (format!("{name}\n"), format!("{indent}{rest}")),
        };
        let notes = notes.say(self.page.tongue);
        match notes {
            "" => format!("{above}{line}\n"),
            _ if cells(&line) + 2 + cells(notes) <= self.page.width => {
                format!("{above}{line}  {notes}\n")
            }
            _ => format!(
                "{above}{line}\n{}\n",
                wrap(&format!("{indent}{notes}"), self.page.width)
            ),
        }
    }
}

fn columns([language, verdict, passed, time, memory]: [&str; 5]) -> String {
    let right = |text: &str, width: usize| " ".repeat(width.saturating_sub(cells(text))) + text;
    let cells = [
        padded(language, 9),
        padded(verdict, 7),
        right(passed, 6),
        right(time, 10),
        right(memory, 9),
    ];
    cells.join("  ")
}

fn notes(problem: &Problem, feedback: &Feedback, saved: Option<&Path>) -> Vec<Message> {
    let (report, mut notes) = (&feedback.report, Vec::new());
    // If a mended copy was made, the compiler's words would mislead: they advise renaming the file.
    if report.verdict == Verdict::CompileError && feedback.mended.is_none() {
        let stopped = report.build_stopped.map(Message::of);
        notes
            .extend(stopped.or_else(|| report.complaint().map(|text| Message::of(cut(text, 100)))));
    }
    if let Some(verdict) = feedback.mended.as_ref().map(|copy| copy.verdict.code()) {
        notes.push(say!(
            "not in the judge's form: a mended copy gets {verdict}",
            "제출 형식이 맞지 않음: 고친 사본은 {verdict}"
        ));
    }
    if let Some(case) = feedback.tested().failure() {
        let name = visible(&case.case.name);
        notes.push(say!(
            "first fails case {name}",
            "처음 실패한 테스트: {name}"
        ));
        notes.push(
            feedback
                .advice
                .gist
                .clone()
                .unwrap_or(say!("cause not known", "원인 모름")),
        );
    }
    notes.extend(inputs::tally(feedback.tested()));
    notes.extend(saved.map(inputs::saved));
    if !problem.is_9663 && report.verdict == Verdict::Accepted && !report.has_tested_speed() {
        notes.push(say!("no large input", "큰 입력 없음"));
    }
    notes.extend(feedback.advice.near_a_limit.clone());
    notes.extend(
        (!report.verdict.is_a_failure() && feedback.advice.is_undefined == Some(true))
            .then(super::may_differ),
    );
    notes.extend(super::unjudged(feedback.tested().limits));
    if let Some(forecast) = feedback.advice.forecast {
        let seconds = forecast.seconds;
        let how = match forecast.is_lower_bound {
            true => say!("at least", "적어도"),
            false => say!("about", "약"),
        };
        notes.push(say!(
            "{how} {seconds} s at N={JUDGED_MAX}",
            "N={JUDGED_MAX}일 때 {how:#} {seconds}초"
        ));
        notes.extend(
            forecast
                .tle_expected
                .then(|| say!("TLE expected", "시간 초과 예상")),
        );
    } else if problem.is_9663 && problem.left_out > 0 && !feedback.tested().verdict.is_a_failure() {
        notes.push(say!(
            "no forecast for N={JUDGED_MAX}",
            "N={JUDGED_MAX} 예상 불가"
        ));
    }
    notes
}
