//! Runs a failing Python program again under `probe.py`, which watches its variables.

use super::super::seen::JudgedSource;
use super::crash::Crash;
use crate::escape::{code, cut, visible};
use crate::message::{say, Message};
use crate::run::limits::Limits;
use crate::run::Runner;

/// A watched run gets these limits. Being watched is slow, but these mistakes show early.
pub const LIMITS: Limits = Limits::new(1, 1024);

/// Runs the case of `crash` again, and adds what is seen to `crash`. It returns a cause only if the
/// rows of a board are all one list, which is a fault even without a crash.
pub fn probe(runner: &mut Runner, judged: JudgedSource, crash: &mut Crash) -> Option<Message> {
    let program = judged
        .program
        .filter(|_| judged.source.language.is_python())?;
    let input = crash.case.case.input.open().ok()?;
    let (run, _) = program.run_under(runner, include_str!("probe.py"), input, LIMITS)?;
    let stderr = run.stderr.text();
    let (kind, detail) = stderr
        .rsplit_once("\n@fact ")?
        .1
        .trim_end()
        .split_once(' ')?;

    let (name, declaration) = (code(detail), code(&format!("{kind} {detail}")));
    match kind {
        "shared" => {
            return Some(say!(
                "The rows of {name} are one list, so writing to one writes to all. `[[0] * n] * n` \
                 does that: write `[[0] * n for _ in range(n)]`.",
                "{name}의 행들이 전부 같은 리스트라서, 한 행을 바꾸면 모든 행이 바뀝니다. \
                 `[[0] * n] * n` 대신 `[[0] * n for _ in range(n)]`으로 만드세요.",
            ))
        }
        "global" | "nonlocal" => {
            crash.cause = Some(say!(
            "A function that assigns to {name} has one of its own. To use the outer one, it needs \
             {declaration} at its top.",
            "함수 안에서 {name}에 값을 넣으면 그 함수만의 변수가 됩니다. 바깥 변수를 쓰려면 함수 \
             맨 위에 {declaration} 한 줄을 넣으세요.",
        ))
        }
        "unset" => {
            crash.cause = Some(say!(
                "{name} is used before it is given a value.",
                "{name}에 값을 넣기도 전에 사용하고 있습니다."
            ))
        }
        _ => {
            crash.values = cut(visible(detail), 200)
                .split(' ')
                .map(String::from)
                .collect()
        }
    }
    None
}
