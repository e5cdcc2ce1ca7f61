//! What becomes of the file to submit: `bundle` writes it, and `judge` and `compare` run it.

use std::path::{Path, PathBuf};

use anyhow::{bail, Result};

use super::super::build::Toolchain;
use super::super::language::RUST;
use super::{file_to_submit, Built, Root};
use crate::bundle::{Edition, Label};
use crate::escape::{as_a_word, shown};
use crate::message::{say, Message};
use crate::run::limits::Limits;
use crate::run::Runner;

/// A bundle of the user's own Rust that is known to build.
pub struct ToWrite {
    pub text: String,
    pub label: Label,
    /// The user's files that it was made from.
    pub sources: Vec<PathBuf>,
}

/// The builds that the judge's verdict rests on.
pub struct ToJudge {
    /// A file is judged as it stands. A package is judged as its bundle, since nobody pastes one.
    pub judged: Built,
    /// If a file does not build as it stands, this is its bundle, with what to do to get that. A
    /// bundle counts even if it does not build, since only its errors are the user's.
    pub copy: Option<(Built, Message)>,
    /// For a package, this says how to get the file that was built.
    pub how_to_submit: Option<Message>,
}

/// Bundles the file or package at `path`. It fails if the bundle does not build.
pub fn to_write(runner: &mut Runner, path: &Path, limits: Limits) -> Result<ToWrite> {
    let rustc = Toolchain::find(runner, &RUST)?.with(&["-Awarnings"]);
    let root = Root::of(runner, &rustc, path)?;
    let bundled = file_to_submit(runner, &root, &rustc, limits)?;
    if let Some(fault) = bundled.fault {
        bail!(fault);
    }
    let bundle = bundled.built.source;
    let files = bundle.origins.iter().flat_map(|origins| &origins.files);
    Ok(ToWrite {
        sources: files.map(|(path, _)| path.clone()).collect(),
        text: String::from_utf8(bundle.text)?,
        label: Label {
            // No more of the path is named, since a submission may be public.
            whose: shown(root.file.file_name().unwrap_or_default()),
            edition: bundle.edition.unwrap_or(Edition::USUAL),
        },
    })
}

/// Builds a Rust file or package, and its bundle where that differs.
pub fn to_judge(
    runner: &mut Runner,
    root: &Root,
    rustc: &Toolchain,
    limits: Limits,
) -> Result<ToJudge> {
    let bundled = file_to_submit(runner, root, rustc, limits)?;
    let bundle = bundled.built;
    let edition = bundle.source.edition.unwrap_or(Edition::USUAL);
    let edition_as_written = root.edition.unwrap_or(Edition::USUAL);
    let change = match bundled.differs || root.is_a_target {
        true => write_the_bundle(root, edition),
        false => choose_the_edition(edition),
    };

    let (mut copy, mut how_to_submit) = (None, None);
    let judged = if root.is_a_target {
        how_to_submit = bundle.build.program.is_some().then(|| {
            say!(
                "This is the package's bundle: {change}.",
                "패키지를 한 파일로 합친 것을 채점했습니다. 제출 방법: {change:#}."
            )
        });
        bundle
    } else if !bundled.differs && edition == edition_as_written {
        bundle
    } else {
        let tools = rustc.clone().for_edition(edition_as_written);
        let mut original = Built::as_it_stands(runner, root, tools, limits)?;
        original.source.edition = root.edition;
        // A file may build without its modules, if they are only for tests.
        copy = original.build.program.is_none().then_some((bundle, change));
        original
    };
    Ok(ToJudge {
        judged,
        copy,
        how_to_submit,
    })
}

fn write_the_bundle(root: &Root, edition: Edition) -> Message {
    let command = format!("`nqueen bundle {} -o Main.rs`", as_a_word(&root.given));
    say!(
        "write the one file with {command}, and submit it as {edition}",
        "{command} 명령으로 파일 하나를 만들어 {edition} 언어로 제출하기"
    )
}

fn choose_the_edition(edition: Edition) -> Message {
    let flag = edition.0;
    say!(
        "submit it as {edition}, and judge it with `--build-flags={flag}`",
        "{edition} 언어로 제출하고, 채점할 때는 `--build-flags={flag}` 옵션 주기"
    )
}
