//! Crashes and wild answers: what the sanitizers, or the language itself, say of them.

use std::time::Duration;

use super::seen::Seen;
use crate::escape::{code, cut, visible};
use crate::message::{say, Message};
use crate::problem::verdict::Verdict::{MemoryLimit, RuntimeError, WrongAnswer};
use crate::program::build::Toolchain;
use crate::program::{source::Source, submission::Submission};
use crate::run::limits::Limits;
use crate::run::Runner;

const SANITIZERS: [&str; 5] = [
    "-g",
    "-O0",
    "-fsanitize=address,undefined",
    "-fno-sanitize-recover=all",
    "-D_GLIBCXX_ASSERTIONS",
];
/// A search that leaves its arrays does so early. The sanitizers' own memory is large.
const LIMITS: Limits = Limits {
    cpu: Duration::from_millis(350),
    memory_mb: 2048,
};

/// What the messages of one language or another hold, and what that means in this problem.
type Sign = (&'static [&'static str], fn() -> Message);
const SIGNS: [Sign; 3] = [
    (
        &[
            "out of bounds",
            "out of range",
            "OutOfBounds",
            "buffer-overflow",
            "buffer-underflow",
            "size()' failed",
        ],
        || {
            say!(
            "An index is outside its array. The board needs N places, or N + 1 if it counts from 1. \
             Each direction has 2N - 1 diagonals, and row - col goes negative unless N - 1 is added.",
            "인덱스가 배열 범위를 벗어났습니다. 판은 N칸(1부터 세면 N + 1칸)이 필요합니다. \
             대각선은 방향마다 2N - 1개이고, row - col은 N - 1을 더하지 않으면 음수가 됩니다.",
        )
        },
    ),
    (
        &[
            "RecursionError",
            "StackOverflowError",
            "stack-overflow",
            "call stack size",
        ],
        || {
            say!(
                "The recursion ran out of depth, though N rows need only N calls. \
             Check that it goes on with row + 1, and returns at the last row.",
                "N개의 행에는 N단계면 충분한데 재귀 깊이가 바닥났습니다. \
             row + 1로 넘어가는지, 마지막 행에서 return하는지 확인하세요.",
            )
        },
    ),
    (&["FileNotFound", "ENOENT"], || {
        say!(
            "It opens a file that is not there. The judge gives N on standard input.",
            "없는 파일을 열려고 합니다. 채점기는 N을 표준 입력으로 줍니다.",
        )
    }),
];

/// Of the smallest case that went wrong.
pub fn explain(
    runner: &mut Runner,
    submission: &Submission,
    limits: Limits,
    seen: &[Seen],
) -> Option<Message> {
    let smallest = |verdicts: &[_]| {
        seen.iter()
            .find(|case| verdicts.contains(&case.outcome.verdict))
    };
    let sanitized = match (
        submission,
        smallest(&[RuntimeError, WrongAnswer, MemoryLimit]),
    ) {
        (Submission::Source(source, tools), Some(case)) if source.language.has_sanitizers => {
            sanitized(runner, source, tools, limits, case)
                .and_then(|messages| finding(&messages, source, case.n))
        }
        _ => None,
    };
    sanitized.or_else(|| meaning(&smallest(&[RuntimeError])?.texts.stderr.text()))
}

/// What the program writes on stderr when built with the sanitizers, if this machine has them.
fn sanitized(
    runner: &mut Runner,
    source: &Source,
    tools: &Toolchain,
    limits: Limits,
    case: &Seen,
) -> Option<String> {
    let build = tools
        .with(&SANITIZERS)
        .build_unchecked(runner, &source.text, limits);
    let (mut job, _copy) = build.ok()?.program?.job(runner).ok()?;
    (job.limits, job.deep_stack) = (LIMITS, false);
    let job = job.env("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1");
    Some(
        runner
            .run(&job, case.case.input.open().ok()?)
            .ok()?
            .stderr
            .text(),
    )
}

/// The first line of the source that the sanitizers name, and what they say of it.
fn finding(messages: &str, source: &Source, n: usize) -> Option<Message> {
    let said = |label: &str| {
        messages
            .split_once(label)?
            .1
            .lines()
            .next()?
            .split(" on ")
            .next()
    };
    let fault = match said("Assertion ") {
        Some(assertion) => format!("assertion {assertion}"),
        None => said("runtime error: ")
            .or_else(|| said("ERROR: AddressSanitizer: "))?
            .to_owned(),
    };
    let mentions = messages.split(source.language.file).skip(1);
    let number = |rest: &str| {
        rest.strip_prefix(':')?
            .split(|c: char| !c.is_ascii_digit())
            .next()?
            .parse()
            .ok()
    };
    let line: usize = mentions.filter_map(number).next()?;
    let text = code(
        String::from_utf8_lossy(&source.text)
            .lines()
            .nth(line.checked_sub(1)?)?,
    );
    let shown = cut(visible(&fault), 100);
    let found = say!(
        "Built with the sanitizers, at N={n} it stops on line {line}, {text}: {shown}",
        "새니타이저를 켜고 빌드하면 N={n}일 때 {line}번째 줄 {text}에서 멈춥니다: {shown}",
    );
    // A line with no index can overrun a buffer too, as `scanf` does with the wrong format.
    let meaning = meaning(&fault).filter(|_| text.contains('[') || !fault.contains("buffer-"));
    Some(meaning.iter().fold(found, |all, more| all.and("\n", more)))
}

fn meaning(messages: &str) -> Option<Message> {
    let is_shown = |(marks, _): &&Sign| marks.iter().any(|mark| messages.contains(mark));
    SIGNS.iter().find(is_shown).map(|(_, meaning)| meaning())
}
