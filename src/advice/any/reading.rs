//! Explains failures that come from the way in which a program reads its input.

use std::io::{BufRead, BufReader, Read};

use super::super::seen::{first_with, JudgedSource, Seen};
use super::signs::{self, AT_THE_END, READ_NULL};
use crate::judge::Grader;
use crate::message::{say, Message};
use crate::problem::cases::{Case, Text};
use crate::problem::verdict::Verdict::{RuntimeError, TimeLimit, WrongAnswer};
use crate::program::language::Kind;
use crate::run::Runner;

/// The fewest lines of input for which `input()` is called slow. On fewer, it costs less than a
/// tenth of a second.
const MANY_LINES: usize = 100_000;
/// An input of more bytes than this is not tried again without its last newline.
const LONGEST: u64 = 1 << 20;

pub fn explain(
    runner: &mut Runner,
    judged: JudgedSource,
    grader: &Grader,
    all: &[Seen],
) -> Option<Message> {
    match first_with(all, &[RuntimeError, WrongAnswer]) {
        Some(case) => second_reader(runner, judged, grader, case)
            .or_else(|| last_newline(runner, judged, grader, case)),
        None => slow_input(judged, first_with(all, &[TimeLimit])?),
    }
}

/// Gives advice if a Java program that ran out of input passes once no reader can read ahead.
fn second_reader(
    runner: &mut Runner,
    judged: JudgedSource,
    grader: &Grader,
    case: &Seen,
) -> Option<Message> {
    let stderr = case.text(|texts| &texts.stderr).text();
    let has_run_out = signs::shows(&stderr, AT_THE_END) || signs::shows(&stderr, READ_NULL);
    (judged.source.language.kind == Kind::Java && has_run_out).then_some(())?;
    let text = [&judged.source.text[..], include_bytes!("ByteByByte.java")].concat();
    let mut program = judged
        .tools
        .build_unchecked(runner, &text, judged.limits)
        .ok()?
        .program?;
    *program.command.last_mut()? = "ByteByByte".into();
    let (outcome, at) = (
        grader.run(runner, &program, case.case, |_| false).ok()?,
        case.at(),
    );
    outcome.passed().then(|| {
        say!(
            "One reader takes the input that another needs. It passes {at} if none can read ahead. Make one \
             reader of `System.in`, once, and use it everywhere.",
            "먼저 만든 리더가 다른 리더가 읽을 입력까지 가져갑니다. 미리 읽지 못하게 하면 {at:#} 통과합니다. \
             `System.in`을 읽는 리더는 하나만 만들어서 계속 쓰세요.",
        )
    })
}

/// Gives advice if the case passes once its input has no last newline.
fn last_newline(
    runner: &mut Runner,
    judged: JudgedSource,
    grader: &Grader,
    seen: &Seen,
) -> Option<Message> {
    (seen.case.input.size() <= LONGEST).then_some(())?;
    let mut input = Vec::new();
    seen.case.input.open().ok()?.read_to_end(&mut input).ok()?;
    let case = Case {
        input: Text::Exact(input.strip_suffix(b"\n")?.into()),
        ..seen.case.clone()
    };
    // A program that only passes now and then must not be taken for one that the newline breaks.
    let mut passes = |case| {
        Some(
            grader
                .run(runner, judged.program?, case, |_| false)
                .ok()?
                .passed(),
        )
    };
    let at = seen.at();
    (passes(&case)? && !passes(seen.case)? && passes(&case)?).then(|| {
        say!(
            "It passes {at} without the input's last newline, which the judge does give. Strip the end of \
             what it reads, as `rstrip()` or `trim()` does.",
            "입력 끝의 줄바꿈을 빼면 {at:#} 통과하지만, 백준의 입력에는 그 줄바꿈이 있습니다. `rstrip()`이나 \
             `trim()`으로 읽은 내용의 끝을 지우세요.",
        )
    })
}

/// Gives advice if Python ran out of time on very many lines, and reads them only with `input()`.
fn slow_input(JudgedSource { source, .. }: JudgedSource, seen: &Seen) -> Option<Message> {
    let is_by_input = source.language.is_python()
        && source.has(&["input("])
        && !source.has(&["stdin", "open(", "os.read"]);
    is_by_input.then_some(())?;
    let lines = BufReader::new(seen.case.input.open().ok()?)
        .split(b'\n')
        .map_while(Result::ok)
        .count();
    let at = seen.at();
    (lines >= MANY_LINES).then(|| {
        say!(
            "`input()` is slow on the {lines} lines {at}. Start with `import sys` and \
             `input = sys.stdin.readline`, which keeps each line's newline. The rest may be too slow as well.",
            "{at:#} 입력이 {lines}줄이라 `input()`으로 읽으면 느립니다. 맨 위에 `import sys`와 \
             `input = sys.stdin.readline`을 넣으세요. 이때는 줄 끝의 줄바꿈도 함께 읽힙니다. 나머지 부분도 느릴 수 있습니다.",
        )
    })
}
