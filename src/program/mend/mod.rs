//! From a source that the judge rejects for its form to a copy that it takes.

mod java;

use std::io;

use anyhow::Result;

use super::build::Build;
use super::language::{JAVA, RUST};
use super::source::Source;
use super::submission::Submission;
use crate::bundle::Bundle;
use crate::escape::{code, shown};
use crate::message::{say, Message};
use crate::run::limits::Limits;
use crate::run::Runner;

pub struct Mending {
    pub copy: Submission,
    pub build: Build,
    /// What the user must do to get the copy.
    pub changes: Vec<Message>,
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
    let starts = !source.language.has_first_heap
        || !runner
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

fn mend(source: &Source) -> Option<(Source, Vec<Message>)> {
    let (text, changes) = match source.language.name {
        name if name == JAVA.name => renamed(std::str::from_utf8(&source.text).ok()?)?,
        name if name == RUST.name => bundled(source)?,
        _ => return None,
    };
    Some((
        Source::new(source.language, &source.path, text.into_bytes()),
        changes,
    ))
}

fn renamed(text: &str) -> Option<(String, Vec<Message>)> {
    let mended = java::mend(text)?;
    let lines = (1..).zip(text.lines().zip(mended.lines()));
    let changes = lines
        .filter(|(_, (from, to))| from != to)
        .map(|(line, (from, to))| {
            let (goes, from, to) = (to.trim().is_empty(), code(from), code(to));
            match goes {
                true => say!("line {line}: delete {from}", "{line}번째 줄: {from} 지우기"),
                false => say!(
                    "line {line}: change {from} to {to}",
                    "{line}번째 줄: {from} → {to}"
                ),
            }
        });
    let changes = changes.collect();
    Some((mended, changes))
}

fn bundled(source: &Source) -> Option<(String, Vec<Message>)> {
    let bundle = Bundle::of(&source.path).ok().filter(Bundle::differs)?;
    let path = shown(&source.path);
    let path = shlex::try_quote(&path).ok()?;
    let change = say!(
        "submit what `nqueen bundle {path}` prints",
        "`nqueen bundle {path}` 명령이 출력하는 코드를 제출하기"
    );
    Some((bundle.text, vec![change]))
}
