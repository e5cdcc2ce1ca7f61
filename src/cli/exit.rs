//! Defines the exit codes, and which result gets which.

use crate::compare::comparison::Standing;
use crate::problem::verdict::Verdict;

#[derive(Clone, Copy, PartialEq)]
pub enum Exit {
    Success = 0,
    /// The program is not accepted, is slower or is wrong, or no solution exists.
    Negative = 1,
    /// The usage or the input is bad, or the set-up is at fault.
    Fault = 2,
    /// Nothing failed, but the timing was too noisy, or an output had no answer to be held against.
    Unclear = 3,
}

impl Exit {
    /// Returns the code for two results together. Exit 3 must not hide a failure.
    pub fn and(self, other: Self) -> Self {
        let worst_first = [Self::Fault, Self::Negative, Self::Unclear];
        let found = worst_first
            .into_iter()
            .find(|exit| [self, other].contains(exit));
        found.unwrap_or(Self::Success)
    }
}

impl From<Verdict> for Exit {
    fn from(verdict: Verdict) -> Self {
        match verdict {
            Verdict::Accepted => Self::Success,
            Verdict::NotJudged => Self::Unclear,
            _ => Self::Negative,
        }
    }
}

impl From<Standing> for Exit {
    fn from(standing: Standing) -> Self {
        match standing {
            Standing::Passes => Self::Success,
            Standing::Unclear => Self::Unclear,
            Standing::Slower | Standing::OutOfTime | Standing::Wrong => Self::Negative,
            Standing::NothingToCompare => Self::Fault,
        }
    }
}
