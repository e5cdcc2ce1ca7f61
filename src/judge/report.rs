//! Holds all that judging has shown of one program.

use super::outcome::{common_likeness, Outcome};
use crate::message::Message;
use crate::problem::allowance::Allowance;
use crate::problem::cases::{Case, LARGE_INPUT};
use crate::problem::check::Likeness;
use crate::problem::verdict::Verdict;
use crate::program::build::Build;
use crate::program::complaints::complaints;
use crate::run::excerpt::Excerpt;
use crate::run::limits::{Excess, Usage};

pub struct Report {
    /// The verdict of [`Self::failure`]. With no failure it is NJ if any case is, and else AC.
    pub verdict: Verdict,
    /// Whether an AC here is one on the judge: it was run on every input that the problem can have,
    /// under rules and limits that are no looser.
    pub is_conclusive: bool,
    /// The limits that it was held to. One that cannot be judged here is not among them.
    pub limits: Allowance,
    /// The outcome of each fixed case that was run, in their order.
    pub outcomes: Vec<Outcome>,
    /// What the generated inputs have shown, if any were tried.
    pub hunt: Option<Hunt>,
    /// The outcome of each large input that was run, in their order.
    pub large: Vec<Outcome>,
    /// Why there was no large input, if the problem's validator was asked for some.
    pub why_no_large: Option<Message>,
    /// The most time and the most memory that any run used. It is `None` if nothing was run.
    pub peak: Option<Usage>,
    /// The size of the longest input that was run, in bytes.
    pub longest_input: u64,
    /// The error of a helper that ended the judging, after a failure had been found.
    pub fault: Option<String>,
    /// The compiler's messages.
    pub messages: Excerpt,
    /// The limit at which the compiler was stopped, if it was.
    pub build_stopped: Option<Excess>,
}

/// What the generated inputs have shown.
#[derive(Default)]
pub struct Hunt {
    /// How many inputs were generated.
    pub tried: usize,
    /// How many of them were different. An input that comes again is not run again.
    pub different: usize,
    /// Whether there were fewer than usual, because they were slow to make.
    pub is_cut_short: bool,
    /// The outcome of the shortest input that was seen to fail, or of the largest one if none did.
    pub example: Option<Outcome>,
}

impl Hunt {
    pub fn counter_example(&self) -> Option<&Outcome> {
        self.example.as_ref().filter(|example| example.failed())
    }
}

impl Report {
    /// Makes the report of a `build` that has not run yet.
    pub(super) fn of(build: &Build, limits: Allowance) -> Self {
        Self {
            verdict: Verdict::CompileError,
            is_conclusive: false,
            limits,
            outcomes: Vec::new(),
            hunt: None,
            large: Vec::new(),
            why_no_large: None,
            peak: None,
            longest_input: 0,
            fault: None,
            messages: build.messages.clone(),
            build_stopped: build.stopped,
        }
    }

    /// Counts one more run towards the peak and the longest input.
    pub(super) fn measure(&mut self, outcome: &Outcome) {
        self.peak = Some(self.peak.unwrap_or_default().max(outcome.usage));
        self.longest_input = self.longest_input.max(outcome.case.input.size());
        if outcome.usage.memory_kib.is_none() {
            self.limits.memory_mb = None;
        }
    }

    /// Counts the run of a generated input, and keeps it if it is the best example so far. A later
    /// failure is always a shorter one.
    pub(super) fn add_generated(&mut self, new: Outcome) {
        self.measure(&new);
        let example = &mut self.hunt.get_or_insert_with(Hunt::default).example;
        let is_outdone =
            |old: &Outcome| !old.failed() && old.case.magnitude() < new.case.magnitude();
        if new.failed() || example.as_ref().is_none_or(is_outdone) {
            *example = Some(new);
        }
    }

    /// Returns whether no failure has been found yet whose input is short enough to show.
    pub(super) fn wants_a_counter_example(&self) -> bool {
        !self
            .all()
            .any(|outcome| outcome.failed() && outcome.case.is_short())
    }

    /// Returns whether a failure on `case` would be a better one to report than what has been found.
    /// After a TLE only an input that can be shown is, since each long one would take long to run.
    pub(super) fn has_a_use_for(&self, case: &Case) -> bool {
        self.failure().is_none_or(|failure| {
            self.wants_a_counter_example()
                && case.input.size() < failure.case.input.size()
                && (failure.verdict != Verdict::TimeLimit || case.is_short())
        })
    }

    /// Lists the outcomes of the fixed cases, of the one generated input that is kept, and of the
    /// large inputs.
    pub fn all(&self) -> impl Iterator<Item = &Outcome> {
        let generated = self.hunt.iter().flat_map(|hunt| &hunt.example);
        self.outcomes.iter().chain(generated).chain(&self.large)
    }

    /// Returns the failure to report. That is the first one, unless a shorter input was then found.
    pub fn failure(&self) -> Option<&Outcome> {
        let shorter = self.hunt.as_ref().and_then(Hunt::counter_example);
        shorter.or_else(|| self.all().find(|outcome| outcome.failed()))
    }

    /// Returns whether it ran on an input that could show it to be too slow. An input that took half
    /// of the time limit is one, however short.
    pub fn has_tested_speed(&self) -> bool {
        let is_near = self
            .limits
            .cpu
            .zip(self.peak)
            .is_some_and(|(limit, peak)| peak.time() > limit / 2);
        !self.large.is_empty() || self.longest_input >= LARGE_INPUT || is_near
    }

    /// Returns how the failures that were looked at differ from their answers, if they all do so
    /// alike.
    pub fn likeness(&self) -> Option<Likeness> {
        common_likeness(self.all().filter(|outcome| outcome.failed()))
    }

    /// Returns the compiler's first error, or else its last words, on one line that is safe to show.
    pub fn complaint(&self) -> Option<String> {
        let messages = self.messages.messages(usize::MAX).join("\n");
        let first = complaints(&messages)
            .next()
            .map(|error| error.cause().to_owned());
        first.or(messages.lines().last().map(String::from))
    }

    /// Counts the fixed cases that passed.
    pub fn passed(&self) -> usize {
        self.outcomes
            .iter()
            .filter(|outcome| outcome.passed())
            .count()
    }
}
