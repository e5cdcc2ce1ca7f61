//! Outputs that stand in a plain relation to the right answers.

use super::super::seen::{answer, example, Seen};
use super::Answer;
use crate::message::{say, Message};
use crate::problem::verdict::Verdict;

/// No output, or not just a number. One case is enough to see that.
pub fn of_text(finished: &[&Seen]) -> Option<Message> {
    let failed = Vec::from_iter(finished.iter().filter(|case| case.is(Verdict::WrongAnswer)));
    let all =
        |holds: fn(&Seen) -> bool| !failed.is_empty() && failed.iter().all(|case| holds(case));
    if all(|case| case.texts.output.text().trim().is_empty()) {
        let n = example(failed.iter(), |case| case.n)?.n;
        return Some(match failed.len() == finished.len() {
            true => say!(
                "It prints nothing. Print the count after the search, and flush a buffered writer.",
                "아무것도 출력하지 않습니다. 탐색이 끝난 뒤 답을 출력하고, 버퍼를 쓴다면 flush하세요.",
            ),
            false => say!(
                "It prints nothing for some N, such as {n}. A count of 0 must be printed too.",
                "N={n} 등 일부 입력에서 아무것도 출력하지 않습니다. 답이 0일 때도 출력해야 합니다.",
            ),
        });
    }
    let spaced = finished
        .iter()
        .filter(|case| case.is(Verdict::PresentationError));
    if let Some(Seen { n, .. }) = example(spaced, |case| case.n) {
        return Some(say!(
            "At N={n} the number is right, but a space or an empty line comes before it.",
            "N={n}일 때 답은 맞지만 그 앞에 공백이나 빈 줄이 있습니다.",
        ));
    }
    let odd = finished
        .iter()
        .filter(|case| case.texts.output.number().is_none());
    let odd = example(odd, |case| case.n)?;
    let (n, text) = (odd.n, odd.texts.output.text());
    // Of a very long line, the middle is left out.
    let digits = text.trim().trim_start_matches('-').replace("\n…\n", "");
    if !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Some(say!(
            "At N={n} it prints a number of 39 digits or more, which no count of boards comes near. Check \
             that a solution adds just 1, and that nothing else is printed beside the count.",
            "N={n}일 때 39자리 이상의 수를 출력합니다. 판을 모두 세어도 이만큼 나오지 않으니, 해를 찾을 때마다 \
             1만 더하는지, 답에 다른 숫자가 붙어 나오지는 않는지 확인하세요.",
        ));
    }
    Some(match text.contains(|c: char| c.is_ascii_digit()) {
        true => say!(
            "At N={n} there is text around the number. Print the number alone: no prompt, label, \
             board, decimal point or debugging output. Then judge it again.",
            "N={n}일 때 숫자 말고 다른 글자도 출력됩니다. 안내 문구, 설명, 판, 소수점, 디버그 출력 \
             없이 답만 출력하고 다시 채점해 보세요.",
        ),
        false => say!(
            "At N={n} the output has no number in it. Print the count, even when it is 0, and \
             nothing else.",
            "N={n}일 때 출력에 숫자가 없습니다. 답이 0일 때도 개수만 출력하세요.",
        ),
    })
}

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
    // Signed or not: the difference is a multiple of 2 to the bits, and what is given fits them.
    let wraps = |bits: &u32| {
        let fits = |one: &Answer| {
            one.given.unsigned_abs() < 1 << bits && (one.right - one.given) % (1 << bits) == 0
        };
        answers.iter().all(fits)
    };

    Some(if all(&|_| Some(given)) {
        say!(
            "It prints {given} for every N. Print N where the search starts, and the board each \
             time that it is counted, and compare them with `nqueen trace 4`.",
            "N과 상관없이 항상 같은 수({given})를 출력합니다. 탐색을 시작할 때 N을, 개수를 셀 \
             때마다 판을 찍어서 `nqueen trace 4`의 순서와 비교해 보세요.",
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
