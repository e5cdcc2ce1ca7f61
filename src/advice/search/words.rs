//! What was seen of a search, with its board and its lines.

use std::collections::BTreeSet;

use super::reading::{Board, Finding, Way};
use super::record::{Line, Round};
use crate::escape::{code, cut, visible};
use crate::explain::solutions::picture;
use crate::message::{say, Message};
use crate::program::source::Source;

pub fn say(finding: &Finding, n: usize, printed: i128, source: &Source) -> Message {
    let parts = match finding {
        Finding::Miscounts(count) => vec![say!(
            "At N={n} it reaches just the {count} right solutions, but prints {printed}. So the fault is in \
             the counting: see what it does with a full board, how the counts are added up, and what is printed.",
            "N={n}일 때 올바른 해 {count}개를 정확히 찾아가는데 출력은 {printed}입니다. 탐색은 맞고 개수를 세는 \
             쪽이 틀렸습니다. 판이 완성됐을 때 하는 일, 개수를 더하는 곳, 출력하는 값을 확인하세요.",
        )],
        Finding::Overshoots(count) => vec![say!(
            "At N={n} it reaches just the {count} right solutions, but goes on from each as if a row were left. \
             So the fault is in the counting of rows: check the row that it starts from, the row that it passes \
             on, and the test for a full board.",
            "N={n}일 때 올바른 해 {count}개를 정확히 찾아가는데, 행이 더 남은 것처럼 탐색을 계속합니다. 시작하는 \
             행, 재귀 호출에 넘기는 행 번호, 판이 완성됐는지 검사하는 조건을 확인하세요.",
        )],
        Finding::LetsThrough { board, rival, round, lines } => {
            let place = match board.last() == Some(&board[*rival]) {
                true => say!("in one column", "같은 열"),
                false => say!("on one diagonal", "같은 대각선"),
            };
            let tests = named(lines.iter().filter(|line| line.is_a_test).map(|line| line.number));
            let returned = returned(round);
            let finding = say!(
                "At N={n} it goes on with two queens {place}, which {tests} let through{returned}. X is the newer:",
                "N={n}일 때 두 퀸이 {place:#}에 있는데도 탐색을 계속합니다. X가 새로 놓은 퀸인데, {tests:#}의 \
                 검사를 통과했습니다{returned:#}.",
            );
            vec![finding, drawn(board, n, "X"), quoted(source, lines), what_to_check()]
        }
        Finding::Drops(board, way) => dropped(board, way, n, source),
    };
    Message::join(&parts, "\n")
}

fn dropped(board: &Board, way: &Way, n: usize, source: &Source) -> Vec<Message> {
    let never = say!(
        "At N={n} it never goes on to the square marked *, which is safe and leads to a solution",
        "N={n}일 때 *로 표시한 칸은 안전하고 해로 이어지는데, 그 칸에 퀸을 놓고 내려가지 않습니다",
    );
    let picture = drawn(board, n, "*");
    match way {
        Way::Refused { round, lines } => {
            let test = named(
                lines
                    .iter()
                    .rfind(|line| line.is_a_test)
                    .map(|line| line.number),
            );
            let returned = returned(round);
            let finding = match board.len() {
                1 => say!(
                    "At N={n} it refuses the very first queen, on {test}{returned}. The square marked * leads to a solution:",
                    "N={n}일 때 맨 처음 퀸부터 {test:#}에서 걸러 버립니다{returned:#}. *로 표시한 칸은 해로 이어집니다.",
                ),
                _ => say!("{never}. It is refused on {test}{returned}:", "{never:#}. {test:#}에서 걸러집니다{returned:#}."),
            };
            vec![finding, picture, quoted(source, lines), what_to_check()]
        }
        Way::LeftEarly(line) => {
            let text = code(&source.line(*line));
            let finding = say!(
                "{never}. The loop over that row ends before it comes to it, on line {line}, {text}:",
                "{never:#}. 그 칸에 가기 전에 {line}번째 줄 {text}에서 그 행의 반복문이 끝납니다.",
            );
            vec![finding, picture]
        }
        Way::ShortLoop(line, columns) => {
            let text = code(&source.line(*line));
            // With a column missing, it is not known whether they count from 0 or from 1.
            vec![say!(
                "At N={n} the loop on line {line}, {text}, tries only {columns} of the {n} columns, and every \
                 solution needs them all.",
                "N={n}일 때 {line}번째 줄의 반복문 {text}에서 열 {n}개 중 {columns}개만 시도합니다. 해가 \
                 되려면 모든 열에 퀸이 있어야 합니다.",
            )]
        }
    }
}

fn what_to_check() -> Message {
    say!(
        "Check those lines, and the values that they read: how those start, what is set for a queen and put \
         back after her, and which row is passed on.",
        "위 줄들과, 거기서 읽는 값을 확인하세요. 처음 값, 퀸을 놓을 때 표시하고 돌아와서 되돌리는 값, 재귀 \
         호출에 넘기는 행 번호가 맞는지 보면 됩니다.",
    )
}

/// `line 4`, or `lines 4, 6`.
fn named(lines: impl IntoIterator<Item = usize>) -> Message {
    let lines = Vec::from_iter(BTreeSet::from_iter(lines).iter().map(usize::to_string));
    let (plural, lines) = (if lines.len() > 1 { "s" } else { "" }, lines.join(", "));
    say!("line{plural} {lines}", "{lines}번째 줄")
}

fn returned(round: &Round) -> Message {
    round
        .returned
        .as_ref()
        .map_or(Message::default(), |(function, value)| {
            let (function, value) = (code(function), code(value));
            say!(
                ", where {function} returned {value}",
                "({function}의 반환값: {value})"
            )
        })
}

/// With `newest` for the last queen.
fn drawn(board: &Board, n: usize, newest: &str) -> Message {
    let picture = picture(board, n);
    let row = |(row, line): (usize, &str)| match row + 1 == board.len() {
        true => format!("    {}", line.replace('Q', newest)),
        false => format!("    {line}"),
    };
    Message::of(Vec::from_iter(picture.lines().enumerate().map(row)).join("\n"))
}

fn quoted(source: &Source, lines: &[&Line]) -> Message {
    let numbers = BTreeSet::from_iter(lines.iter().map(|line| line.number));
    let quote = |number: usize| {
        format!(
            "    {number:>2} | {}",
            cut(visible(source.line(number).trim().replace('\t', " ")), 100)
        )
    };
    Message::of(Vec::from_iter(numbers.into_iter().map(quote)).join("\n"))
}
