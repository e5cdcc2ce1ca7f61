//! Finds whether the outputs stand in a plain relation to the right answers.

use super::super::super::seen::{first_with, Seen};
use super::Answer;
use crate::message::{say, Message};
use crate::problem::verdict::Verdict::{PresentationError, WrongAnswer};
use crate::Solver;

/// Tells of an output that is not just a number. One case is enough to see that.
pub fn of_text(sizes: &[&Seen]) -> Option<Message> {
    let cases = sizes.iter().copied();
    if let Some(n) = first_with(cases.clone(), &[PresentationError]).map(Seen::n) {
        return Some(say!(
            "At N={n} the number is right, but a space or an empty line comes before it.",
            "N={n}일 때 답은 맞지만 그 앞에 공백이나 빈 줄이 있습니다.",
        ));
    }
    let n = first_with(
        cases.filter(|case| case.output().number().is_none()),
        &[WrongAnswer],
    )?
    .n();
    Some(say!(
        "At N={n} the output is not one count. Print the number alone, even when it is 0: no prompt, label, \
         board, decimal point or debugging output. Then judge it again.",
        "N={n}일 때 출력이 개수 하나가 아닙니다. 안내 문구, 설명, 판, 소수점, 디버그 출력 없이, 0일 때도 \
         답만 출력하고 다시 채점해 보세요.",
    ))
}

/// Returns the right count. An empty board has one solution too.
fn answer(n: usize) -> i128 {
    match n {
        0 => 1,
        _ => Solver::default().count(n).into(),
    }
}

/// Tells of a formula that gives every output from its answer.
pub fn of_numbers(answers: &[Answer]) -> Option<Message> {
    let all = |formula: &dyn Fn(&Answer) -> Option<i128>| {
        answers
            .iter()
            .all(|answer| formula(answer) == Some(answer.given))
    };
    let last = answers.iter().rfind(|answer| answer.right > 0)?;
    let (given, times, more) = (
        last.given,
        last.given / last.right,
        last.given.checked_sub(last.right)?,
    );
    // A count has wrapped around, signed or not, if it fits the bits and differs from the answer by
    // a multiple of 2 to the bits.
    let wraps = |bits: &u32| {
        let fits = |one: &Answer| {
            one.given.unsigned_abs() < 1 << bits && (one.right - one.given) % (1 << bits) == 0
        };
        answers.iter().all(fits)
    };

    Some(if all(&|_| Some(given)) {
        say!(
            "It prints {given} for every N. Check that N is read before the search, and that the count reaches the output.",
            "N과 상관없이 항상 같은 수({given})를 출력합니다. 탐색 전에 N을 읽는지, 센 개수가 출력까지 전달되는지 확인하세요.",
        )
    } else if let Some(bits) = [16, 8].into_iter().find(wraps) {
        say!(
            "The answers are right until they no longer fit {bits} bits, and then wrap around. \
             Count in a 32-bit integer or larger.",
            "답이 {bits}비트 범위를 넘는 순간부터 오버플로가 납니다. 32비트 이상의 정수로 세세요.",
        )
    } else if all(&|one| Some(answer(one.n - 1))) {
        say!(
            "Each output is the answer for N - 1: the board has a row and a column too few.",
            "출력이 모두 N - 1의 답입니다. 판의 행과 열이 하나씩 모자랍니다.",
        )
    } else if all(&|one| Some(answer(one.n + 1))) {
        say!(
            "Each output is the answer for N + 1: the board has a row and a column too many.",
            "출력이 모두 N + 1의 답입니다. 판의 행과 열이 하나씩 많습니다.",
        )
    } else if all(&|one| Some(one.right * (1..=one.n as i128).product::<i128>())) {
        say!(
            "Each output is N! times the answer: every order of the same queens is counted. Place \
             one queen in each row, from the top down.",
            "출력이 모두 답의 N!배입니다. 같은 배치를 놓는 순서마다 따로 세고 있습니다. 위에서부터 \
             한 행에 하나씩 놓으세요.",
        )
    } else if all(&|one| Some(one.right * one.n as i128)) {
        say!(
            "Each output is N times the answer: the whole search, or the counting, is inside one \
             loop too many.",
            "출력이 모두 답의 N배입니다. 탐색 전체나 답을 세는 부분이 반복문 안에 한 번 더 들어 \
             있습니다.",
        )
    } else if times > 1 && all(&|one| one.right.checked_mul(times)) {
        say!(
            "Each output is {times} times the answer: every solution is counted that often, as \
             when a whole search is doubled for its mirror images.",
            "출력이 모두 답의 {times}배입니다. 전체를 탐색하고도 대칭이라며 곱하는 경우처럼, \
             해마다 여러 번 세고 있습니다.",
        )
    } else if all(&|one| one.right.checked_add(more)) {
        say!(
            "Each output is off by {more:+}. Check that the count starts at 0.",
            "출력이 모두 정답과 {more:+}만큼 차이 납니다. 개수를 0부터 세는지 확인하세요.",
        )
    } else {
        return None;
    })
}
