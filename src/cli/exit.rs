//! The exit codes, and which result gets which.

use crate::compare::comparison::Standing;
use crate::problem::verdict::Verdict;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    Success = 0,
    /// Not accepted, slower or wrong, or no solution.
    Negative = 1,
    /// Bad usage, bad input or a set-up fault.
    Fault = 2,
    /// Too noisy to tell.
    Unclear = 3,
}

impl From<Verdict> for Exit {
    fn from(verdict: Verdict) -> Self {
        match verdict {
            Verdict::Accepted => Self::Success,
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
