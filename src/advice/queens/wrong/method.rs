//! Tells the student how to look for the bug, when the kit cannot name a cause.

use super::Answer;
use crate::message::{say, Message};

/// Points at one small wrong answer.
pub fn look_at(Answer { n, right, given }: Answer) -> Message {
    let finding = match given > right {
        true => say!(
            "At N={n}, {given} is too high: the answer is {right}",
            "N={n}일 때 출력({given})이 정답({right})보다 많습니다"
        ),
        false => say!(
            "At N={n}, {given} is too low: the answer is {right}",
            "N={n}일 때 출력({given})이 정답({right})보다 적습니다"
        ),
    };
    let list = match right {
        0 => say!(
            "This N has no solution, so any board that appears is wrong",
            "이 N에는 해가 없으니 나오는 판은 모두 틀린 판입니다"
        ),
        _ => say!(
            "Compare them with `nqueen solve {n} --all --format board`",
            "`nqueen solve {n} --all --format board`의 결과와 비교해 보세요",
        ),
    };
    say!(
        "{finding}. The outputs do not show why. Print the board each time that it is complete, and run that N. \
         {list}. If the boards are right, the fault is in the counting; if not, `nqueen trace {n}` \
         shows the right steps.",
        "{finding:#}. 출력만으로는 원인을 알 수 없습니다. 판이 완성될 때마다 판을 출력하게 하고 이 N을 넣어 보세요. \
         {list:#}. 판이 맞다면 개수를 세는 쪽이 문제이고, 다르다면 `nqueen trace {n}`의 순서와 \
         비교해 보세요.",
    )
}
