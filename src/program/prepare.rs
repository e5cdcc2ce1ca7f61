//! The way into every build. It builds what the user hands in, and a *mended* copy that stands in where
//! the judge would reject that for its form.
//!
//! A copy is made if the source does not build and start as it stands, and the copy does.

use std::io;

use anyhow::Result;

use super::build::{Build, Toolchain};
use super::java;
use super::language::Kind;
use super::rust::{self, Root};
use super::source::Source;
use super::submission::Submission;
use crate::escape::code;
use crate::message::{say, Message};
use crate::run::limits::Limits;
use crate::run::Runner;

/// A copy of a submission, in the form that the judge takes.
pub struct Mending {
    pub copy: Submission,
    pub build: Build,
    /// What the user must do to get the copy.
    pub changes: Vec<Message>,
}

/// A submission as it was built, and the copy that can stand in for it.
pub struct Prepared {
    pub submission: Submission,
    pub build: Build,
    pub mending: Option<Mending>,
    /// For a package, this says how to get the file that was built.
    pub how_to_submit: Option<Message>,
}

impl Prepared {
    /// Returns the build that can test the algorithm.
    pub fn usable(&self) -> &Build {
        self.mending
            .as_ref()
            .map_or(&self.build, |mending| &mending.build)
    }

    pub fn into_usable(self) -> Build {
        self.mending.map_or(self.build, |mending| mending.build)
    }
}

/// Builds `submission`, and a mended copy if it needs one.
pub fn prepare(runner: &mut Runner, submission: Submission, limits: Limits) -> Result<Prepared> {
    let (build, mending) = match &submission {
        Submission::Command(command, _) => {
            (super::Program::ready(command.clone(), limits).into(), None)
        }
        Submission::Rust(root, rustc) => return prepare_rust(runner, root, rustc, limits),
        Submission::Source(source, tools) => {
            let build = tools.build(runner, &source.text, limits)?.of(source);
            let mending = match source.language.kind {
                Kind::Java => mend_java(runner, source, tools, &build, limits)?,
                _ => None,
            };
            (build, mending)
        }
    };
    Ok(Prepared {
        submission,
        build,
        mending,
        how_to_submit: None,
    })
}

fn prepare_rust(
    runner: &mut Runner,
    root: &Root,
    rustc: &Toolchain,
    limits: Limits,
) -> Result<Prepared> {
    let rust = rust::to_judge(runner, root, rustc, limits)?;
    Ok(Prepared {
        submission: Submission::Source(rust.judged.source, rust.judged.tools.into()),
        build: rust.judged.build,
        mending: rust.copy.map(|(copy, change)| Mending {
            copy: Submission::Source(copy.source, copy.tools.into()),
            build: copy.build,
            changes: vec![change],
        }),
        how_to_submit: rust.how_to_submit,
    })
}

/// Makes a copy in which the class is `Main` and has no package, if only that copy starts.
fn mend_java(
    runner: &mut Runner,
    source: &Source,
    tools: &Toolchain,
    original: &Build,
    limits: Limits,
) -> Result<Option<Mending>> {
    let text = String::from_utf8_lossy(&source.text);
    let Some(mended) = java::mend(&text) else {
        return Ok(None);
    };
    if starts(runner, original)? {
        return Ok(None);
    }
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
    let copy = Source::new(source.language, &source.path, mended.into_bytes());
    let build = tools.build_unchecked(runner, &copy.text, limits)?;
    let copy = Submission::Source(copy, tools.clone().into());
    Ok(starts(runner, &build)?.then_some(Mending {
        copy,
        build,
        changes,
    }))
}

/// Returns whether the program starts. A JVM program may compile and yet have no `main` that the
/// launcher finds.
fn starts(runner: &mut Runner, build: &Build) -> Result<bool> {
    let Some(program) = &build.program else {
        return Ok(false);
    };
    let (mut job, _copy) = program.job(runner)?;
    job.limits = Limits::new(3, 2048);
    // The launcher's own errors start with these words, and an exception from the program does not.
    let complaint = runner.run(&job, io::empty())?.stderr.text();
    Ok(!complaint.starts_with("Error: "))
}
