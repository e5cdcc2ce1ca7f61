//! Pairs the solvers of two builds of the kit. Each build is asked what it has, since this one may be
//! older or newer than both.

use std::collections::BTreeMap;

use anyhow::{ensure, Context, Result};

use super::kit::edits::EditedFile;
use crate::escape::{quoted, shown};
use crate::message::{say, Message};
use crate::problem::LIMITS_OF_9663;
use crate::program::Program;
use crate::run::Runner;

/// One build of the kit, and the solvers that it has.
pub struct Kit {
    program: Program,
    default: String,
    /// The bundle of each solver, by the solver's name.
    bundles: BTreeMap<String, String>,
}

/// A match is one solver of NEW, paired with the program of OLD that it is compared with.
pub struct Match {
    pub solver: String,
    pub programs: [Program; 2],
    /// The bundles of the two sides, if they differ.
    pub bundles: Option<[String; 2]>,
    /// Whether it was asked for, or is the default.
    pub is_chief: bool,
    /// Whether OLD lacks it.
    pub is_added: bool,
    pub notes: Vec<Message>,
}

/// Chooses the solvers to compare: `only`, or else the default and every solver whose bundle has
/// changed. If a file that is in no bundle was `edited`, any solver may use it, so all are chosen.
pub fn matches(
    [old, new]: &[Kit; 2],
    only: Option<&str>,
    edited: &[EditedFile],
) -> Result<Vec<Match>> {
    let (chief, all) = (
        only.unwrap_or(&new.default),
        Vec::from_iter(new.bundles.keys().map(String::as_str)),
    );
    ensure!(
        all.contains(&chief),
        "the working tree has no solver {}; it has {}",
        quoted(chief),
        all.join(", ")
    );
    let others = all
        .into_iter()
        .filter(|&name| only.is_none() && name != chief);
    let names = Vec::from_iter([chief].into_iter().chain(others));
    let is_loose = |file: &&EditedFile| !names.iter().any(|&name| file.is_in(&new.bundles[name]));
    let loose =
        Vec::from_iter(edited.iter().filter(is_loose).map(|file| shown(&file.path))).join(", ");

    let mut matches = Vec::<Match>::new();
    for &name in &names {
        let (is_chief, default) = (name == chief, &old.default);
        let is_added = !old.bundles.contains_key(name);
        // If the default has changed, the new default is compared with the old one, since that is
        // what plain `nqueen` runs.
        let is_a_new_default = is_chief && only.is_none() && name != default;
        let rival = if is_added || is_a_new_default {
            default
        } else {
            name
        };
        let note = match is_a_new_default {
            true => Some(say!(
                "It is the default. OLD's was {default}.",
                "NEW의 기본 풀이입니다. OLD의 기본 풀이는 {default}입니다."
            )),
            false => is_added.then(|| {
                say!(
                    "OLD lacks it, so it is timed against OLD's default, {default}.",
                    "OLD에는 없는 풀이라서 OLD의 기본 풀이({default})와 비교합니다."
                )
            }),
        };
        let bundles = [old.bundles[rival].clone(), new.bundles[name].clone()];
        let has_changed = bundles[0] != bundles[1];
        matches.extend(
            (is_chief || has_changed || !loose.is_empty()).then(|| Match {
                solver: name.to_owned(),
                programs: [
                    old.program.with(&["--solver", rival]),
                    new.program.with(&["--solver", name]),
                ],
                bundles: has_changed.then_some(bundles),
                is_chief,
                is_added,
                notes: Vec::from_iter(note),
            }),
        );
    }
    if !loose.is_empty() {
        matches[0].notes.push(say!(
            "Edited, but in none of these bundles: {loose}. What only larger boards or other \
             processors use is for `cargo test` to check.",
            "고쳤지만 이 제출 파일들에는 들어가지 않는 파일: {loose}. 더 큰 판이나 다른 CPU에서만 \
             쓰는 코드는 `cargo test`로 확인하세요.",
        ));
    }
    if only.is_none() {
        let gone = old
            .bundles
            .keys()
            .filter(|name| !new.bundles.contains_key(*name));
        matches[0].notes.extend(gone.map(|name| {
            say!(
                "NEW no longer has the solver {name}.",
                "NEW에서는 {name} 풀이가 없어졌습니다."
            )
        }));
    }
    Ok(matches)
}

impl Kit {
    /// Asks a build of the kit what it has. Its solvers are those among `modules` that it will
    /// bundle, and its default is the one that it bundles unasked.
    pub fn ask(runner: &mut Runner, program: Program, modules: &[String]) -> Result<Self> {
        let mut bundle = |choice: &[&str]| {
            let (mut job, _copy) = program.with(&["bundle"]).with(choice).job(runner)?;
            job.limits = LIMITS_OF_9663;
            runner.ask(&job)
        };
        let usual = bundle(&[])?;
        let of_module = |name: &String| Some((name.clone(), bundle(&["--solver", name]).ok()?));
        let bundles = BTreeMap::from_iter(modules.iter().filter_map(of_module));
        let default = bundles.iter().find(|(_, bundle)| **bundle == usual);
        let default = default
            .context("its default is no module of src/solver")?
            .0
            .clone();
        Ok(Self {
            program,
            default,
            bundles,
        })
    }
}
