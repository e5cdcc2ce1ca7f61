//! Is NEW still right, and is it really faster than OLD?

pub mod contest;
pub mod decision;
mod programs;
mod revision;
mod solvers;
mod track;

use anyhow::{Context, Result};

use crate::judge::build::Build;
use crate::judge::excerpt::Excerpt;
use crate::judge::limits::Given;
use crate::judge::outcome::Outcome;
use crate::judge::program::Program;
use crate::judge::run::Runner;
use crate::judge::verdict::Verdict;
use contest::{Comparison, Plan};
use decision::Decision;

/// One call of `compare`: see [`Session::programs`] and [`Session::solvers`].
pub struct Session<'a> {
    pub runner: &'a mut Runner,
    pub given: Given,
    pub max_n: usize,
    /// The size that the user asked to time.
    pub size: Option<usize>,
    /// The slowdown that is allowed, as a fraction.
    pub threshold: f64,
    pub show: &'a mut dyn FnMut(Event),
}

/// What can be shown before the report is whole.
pub enum Event<'a> {
    Status(String),
    /// A compiler's messages.
    Built(&'a Excerpt),
}

pub struct Report {
    /// What the reader must know about how the two were built.
    pub notes: Vec<String>,
    /// At least one.
    pub entries: Vec<Entry>,
}

/// What one pair of programs came to.
#[derive(Default)]
pub struct Entry {
    /// With `--base`, NEW's solver.
    pub solver: Option<String>,
    pub notes: Vec<String>,
    /// Whether NEW, or its bundle, does not build.
    pub compile_error: bool,
    pub comparison: Comparison,
}

/// From the best to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Pass,
    Unclear,
    Slower,
    /// OLD fails, so there is nothing to compare with.
    OldBroken,
    TooSlow,
    Wrong,
}

impl Report {
    /// Of several as bad, the first.
    pub fn worst(&self, threshold: f64) -> &Entry {
        let worst = self
            .entries
            .iter()
            .rev()
            .max_by_key(|entry| entry.grade(threshold));
        worst.unwrap_or(&self.entries[0])
    }

    /// The report on a NEW that does not build.
    fn compile_error(notes: Vec<String>) -> Self {
        let entry = Entry {
            compile_error: true,
            ..Entry::default()
        };
        Self {
            notes,
            entries: vec![entry],
        }
    }
}

impl Entry {
    /// NEW's.
    pub fn verdict(&self) -> Verdict {
        match self.failure() {
            _ if self.compile_error => Verdict::CompileError,
            Some(case) => case.verdict,
            None => Verdict::Accepted,
        }
    }

    pub fn failure(&self) -> Option<&Outcome> {
        self.comparison.new_failure.as_ref()
    }

    pub fn grade(&self, threshold: f64) -> Grade {
        let timing = self.comparison.timing.as_ref();
        match (
            self.verdict(),
            timing.map(|timing| timing.estimate.decide(threshold)),
        ) {
            (Verdict::Accepted, None) => Grade::OldBroken,
            (Verdict::Accepted, Some(Decision::Slower)) => Grade::Slower,
            (Verdict::Accepted, Some(Decision::Unclear)) => Grade::Unclear,
            (Verdict::Accepted, Some(_)) => Grade::Pass,
            (Verdict::TimeLimit, _) => Grade::TooSlow,
            _ => Grade::Wrong,
        }
    }
}

impl Session<'_> {
    fn plan(&self) -> Plan {
        Plan {
            max_n: self.max_n,
            size: self.size.or(Some(self.max_n)),
            threshold: self.threshold,
        }
    }

    fn say(&mut self, status: impl Into<String>) {
        (self.show)(Event::Status(status.into()));
    }

    /// Shows both builds' messages. `None` if NEW does not build.
    fn both(
        &mut self,
        old: Build,
        new: Build,
        notes: &mut Vec<String>,
    ) -> Result<Option<[Program; 2]>> {
        (self.show)(Event::Built(&old.messages));
        let why = old
            .stopped
            .map(|why| format!(": {why}"))
            .unwrap_or_default();
        let old = (old.program)
            .with_context(|| format!("OLD does not compile{why}; mend it, or choose another"))?;
        (self.show)(Event::Built(&new.messages));
        notes.extend(new.stopped.map(|why| format!("For NEW, {why}.")));
        Ok(new.program.map(|new| [old, new]))
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::contest::{Summary, Timing};
    use super::decision::Estimate;
    use super::*;

    fn timed(low: f64, high: f64) -> Entry {
        let (median, median_wall) = (Duration::ZERO, Duration::ZERO);
        let side = || Summary {
            median,
            median_wall,
            peak_kib: None,
        };
        let mut entry = Entry::default();
        entry.comparison.timing = Some(Timing {
            n: 14,
            old: side(),
            new: side(),
            pairs: 8,
            estimate: Estimate {
                ratio: low,
                low,
                high,
            },
            by_wall_clock: false,
            identical: false,
        });
        entry
    }

    #[test]
    fn wrong_is_worse_than_slower_which_is_worse_than_unclear() {
        let mut report = Report::compile_error(Vec::new());
        report
            .entries
            .splice(..0, [timed(0.5, 0.6), timed(0.9, 1.2), timed(1.2, 1.3)]);
        for grade in [Grade::Wrong, Grade::Slower, Grade::Unclear, Grade::Pass] {
            assert_eq!(report.worst(0.05).grade(0.05), grade);
            report.entries.pop();
        }
    }
}
