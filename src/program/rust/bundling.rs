//! Making a bundle of the user's Rust, and holding it to what rustc makes of the original.

use std::path::{self, Path, PathBuf};
use std::{fs, io};

use anyhow::{bail, Result};

use super::super::build::Toolchain;
use super::super::environment::confined;
use super::super::flags;
use super::super::language::RUST;
use super::package::Root;
use crate::bundle::{Bundle, Edition, Obstacle, STAND_IN};
use crate::escape::{shown, visible};
use crate::run::limits::Limits;
use crate::run::{Job, Runner};

/// A bundle that builds and lacks nothing, and its edition: the package's, or the first that builds it.
pub fn verified(runner: &mut Runner, root: &Root, limits: Limits) -> Result<(Bundle, Edition)> {
    let (rustc, mut first_fault) = (Toolchain::find(runner, &RUST)?, None);
    for edition in root
        .edition
        .map_or(Edition::ALL[..3].to_vec(), |edition| vec![edition])
    {
        let tools = rustc.clone().for_edition(edition).with(&["-Awarnings"]);
        let listed = files_read(runner, &tools, &root.file)?;
        let bundle = Bundle::of(&root.file, &listed)?;
        if let Some(fault) = root.dependence_on_a_feature(&bundle) {
            bail!(fault);
        }
        let build = tools.build_unchecked(runner, bundle.text.as_bytes(), limits)?;
        match (build.program, build.stopped) {
            (Some(_), _) => return ensure_whole(&bundle, &listed).map(|()| (bundle, edition)),
            (_, Some(excess)) => bail!("the bundle's build went {excess}"),
            _ => first_fault
                .get_or_insert_with(|| first_error(&build.messages.text(), &bundle, root)),
        };
    }
    rustc.check(runner, limits)?;
    bail!(first_fault.unwrap_or_default())
}

/// The real paths of the files that rustc reads for `root`. It lists them even where proconio is missing.
pub fn files_read(runner: &mut Runner, tools: &Toolchain, root: &Path) -> Result<Vec<PathBuf>> {
    let folder = runner.folder()?;
    let own = ["-O", "--crate-name=Main", "--emit=dep-info=files"];
    let own = tools
        .compiler
        .flags
        .iter()
        .chain(&own)
        .map(ToString::to_string);
    let job = Job::new(&tools.compiler.path, RUST.build_limits)
        .args(flags::merge(own.collect(), &tools.flags))
        .args([path::absolute(root)?]);
    runner.run(&confined(job, folder.path()), io::empty())?;
    // It is a makefile, with a line `PATH:` for each.
    let rules = fs::read_to_string(folder.path().join("files")).unwrap_or_default();
    let paths = rules.lines().filter_map(|line| line.strip_suffix(':'));
    Ok(paths
        .flat_map(|path| fs::canonicalize(path.replace("\\ ", " ")))
        .collect())
}

/// Fails if one of the files that rustc `listed` is not in the bundle.
pub fn ensure_whole(bundle: &Bundle, listed: &[PathBuf]) -> Result<()> {
    let taken = Vec::from_iter(bundle.sources().flat_map(fs::canonicalize));
    match (listed.iter().find(|file| !taken.contains(file)), bundle.obstacles.first()) {
        (None, _) => Ok(()),
        (Some(_), Some(obstacle)) => bail!(in_the_way(obstacle)),
        (Some(file), None) => bail!(
            "rustc reads {}, which the bundle lacks: a macro or a condition chooses that module; give it \
             a plain `mod` line",
            shown(file)
        ),
    }
}

fn in_the_way(Obstacle { file, line, cause }: &Obstacle) -> String {
    format!("{}, line {line}: {cause}", shown(file))
}

fn first_error(messages: &str, bundle: &Bundle, root: &Root) -> String {
    let error = messages.split("\n\n").next().unwrap_or_default();
    // The place that it points at, and then the lines that it quotes.
    let numbers = error.lines().filter_map(|line| {
        let line = line.trim_start().trim_start_matches("--> Main.rs:");
        line.split([':', ' ']).next()?.parse().ok()
    });
    let place = numbers.filter_map(|line| bundle.origins.of(line)).next();
    let headline = error.lines().next().unwrap_or_default();
    let has = |marks: &[&str]| marks.iter().any(|mark| headline.contains(mark));

    let is_there = |obstacle: &&Obstacle| place == Some((&obstacle.file, obstacle.line));
    if let Some(obstacle) = bundle.obstacles.iter().find(is_there) {
        if has(&["file not found", "couldn't read", "environment variable"]) {
            return in_the_way(obstacle);
        }
    }
    let place = place.map_or(shown(&root.file), |(file, line)| {
        format!("{}, line {line}", shown(file))
    });
    let cause = headline
        .split_once(": ")
        .map_or(headline, |(_, cause)| cause);
    let cause = visible(
        cause
            .replace(STAND_IN, "proconio")
            .replace("proconio_std::", ""),
    );
    let is_unresolved = has(&["E0432", "E0433", "E0463"]);
    let is_named = |name: &&String| has(&[&format!("`{name}`"), &format!("`{name}::")]);
    if let Some(library) = root
        .library
        .as_ref()
        .filter(is_named)
        .filter(|_| is_unresolved)
    {
        return format!(
            "{place}: `{library}` is the package's own library, which is not bundled; make what you need \
             of it a module, as in `#[path = \"../lib.rs\"] mod {library};`"
        );
    }
    let remedy =
        if error.contains("proconio") && (is_unresolved || has(&["attribute", "not covered"])) {
            "\nOf proconio, a bundle has input!, read_value!, the four markers and #[fastout]."
        } else if is_unresolved && error.contains("crate") {
            "\nThe judge has no crates, and only proconio has a stand-in."
        } else {
            ""
        };
    format!("the bundle does not build: {place}: {cause}{remedy}")
}
