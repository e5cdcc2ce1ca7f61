//! Where no cause can be named: what is known, and how to find the bug.

use super::Answer;
use crate::explain::solutions::{picture, solutions};
use crate::message::{say, Message};
use crate::Size;

/// It prints 0 wherever there are solutions to count, but for N=1. Any number of bugs do that.
pub fn nothing_is_counted() -> Message {
    let boards = Size::new(4).into_iter().flat_map(solutions);
    let boards = Vec::from_iter(boards.map(|board| picture(&board, 4)));
    let row = |row| {
        Vec::from_iter(boards.iter().filter_map(|board| board.lines().nth(row))).join("     ")
    };
    let drawing = String::from_iter((0..4).map(|index| format!("    {}\n", row(index))));
    say!(
        "No solution reaches the count that is printed. Many bugs do that, so the output does not \
         say which. N=4 has these two:\n{drawing}Print the board each time that it is complete, \
         and run N=4. If these two appear, the count is lost on its way out. If they do not, the \
         search loses the boards: `nqueen trace 4` shows the right steps.",
        "해를 하나도 세지 못하고 있습니다. 이렇게 되는 원인은 여러 가지라서 출력만 봐서는 \
         알 수 없습니다. N=4의 해는 이 두 가지입니다.\n{drawing}판이 완성될 때마다 판을 출력하게 \
         하고 N=4를 넣어 보세요. 두 판이 나오면 개수를 세거나 돌려주는 쪽이 문제입니다. 안 나오면 \
         탐색이 판을 놓치는 것이니 `nqueen trace 4`의 순서와 비교해 보세요.",
    )
}

/// From a small N that is wrong.
pub fn look_at(&Answer { n, right, given }: &Answer) -> Message {
    let finding = match given > right {
        true => say!("too high", "많습니다"),
        false => say!("too low", "적습니다"),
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
        "A small wrong case is N={n}: {given} is {finding}, since the answer is {right}. The \
         outputs do not show why. Print the board each time that it is complete, and run that N. \
         {list}. If the boards are right, the fault is in the counting; if not, `nqueen trace {n}` \
         shows the right steps.",
        "틀린 입력 중 작은 것은 N={n}입니다. 출력한 개수({given})가 정답({right})보다 {finding:#}. 출력만으로는 \
         원인을 알 수 없습니다. 판이 완성될 때마다 판을 출력하게 하고 이 N을 넣어 보세요. \
         {list:#}. 판이 맞다면 개수를 세는 쪽이 문제이고, 다르다면 `nqueen trace {n}`의 순서와 \
         비교해 보세요.",
    )
}
