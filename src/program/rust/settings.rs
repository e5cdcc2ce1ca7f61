//! Checks whether a program depends on a setting that Cargo makes and the judge does not.
//!
//! Cargo's settings come from many places, so they are not read. An empty package is made with the
//! same features and profiles, and its conditions are checked twice: by Cargo, started where the
//! real package is, and by rustc as the judge calls it. Nothing of the user's is built or run.

use std::collections::BTreeSet;
use std::{fs, io};

use anyhow::{bail, ensure, Result};
use toml::{toml, Table};

use super::super::build::Toolchain;
use super::super::environment::confined;
use super::super::language::RUST;
use super::libraries::Member;
use super::metadata::cargo;
use super::package::Settings;
use crate::bundle::Condition;
use crate::escape::code;
use crate::run::{Job, Runner};

/// What the message of a failed assertion starts with. Its number follows.
const MARK: &str = "holds:";

/// Fails if one of the `conditions`, which are in the code of `member`, depends on those settings.
pub fn ensure_they_do_not_matter(
    runner: &mut Runner,
    settings: &Settings,
    member: &Member,
    rustc: &Toolchain,
    conditions: &[Condition],
) -> Result<()> {
    let has_a_build_script = member
        .package
        .targets
        .iter()
        .any(|target| target.is("custom-build"));
    let custom = conditions.iter().find(|condition| condition.is_custom);
    if let Some(Condition { place, text, .. }) = custom.filter(|_| has_a_build_script) {
        bail!("{place}: the package's build script may decide {}, and the judge runs none; take one of the two out", code(text));
    }
    let mut seen = BTreeSet::from(["cfg!(test)"]);
    let asked = Vec::from_iter(
        conditions
            .iter()
            .filter(|condition| seen.insert(&condition.text)),
    );
    // The conditions are checked 25 at a time, since the messages of more would not fit an excerpt.
    for asked in asked.chunks(25) {
        let [by_cargo, by_judge] = those_that_hold(runner, settings, member, rustc, asked)?;
        if let Some(&number) = by_cargo.symmetric_difference(&by_judge).next() {
            let Condition { place, text, .. } = asked[number];
            bail!(
                "{place}: {} comes out otherwise under Cargo than on the judge, which has no feature, \
                 no profile and none of Cargo's configuration; take it out, or the setting",
                code(text)
            );
        }
    }
    Ok(())
}

/// Returns the numbers of the conditions that hold under `cargo run --release`, and of those that
/// do on the judge.
fn those_that_hold(
    runner: &mut Runner,
    settings: &Settings,
    member: &Member,
    rustc: &Toolchain,
    asked: &[&Condition],
) -> Result<[BTreeSet<usize>; 2]> {
    let folder = runner.folder()?;
    // A last condition that always holds is added, to show that the check was made.
    let tests = asked
        .iter()
        .map(|condition| &condition.test[..])
        .chain(["true"]);
    let assertion =
        |(test, number)| format!("const _: () = assert!(!{test}, \"{MARK}{number}:\");\n");
    fs::write(
        folder.path().join("lib.rs"),
        String::from_iter(tests.zip(0..).map(assertion)),
    )?;
    fs::write(
        folder.path().join("Cargo.toml"),
        manifest(settings, member)?,
    )?;

    let features = member.features.iter().map(String::as_str);
    let features =
        Vec::from_iter(features.filter(|name| member.package.features.contains_key(*name)));
    let by_cargo = cargo(runner, rustc)?
        .args([
            "check",
            "--release",
            "--offline",
            "--quiet",
            "--color=never",
            "--message-format=short",
        ])
        .args([
            "--manifest-path".into(),
            folder.path().join("Cargo.toml"),
            "--target-dir".into(),
            folder.path().join("target"),
        ])
        .args(["--no-default-features", "--features", &features.join(",")])
        .inside(&settings.own.package.manifest_path.with_file_name(""));
    let by_judge = Job::new(&rustc.compiler.path, RUST.build_limits).args([
        "-O",
        "--edition=2021",
        "--crate-type=lib",
        "--emit=metadata",
        "--error-format=short",
        "-Awarnings",
        "lib.rs",
    ]);
    let mut numbers = |job: Job| {
        let messages = runner.run(&job, io::empty())?.stderr;
        let text = messages.text();
        let numbers = BTreeSet::from_iter(
            text.split(MARK)
                .skip(1)
                .filter_map(|rest| rest.split(':').next()?.parse().ok()),
        );
        ensure!(
            numbers.contains(&asked.len()),
            "cannot tell how Cargo would build it\n{}",
            messages.messages(10).join("\n")
        );
        Ok(numbers)
    };
    Ok([
        numbers(by_cargo)?,
        numbers(confined(by_judge, folder.path()))?,
    ])
}

/// Returns the manifest of an empty package with the same name, features and profiles.
fn manifest(settings: &Settings, member: &Member) -> Result<String> {
    let (declared, mut features) = (&member.package.features, Table::new());
    for (feature, turns_on) in declared {
        let own = turns_on
            .iter()
            .filter_map(|other| other.split('/').next())
            .filter(|other| declared.contains_key(*other));
        features.insert(feature.clone(), Vec::from_iter(own).into());
    }
    let name = member.package.name.clone();
    let mut manifest = toml! {
        features = features
        package = { name = name, version = "0.0.0", edition = "2021" }
        lib.path = "lib.rs"
        lints.rust.unexpected_cfgs = "allow"
        workspace = {}
    };
    let mut real: Table = fs::read_to_string(&settings.workspace_manifest)?.parse()?;
    manifest.extend(real.remove_entry("profile"));
    Ok(manifest.to_string())
}
