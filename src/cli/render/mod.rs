//! Reports as text and as JSON, and the words that `judge` and `compare` share.
//! A renderer decides nothing, and cannot fail.

pub mod compare;
mod inputs;
pub mod json;
pub mod judge;
pub mod table;

use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::builder::styling::Style;

use super::terminal::{self, Page, BAD, GOOD, WARY};
use super::wrap::{padded, wrap};
use crate::escape::{shown, visible};
use crate::judge::outcome::Outcome;
use crate::message::{say, Message};
use crate::problem::allowance::Allowance;
use crate::problem::cases::{Origin, LINES_SHOWN};
use crate::problem::verdict::Verdict;
use crate::problem::Problem;
use crate::run::excerpt::Excerpt;
use crate::run::limits::milliseconds;

/// Shows a compiler's messages.
pub fn messages(messages: &Excerpt) {
    for line in messages.messages(80) {
        terminal::note(&line);
    }
}

/// Says how many fixed cases there are, and where they are from.
fn cases(problem: &Problem) -> Message {
    let all = problem.cases.iter();
    let kept = all.filter(|case| case.origin == Origin::Kept).count();
    let others = cases_in_their_place(problem, problem.cases.len() - kept);
    if kept == 0 {
        return others;
    }
    say!(
        "{others} First come those that --save has kept: {kept}.",
        "{others:#} --save로 남긴 {kept}개부터 채점합니다."
    )
}

/// Says where the `count` cases of the problem itself are from.
fn cases_in_their_place(problem: &Problem, count: usize) -> Message {
    match problem.place.as_ref().map(shown) {
        _ if count == 0 => say!("Cases: generated.", "테스트: 생성기로 만든 입력."),
        Some(file) if file == "-" => say!("Case: standard input.", "테스트: 표준 입력."),
        Some(file) if problem.is_single => say!("Case: {file}.", "테스트: {file}."),
        Some(folder) if Path::new(&folder) == Path::new(".") => say!(
            "Cases: {count}, from the current folder.",
            "테스트: 현재 폴더의 {count}개."
        ),
        Some(folder) => say!(
            "Cases: {count}, from {folder}.",
            "테스트: {folder} 폴더의 {count}개."
        ),
        None => say!(
            "Cases: {count}, built in (BOJ 9663).",
            "테스트: 내장된 {count}개(백준 9663)."
        ),
    }
}

/// Returns the words for a program that passes, but with undefined behaviour.
fn may_differ() -> Message {
    say!(
        "passed here, but the judge may differ",
        "여기서는 통과했지만 백준에서는 다를 수 있음"
    )
}

/// Names the limits that were not judged, as in `time and memory were not judged`. It is `None` if
/// both were.
fn unjudged(allowance: Allowance) -> Option<Message> {
    match &allowance.unjudged()[..] {
        [] => None,
        [what] => Some(say!(
            "{what} was not judged",
            "{what:#} 제한은 채점하지 않음"
        )),
        _ => Some(say!(
            "time and memory were not judged",
            "시간과 메모리 제한은 채점하지 않음"
        )),
    }
}

/// Lists what the reader must know before the cases: the helpers and the files that were not used,
/// and the limits that were not given.
fn caveats(problem: &Problem) -> impl Iterator<Item = Message> {
    let notes = problem.terms.notes.clone().into_iter();
    notes
        .chain(unused_files(problem))
        .chain(missing_limits(problem))
}

/// Names the first few files in the folder of the cases that are in no case.
fn unused_files(problem: &Problem) -> Option<Message> {
    const MOST_NAMED: usize = 6;
    let folder = problem
        .place
        .as_ref()
        .filter(|_| !problem.unused.is_empty())?;
    let name = |path: &PathBuf| shown(path.strip_prefix(folder).unwrap_or(path));
    let names = Vec::from_iter(problem.unused.iter().take(MOST_NAMED).map(name)).join(", ");
    let names = match problem.unused.len().saturating_sub(MOST_NAMED) {
        0 => Message::of(names),
        more => say!("{names} and {more} more", "{names} 외 {more}개"),
    };
    Some(say!(
        "Not used: {names}. A case is two files such as 1.in and 1.out.",
        "쓰지 않은 파일: {names:#}. 테스트는 1.in과 1.out처럼 이름을 지어야 합니다.",
    ))
}

