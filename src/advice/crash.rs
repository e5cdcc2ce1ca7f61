//! A crash, from what the language itself says of it: the line, and what it means.

use super::diagonal::indexes_a_diagonal;
use super::seen::Sample;
use super::signs::{self, AT_THE_END, INDEX, OF_LENGTH_0, TOO_DEEP};
use crate::escape::code;
use crate::message::{say, Message};
use crate::program::source::{Place, Source};

pub fn explain(source: Option<&Source>, case: &Sample) -> Option<Message> {
    let (stderr, is_9663) = (case.texts?.stderr.text(), case.n.is_some());
    let place = source.and_then(|source| {
        let mut places = source.places_in(&stderr).into_iter();
        // Python names the innermost call last, and the others first.
        match source.language.is_python() {
            true => places.next_back(),
            false => places.next(),
        }
    });
    let line = place.as_ref().map(|place| &place.text[..]);
    if is_9663 && reads_too_much(&stderr, line.unwrap_or_default()) {
        return Some(say!(
            "It reads more than there is: 9663 gives one line, with just N. If it is for another \
             problem, give that one's cases with `--cases DIR`.",
            "9663번의 입력은 N 하나뿐인데 그보다 더 읽으려고 합니다. 다른 문제의 풀이라면 \
             `--cases 폴더`로 그 문제의 테스트를 알려 주세요.",
        ));
    }
    let meaning = meaning(&stderr, line, source, is_9663);
    let place = place.map(|Place { name, text }| {
        let (at, text) = (case.at(), code(&text));
        say!(
            "It crashes {at} on {name}, {text}.",
            "{at:#} {name:#} {text}에서 오류가 납니다."
        )
    });
    let parts = Vec::from_iter(place.into_iter().chain(meaning));
    (!parts.is_empty()).then(|| Message::join(&parts, "\n"))
}

/// On 9663. The `line` that crashed may be right for another problem, so it is not to be blamed.
fn reads_too_much(messages: &str, line: &str) -> bool {
    let reads = ["input(", "readline(", "stdin"]
        .iter()
        .any(|call| line.contains(call));
    let has_too_few = messages.contains("not enough values to unpack")
        || messages.contains("ValueError: expected");
    let finds_nothing = [
        "base 10: ''",
        "NoSuchElementException\n\tat java.base/java.util.StringTokenizer",
    ];
    (reads && has_too_few)
        || signs::shows(messages, AT_THE_END)
        || signs::shows(messages, &finds_nothing)
}

/// All that is known of a crash that names no line and no cause.
pub fn ending(case: &Sample) -> Option<Message> {
    let (at, reason) = (case.at(), case.outcome.reason.as_ref()?);
    Some(say!(
        "It ends {at} with a runtime error ({reason}). Whatever it prints, it must exit with code 0.",
        "{at:#} 런타임 에러({reason:#})로 끝납니다. 출력과 상관없이 종료 코드는 0이어야 합니다.",
    ))
}

/// `line` is the one that crashed, where that is known.
pub fn meaning(
    messages: &str,
    line: Option<&str>,
    source: Option<&Source>,
    is_9663: bool,
) -> Option<Message> {
    let has = |text: &str| line.is_some_and(|line| line.contains(text));
    // A line with no index can overrun a buffer too, as `scanf` does with the wrong format.
    let is_an_index = signs::shows(messages, INDEX) && (has("[") || !messages.contains("buffer-"));
    if is_an_index && ((has("argv[") && !has("argv[0]")) || has("args[0]")) {
        return Some(say!(
            "The input comes on standard input, not among the program's arguments.",
            "입력은 명령줄 인자가 아니라 표준 입력으로 들어옵니다.",
        ));
    }
    if is_9663 && signs::shows(messages, OF_LENGTH_0) {
        return Some(empty_array());
    }
    if is_9663 && signs::shows(messages, TOO_DEEP) {
        return Some(say!(
            "The recursion ran out of depth, though N rows need only N calls. Check that each \
             call goes on to the next row, and that the last row returns.",
            "행이 N개면 재귀는 N단계로 충분한데 재귀가 끝없이 깊어졌습니다. 호출할 때마다 다음 \
             행으로 넘어가는지, 마지막 행에서 return하는지 확인하세요.",
        ));
    }
    if let Some(meaning) = signs::meaning(messages) {
        return Some(meaning);
    }
    let outside = match signs::shows(messages, &["index -", "Index -"]) {
        true => say!("An index is below 0.", "인덱스가 0보다 작습니다."),
        false => say!(
            "An index is outside its array.",
            "인덱스가 배열 범위를 벗어났습니다."
        ),
    };
    let culprit = underlined(messages).or(line).zip(source);
    is_an_index.then(|| match is_9663 && culprit.is_some_and(|(code, source)| indexes_a_diagonal(code, source)) {
        false => outside,
        true => outside.and(" ", &say!(
            "If that array marks diagonals: each direction has 2N - 1 diagonals, and row - col goes \
             negative unless N - 1 is added.",
            "대각선 배열이라면 방향마다 2N - 1칸이 필요하고, row - col은 N - 1을 더하지 않으면 음수가 \
             됩니다.",
        )),
    })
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
