//! Watches a Python program's search, and says where it first goes wrong.
//!
//! `watch.py` records a run, `reading` finds in its record one thing that accounts for the number
//! that was printed, and `words` says it. Where any of them is in doubt, nothing is said.

mod reading;
mod record;
mod words;

use std::collections::BTreeSet;
use std::fs;

use super::super::any::python::LIMITS;
use super::super::seen::{JudgedSource, Seen, SMALLEST_TELLING};
use crate::message::Message;
use crate::problem::verdict::Verdict;
use crate::run::limits::Limits;
use crate::run::Runner;
use words::Telling;

/// This is the largest N whose search can be watched within the time limit of a watched run.
const LARGEST: usize = 8;

/// What a watched run has shown.
pub struct Sighting {
    pub n: usize,
    /// The full boards that it counts.
    pub boards: BTreeSet<Vec<usize>>,
    /// Whether a `break` or a `return` ever ended its loop.
    pub leaves_a_loop: bool,
    pub finding: Option<Message>,
}

/// Watches the search at the first wrong N that shows something. All these runs share one time
/// limit.
pub fn watch(runner: &mut Runner, judged: JudgedSource, seen: &[&Seen]) -> Option<Sighting> {
    judged.source.language.is_python().then_some(())?;
    let is_wanted = |case: &&&Seen| {
        case.is(Verdict::WrongAnswer) && (SMALLEST_TELLING..=LARGEST).contains(&case.n())
    };
    let (mut time_left, mut best) = (LIMITS.cpu, None);
    for case in seen.iter().filter(is_wanted) {
        let mut recorded = || {
            let program = judged.program?.with(&[case.n().to_string()]);
            let limits = Limits {
                cpu: time_left,
                ..LIMITS
            };
            let (run, folder) = program.run_under(
                runner,
                include_str!("watch.py"),
                case.case.input.open().ok()?,
                limits,
            )?;
            time_left = time_left.checked_sub(run.usage.time())?;
            let printed = run.excerpt().ok()?.number()?;
            let is_as_before = run.has_ended_well() && case.output().number() == Some(printed);
            let record: record::Record =
                serde_json::from_slice(&fs::read(folder.path().join("record.json")).ok()?).ok()?;
            (is_as_before && record.is_confirmed).then_some((record, printed))
        };
        let Some((record, printed)) = recorded() else {
            break;
        };
        let Some(reading) = reading::read(&record, case.n(), printed) else {
            continue;
        };
        let telling = Telling {
            record: &record,
            source: judged.source,
            n: case.n(),
            printed,
        };
        let finding = reading.finding.map(|finding| telling.say(&finding));
        let sighting = Sighting {
            n: case.n(),
            boards: reading.counted,
            leaves_a_loop: record.loops.iter().any(|one| one.left_at.is_some()),
            finding,
        };
        if sighting.finding.is_some() {
            return Some(sighting);
        }
        best = best.or(Some(sighting));
    }
    best
}
