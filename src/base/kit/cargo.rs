//! Makes one release build of the kit with Cargo.

use std::fs;
use std::io::{self, BufRead, BufReader};
use std::path::{Path, PathBuf};

use anyhow::{bail, ensure, Context, Result};
use serde::Deserialize;

use super::NAME;
use crate::program::build::{Build, Toolchain};
use crate::program::language::{MAIN, RUST};
use crate::program::Program;
use crate::run::limits::Limits;
use crate::run::scratch::unwritable;
use crate::run::{Job, Runner};

/// A line of `cargo build --message-format json`.
#[derive(Deserialize)]
struct Artifact {
    executable: PathBuf,
}

/// Keeps all the state of a build in `folder`. The command line outranks any other setting.
pub fn apart(cargo: Job, folder: &Path) -> Job {
    // A JSON string is a TOML string too.
    let string = serde_json::Value::from(folder.to_string_lossy());
    let build_dir = format!("build.build-dir={string}");
    cargo
        .args(["--config", &build_dir, "--target-dir"])
        .args([folder])
}

/// Runs `cargo` to build the kit. Only an error in the kit's own code is a compile error. `whose`
/// names the side in any other error.
pub fn build(runner: &mut Runner, cargo: Job, limits: Limits, whose: &str) -> Result<Build> {
    let job = cargo
        .args([
            "--release",
            "--locked",
            "--quiet",
            "--bin",
            NAME,
            "--color",
            "never",
        ])
        .args(["--message-format", "json-render-diagnostics"]);
    let run = runner.run(&job, io::empty())?;
    if run.excess.is_some() {
        return Ok(Build::failed(run));
    }
    if run.crash.is_some() {
        let text = run.stderr.text();
        ensure!(
            !text.contains("--locked was passed"),
            "the Cargo.lock of {whose} does not match its Cargo.toml; \
             run `cargo build` there to bring it up to date"
        );
        if !text.contains(&format!("could not compile `{NAME}`")) {
            bail!(
                "cargo cannot build {whose}\n{}",
                run.stderr.messages(20).join("\n")
            );
        }
        Toolchain::find(runner, &RUST)?.check(runner, limits)?;
        return Ok(Build::failed(run));
    }
    let lines = BufReader::new(run.stdout.open()?)
        .lines()
        .map_while(Result::ok);
    let message = lines
        .filter_map(|line| serde_json::from_str::<Artifact>(&line).ok())
        .last();
    let executable = message.context("cargo built no executable")?.executable;

    // Each side runs from a fresh copy, so that the system treats both alike and no later build can
    // replace them.
    let folder = runner.folder()?;
    fs::copy(executable, folder.path().join(MAIN)).with_context(unwritable)?;
    Ok(Program::built(vec![MAIN.into()], folder, None, limits).into())
}
