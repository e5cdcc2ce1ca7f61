//! Suggests the next way to speed a search up, with an example in the student's own language.

use crate::message::{say, Message};
use crate::program::language::Kind;
use crate::program::submission::Submission;

/// How many times as fast each step is, at the least: PyPy was 6 and 7 times as fast on the examples here,
/// and docs/performance.md has the gain of flags.
const PYPY: f64 = 4.0;
const FLAGS: f64 = 2.5;

/// The three programs of each file of examples, in their order.
#[derive(Clone, Copy)]
enum Example {
    Rows,
    Flags,
    Masks,
}

/// Advises a search whose time grows by the factor `steep` at each N, where it should grow by
/// `usual`.
pub fn prune(submission: &Submission, steep: f64, usual: f64) -> Message {
    let finding = say!(
        "Each N takes {steep:.0} times as long as the one before, where row-by-row backtracking \
         takes {usual:.0}. A search grows so if it tries every square for each queen, or tests a board only \
         when it is full. Place one queen to a row, and test each as she is placed:",
        "N이 1 커질 때마다 시간이 {steep:.0}배가 됩니다. 한 행씩 놓는 백트래킹이라면 {usual:.0}배쯤입니다. \
         퀸마다 판의 모든 칸을 시도하거나, 판을 다 채운 뒤에야 검사하면 이렇게 늘어납니다. 퀸을 한 행에 \
         하나씩 놓고, 놓을 때마다 바로 검사하세요.",
    );
    finding.and("\n", &by_rows(submission))
}

/// Shows the search with one queen to a row.
pub fn by_rows(submission: &Submission) -> Message {
    example(submission, Example::Rows)
}

/// Lists the ways to speed a search up, as far as the first that would make it `wanted` times as
/// fast.
pub fn speed_up(submission: &Submission, mut wanted: f64) -> Message {
    let text = submission
        .source()
        .map(|source| String::from_utf8_lossy(&source.text).replace(' ', ""));
    let has = |marks: &[&str]| {
        text.as_ref()
            .map(|text| marks.iter().any(|mark| text.contains(mark)))
    };
    let mut steps = Vec::new();
    if submission
        .language()
        .is_some_and(|language| language.kind == Kind::Python)
    {
        wanted /= PYPY;
        steps.push(say!(
            "Try `--lang pypy`, and submit as PyPy3: it runs such a search several times as fast.",
            "`--lang pypy`로 채점해 보고 PyPy3로 제출하세요. 이런 탐색은 몇 배 빨라집니다.",
        ));
    }
    // A promising loop takes an absolute difference. With none, the flags may be there already.
    if wanted > 1.0 && has(&["abs(", "abs_diff("]) != Some(false) {
        wanted /= FLAGS;
        let flags = say!(
            "If a loop tests each earlier row, keep a flag for each column and diagonal instead. \
             That is about {FLAGS} times as fast:",
            "위쪽 행의 퀸을 반복문으로 하나씩 검사한다면, 열과 두 대각선마다 표시해 두는 방식으로 \
             바꾸세요. 약 {FLAGS}배 빨라집니다.",
        );
        steps.push(flags.and("\n", &example(submission, Example::Flags)));
    }
    // A source with `safe & -safe` uses bit masks already.
    if wanted > 1.0 && has(&["&-", "&(-", "trailing_zeros"]) == Some(true) {
        steps.push(say!(
            "Mirror symmetry halves the work: try only the left half of the first row and double \
             the count. For odd N, add the middle column once.",
            "좌우 대칭을 쓰면 일이 절반으로 줄어듭니다. 첫 행은 왼쪽 절반만 놓아 보고 두 배로 \
             세세요. N이 홀수면 가운데 열은 한 번만 더합니다.",
        ));
    } else if wanted > 1.0 {
        let masks = say!(
            "Bit masks give all the safe squares of a row at once, so no other is tried:",
            "비트마스크를 쓰면 한 행에서 놓을 수 있는 칸을 한 번에 구해서, 나머지 칸은 아예 보지 \
             않습니다.",
        );
        steps.push(masks.and("\n", &example(submission, Example::Masks)));
    }
    Message::join(&steps, "\n")
}

/// Returns the code of `example` in the student's language. A language that has none gets the C++,
/// which is the easiest to read across.
fn example(submission: &Submission, example: Example) -> Message {
    let examples = match submission.language().map(|language| language.kind) {
        Some(Kind::Python | Kind::PyPy) => include_str!("examples.py"),
        Some(Kind::Java | Kind::Kotlin) => include_str!("examples.java"),
        Some(Kind::Rust) => {
            let solver = ["textbook", "flags", "bitmask"][example as usize];
            return Message::of(format!("    nqueen bundle --solver {solver}"));
        }
        _ => include_str!("examples.cpp"),
    };
    let lines = Vec::from_iter(examples.lines());
    let lines = lines
        .split(|line| line.is_empty())
        .nth(example as usize)
        .unwrap_or_default();
    Message::of(Vec::from_iter(lines.iter().map(|line| format!("    {line}"))).join("\n"))
}
