//! What a second run of a Python program shows, with `probe.py` watching its variables.

use std::fs;

use super::crash;
use super::seen::{Seen, Suspect};
use crate::escape::{code, cut, visible};
use crate::message::{say, Message};
use crate::run::limits::Limits;
use crate::run::Runner;

/// Being watched is slow, and these mistakes show early.
const LIMITS: Limits = Limits::new(1, 1024);

pub fn probe(runner: &mut Runner, suspect: Suspect, case: &Seen) -> Option<Message> {
    let (mut job, copy) = suspect.build(runner, &[])?.job(runner).ok()?;
    job.limits = LIMITS;
    let start = copy.as_ref()?.path().join("start.py");
    fs::write(
        &start,
        include_str!("probe.py").to_owned() + &fs::read_to_string(&start).ok()?,
    )
    .ok()?;
    let stderr = runner
        .run(&job, case.case.input.open().ok()?)
        .ok()?
        .stderr
        .text();
    let (kind, detail) = stderr
        .rsplit_once("\n@fact ")?
        .1
        .trim_end()
        .split_once(' ')?;

    let (name, declaration) = (code(detail), code(&format!("{kind} {detail}")));
    let fact = match kind {
        "shared" => {
            return Some(say!(
                "The rows of {name} are one list, so writing to one writes to all. `[[0] * n] * n` \
                 does that: write `[[0] * n for _ in range(n)]`.",
                "{name}의 행들이 전부 같은 리스트라서, 한 행을 바꾸면 모든 행이 바뀝니다. \
                 `[[0] * n] * n` 대신 `[[0] * n for _ in range(n)]`으로 만드세요.",
            ))
        }
        "global" | "nonlocal" => say!(
            "A function that assigns to {name} has one of its own. To use the outer one, it needs \
             {declaration} at its top.",
            "함수 안에서 {name}에 값을 넣으면 그 함수만의 변수가 됩니다. 바깥 변수를 쓰려면 함수 \
             맨 위에 {declaration} 한 줄을 넣으세요.",
        ),
        "unset" => say!(
            "{name} is used before it is given a value.",
            "{name}에 값을 넣기 전에 먼저 쓰고 있습니다."
        ),
        _ => {
            let values = cut(visible(detail.replace(' ', ", ")), 200);
            say!("At that moment: {values}.", "그 순간의 값: {values}.")
        }
    };
    Some(crash::explain(Some(suspect.source), case)?.and("\n", &fact))
}
