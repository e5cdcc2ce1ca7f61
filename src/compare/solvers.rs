//! Compares one solver of two builds of the kit, and its bundle if that has changed.

use anyhow::Result;

use super::comparison::Comparison;
use super::contest::Contest;
use super::timer::Side;
use crate::base::solvers::Match;
use crate::message::{say, Message};
use crate::program::build::Toolchain;
use crate::program::language::RUST;
use crate::run::Runner;
use crate::solver::widest;

/// Compares the two programs of a match, and adds to its notes.
pub fn play(runner: &mut Runner, one: &mut Match, contest: Contest) -> Result<Comparison> {
    let comparison = match contest.run(runner, one.programs.each_ref())?.0 {
        Comparison::Timed(timing) if one.is_added && !one.is_chief => Comparison::Added(timing),
        comparison => comparison,
    };
    let (Some([old, new]), None) = (&one.bundles, comparison.failure()) else {
        return Ok(comparison);
    };
    (contest.say)(say!("checking the bundle", "제출 파일 확인 중"));
    let (tools, limits) = (Toolchain::find(runner, &RUST)?, one.programs[1].limits);
    let build = tools.build(runner, new.as_bytes(), limits)?;
    let Some(new) = build.program else {
        let lines = build.messages.messages(40).into_iter();
        one.notes.push(bundle_fails());
        one.notes
            .extend(lines.map(|line| Message::of(format!("    {line}"))));
        return Ok(Comparison::NewDoesNotBuild);
    };
    if let Some(failure) = contest.judge(runner, &new, Side::New, None)?.failure() {
        one.notes.push(bundle_fails());
        return Ok(Comparison::NewFails(failure.clone()));
    }
    one.notes.push(say!(
        "Its bundle has changed, and compiles and passes.",
        "제출 파일이 바뀌었고, 컴파일과 채점 모두 통과합니다."
    ));
    // Where the kit takes AVX-512, its time says nothing of what a bundle takes instead.
    if widest::is_avx512() && !one.is_added {
        if let Some(old) = tools.build(runner, old.as_bytes(), limits)?.program {
            let (bundles, _) = contest.run(runner, [&old, &new])?;
            return Ok(weigh(comparison, bundles, &mut one.notes));
        }
    }
    Ok(comparison)
}

fn bundle_fails() -> Message {
    say!(
        "It passes inside the kit, but its bundle, which is what is submitted, fails.",
        "도구 안에서는 통과하지만, 실제로 내는 제출 파일은 통과하지 못합니다."
    )
}

/// Returns the worse of the two comparisons. If both pass, it returns the one that shows a gain.
fn weigh(kits: Comparison, bundles: Comparison, notes: &mut Vec<Message>) -> Comparison {
    let [in_kit, in_bundle] = [&kits, &bundles].map(|comparison| {
        let ratio = comparison.timing().map(|timing| timing.estimate.ratio);
        ratio.map_or("?".into(), |ratio| format!("{ratio:.3}"))
    });
    notes.push(say!(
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
