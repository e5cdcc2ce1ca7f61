//! Gives both builds the same surroundings, which are Cargo's config files and rustup's toolchain.
//!
//! Both are found from the folder in which Cargo starts. So for both sides it starts just above
//! the repository, and is told of what lies inside it.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::super::git::git;
use super::{Sources, TOOL_LIMITS};
use crate::escape::visible;
use crate::message::{say, Message};
use crate::run::{Job, Runner};

const CONFIGS: [&str; 2] = [".cargo/config.toml", ".cargo/config"];
const TOOLCHAINS: [&str; 2] = ["rust-toolchain.toml", "rust-toolchain"];

/// Returns a `cargo build` for each side, and a note on each difference that the two trees make.
pub fn alike(
    runner: &mut Runner,
    cargo: &Path,
    old: &Sources,
    new: &Sources,
) -> Result<([Job; 2], Vec<Message>)> {
    let outside = new.top.parent().unwrap_or(&new.top);
    let mut notes = Vec::new();

    // A file that git ignores is this machine's setting, not the edit.
    let mut files = |names: [&str; 2]| {
        let (mut olds, mut news) = (Vec::new(), Vec::new());
        for (of_old, of_new) in old.candidates(names).into_iter().zip(new.candidates(names)) {
            let ignored = git(&new.kit, &["check-ignore", "-q"]).args([&of_new]);
            let is_local = !of_old.is_file() && of_new.is_file() && runner.ask(&ignored).is_ok();
            olds.push(if is_local { of_new.clone() } else { of_old });
            news.push(of_new);
        }
        [olds, news].map(|files| Vec::from_iter(files.into_iter().filter(|file| file.is_file())))
    };
    let (configs, pins) = (files(CONFIGS), files(TOOLCHAINS));
    if differ(&configs) {
        notes.push(say!(
            "The two have different Cargo configs, so that counts as part of the change.",
            "Cargo 설정이 서로 달라서, 그 차이도 결과에 들어갑니다."
        ));
    }

    let mut toolchain = |folder: &Path| {
        let job = Job::new("rustup", TOOL_LIMITS).args(["show", "active-toolchain"]);
        runner.ask(&job.inside(folder)).unwrap_or_default()
    };
    let of_new = toolchain(&new.kit);
    let of_old = match &pins[0][..] {
        _ if !differ(&pins) || of_new.contains("(directory override") => of_new.clone(),
        [] => toolchain(outside),
        _ => toolchain(&old.kit),
    };
    // It prints `NAME (REASON)`, or nothing where Rust did not come from rustup.
    let names = [&of_old, &of_new].map(|line| line.split(" (").next().unwrap_or_default().trim());
    if names[0] != names[1] {
        let [old, new] = names.map(visible);
        notes.push(say!(
            "OLD is built by the toolchain {old} and NEW by {new}, so that counts as part of the \
             change.",
            "툴체인이 서로 달라서(OLD {old}, NEW {new}), 그 차이도 결과에 들어갑니다.",
        ));
    }

    let job = |side: usize, sources: &Sources| {
        let mut job = Job::new(cargo, TOOL_LIMITS).inside(outside);
        job = job
            .args(["build", "--manifest-path"])
            .args([sources.kit.join("Cargo.toml")]);
        for config in &configs[side] {
            job = job.args(["--config"]).args([config]);
        }
        match names[side] {
            "" => job,
            name => job.env("RUSTUP_TOOLCHAIN", name),
        }
    };
    Ok(([job(0, old), job(1, new)], notes))
}

impl Sources {
    /// Returns the places where files with these `names` may lie. The one that counts least comes
    /// first.
    fn candidates(&self, names: [&str; 2]) -> Vec<PathBuf> {
        let folders = self
            .kit
            .ancestors()
            .take_while(|folder| folder.starts_with(&self.top));
        let folders = Vec::from_iter(folders).into_iter().rev();
        folders
            .flat_map(|folder| names.map(|name| folder.join(name)))
            .collect()
    }
}

fn differ([old, new]: &[Vec<PathBuf>; 2]) -> bool {
    let text = |file: &PathBuf| {
        fs::read_to_string(file)
            .unwrap_or_default()
            .replace('\r', "")
    };
    !old.iter().map(text).eq(new.iter().map(text))
}
