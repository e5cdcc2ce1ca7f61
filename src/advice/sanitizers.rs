//! What the sanitizers of C and C++ say of the quick cases, whether those passed or not.

use std::thread;
use std::time::Duration;

use anyhow::Result;

use super::crash::meaning;
use super::seen::Sample;
use super::warnings::{self, MAYBE_UNSET, UNSET};
use crate::escape::{code, cut, visible};
use crate::judge::Report;
use crate::message::{say, Message};
use crate::problem::verdict::Verdict;
use crate::program::build::Toolchain;
use crate::program::language::MAIN;
use crate::program::source::{Place, Source};
use crate::program::Program;
use crate::run::excerpt::Excerpt;
use crate::run::limits::Limits;
use crate::run::{Run, Runner};

/// The sanitizers' own memory is large.
const LIMITS: Limits = Limits {
    cpu: Duration::from_millis(350),
    ..Limits::new(0, 2048)
};
/// A case that passed is run again if it took no longer than this, until the runs have had the budget.
const QUICK: Duration = Duration::from_millis(50);
const BUDGET: Duration = Duration::from_millis(500);

/// A second build of a source, which stops at what the language leaves undefined.
pub struct Sanitized {
    program: Program,
    /// The program lies in its folder.
    _builder: Runner,
}

pub struct Caught {
    pub message: Message,
    /// An exception that nothing catches is not.
    pub is_undefined: bool,
}

impl Sanitized {
    /// Builds it on another thread while `work` is done. `None` if this compiler cannot.
    pub fn build_during<T>(
        runner: &mut Runner,
        text: Vec<u8>,
        tools: Toolchain,
        work: impl FnOnce(&mut Runner) -> Result<T>,
    ) -> Result<(T, Option<Self>)> {
        let mut builder = runner.second()?;
        // If the work fails, nothing waits for this thread.
        let building = thread::Builder::new().spawn(move || {
            let build =
                tools
                    .with(&tools.compiler.checks)
                    .build_unchecked(&mut builder, &text, LIMITS);
            Some((build.ok()?.program?.into_folder()?, builder))
        });
        let done = work(runner)?;
        let built = building.ok().and_then(|thread| thread.join().ok()?);
        let sanitized = built.map(|(folder, _builder)| Self {
            program: Program::built(vec![MAIN.into()], folder, None, LIMITS),
            _builder,
        });
        Ok((done, sanitized))
    }

    /// On the first case that shows something: those of `failed`, and then the quick ones of `all`.
    pub fn probe(
        &self,
        runner: &mut Runner,
        source: &Source,
        report: &Report,
        failed: &[&Sample],
        all: &[Sample],
    ) -> Option<Caught> {
        if let Some(caught) = failed
            .iter()
            .find_map(|case| self.on(runner, source, report, case).0)
        {
            return Some(caught);
        }
        // An array that is too small shows on the longest input.
        let mut quick = Vec::from_iter(
            all.iter()
                .filter(|case| case.outcome.passed() && case.outcome.usage.time() <= QUICK),
        );
        let longest = (0..quick.len()).max_by_key(|&index| quick[index].case.input.size());
        if let Some(longest) = longest.filter(|&index| quick[index].n.is_none()) {
            quick[..=longest].rotate_right(1);
        }
        let mut spent = Duration::ZERO;
        for case in quick {
            match self.on(runner, source, report, case) {
                (Some(caught), _) => return Some(caught),
                (None, time) => spent += time,
            }
            if spent > BUDGET {
                break;
            }
        }
        let message = warnings::first(source, report, UNSET)
            .filter(|_| report.verdict == Verdict::Accepted)?;
        Some(Caught {
            message,
            is_undefined: true,
        })
    }

