//! Holds the result of comparing two programs.

use std::time::Duration;

use super::decision::{Decision, Estimate};
use crate::judge::outcome::Outcome;
use crate::problem::cases::Case;
use crate::problem::verdict::Verdict;

/// On runs that are all start-up, only a ratio under this is a gain. A smaller one is chance, or
/// comes from such things as one import less.
const GAIN_IN_START_UP: f64 = 0.8;

/// How NEW came out against OLD. The variants go from the best to the worst.
pub enum Comparison {
    /// OLD runs out of time or memory on this case, and NEW passes every case. If there is a
    /// timing, it is of a smaller case.
    OldRunsOut(Outcome, Option<Timing>),
    /// NEW is a solver that OLD lacks. Both are right, and the timing is shown but decides nothing.
    Added(Timing),
    /// Both are right, so the timing decides.
    Timed(Timing),
    /// OLD fails this case, so there is nothing to compare with.
    OldFails(Outcome),
    NewTooSlow(Outcome, Option<Timing>),
    NewFails(Outcome),
    NewDoesNotBuild,
}

/// How bad a comparison is, from the best to the worst.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    Passes,
    Unclear,
    Slower,
    NothingToCompare,
    OutOfTime,
    Wrong,
}

pub struct Timing {
    pub old: Summary,
    pub new: Summary,
    pub pairs: usize,
    pub estimate: Estimate,
    pub decision: Decision,
    /// The ratio NEW/OLD of the total times. It is given only if it contradicts the median, and the
    /// decision is then unclear.
    pub total: Option<f64>,
    pub by_wall_clock: bool,
    pub identical: bool,
    /// Whether the start of a process is half or more of what was timed, on both sides.
    pub is_all_start_up: bool,
    /// The longest of the cases that have become much slower, but for OLD's longest.
    pub slowed: Vec<Slowed>,
    /// The timing of all the cases added up. It is made where the cases come in any order and that
    /// sum could matter.
    pub together: Option<Box<Timing>>,
}

/// A case on which NEW has become slower, with the shortest time that each side took on it.
pub struct Slowed {
    pub name: String,
    pub old: Duration,
    pub new: Duration,
}

pub struct Summary {
    /// The case that was timed. Of several, it is the one that most often took longest.
    pub case: Case,
    /// The median of the times that the decision rests on.
    pub median: Duration,
    pub median_wall: Duration,
    pub peak_kib: Option<u64>,
}

impl Comparison {
    pub fn standing(&self) -> Standing {
        match self {
            Self::OldRunsOut(..) | Self::Added(_) => Standing::Passes,
            Self::Timed(timing) => match timing.overall() {
                Decision::Faster | Decision::Within => Standing::Passes,
                Decision::Unclear => Standing::Unclear,
                Decision::Slower => Standing::Slower,
            },
            Self::OldFails(_) => Standing::NothingToCompare,
            Self::NewTooSlow(..) => Standing::OutOfTime,
            Self::NewFails(_) | Self::NewDoesNotBuild => Standing::Wrong,
        }
    }

    /// Returns the decision on the speed. It is `None` if NEW is wrong, so that its speed does not
    /// count.
    pub fn decision(&self) -> Option<Decision> {
        match self {
            Self::OldRunsOut(..) => Some(Decision::Faster),
            Self::Added(timing) | Self::Timed(timing) => Some(timing.overall()),
            Self::OldFails(_) => Some(Decision::Unclear),
            Self::NewTooSlow(..) | Self::NewFails(_) | Self::NewDoesNotBuild => None,
        }
    }

    pub fn is_faster(&self) -> bool {
        self.decision() == Some(Decision::Faster) && !matches!(self, Self::Added(_))
    }

    /// Returns the case that NEW fails.
    pub fn failure(&self) -> Option<&Outcome> {
        match self {
            Self::NewTooSlow(case, _) | Self::NewFails(case) => Some(case),
            _ => None,
        }
    }

    /// Returns the verdict on NEW.
    pub fn verdict(&self) -> Verdict {
        match self {
            Self::NewDoesNotBuild => Verdict::CompileError,
            _ => self
                .failure()
                .map_or(Verdict::Accepted, |case| case.verdict),
        }
    }

    pub fn timing(&self) -> Option<&Timing> {
        match self {
            Self::Added(timing) | Self::Timed(timing) => Some(timing),
            Self::OldRunsOut(_, timing) | Self::NewTooSlow(_, timing) => timing.as_ref(),
            Self::OldFails(_) | Self::NewFails(_) | Self::NewDoesNotBuild => None,
        }
    }
}

impl Timing {
    /// Returns the timing of all the cases together, if that overrules this one. A gain on the
    /// longest case does not count if their sum may be slower.
    pub fn overruled_by(&self) -> Option<&Self> {
        let all = self.together.as_deref();
        all.filter(|all| matches!(all.decision, Decision::Slower | Decision::Unclear))
    }

    /// Returns whether the runs were too short to show that NEW is no slower.
    pub fn shows_nothing(&self) -> bool {
        let is_slower = self.overruled_by().unwrap_or(self).decision == Decision::Slower;
        self.is_all_start_up && !is_slower && self.estimate.ratio > GAIN_IN_START_UP
    }

    fn overall(&self) -> Decision {
        match self.shows_nothing() {
            true => Decision::Unclear,
            false => self.overruled_by().unwrap_or(self).decision,
        }
    }

    /// Returns NEW/OLD in wall time, if that tells a very different story from the time that was
    /// measured.
    pub fn wall_surprise(&self) -> Option<f64> {
        let (old, new) = (self.old.median_wall, self.new.median_wall);
        let ratio = new.as_secs_f64() / old.as_secs_f64();
        let agrees = (1.0 / 1.5..1.5).contains(&(ratio / self.estimate.ratio));
        let waited = |side: &Summary| side.median_wall.saturating_sub(side.median);
        let matters = waited(&self.new).abs_diff(waited(&self.old)) > Duration::from_millis(20);
        (matters && !agrees).then_some(ratio)
    }
}
