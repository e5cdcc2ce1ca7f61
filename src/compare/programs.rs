//! `compare OLD NEW`: two programs of the user's.

use anyhow::Result;

use super::track::{same_executable, Contestant};
use super::{Entry, Report, Session};
use crate::judge::submission::Submission;

impl Session<'_> {
    pub fn programs(&mut self, [old, new]: [Submission; 2]) -> Result<Report> {
        let mut notes = Vec::new();
        let [old, new] = [("OLD", old), ("NEW", new)].map(|(side, submission)| {
            let Some((copy, changes)) = submission.mended() else {
                return submission;
            };
            let changes = Vec::from_iter(changes.iter().map(ToString::to_string)).join("; ");
            notes.push(format!(
                "{side} is timed with the changes that it needs before it is submitted: {changes}."
            ));
            copy
        });
        self.say("building");
        let [old_limits, new_limits] = [&old, &new].map(|side| side.limits(self.given));
        let old_build = old.build(self.runner, old_limits)?;
        let new_build = new.build(self.runner, new_limits)?;
        let Some([old_program, new_program]) = self.both(old_build, new_build, &mut notes)? else {
            return Ok(Report::compile_error(notes));
        };

        let same_source = old.source().zip(new.source()).is_some_and(|(old, new)| {
            old.language.name == new.language.name && old.text == new.text
        });
        let is_interpreted = |side: &Submission| {
            side.language()
                .is_some_and(|language| language.run.is_some())
        };
        let identical = same_source
            || (!is_interpreted(&old)
                && !is_interpreted(&new)
                && same_executable(&old_program, &new_program));
        let sides = [(old_program, old_limits), (new_program, new_limits)];
        let sides = sides.map(|(program, limits)| Contestant { program, limits });
        let comparison = self.race(sides, identical, self.plan())?;
        let entries = vec![Entry {
            comparison,
            ..Entry::default()
        }];
        Ok(Report { notes, entries })
    }
}
