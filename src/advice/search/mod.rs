//! Where a Python program's own search leaves the right one.
//!
//! `record.py` watches a run, `reading` finds in its record one thing that accounts for the number
//! that was printed, and `words` says it. Where any of them is in doubt, nothing is said.

mod reading;
mod record;
mod words;

use std::fs;

use super::python::{Watched, LIMITS};
use super::seen::{Seen, Suspect, SMALLEST_TELLING};
use crate::message::Message;
use crate::problem::verdict::Verdict;
use crate::run::excerpt::Excerpt;
use crate::run::Runner;

const WATCHER: &str = concat!(
    include_str!("shape.py"),
    include_str!("witnesses.py"),
    include_str!("record.py")
);
/// No larger search can be watched in the time.
const LARGEST: usize = 8;

/// At the first wrong N that shows something. All the runs together get the time of one.
pub fn watch(runner: &mut Runner, suspect: Suspect, seen: &[Seen]) -> Option<Message> {
    suspect.source.language.is_python().then_some(())?;
    let is_wanted = |case: &&Seen| {
        case.is(Verdict::WrongAnswer) && (SMALLEST_TELLING..=LARGEST).contains(&case.n)
    };
    let (program, mut time_left) = (suspect.build(runner, &[])?, LIMITS.cpu);
    for case in seen.iter().filter(is_wanted) {
        let (n, printed) = (case.n, case.texts.output.number()?);
        let script = format!("N = {n}\n{WATCHER}");
        let Watched { run, folder } = Watched::run(runner, &program, &script, case, time_left)?;
        time_left = time_left.checked_sub(run.usage.time())?;
        let printed_again = Excerpt::start(runner.stdout().ok()?).ok()?.number();
        (run.excess.is_none() && run.crash.is_none() && printed_again == Some(printed))
            .then_some(())?;

        let record: record::Record =
            serde_json::from_slice(&fs::read(folder.path().join("record.json")).ok()?).ok()?;
        record.is_confirmed.then_some(())?;
        if let Some(finding) = reading::read(&record, n, printed) {
            return Some(words::say(&finding, n, printed, suspect.source));
        }
    }
    None
}
