//! `compare --base`: the solvers of two builds of the kit. Each build is asked what it has,
//! since this one may be older or newer than both.

use std::collections::BTreeMap;

use anyhow::{ensure, Context, Result};

use super::comparison::Comparison;
use super::contest::{Choice, Plan};
use super::revision::edits::EditedFile;
use super::track::compare;
use crate::escape::{quoted, shown};
use crate::judge::{judge, Grader};
use crate::message::{say, Message};
use crate::problem::verdict::Verdict;
use crate::problem::LIMITS_OF_9663;
use crate::program::build::Toolchain;
use crate::program::language::RUST;
use crate::program::Program;
use crate::run::Runner;
use crate::solver::widest;

pub struct Kit {
    program: Program,
    default: String,
    /// The bundle of each solver, by the solver's name.
    bundles: BTreeMap<String, String>,
}

/// A match is one solver of NEW, paired with the program of OLD that it is compared with.
pub struct Match {
    pub solver: String,
    programs: [Program; 2],
    /// The bundles of the two sides, if they differ.
    bundles: Option<[String; 2]>,
    /// Whether it was asked for, or is the default.
    is_chief: bool,
    /// Whether OLD lacks it.
    is_added: bool,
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

impl Match {
    /// Compares one solver of the two kits. `is_asked` says whether the user chose the case to
    /// time.
    pub fn play(
        &mut self,
        runner: &mut Runner,
        grader: &Grader,
        mut plan: Plan,
        is_asked: bool,
        say: &dyn Fn(Message),
    ) -> Result<Comparison> {
        if !self.is_chief && !is_asked {
            plan.timed = Choice::Quick; // `textbook` would take minutes at N=14
        }
        let comparison = match compare(runner, &self.programs, grader, plan, say)? {
            Comparison::Timed(timing) if self.is_added && !self.is_chief => {
                Comparison::Added(timing)
            }
            wrong @ (Comparison::NewFails(_) | Comparison::NewTooSlow(..)) => return Ok(wrong),
            comparison => comparison,
        };
        let Some([old, bundle]) = self.bundles.take() else {
            return Ok(comparison);
        };
        say(say!("checking the bundle", "제출 파일 확인 중"));
        let (tools, limits) = (Toolchain::find(runner, &RUST)?, self.programs[1].limits);
        let build = tools.build(runner, bundle.as_bytes(), limits)?;
        let mut report = judge(runner, &build, grader, true, &mut |_| Ok(()), &|_| ())?;
        if report.verdict == Verdict::Accepted {
            self.notes.push(say!(
                "Its bundle has changed, and compiles and passes.",
                "제출 파일이 바뀌었고, 컴파일과 채점 모두 통과합니다."
            ));
            // Where the kit takes AVX-512, its time says nothing of what a bundle takes instead.
            if !widest::is_avx512() || self.is_added {
                return Ok(comparison);
            }
            let old = tools.build(runner, old.as_bytes(), limits)?;
            let (Some(old), Some(new)) = (old.program, build.program) else {
                return Ok(comparison);
            };
            let bundles = compare(runner, &[old, new], grader, plan, say)?;
            return Ok(self.weigh(comparison, bundles));
        }
        self.notes.push(say!(
            "It passes inside the kit, but its bundle, which is what is submitted, fails.",
            "도구 안에서는 통과하지만, 실제로 내는 제출 파일은 통과하지 못합니다."
        ));
        self.notes.extend(
            build
                .messages
                .messages(40)
                .iter()
                .map(|line| Message::of(format!("    {line}"))),
        );
        Ok(report
            .outcomes
            .pop()
            .map_or(Comparison::NewDoesNotBuild, Comparison::NewFails))
    }

    /// Returns the worse of the two comparisons. If both pass, it returns the one that shows a
    /// gain.
    fn weigh(&mut self, kits: Comparison, bundles: Comparison) -> Comparison {
        let ratio = |comparison: &Comparison| {
            let ratio = comparison.timing().map(|timing| timing.estimate.ratio);
            ratio.map_or("?".into(), |ratio| format!("{ratio:.3}"))
        };
        let (in_kit, in_bundle) = (ratio(&kits), ratio(&bundles));
        self.notes.push(say!(
            "The kit may use AVX-512 here, and a bundle cannot, so both were timed: \
             NEW/OLD is {in_kit} for the kit and {in_bundle} for the bundle.",
            "이 컴퓨터에서 도구는 AVX-512를 쓸 수 있지만 제출 파일은 쓸 수 없으므로 둘 다 측정했습니다. \
             NEW/OLD는 도구가 {in_kit}, 제출 파일이 {in_bundle}입니다.",
        ));
        let weight = |comparison: &Comparison| (comparison.standing(), comparison.is_faster());
        match weight(&bundles) > weight(&kits) {
            true => bundles,
            false => kits,
        }
    }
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
