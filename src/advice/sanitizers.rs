//! What the sanitizers of C and C++ say of a small case that went wrong.

use std::time::Duration;

use super::crash::meaning;
use super::seen::{Seen, Suspect};
use crate::escape::{code, cut, visible};
use crate::message::{say, Message};
use crate::program::source::Place;
use crate::program::Program;
use crate::run::limits::Limits;
use crate::run::Runner;

const SANITIZERS: [&str; 5] = [
    "-g",
    "-O0",
    "-fsanitize=address,undefined",
    "-fno-sanitize-recover=all",
    "-D_GLIBCXX_ASSERTIONS",
];
/// A search that leaves its arrays does so early. The sanitizers' own memory is large.
const LIMITS: Limits = Limits {
    cpu: Duration::from_millis(350),
    ..Limits::new(0, 2048)
};

/// On the first of `cases` that shows something. `None` if none does, or this machine does not have them.
pub fn probe(runner: &mut Runner, suspect: Suspect, cases: &[&Seen]) -> Option<Message> {
    suspect.source.language.is_c_or_cpp().then_some(())?;
    let program = suspect.build(runner, &SANITIZERS)?;
    cases
        .iter()
        .find_map(|case| run(runner, suspect, &program, case))
}

fn run(runner: &mut Runner, suspect: Suspect, program: &Program, case: &Seen) -> Option<Message> {
    let (mut job, _copy) = program.job(runner).ok()?;
    (job.limits, job.deep_stack) = (LIMITS, false);
    let job = job.env("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1");
    let messages = runner
        .run(&job, case.case.input.open().ok()?)
        .ok()?
        .stderr
        .text();

    let said = |label: &str| {
        messages
            .split_once(label)?
            .1
            .lines()
            .next()?
            .split(" on ")
            .next()
    };
    let fault = match said("Assertion ") {
        Some(assertion) => format!("assertion {assertion}"),
        // An exception that nothing catches ends in an abort.
        None => said("runtime error: ")
            .or_else(|| said("what():  "))
            .or_else(|| said("ERROR: AddressSanitizer: "))?
            .to_owned(),
    };
    let (n, Place { name, text }) = (
        case.n,
        suspect.source.places_in(&messages).into_iter().next()?,
    );
    let (quoted, shown) = (code(&text), cut(visible(&fault), 100));
    let found = say!(
        "Built with the sanitizers, at N={n} it stops on {name}, {quoted}: {shown}",
        "메모리 오류 검사(sanitizer)를 켜고 돌려 보니 N={n}일 때 {name:#} {quoted}에서 멈춥니다: {shown}",
    );
    Some(
        meaning(&fault, Some(&text), Some(suspect.source))
            .iter()
            .fold(found, |all, more| all.and("\n", more)),
    )
}
