//! Holds what advice looks at: the cases that ran, and the program behind them.

use crate::escape::visible;
use crate::judge::outcome::{Outcome, Texts};
use crate::judge::Report;
use crate::message::{say, Message};
use crate::problem::verdict::Verdict;
use crate::problem::{cases::Case, Problem};
use crate::program::build::Toolchain;
use crate::program::coverage::{self, Coverage};
use crate::program::submission::Submission;
use crate::program::{source::Source, Program};
use crate::run::excerpt::Excerpt;
use crate::run::{limits::Limits, Runner};
use crate::size::JUDGED_MAX;

/// This is the smallest N that shows a mistake well. A smaller board has no solution, or needs no
/// search.
pub const SMALLEST_TELLING: usize = 4;

/// A case that was run, on any problem.
pub struct Seen<'a> {
    /// On 9663, this is its N.
    pub size: Option<usize>,
    pub case: &'a Case,
    pub outcome: &'a Outcome,
}

impl Seen<'_> {
    /// Returns its N. A case of another problem counts as `SMALLEST_TELLING`.
    pub fn n(&self) -> usize {
        self.size.unwrap_or(SMALLEST_TELLING)
    }

    pub fn is(&self, verdict: Verdict) -> bool {
        self.outcome.verdict == verdict
    }

    pub fn has_crashed(&self) -> bool {
        self.is(Verdict::RuntimeError) || self.is(Verdict::MemoryLimit)
    }

    /// Returns one of its texts, which is empty if the report did not keep it.
    pub fn text(&self, which: fn(&Texts) -> &Excerpt) -> Excerpt {
        self.outcome
            .texts
            .as_deref()
            .map(which)
            .cloned()
            .unwrap_or_default()
    }

    pub fn output(&self) -> Excerpt {
        self.text(|texts| &texts.output)
    }

    /// Names it, as in `at N=4`.
    pub fn at(&self) -> Message {
        let name = visible(&self.case.name);
        match self.size {
            Some(n) => say!("at N={n}", "N={n}일 때"),
            None => say!("in case {name}", "{name} 테스트에서"),
        }
    }
}

/// Returns every case that was run. On 9663 the smallest comes first, and else the failure that is
/// reported.
pub fn all<'a>(problem: &'a Problem, report: &'a Report) -> Vec<Seen<'a>> {
    let seen = |outcome: &'a Outcome| {
        let case = &outcome.case;
        let size = case
            .n
            .filter(|&n| problem.is_9663 && n > 0)
            .map(|n| n as usize);
        Seen {
            size,
            case,
            outcome,
        }
    };
    let mut all = Vec::from_iter(report.all().map(seen));
    let reported = report.failure().map(|failure| &failure.case.name);
    all.sort_by_key(|seen| Some(&seen.case.name) != reported);
    all.sort_by_key(|case| (case.size, case.size.is_some() && case.outcome.passed()));
    all
}

/// Returns one case for each N of 9663, the smallest first. On another problem there is none.
pub fn sizes<'a>(all: &'a [Seen]) -> Vec<&'a Seen<'a>> {
    let is_a_size =
        |case: &&Seen| case.size.is_some_and(|n| n <= JUDGED_MAX) && case.outcome.texts.is_some();
    let mut sizes = Vec::from_iter(all.iter().filter(is_a_size));
    sizes.dedup_by_key(|case| case.size);
    sizes
}

/// Chooses a case to show among those with one of `verdicts`: the first that is large enough to
/// show a mistake, or else the first.
pub fn first_with<'a>(
    cases: impl IntoIterator<Item = &'a Seen<'a>>,
    verdicts: &[Verdict],
) -> Option<&'a Seen<'a>> {
    let fitting = cases
        .into_iter()
        .filter(|case| verdicts.contains(&case.outcome.verdict));
    fitting.min_by_key(|case| case.n() < SMALLEST_TELLING)
}

/// A source, with all that it takes to run it again in another way.
#[derive(Clone, Copy)]
pub struct JudgedSource<'a> {
    pub submission: &'a Submission,
    pub source: &'a Source,
    pub tools: &'a Toolchain,
    pub limits: Limits,
    /// The program that was built. It is `None` after a compile error.
    pub program: Option<&'a Program>,
}

impl<'a> JudgedSource<'a> {
    /// Returns `None` for an executable or a command, which has no source.
    pub fn of(
        submission: &'a Submission,
        program: Option<&'a Program>,
        problem: &Problem,
    ) -> Option<Self> {
        let Submission::Source(source, tools) = submission else {
            return None;
        };
        let limits = problem.limits(submission.extra());
        Some(Self {
            submission,
            source,
            tools,
            limits,
            program,
        })
    }

    /// Counts its lines on `case`. The counts are kept only if that run prints what the first one did.
    pub fn count_lines(self, runner: &mut Runner, case: &Seen) -> Option<Coverage> {
        let input = case.case.input.open().ok()?;
        let (coverage, output) = coverage::count(runner, self.source, self.program?, input)?;
        output.is_like(&case.output()).then_some(coverage)
    }
}
