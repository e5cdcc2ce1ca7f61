//! Is NEW still right, and is it really faster than OLD?

pub mod comparison;
mod contest;
pub mod decision;
pub mod findings;
pub mod revision;
pub mod solvers;
mod track;

use anyhow::Result;

use crate::judge::Trial;
use crate::message::Message;
use crate::program::Program;
use crate::run::Runner;
use comparison::Comparison;
use contest::contest;
pub use contest::{Choice, Plan};
use track::Real;

/// Checks `[old, new]` on the problem's cases, and times one. `say` is told how far it has got.
pub fn compare(
    runner: &mut Runner,
    programs: &[Program; 2],
    trial: &Trial,
    plan: Plan,
    say: &dyn Fn(Message),
) -> Result<Comparison> {
    contest(&mut Real::new(runner, programs, trial, say)?, plan)
}
