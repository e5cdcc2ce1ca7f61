//! From a source that the judge rejects for its form to a copy that it takes.

mod java;

use std::{fmt, io};

use anyhow::Result;

use super::build::Build;
use super::language::JAVA;
use super::source::Source;
use super::submission::Submission;
use crate::escape::code;
use crate::run::limits::Limits;
use crate::run::Runner;

pub struct Mending {
    pub copy: Submission,
    pub build: Build,
    pub changes: Vec<Change>,
}

pub struct Change {
    /// From 1.
    pub line: usize,
    pub from: String,
    /// Empty if the line goes.
    pub to: String,
}

impl fmt::Display for Change {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (line, [from, to]) = (self.line, [&self.from, &self.to].map(|text| code(text)));
        match self.to.is_empty() {
            true => write!(out, "line {line}: delete {from}"),
            false => write!(out, "line {line}: change {from} to {to}"),
        }
    }
}

/// `None` if there is nothing to change, or if the copy does not build and start either.
pub fn mended(
    runner: &mut Runner,
    submission: &Submission,
    limits: Limits,
) -> Result<Option<Mending>> {
    let Submission::Source(source, tools) = submission else {
        return Ok(None);
    };
    let Some((copy, changes)) = mend(source) else {
        return Ok(None);
    };
    let build = tools.build_unchecked(runner, &copy.text, limits)?;
    let Some(program) = &build.program else {
        return Ok(None);
    };
    // The JVM's launcher complains in these words. What a program throws starts otherwise.
    let (mut job, _copy) = program.job(runner)?;
    job.limits = Limits::new(1, 2048);
    let starts = !runner
        .run(&job, io::empty())?
        .stderr
        .text()
        .starts_with("Error: ");
    let copy = Submission::Source(copy, tools.clone());
    Ok(starts.then_some(Mending {
        copy,
        build,
        changes,
    }))
}

fn mend(source: &Source) -> Option<(Source, Vec<Change>)> {
    let text = std::str::from_utf8(&source.text).ok()?;
    let mended = java::mend(text).filter(|_| source.language.name == JAVA.name)?;
    let lines = (1..).zip(text.lines().zip(mended.lines()));
    let changed = lines.filter(|(_, (from, to))| from != to);
    let changes = Vec::from_iter(changed.map(|(line, (from, to))| Change {
        line,
        from: from.trim().to_owned(),
        to: to.trim().to_owned(),
    }));
    Some((Source::new(source.language, mended.into_bytes()), changes))
}
