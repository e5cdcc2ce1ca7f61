//! A crash, from what the language itself says of it: the line, and what it means.

use super::diagonal::indexes_a_diagonal;
use super::seen::Seen;
use crate::escape::code;
use crate::message::{say, Message};
use crate::program::source::{Place, Source};

/// What the messages of one language or another hold, and what that means in this problem.
type Sign = (&'static [&'static str], fn() -> Message);
const INDEX: Sign = (
    &[
        "out of bounds",
        "out of range",
        "OutOfBounds",
        "buffer-overflow",
        "buffer-underflow",
        "size()' failed",
        "_M_range_check",
    ],
    || {
        say!(
            "An index is outside its array.",
            "인덱스가 배열 범위를 벗어났습니다."
        )
    },
);
const OF_LENGTH_0: [&str; 3] = [
    "out of bounds for length 0",
    "the len is 0 but",
    "with length 0",
];
const SIGNS: [Sign; 4] = [
    (
        &[
            "RecursionError",
            "StackOverflowError",
            "stack-overflow",
            "call stack size",
        ],
        || {
            say!(
                "The recursion ran out of depth, though N rows need only N calls. Check that each \
                 call goes on to the next row, and that the last row returns.",
                "행이 N개면 재귀는 N단계로 충분한데 재귀가 끝없이 깊어졌습니다. 호출할 때마다 다음 \
                 행으로 넘어가는지, 마지막 행에서 return하는지 확인하세요.",
            )
        },
    ),
    (&["FileNotFound", "ENOENT"], || {
        say!(
            "It opens a file that is not there. The judge gives N on standard input.",
            "없는 파일을 열려고 합니다. 백준은 N을 표준 입력으로 줍니다.",
        )
    }),
    (&["NameError"], || {
        say!(
        "That name has no value there: check its spelling, and that it is set before this line, \
         and not only inside another function.",
        "정의되지 않은 이름을 쓰고 있습니다. 철자가 맞는지, 이 줄보다 먼저 값을 넣었는지, 다른 함수 \
         안에서만 만든 변수는 아닌지 확인하세요.",
    )
    }),
    (&["positional argument", "keyword argument"], || {
        say!(
            "The call's arguments do not match those that the function takes.",
            "함수를 부를 때 넘긴 인자가 함수 정의와 맞지 않습니다.",
        )
    }),
];

pub fn explain(source: Option<&Source>, case: &Seen) -> Option<Message> {
    let stderr = case.texts.stderr.text();
    let place = source.and_then(|source| {
        let mut places = source.places_in(&stderr).into_iter();
        // Python names the innermost call last, and the others first.
        match source.language.is_python() {
            true => places.next_back(),
            false => places.next(),
        }
    });
    let line = place.as_ref().map(|place| &place.text[..]);
    if reads_too_much(&stderr, line.unwrap_or_default()) {
        return Some(say!(
            "It reads more than there is: 9663 gives one line, with just N. If it is for another \
             problem, give that one's cases with `--cases DIR`.",
            "9663번의 입력은 N 하나뿐인데 그보다 더 읽으려고 합니다. 다른 문제의 풀이라면 \
             `--cases 폴더`로 그 문제의 테스트를 알려 주세요.",
        ));
    }
    let meaning = meaning(&stderr, line, source);
    let place = place.map(|Place { name, text }| {
        let (n, text) = (case.n, code(&text));
        say!(
            "At N={n} it crashes on {name}, {text}.",
            "N={n}일 때 {name:#} {text}에서 오류가 납니다."
        )
    });
    let parts = Vec::from_iter(place.into_iter().chain(meaning));
    (!parts.is_empty()).then(|| Message::join(&parts, "\n"))
}

/// The `line` that crashed may be right for another problem, so it is not to be blamed.
fn reads_too_much(messages: &str, line: &str) -> bool {
    let at_the_end = [
        "EOFError",
        "base 10: ''",
        "Scanner.throwFor",
        "No line found",
        "StringTokenizer.nextToken",
        "NumberFormatException: null",
        "Cannot parse null string",
        "ReadAfterEOFException",
        "the input has ended",
    ];
    let reads = ["input(", "readline(", "stdin"]
        .iter()
        .any(|call| line.contains(call));
    let has_too_few = messages.contains("not enough values to unpack")
        || messages.contains("ValueError: expected");
    (reads && has_too_few) || at_the_end.iter().any(|mark| messages.contains(mark))
}

/// All that is known of a crash that names no line and no cause.
pub fn ending(case: &Seen) -> Option<Message> {
    let (n, reason) = (case.n, case.outcome.reason.as_ref()?);
    Some(say!(
        "At N={n} it ends with a runtime error ({reason}). Whatever it prints, it must exit with \
         code 0.",
        "N={n}일 때 런타임 에러({reason:#})로 끝납니다. 출력과 상관없이 종료 코드는 0이어야 합니다.",
    ))
}

/// `line` is the one that crashed, where that is known.
pub fn meaning(messages: &str, line: Option<&str>, source: Option<&Source>) -> Option<Message> {
    let is_shown = |(marks, _): &Sign| marks.iter().any(|mark| messages.contains(mark));
    let has = |text: &str| line.is_some_and(|line| line.contains(text));
    if (has("argv[") && !has("argv[0]")) || (has("args[0]") && is_shown(&INDEX)) {
        return Some(say!(
            "N is on standard input, not among the program's arguments.",
            "N은 명령줄 인자가 아니라 표준 입력으로 들어옵니다.",
        ));
    }
    if OF_LENGTH_0.iter().any(|mark| messages.contains(mark)) {
        return Some(empty_array());
    }
    // A line with no index can overrun a buffer too, as `scanf` does with the wrong format.
    if is_shown(&INDEX) && (has("[") || !messages.contains("buffer-")) {
        let culprit = underlined(messages).or(line);
        if !culprit
            .zip(source)
            .is_some_and(|(code, source)| indexes_a_diagonal(code, source))
        {
            return Some(INDEX.1());
        }
        return Some(INDEX.1().and(" ", &say!(
            "If that array marks diagonals: each direction has 2N - 1 diagonals, and row - col goes \
             negative unless N - 1 is added.",
            "대각선 배열이라면 방향마다 2N - 1칸이 필요하고, row - col은 N - 1을 더하지 않으면 음수가 \
             됩니다.",
        )));
    }
    SIGNS
        .iter()
        .find(|sign| is_shown(sign))
        .map(|(_, meaning)| meaning())
}

pub fn empty_array() -> Message {
    say!(
        "The array has length 0. If N is its size, it was made before N was read: make it after that.",
        "배열의 길이가 0입니다. 크기를 N으로 정했다면 N을 읽기 전에 배열을 만든 것이니, N을 읽은 다음에 \
         만드세요.",
    )
}

/// The part of the last line of a traceback that Python has put `~~^^` under.
fn underlined(messages: &str) -> Option<&str> {
    let mut lines = messages.trim_end().lines().rev().skip(1);
    let (marks, code) = (lines.next()?, lines.next()?);
    let are_marks =
        marks.contains('^') && marks.trim_matches([' ', '~', '^']).is_empty() && code.is_ascii();
    code.get(marks.len() - marks.trim_start().len()..marks.len())
        .filter(|_| are_marks)
}
