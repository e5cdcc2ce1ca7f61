//! Explains a crash on 9663, where the input is one number and the recursion is N calls deep.

use super::super::any::crash::Crash;
use super::super::any::signs::{AT_THE_END, NO_MORE_WORDS, READ_NULL, TOO_DEEP};
use super::super::cause::Cause;
use crate::message::say;

/// Explains `crash` in terms of queens. Returns `None` if there is no more to say than on any other
/// problem.
pub fn explain(crash: &Crash) -> Option<Cause> {
    if reads_too_much(crash) {
        // The line that crashed may be right for another problem, so it is not blamed.
        return Some(Cause::from(say!(
            "It reads more than there is: 9663 gives one line, with just N. If it is for another \
             problem, give that one's cases with `--cases DIR`.",
            "9663번의 입력은 N 하나뿐인데 그보다 더 읽으려고 합니다. 다른 문제의 풀이라면 \
             `--cases 폴더`로 그 문제의 테스트를 알려 주세요.",
        )));
    }
    // A line that tests the diagonals has a sum in one index and a difference in another.
    let indices = crash
        .line
        .split('[')
        .filter_map(|rest| rest.split_once(']'));
    let has = |sign| indices.clone().any(|(index, _)| index.contains(sign));
    let may_test_diagonals = has('+') && has('-') && !crash.line.contains("][");
    let meaning = if is_of_an_empty_array(crash) && !crash.wants_arguments() {
        say!(
            "The array has length 0. If N is its size, it was made before N was read: make it after that.",
            "배열의 길이가 0입니다. 크기를 N으로 정했다면 N을 읽기 전에 배열을 만든 것이니, N을 읽은 다음에 \
             만드세요.",
        )
    } else if crash.shows(TOO_DEEP) {
        say!(
            "The recursion ran out of depth, though N rows need only N calls. Check that each \
             call goes on to the next row, and that the last row returns.",
            "행이 N개면 재귀는 N단계로 충분한데 재귀가 끝없이 깊어졌습니다. 호출할 때마다 다음 \
             행으로 넘어가는지, 마지막 행에서 return하는지 확인하세요.",
        )
    } else if crash.is_a_bad_index() && may_test_diagonals {
        let diagonals = say!(
            "If that array marks diagonals: each direction has 2N - 1 diagonals, and row - col goes \
             negative unless N - 1 is added.",
            "대각선 배열이라면 방향마다 2N - 1칸이 필요하고, row - col은 N - 1을 더하지 않으면 음수가 \
             됩니다.",
        );
        crash.meaning()?.and(" ", &diagonals)
    } else {
        return None;
    };
    Some(crash.with_meaning(Some(meaning)))
}

fn reads_too_much(crash: &Crash) -> bool {
    let reads = ["input(", "readline(", "stdin"]
        .iter()
        .any(|call| crash.line.contains(call));
    let has_too_few = crash.shows(&["not enough values to unpack", "ValueError: expected"]);
    let finds_nothing = [AT_THE_END, READ_NULL, &["base 10: ''", NO_MORE_WORDS]].concat();
    (reads && has_too_few) || crash.shows(&finds_nothing)
}

fn is_of_an_empty_array(crash: &Crash) -> bool {
    let mut sizes = crash
        .values
        .iter()
        .filter(|value| value.starts_with("len("))
        .peekable();
    crash.shows(&[
        "out of bounds for length 0",
        "the len is 0 but",
        "with length 0",
    ]) || (sizes.peek().is_some() && sizes.all(|size| size.ends_with(")=0")))
}