/// Says how to have the limits judged that were not given, on a problem other than 9663.
fn missing_limits(problem: &Problem) -> Option<Message> {
    let time = problem.page.cpu.is_none().then_some("--time-limit");
    let memory = problem.page.memory_mb.is_none().then_some("--memory-limit");
    let options = Vec::from_iter(time.into_iter().chain(memory)).join(", ");
    (!options.is_empty()).then(|| {
        say!(
            "A limit is judged only if you give it, as the problem's page has it: {options}.",
            "문제에 적힌 제한을 알려 주면 그 제한도 채점합니다: {options}.",
        )
    })
}

/// Returns the line for a case, with its name padded to `width`. If it is shown `in_full`, its texts
/// follow.
fn case(page: Page, outcome: &Outcome, width: usize, in_full: bool) -> String {
    let (name, code) = (
        padded(&visible(&outcome.case.name), width),
        code(outcome.verdict),
    );
    let line = format!(
        "{name}  {code} {}",
        usage(outcome.usage.time(), outcome.usage.memory_kib)
    );
    let reason = outcome
        .reason
        .as_ref()
        .map(|reason| reason.say(page.tongue));
    let Some(texts) = outcome.texts.as_ref().filter(|_| in_full) else {
        let line = format!("{line}  {}", reason.unwrap_or_default());
        return wrap(line.trim_end(), page.width) + "\n";
    };
    let mut input = texts.input.lines(LINES_SHOWN);
    if !texts.input.fits_in(LINES_SHOWN) {
        let size = inputs::size(outcome.case.input.size());
        input.push(
            say!("({size} in all)", "(전체 {size:#})")
                .say(page.tongue)
                .to_owned(),
        );
    }
    let mut text = line + "\n" + &block(page, say!("input", "입력"), input);
    if outcome.case.answer.is_some() {
        text += &block(
            page,
            say!("expected", "정답"),
            texts.expected.lines(LINES_SHOWN),
        );
    }
    text += &block(
        page,
        say!("output", "출력"),
        texts.output.lines(LINES_SHOWN),
    );
    let stderr = texts.stderr.messages(2 * LINES_SHOWN);
    if !stderr.is_empty() {
        text += &block(page, say!("stderr", "에러 출력"), stderr);
    }
    // The reason why an output was not judged would only quote it again.
    let reason = reason.filter(|_| outcome.verdict != Verdict::NotJudged);
    text.extend(reason.map(|reason| wrap(&format!("    {reason}"), page.width) + "\n"));
    text
}

/// Shows a program's own `lines` after a `label`. They are never wrapped.
fn block(page: Page, label: Message, lines: Vec<String>) -> String {
    let text = match lines.is_empty() {
        true => say!("(nothing)", "(없음)"),
        false => Message::of(lines.join("\n              ")),
    };
    format!(
        "    {}{}\n",
        padded(label.say(page.tongue), 10),
        text.say(page.tongue)
    )
}

/// Returns a verdict's code, such as `WA `, in its colour.
fn code(verdict: Verdict) -> String {
    let style = style(verdict);
    format!("{style}{:3}{style:#}", verdict.code())
}

/// Returns a verdict in full, as in `WA  wrong answer  틀렸습니다`.
fn verdict(verdict: Verdict) -> Message {
    let (style, [code, english, korean]) = (style(verdict), verdict.names());
    say!(
        "{style}{code}  {english}  {korean}{style:#}",
        "{style}{code}  {korean}{style:#}"
    )
}

fn style(verdict: Verdict) -> Style {
    match verdict {
        Verdict::Accepted => GOOD,
        Verdict::NotJudged => WARY,
        _ => BAD,
    }
}

fn usage(time: Duration, memory_kib: Option<u64>) -> String {
    format!(
        "{:8.1} ms {:>10}",
        milliseconds(time),
        megabytes(memory_kib)
    )
}

fn megabytes(kib: Option<u64>) -> String {
    kib.map_or("? MB".to_owned(), |kib| {
        format!("{:.1} MB", kib as f64 / 1024.0)
    })
}
