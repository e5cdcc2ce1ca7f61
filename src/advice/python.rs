//! What a second run of a Python program shows, with `probe.py` watching its variables.

use std::fs;
use std::time::Duration;

use super::crash;
use super::seen::{Sample, Suspect};
use crate::escape::{code, cut, visible};
use crate::message::{say, Message};
use crate::problem::cases::Case;
use crate::program::Program;
use crate::run::limits::Limits;
use crate::run::scratch::Folder;
use crate::run::{Run, Runner};

/// Being watched is slow, and these mistakes show early.
pub const LIMITS: Limits = Limits::new(1, 1024);

/// A run by a script of the kit's, and the folder that it ran in.
pub struct Watched {
    pub run: Run,
    pub folder: Folder,
}

impl Watched {
    pub fn run(
        runner: &mut Runner,
        program: &Program,
        script: &str,
        case: &Case,
        cpu: Duration,
    ) -> Option<Self> {
        let mut program = program.clone();
        *program
            .command
            .iter_mut()
            .find(|word| *word == "start.py")? = "watch.py".into();
        let (mut job, folder) = program.job(runner).ok()?;
        job.limits = Limits { cpu, ..LIMITS };
        let folder = folder?;
        fs::write(folder.path().join("watch.py"), script).ok()?;
        let run = runner.run(&job, case.input.open().ok()?).ok()?;
        Some(Self { run, folder })
    }
}

pub fn probe(runner: &mut Runner, suspect: Suspect, case: &Sample) -> Option<Message> {
    let program = suspect
        .program
        .filter(|_| suspect.source.language.is_python())?;
    let stderr = Watched::run(
        runner,
        program,
        include_str!("probe.py"),
        case.case,
        LIMITS.cpu,
    )?
    .run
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
            "{name}에 값을 넣기도 전에 사용하고 있습니다."
        ),
        _ => {
            let values = cut(visible(detail.replace(' ', ", ")), 200);
            let values = say!("At that moment: {values}.", "그 순간의 값: {values}.");
            let sizes = Vec::from_iter(detail.split(' ').filter(|value| value.starts_with("len(")));
            match case.n.is_some()
                && !sizes.is_empty()
                && sizes.iter().all(|size| size.ends_with(")=0"))
            {
                true => values.and(" ", &crash::empty_array()),
                false => values,
            }
        }
    };
    Some(crash::explain(Some(suspect.source), case)?.and("\n", &fact))
}
