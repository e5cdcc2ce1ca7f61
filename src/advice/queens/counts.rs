//! Reports what stands out in how often the lines of a wrong program ran. These facts may or may
//! not be the cause, and the advice says so.

use super::super::cause::Cause;
use super::super::seen::{JudgedSource, Seen};
use super::slow::steps::by_rows;
use crate::escape::code;
use crate::message::{say, Message};
use crate::program::coverage::{Coverage, Line};
use crate::program::source::Source;
use crate::run::Runner;

/// The most facts about line counts that one piece of advice tells.
const MOST: usize = 3;

pub fn explain(runner: &mut Runner, judged: JudgedSource, case: &Seen) -> Option<Cause> {
    let (coverage, n) = (judged.count_lines(runner, case)?, case.n());
    let mut facts = Vec::from_iter(coverage.never_called().map(|function| {
        let name = code(&function.name);
        say!(
            "{name} is never called.",
            "{name} 함수가 한 번도 불리지 않습니다."
        )
    }));
    // A line that the search runs often says more than one that `main` runs once, such as a test
    // for N=1.
    let is_busy = |line: &Line| line.runs >= n as u64;
    let mut tests = Vec::new();
    for (index, line) in coverage
        .lines
        .iter()
        .enumerate()
        .filter(|(_, line)| is_busy(line))
    {
        let next = coverage.lines.get(index + 1);
        let starts_a_function =
            |line: &Line| coverage.functions.iter().any(|one| one.line == line.number);
        match next.filter(|next| next.runs == 0 && !starts_a_function(next)) {
            Some(next) => facts.extend(never_runs(judged.source, next)),
            None => tests.extend(one_sided(judged.source, line, next.unwrap_or(line), n)),
        }
    }
    let is_testing = tests.is_empty();
    facts.extend(tests);
    facts.truncate(MOST);
    // A search whose test does nothing also does too much work, but for that reason.
    facts.extend(too_much_work(judged, &coverage, n).filter(|_| is_testing));

    let gist = Cause::from(facts.first()?.clone()).gist;
    let heading = say!(
        "It may not be the cause, but this stands out when its lines are counted at N={n}:",
        "원인이 아닐 수도 있지만, N={n}일 때 각 줄이 실행된 횟수를 세어 보니 이런 점이 눈에 띕니다:"
    );
    let words = heading.and("\n  - ", &Message::join(&facts, "\n  - "));
    Some(Cause { gist, words })
}

/// Tells of a line that never ran, unless it only closes a block.
fn never_runs(source: &Source, &Line { number, .. }: &Line) -> Option<Message> {
    let text = source.line(number);
    let quoted = code(&text);
    text.contains(char::is_alphanumeric).then(|| {
        say!(
            "Line {number} never runs: {quoted}",
            "{number}번째 줄이 한 번도 실행되지 않습니다: {quoted}"
        )
    })
}

/// Tells of an `if` with a test that was made at least `n` times, and always came out the same way.
fn one_sided(source: &Source, line: &Line, next: &Line, n: usize) -> Option<Message> {
    let (number, text) = (line.number, source.line(line.number));
    let mut words = text
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !["", "else"].contains(word));
    let is_an_if =
        matches!(words.next(), Some("if" | "elif")) && line.branches.len().is_multiple_of(2);
    let is_one_sided = |ways: &&[u64]| ways.contains(&0) && ways[0] + ways[1] >= n as u64;
    let ways = line
        .branches
        .chunks_exact(2)
        .find(is_one_sided)
        .filter(|_| is_an_if)?;
    let quoted = code(&text);
    // Where the body is empty and an `else` has the `next` code, gcc turns the test round.
    let has_an_else = (number..=next.number).any(|at| source.line(at).contains("else"));
    Some(
        match (
            line.branches.len(),
            line.falls_through && !has_an_else,
            ways[0],
        ) {
            (2, true, 0) => say!(
                "The test on line {number} is never true: {quoted}",
                "{number}번째 줄의 조건이 한 번도 참이 되지 않습니다: {quoted}",
            ),
            (2, true, _) => say!(
                "The test on line {number} is never false: {quoted}",
                "{number}번째 줄의 조건이 한 번도 거짓이 되지 않습니다: {quoted}",
            ),
            _ => say!(
                "A condition on line {number} comes out the same way every time: {quoted}",
                "{number}번째 줄에 결과가 항상 같은 조건이 있습니다: {quoted}",
            ),
        },
    )
}

/// Reports a line that ran more often than any search by rows needs, even one that prunes nothing.
fn too_much_work(judged: JudgedSource, coverage: &Coverage, n: usize) -> Option<Message> {
    let &Line { number, runs, .. } = coverage.lines.iter().max_by_key(|line| line.runs)?;
    let boards: u64 = (0..=n as u32).map(|rows| (n as u64).pow(rows)).sum();
    (runs > boards * n as u64).then(|| {
        let fact = say!(
            "Line {number} runs {runs} times. With one queen to a row there are only {boards} boards, even \
             if none is ever refused. If it tries every square for each queen, search by rows:",
            "{number}번째 줄이 {runs}번 실행됩니다. 퀸을 한 행에 하나씩 놓으면 가지치기를 전혀 하지 않아도 판은 \
             {boards}개뿐입니다. 퀸마다 판의 모든 칸을 시도하고 있다면 한 행씩 놓도록 바꾸세요.",
        );
        fact.and("\n", &by_rows(judged.submission))
    })
}
