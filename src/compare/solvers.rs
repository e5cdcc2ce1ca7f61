//! `compare --base`: the solvers of two builds of the kit. Each build is asked what it has,
//! since this one may be older or newer than both.

use anyhow::{ensure, Context, Result};

use super::comparison::Comparison;
use super::revision::edits::EditedFile;
use super::{compare, Choice, Plan};
use crate::escape::{quoted, shown, visible};
use crate::judge::{judge, Trial};
use crate::message::{say, Message};
use crate::problem::verdict::Verdict;
use crate::problem::USUAL_LIMITS;
use crate::program::build::Toolchain;
use crate::program::language::RUST;
use crate::program::Program;
use crate::run::Runner;
use crate::solver::widest;

pub struct Kit {
    program: Program,
    default: String,
    solvers: Vec<String>,
}

/// One solver of NEW, and what it is held against.
pub struct Match {
    pub solver: String,
    programs: [Program; 2],
    /// Its bundle, if that differs from OLD's.
    bundle: Option<String>,
    /// Unless OLD lacks it.
    old_bundle: Option<String>,
    /// Whether it was asked for, or is the default.
    is_chief: bool,
    /// Whether OLD lacks it.
    is_added: bool,
    pub notes: Vec<Message>,
}

/// `only`, or else the default and every solver whose bundle has changed. If a file that is in no
/// bundle was `edited`, any solver may use it, so all are compared.
pub fn matches(
    runner: &mut Runner,
    [old, new]: &[Kit; 2],
    only: Option<&str>,
    edited: &[EditedFile],
) -> Result<Vec<Match>> {
    ensure!(
        new.has(only),
        "the working tree has no solver {}; it has {}",
        quoted(only.unwrap_or_default()),
        new.solvers.join(", ")
    );
    let is_other =
        |name: &&String| only.is_none() && (old.default != new.default || **name != new.default);
    let others = new
        .solvers
        .iter()
        .filter(is_other)
        .map(|name| Some(&name[..]));
    let names = Vec::from_iter([only].into_iter().chain(others));
    let bundles = names
        .iter()
        .map(|name| new.bundle(runner, *name))
        .collect::<Result<Vec<_>>>();
    let bundles = bundles.context("NEW writes no bundle")?;
    let is_loose = |file: &&EditedFile| !bundles.iter().any(|bundle| file.is_in(bundle));
    let loose =
        Vec::from_iter(edited.iter().filter(is_loose).map(|file| shown(&file.path))).join(", ");

    let mut matches = Vec::<Match>::new();
    for (name, bundle) in names.into_iter().zip(bundles) {
        let (rival, is_chief) = (name.filter(|_| old.has(name)), matches.is_empty());
        let old_bundle = match rival == name {
            true => old.bundle(runner, name).ok(),
            false => None,
        };
        let changed = old_bundle.as_ref() != Some(&bundle);
        let (mut notes, default) = (Vec::new(), &old.default);
        if rival != name {
            notes.push(say!(
                "OLD lacks it, so it is timed against OLD's default, {default}.",
                "OLD에는 없는 풀이라서 OLD의 기본 풀이({default})와 비교합니다."
            ));
        } else if name.is_none() && old.default != new.default {
            notes.push(say!(
                "It is the default. OLD's was {default}.",
                "NEW의 기본 풀이입니다. OLD의 기본 풀이는 {default}입니다."
            ));
        }
        matches.extend((is_chief || changed || !loose.is_empty()).then(|| Match {
            solver: name.unwrap_or(&new.default).to_owned(),
            programs: [
                old.program.with(&choice(rival)),
                new.program.with(&choice(name)),
            ],
            bundle: changed.then_some(bundle),
            old_bundle,
            is_chief,
            is_added: rival != name,
            notes,
        }));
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
        let gone = old.solvers.iter().filter(|name| !new.has(Some(name)));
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
    /// `is_asked` says whether the user chose the case to time.
    pub fn play(
        &mut self,
        runner: &mut Runner,
        trial: &Trial,
        mut plan: Plan,
        is_asked: bool,
        say: &dyn Fn(Message),
    ) -> Result<Comparison> {
        if !self.is_chief && !is_asked {
            plan.timed = Choice::Quick; // `textbook` would take minutes at N=14
        }
        let comparison = match compare(runner, &self.programs, trial, plan, say)? {
            Comparison::Timed(timing) if self.is_added && !self.is_chief => {
                Comparison::Added(timing)
            }
            wrong @ (Comparison::NewFails(_) | Comparison::NewTooSlow(..)) => return Ok(wrong),
            comparison => comparison,
        };
        let Some(bundle) = self.bundle.take() else {
            return Ok(comparison);
        };
        say(say!("checking the bundle", "제출 파일 확인 중"));
        let (tools, limits) = (Toolchain::find(runner, &RUST)?, self.programs[1].limits);
        let build = tools.build(runner, bundle.as_bytes(), limits)?;
        let mut report = judge(runner, &build, trial, true, &mut |_| Ok(()))?;
        if report.verdict == Verdict::Accepted {
            self.notes.push(say!(
                "Its bundle has changed, and compiles and passes.",
                "제출 파일이 바뀌었고, 컴파일과 채점 모두 통과합니다."
            ));
            // Where the kit takes AVX-512, its time says nothing of what a bundle takes instead.
            let runs_other_code = widest::is_avx512() && bundle.contains("mod vector");
            let Some(old) = self.old_bundle.take().filter(|_| runs_other_code) else {
                return Ok(comparison);
            };
            let old = tools.build(runner, old.as_bytes(), limits)?;
            let (Some(old), Some(new)) = (old.program, build.program) else {
                return Ok(comparison);
            };
            let bundles = compare(runner, &[old, new], trial, plan, say)?;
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

    /// The worse of the two stands. If both pass, it is the one that shows a gain.
    fn weigh(&mut self, kits: Comparison, bundles: Comparison) -> Comparison {
        let ratio = |comparison: &Comparison| {
            let ratio = comparison.timing().map(|timing| timing.estimate.ratio);
            ratio.map_or("?".into(), |ratio| format!("{ratio:.3}"))
        };
        let (in_kit, in_bundle) = (ratio(&kits), ratio(&bundles));
        self.notes.push(say!(
            "The kit runs on AVX-512 here and its bundle on AVX2, so both were timed: \
             NEW/OLD is {in_kit} for the kit and {in_bundle} for the bundle.",
            "이 컴퓨터에서 도구는 AVX-512로, 제출 파일은 AVX2로 실행되므로 둘 다 측정했습니다. \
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
    /// Every release's short help has a line `--solver … [default: a] [possible values: a, b]`.
    pub fn ask(runner: &mut Runner, program: Program) -> Result<Self> {
        let help = Self::call(runner, &program, &["-h"])?;
        let line = help
            .lines()
            .find(|line| line.trim().starts_with("--solver"));
        let field = |label: &str| {
            let value = line?.split_once(label)?.1.split_once(']')?.0;
            Some(visible(value))
        };
        let fields = field("[default: ").zip(field("[possible values: "));
        let (default, solvers) = fields.context("`nqueen -h` names none")?;
        let solvers = solvers.split(", ").map(String::from).collect();
        Ok(Self {
            program,
            default,
            solvers,
        })
    }

    /// `None` stands for the default.
    fn has(&self, name: Option<&str>) -> bool {
        name.is_none_or(|name| self.solvers.iter().any(|known| known == name))
    }

    fn bundle(&self, runner: &mut Runner, name: Option<&str>) -> Result<String> {
        Self::call(runner, &self.program.with(&["bundle"]), &choice(name))
    }

    fn call(runner: &mut Runner, program: &Program, arguments: &[&str]) -> Result<String> {
        let (mut job, _copy) = program.with(arguments).job(runner)?;
        job.limits = USUAL_LIMITS;
        runner.ask(&job.env("NO_COLOR", "1"))
    }
}

fn choice(name: Option<&str>) -> Vec<&str> {
    name.map_or(Vec::new(), |name| vec!["--solver", name])
}
