//! From a source that the judge rejects for its form to a copy that it takes.
//!
//! This is the one place that decides it: a copy is made if the source does not build and start as
//! it stands, and the copy does. A bundle counts even if it does not build, since only its errors
//! are the user's.

mod java;

use std::io;

use anyhow::Result;

use super::build::{Build, Toolchain};
use super::language::Kind;
use super::rust::{ensure_whole, files_read};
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

/// A submission as it was built, and the copy that can stand in for it.
pub struct Prepared {
    pub build: Build,
    pub mending: Option<Mending>,
}

impl Prepared {
    /// The build that can test the algorithm.
    pub fn usable(&self) -> &Build {
        self.mending
            .as_ref()
            .map_or(&self.build, |mending| &mending.build)
    }

    pub fn into_usable(self) -> Build {
        self.mending.map_or(self.build, |mending| mending.build)
    }
}

pub fn prepare(runner: &mut Runner, submission: &Submission, limits: Limits) -> Result<Prepared> {
    let build = submission.build(runner, limits)?;
    let mending = mending(runner, submission, &build, limits)?;
    Ok(Prepared { build, mending })
}

fn mending(
    runner: &mut Runner,
    submission: &Submission,
    original: &Build,
    limits: Limits,
) -> Result<Option<Mending>> {
    let Submission::Source(source, tools) = submission else {
        return Ok(None);
    };
    let mended = match source.language.kind {
        Kind::Java => renamed(source),
        Kind::Rust if original.program.is_none() => bundled(runner, source, tools)?,
        _ => None,
    };
    let Some((copy, changes)) = mended else {
        return Ok(None);
    };
    if starts(runner, source, original)? {
        return Ok(None);
    }
    let build = tools.build_unchecked(runner, &copy.text, limits)?.of(&copy);
    let is_better = copy.language.kind == Kind::Rust || starts(runner, &copy, &build)?;
    let copy = Submission::Source(copy, tools.clone());
    Ok(is_better.then_some(Mending {
        copy,
        build,
        changes,
    }))
}

/// Only on a JVM can a program that was built have no way in.
fn starts(runner: &mut Runner, source: &Source, build: &Build) -> Result<bool> {
    let Some(program) = &build.program else {
        return Ok(false);
    };
    if !source.language.runs_on_a_jvm() {
        return Ok(true);
    }
    let (mut job, _copy) = program.job(runner)?;
    job.limits = Limits::new(3, 2048);
    // The launcher complains in these words. What a program throws starts otherwise.
    let complaint = runner.run(&job, io::empty())?.stderr.text();
    Ok(!complaint.starts_with("Error: "))
}

/// A copy, and what the user must do to get it.
type Mended = (Source, Vec<Message>);

fn renamed(source: &Source) -> Option<Mended> {
    let text = std::str::from_utf8(&source.text).ok()?;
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
    Some((
        Source::new(source.language, &source.path, mended.into_bytes()),
        changes,
    ))
}

fn bundled(runner: &mut Runner, source: &Source, rustc: &Toolchain) -> Result<Option<Mended>> {
    let listed = files_read(runner, rustc, &source.path)?;
    let bundle = Bundle::of(&source.path, &listed).ok();
    // Modules that are only for tests are not why the judge rejects it.
    let is_needed =
        |bundle: &Bundle| bundle.differs() && (bundle.has_stand_in || listed.len() != 1);
    let Some(bundle) =
        bundle.filter(|bundle| is_needed(bundle) && ensure_whole(bundle, &listed).is_ok())
    else {
        return Ok(None);
    };
    let path = shown(&source.path);
    let path = shlex::try_quote(&path)?;
    let change = say!(
        "submit what `nqueen bundle {path}` prints",
        "`nqueen bundle {path}` 명령이 출력하는 코드를 제출하기"
    );
    let copy = Source {
        origins: Some(bundle.origins.into()),
        ..Source::new(source.language, &source.path, bundle.text.into_bytes())
    };
    Ok(Some((copy, vec![change])))
}
