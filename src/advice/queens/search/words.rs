//! Puts what was seen of a search into words, with a drawing of the board and quotes from the
//! source.

use std::collections::BTreeSet;

use super::reading::{Board, Finding, Guard, Way};
use super::record::Record;
use crate::escape::{bare_code, code};
use crate::message::{say, Message};
use crate::program::source::Source;

pub struct Telling<'a> {
    pub record: &'a Record,
    pub source: &'a Source,
    pub n: usize,
    pub printed: i128,
}

impl Telling<'_> {
    pub fn say(&self, finding: &Finding) -> Message {
        let Self { n, printed, .. } = *self;
        let parts = match finding {
            Finding::Miscounts {
                solutions,
                notices_them,
            } => {
                let fate = match printed {
                    0 => say!("the count is lost", "센 개수가 사라집니다"),
                    _ => say!("the count goes wrong", "개수를 잘못 셉니다"),
                };
                let seen = say!(
                    "At N={n} it reaches just the {solutions} right solutions, but prints {printed}. So {fate} \
                     between a full board and the output.",
                    "N={n}일 때 올바른 해 {solutions}개를 정확히 찾아가는데 출력은 {printed}입니다. 판이 완성된 뒤 \
                     출력하기까지의 어딘가에서 {fate:#}.",
                );
                let next = match notices_them {
                    true => say!(
                        "See what it does with a full board, how the counts are added up, and what is printed.",
                        "판이 완성됐을 때 하는 일, 개수를 더하는 곳, 출력하는 값을 확인하세요.",
                    ),
                    false => say!(
                        "It goes on from each as if a queen were left, and no `if` of the search tells a full \
                         board from the others.",
                        "판이 완성된 뒤에도 퀸이 남은 것처럼 탐색을 계속하고, 완성된 판을 가려내는 `if`도 없었습니다.",
                    ),
                };
                vec![seen.and(" ", &next)]
            }
            Finding::LetsThrough {
                board,
                rival,
                guards,
                is_untested,
            } => {
                let place = self.shared_line(board, *rival);
                let mut parts = vec![
                    say!(
                        "At N={n} it goes on with two queens {place}. X is the newer:",
                        "N={n}일 때 두 퀸이 {place:#} 있는데도 탐색을 계속합니다. X가 새로 놓은 퀸입니다.",
                    ),
                    self.drawn(board, "X"),
                ];
                if *is_untested {
                    parts.push(say!(
                        "The last queen is never tested: the board is taken as full before the test that the \
                         others meet.",
                        "마지막 퀸은 검사하지 않습니다. 다른 퀸이 거치는 검사보다 먼저 판이 완성된 것으로 칩니다.",
                    ));
                }
                parts.extend(self.tests(guards, say!("let it go on", "통과했습니다")));
                parts
            }
            Finding::Drops(board, way) => self.dropped(board, way),
            Finding::ShortLoop(squares) => {
                let (line, text) = (self.record.line, code(&self.source.line(self.record.line)));
                // With a square missing, it is not known whether they count from 0 or from 1.
                vec![say!(
                    "At N={n} the loop on line {line}, {text}, tries only {squares} of the {n} squares for each \
                     queen, and every solution needs them all.",
                    "N={n}일 때 {line}번째 줄의 반복문 {text}에서 퀸마다 {n}칸 중 {squares}칸만 시도합니다. 해를 \
                     찾으려면 모든 칸을 시도해야 합니다.",
                )]
            }
        };
        Message::join(&parts, "\n")
    }

    fn dropped(&self, board: &Board, way: &Way) -> Vec<Message> {
        let n = self.n;
        let never = say!(
            "At N={n} it never goes on from a queen on the square marked *, which is safe and leads to a solution:",
            "N={n}일 때 *로 표시한 칸은 안전하고 해로 이어지는데, 그 칸에 퀸을 놓고 다음으로 넘어가지 않습니다.",
        );
        let how = match way {
            Way::TurnedBack(guard) => self.tests(&[*guard], say!("turned it back", "걸러졌습니다")),
            Way::LeftEarly(line) => {
                let text = code(&self.source.line(*line));
                Some(say!(
                    "The loop ends before it comes to that square, on line {line}, {text}.",
                    "그 칸에 가기 전에 {line}번째 줄 {text}에서 반복문이 끝납니다.",
                ))
            }
            Way::Unknown => None,
        };
        [never, self.drawn(board, "*")]
            .into_iter()
            .chain(how)
            .collect()
    }

    /// Says what the tests in `guards` `did`, and quotes their lines. They may be right, and be
    /// given wrong values.
    fn tests(&self, guards: &[Guard], did: Message) -> Option<Message> {
        let returned =
            guards
                .last()?
                .1
                .returned
                .as_ref()
                .map_or(Message::default(), |(function, value)| {
                    let (function, value) = (code(function), code(value));
                    say!(
                        ", where {function} returned {value}",
                        "({function}의 반환값: {value})"
                    )
                });
        let lines = BTreeSet::from_iter(guards.iter().map(|(test, _)| test.line));
        let (plural, lines) = (
            if lines.len() > 1 { "s" } else { "" },
            Vec::from_iter(lines.iter().map(usize::to_string)).join(", "),
        );
        let quote = |number: usize| {
            format!(
                "\n    {number:>2} | {}",
                bare_code(&self.source.line(number))
            )
        };
        let quoted = BTreeSet::from_iter(
            guards
                .iter()
                .flat_map(|(test, _)| test.quoted.iter().copied()),
        );
        let quoted = String::from_iter(quoted.into_iter().map(quote));
        Some(say!(
            "The test{plural} on line{plural} {lines} {did}{returned}:{quoted}\n\
             The fault is there, or in a value that is read there: how it starts, what is set for a queen and \
             put back after her, or what is passed on.",
            "{lines}번째 줄의 검사에서 {did:#}{returned:#}.{quoted}\n\
             위 줄이나, 거기서 읽는 값이 잘못됐습니다. 처음 값, 퀸을 놓을 때 표시하고 돌아와서 되돌리는 값, \
             재귀 호출에 넘기는 값을 확인하세요.",
        ))
    }

    /// Returns whether the search goes by columns. It is `None` if neither the name of the loop's
    /// variable nor a board of squares shows that.
    fn goes_by_columns(&self) -> Option<bool> {
        let levels = Vec::from_iter(self.record.levels.iter().map(String::as_str));
        match (&*self.record.variable.to_lowercase(), &levels[..]) {
            ("r" | "row", _) => Some(true),
            ("c" | "col" | "column", _) => Some(false),
            (_, [levels]) => Some(*levels == "columns"),
            _ => None,
        }
    }

    fn shared_line(&self, board: &Board, rival: usize) -> Message {
        let variable = code(&self.record.variable);
        match self.goes_by_columns() {
            _ if board.last() != Some(&board[rival]) => say!("on one diagonal", "같은 대각선에"),
            Some(true) => say!("in one row", "같은 행에"),
            Some(false) => say!("in one column", "같은 열에"),
            None => say!("that have the same {variable}", "같은 {variable} 자리에"),
        }
    }

    /// Draws `board`, with the mark `newest` for the last queen.
    fn drawn(&self, board: &Board, newest: &str) -> Message {
        let square = |row: usize, col: usize| {
            let (level, square) = if self.goes_by_columns() == Some(true) {
                (col, row)
            } else {
                (row, col)
            };
            match board.get(level) == Some(&square) {
                true if level + 1 == board.len() => newest,
                true => "Q",
                false => ".",
            }
        };
        let row = |row| {
            format!(
                "    {}",
                Vec::from_iter((0..self.n).map(|col| square(row, col))).join(" ")
            )
        };
        Message::of(Vec::from_iter((0..self.n).map(row)).join("\n"))
    }
}
