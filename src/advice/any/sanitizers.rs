//! Runs C and C++ again with the sanitizers, on the quick cases and the largest one, whether those
//! passed or not.

use std::thread::{self, JoinHandle};
use std::time::Duration;

use anyhow::Result;

use super::super::seen::Seen;
use super::crash::Crash;
use super::signs;
use super::warnings::{self, MAYBE_UNSET, UNSET};
use crate::escape::{code, cut, visible};
use crate::judge::Report;
use crate::message::{say, Message};
use crate::program::source::{Place, Source};
use crate::program::submission::Submission;
use crate::program::{checked, Program};
use crate::run::excerpt::Excerpt;
use crate::run::limits::Limits;
use crate::run::{Run, Runner};

/// The checked build gets these limits, since the sanitizers need much memory of their own.
const LIMITS: Limits = Limits {
    cpu: Duration::from_millis(500),
    ..Limits::new(0, 2048)
};
/// A case that passed is run again only if it took no longer than this.
const QUICK: Duration = Duration::from_millis(50);
/// The quick cases are run again for about this long in all.
const BUDGET: Duration = Duration::from_millis(500);

/// A second build of a source, which stops at what the language leaves undefined.
pub struct Sanitized {
    program: Program,
    /// This runner owns the folder in which the program lies, so it must be kept.
    _builder: Runner,
}

/// What the checked build has shown.
pub enum Finding<'a> {
    Stop(Box<Crash<'a>>),
    /// A variable is read before it is set, as this message says.
    Unset(Message),
}

/// The result of the checks: a finding if there is one, and whether the program did something
/// undefined, if that is known.
type Checked<'a> = (Option<Finding<'a>>, Option<bool>);

impl Sanitized {
    /// Starts the build on another thread, if the language has such checks. The thread returns
    /// `None` if this compiler cannot make it.
    pub fn start_building(
        runner: &mut Runner,
        submission: &Submission,
    ) -> Result<Option<JoinHandle<Option<Self>>>> {
        let (text, tools) = match submission {
            Submission::Source(source, tools) if !tools.compiler.checks.is_empty() => {
                (source.text.clone(), tools.clone())
            }
            _ => return Ok(None),
        };
        let mut builder = runner.second()?;
        let build = move || {
            Some(Self {
                program: tools.build_checked(&mut builder, &text, LIMITS)?,
                _builder: builder,
            })
        };
        Ok(thread::Builder::new().spawn(build).ok())
    }

    /// Runs cases until one shows something: those of `failed`, then the quick ones of `all`, and
    /// then the largest, since an array that is a little too short shows only there.
    pub fn probe<'a>(
        &self,
        runner: &mut Runner,
        source: &'a Source,
        report: &Report,
        failed: &[&'a Seen],
        all: &'a [Seen],
    ) -> Checked<'a> {
        let is_quick = |seen: &&Seen| {
            !seen.outcome.failed() && !seen.case.is_large() && seen.outcome.usage.time() <= QUICK
        };
        let largest = all.iter().max_by_key(|case| case.case.magnitude());
        let quick = Vec::from_iter(all.iter().filter(is_quick));
        let (mut is_undefined, mut tried) = (None, Vec::new());
        for (cases, budget) in [
            (failed, Duration::MAX),
            (&quick, BUDGET),
            (largest.as_slice(), Duration::MAX),
        ] {
            let mut spent = Duration::ZERO;
            for &case in cases {
                if spent > budget || tried.contains(&&case.case.name) {
                    continue;
                }
                tried.push(&case.case.name);
                let Ok((run, output)) = self.run(runner, case) else {
                    break;
                };
                match read(source, report, case, &run, &output) {
                    (None, checked) => is_undefined = is_undefined.or(checked),
                    found => return found,
                }
                spent += run.usage.time();
            }
        }
        match warnings::first(source, report, UNSET) {
            Some(warning) if !report.verdict.is_a_failure() => {
                (Some(Finding::Unset(warning)), Some(true))
            }
            _ => (None, is_undefined),
        }
    }

    fn run(&self, runner: &mut Runner, case: &Seen) -> Result<(Run, Excerpt)> {
        let (mut job, _copy) = self.program.job(runner)?;
        // A search for queens needs no deep stack, and a shallow one shows a recursion that never ends.
        job.deep_stack = case.size.is_none();
        let run = runner.run(&job, case.case.input.open()?)?;
        let output = run.excerpt()?;
        Ok((run, output))
    }
}

/// Says what one `run` of the checked build shows. It printed `output`.
fn read<'a>(
    source: &'a Source,
    report: &Report,
    case: &'a Seen,
    run: &Run,
    output: &Excerpt,
) -> Checked<'a> {
    let has_changed = case.outcome.texts.is_some() && !case.output().is_like(output);
    match run.crash {
        _ if run.excess.is_some() => (None, Some(false)),
        Some(_) => stop(source, case, run).unwrap_or_default(),
        // In this build an unset variable starts as junk.
        None if has_changed && !case.outcome.failed() => {
            let at = case.at();
            let change = say!(
                "With junk in its unset variables, {at} it prints something else.",
                "초기화하지 않은 변수에 쓰레기 값을 넣어 보니 {at:#} 출력이 달라집니다."
            );
            let warning = warnings::first(source, report, MAYBE_UNSET);
            let is_undefined = warning.is_some();
            (
                warning.map(|warning| Finding::Unset(warning.and("\n", &change))),
                Some(is_undefined),
            )
        }
        None => (None, Some(false)),
    }
}

/// Finds why a sanitized run ended early, unless that is the sanitizers' own doing.
fn stop<'a>(source: &'a Source, case: &'a Seen, run: &Run) -> Option<Checked<'a>> {
    let (messages, at) = (run.stderr.text(), case.at());
    let fault = checked::fault(run)?;
    let is_for_want_of_room = checked::is_for_want_of_room(&fault);
    (case.has_crashed() || !is_for_want_of_room).then_some(())?;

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
    // A program may stop itself, with `assert`, `abort` or an exception. The library's bounds checks
    // abort too, and these are gcc's words for them and clang's.
    let is_the_librarys = signs::shows(&messages, &["Assertion '", "assertion "]);
    let is_its_own_abort =
        signs::shows(&messages, &["AddressSanitizer: ABRT", "Assertion "]) && !is_the_librarys;
    let is_undefined = !messages.contains("what():  ") && !is_for_want_of_room && !is_its_own_abort;
    let crash = Crash {
        messages: fault,
        line: place.map(|place| place.text).unwrap_or_default(),
        place: Some(found),
        ..Crash::of(Some(source), case)
    };
    Some((Some(Finding::Stop(Box::new(crash))), Some(is_undefined)))
}