    /// What one run shows, and how long it took.
    fn on(
        &self,
        runner: &mut Runner,
        source: &Source,
        report: &Report,
        case: &Sample,
    ) -> (Option<Caught>, Duration) {
        let Ok((run, output)) = self.run(runner, case) else {
            return (None, BUDGET);
        };
        let has_changed = case
            .texts
            .is_some_and(|texts| texts.output.text() != output.text());
        let caught = match run.crash {
            _ if run.excess.is_some() => None,
            Some(_) => stop(source, case, &run),
            // In this build an unset variable starts as junk.
            None if has_changed && case.outcome.passed() => {
                warnings::first(source, report, MAYBE_UNSET).map(|warning| {
                    let at = case.at();
                    let change = say!(
                        "With junk in its unset variables, {at} it prints something else.",
                        "초기화하지 않은 변수에 쓰레기 값을 넣어 보니 {at:#} 출력이 달라집니다."
                    );
                    Caught {
                        message: warning.and("\n", &change),
                        is_undefined: true,
                    }
                })
            }
            None => None,
        };
        (caught, run.usage.time())
    }

    fn run(&self, runner: &mut Runner, case: &Sample) -> Result<(Run, Excerpt)> {
        let (mut job, _copy) = self.program.job(runner)?;
        // A search for queens needs no deep stack, and a shallow one shows a recursion that never ends.
        job.deep_stack = case.n.is_none();
        let job = job.env(
            "ASAN_OPTIONS",
            "detect_leaks=0:handle_abort=1:handle_sigill=1:handle_sigtrap=1",
        );
        let run = runner.run(&job, case.case.input.open()?)?;
        Ok((run, Excerpt::both_ends(runner.stdout()?)?))
    }
}

/// Why a sanitized run ended early, unless that is the sanitizers' own doing.
fn stop(source: &Source, case: &Sample, run: &Run) -> Option<Caught> {
    let (messages, at) = (run.stderr.text(), case.at());
    let said = |label: &str| {
        messages
            .split_once(label)?
            .1
            .lines()
            .next()?
            .split(" on ")
            .next()
    };
    let (uncaught, ending) = (said("what():  "), run.crash.as_ref()?.to_string());
    let fault = said("Assertion ")
        .map(|assertion| format!("assertion {assertion}"))
        .or_else(|| {
            Some(
                said("runtime error: ")
                    .or(uncaught)
                    .or_else(|| said("ERROR: AddressSanitizer: "))?
                    .to_owned(),
            )
        })
        // Where the sanitizers have no library, as in MinGW, all that they can do is trap.
        .or_else(|| {
            (ending.contains("illegal instruction") || ending.contains("SIGILL"))
                .then(|| "undefined behaviour".into())
        })?;
    let has_crashed_before =
        [Verdict::RuntimeError, Verdict::MemoryLimit].contains(&case.outcome.verdict);
    let is_for_want_of_room = ["stack-overflow", "out of memory", "allocation", "bad_alloc"]
        .iter()
        .any(|mark| fault.contains(mark));
    (has_crashed_before || !is_for_want_of_room).then_some(())?;

    let (place, shown) = (
        source.places_in(&messages).into_iter().next(),
        cut(visible(&fault), 100),
    );
    let found = match &place {
        Some(Place { name, text }) => {
            let quoted = code(text);
            say!(
                "Built with the sanitizers, {at} it stops on {name}, {quoted}: {shown}",
                "메모리 오류 검사(sanitizer)를 켜고 돌려 보니 {at:#} {name:#} {quoted}에서 멈춥니다: {shown}",
            )
        }
        None => say!(
            "Built with the sanitizers, {at} it stops, on a line that they do not name: {shown}",
            "메모리 오류 검사(sanitizer)를 켜고 돌려 보니 {at:#} 멈춥니다. 어느 줄인지는 알 수 없습니다: {shown}",
        ),
    };
    let meaning = meaning(
        &fault,
        place.as_ref().map(|place| &place.text[..]),
        Some(source),
        case.n.is_some(),
    );
    let message = meaning.iter().fold(found, |all, more| all.and("\n", more));
    Some(Caught {
        message,
        is_undefined: uncaught.is_none() && !is_for_want_of_room,
    })
}
