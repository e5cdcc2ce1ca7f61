//! Explains wrong numbers. Different code can give the same numbers, so the advice says what would
//! give them, and never what the code must look like.

mod method;
mod model;
mod relations;
mod slips;

use super::super::cause::Cause;
use super::super::seen::{first_with, JudgedSource, Seen, SMALLEST_TELLING};
use super::counts;
use super::search::{self, Sighting};
use crate::message::{say, Message};
use crate::problem::verdict::Verdict::{Accepted, PresentationError, WrongAnswer};
use crate::run::Runner;
use model::{Count, Model, Stop};
use slips::{Slip, SLIPS};

/// The fewest sizes from which a pattern in the answers is reported. Fewer tell few mistakes apart.
const TELLING_SIZES: usize = 5;
/// A relation to the answers is reported only if it holds up to this N. A slip must hold up to the
/// next N, since up to N=6 a search that skips a corner gives the same numbers as a slip of the
/// mirror trick.
const TELLING_N: usize = 6;

/// A case in which the program printed a number.
#[derive(Clone, Copy)]
struct Answer {
    n: usize,
    right: i128,
    given: i128,
}

impl Answer {
    /// Reads the number that was printed in `case`. Returns `None` if there is other text too,
    /// since the number might then be part of a label.
    fn of(case: &Seen) -> Option<Self> {
        let has_finished =
            [Accepted, PresentationError, WrongAnswer].contains(&case.outcome.verdict);
        Some(Self {
            n: case.n(),
            right: case.text(|texts| &texts.expected).number()?,
            given: case.output().number().filter(|_| has_finished)?,
        })
    }
}

/// Explains the wrong outputs among `sizes`. If the program `has_a_fault` that was seen, nothing is guessed.
pub fn explain(
    runner: &mut Runner,
    judged: Option<JudgedSource>,
    sizes: &[&Seen],
    has_a_fault: bool,
) -> Vec<Cause> {
    let mut causes = Vec::from_iter(relations::of_text(sizes).map(Cause::from));
    let answers = Vec::from_iter(sizes.iter().copied().filter_map(Answer::of));
    let numbers = sizes
        .iter()
        .copied()
        .filter(|case| Answer::of(case).is_some());
    let Some(case) = first_with(numbers, &[WrongAnswer]).filter(|_| !has_a_fault) else {
        return causes;
    };
    // Many different bugs make a program count nothing at all.
    let counts_nothing = answers.iter().all(|one| one.n == 1 || one.given == 0);
    let has_a_pattern = is_telling(&answers, TELLING_N) && !counts_nothing;
    if let Some(relation) = relations::of_numbers(&answers).filter(|_| has_a_pattern) {
        causes.push(relation.into());
        return causes;
    }

    let sighting = judged.and_then(|judged| search::watch(runner, judged, sizes));
    let slip = has_a_pattern
        .then(|| name_a_slip(&answers, sighting.as_ref()))
        .flatten();
    let watched = sighting.and_then(|sighting| sighting.finding);
    let judged = judged.filter(|_| case.n() >= SMALLEST_TELLING);
    // Line counts may be harmless, so they do not take the place of the way to find the bug.
    let has_a_lead = watched.is_some() || slip.is_some();
    let seen = watched
        .map(Cause::from)
        .or_else(|| counts::explain(runner, judged?, case));
    let method = Answer::of(case).filter(|_| causes.is_empty() && !has_a_lead);
    causes.extend(seen.into_iter().chain(slip));
    causes.extend(method.map(method::look_at).map(Cause::aside));
    causes
}

/// Returns whether there are enough answers, up to at least `n`, and one of them is wrong.
fn is_telling(answers: &[Answer], n: usize) -> bool {
    answers.len() >= TELLING_SIZES
        && answers.iter().any(|answer| answer.n >= n)
        && answers.iter().any(|answer| answer.given != answer.right)
}

/// Names the slip that gives the answers, if there is just one.
fn name_a_slip(answers: &[Answer], sighting: Option<&Sighting>) -> Option<Cause> {
    let fits = SLIPS.iter().filter_map(|slip| fit(slip, answers, sighting));
    let [(n, mistake)] = &Vec::from_iter(fits)[..] else {
        return None;
    };
    let words = say!(
        "This mistake gives the very same numbers, checked up to N={n}. It is what fits, not what was \
         found in the code. In a search that goes by columns, swap rows and columns:\n  - {mistake}",
        "이런 실수를 하면 지금과 똑같은 오답이 나옵니다(N={n}까지 확인). 코드에서 찾아낸 것이 아니라 출력에 \
         들어맞는 후보입니다. 열 단위로 탐색한다면 행과 열을 바꿔 읽으세요.\n  - {mistake:#}",
    );
    let gist = Cause::from(mistake.clone()).gist;
    let gist = gist.map(|gist| say!("as if {gist}", "추정: {gist:#}"));
    Some(Cause { gist, words })
}

/// If `slip` gives the answers, returns the N that this was checked up to, and its words. A board that is
/// upside down gives the same counts, so the words cover that too, unless the search was seen to go otherwise.
fn fit(slip: &Slip, answers: &[Answer], sighting: Option<&Sighting>) -> Option<(usize, Message)> {
    slip.searches().find_map(|search| {
        let n = checked_up_to(&search, answers)?;
        let may_be = |is_upside_down| {
            sighting.is_none_or(|seen| {
                (seen.leaves_a_loop || search.stop == Stop::Never)
                    && search.counts(seen.n, &seen.boards, is_upside_down)
            })
        };
        let end = match (may_be(false), may_be(true)) {
            (true, true) => say!("first or last", "첫 행이나 마지막"),
            (true, false) => say!("first", "첫"),
            (false, true) => say!("last", "마지막"),
            (false, false) => return None,
        };
        Some((n, slip.words(&end)))
    })
}

/// Returns the largest N up to which `search` gives the answers. It is `None` if the search gives
/// another answer, or was cut off before it had shown enough.
fn checked_up_to(search: &Model, answers: &[Answer]) -> Option<usize> {
    let mut checked = 0;
    for answer in answers {
        match search.count(answer.n) {
            Count::Exactly(count) if i128::from(count) == answer.given => checked += 1,
            Count::AtLeast(count) if i128::from(count) <= answer.given => break,
            _ => return None,
        }
    }
    is_telling(&answers[..checked], TELLING_N + 1).then(|| answers[checked - 1].n)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::size::JUDGED_MAX;

    #[test]
    #[ignore = "slow"]
    fn every_way_to_slip_gives_numbers_of_its_own_and_can_be_cut_off() {
        let answers = |search: &Model| [1, 2, 4, 5, 6, 7].map(|n| search.count(n));
        let right = [1, 0, 2, 10, 4, 40].map(Count::Exactly);
        // A test that never refuses a square has any number of causes.
        let untested = [1, 4, 256, 3125, 46_656, 823_543].map(Count::Exactly);
        assert_eq!(answers(&Model::RIGHT), right);
        let mut taken = vec![right, untested];
        for slip in SLIPS {
            let own = Vec::from_iter(slip.searches().map(|search| answers(&search)));
            assert_eq!(own.iter().find(|numbers| taken.contains(numbers)), None);
            // No slip is named for a program that counts nothing.
            taken.extend(
                own.into_iter()
                    .filter(|numbers| numbers[3] != Count::Exactly(0)),
            );
        }
        assert!(matches!(Model::RIGHT.count(JUDGED_MAX), Count::AtLeast(_)));
    }
}
