//! What wrong answers show. The same numbers come from different code, so the advice says what
//! would give them, and never what the code must look like.

mod model;
mod relations;
mod slips;

use super::seen::Seen;
use crate::message::{say, Message};
use crate::problem::verdict::Verdict::{Accepted, PresentationError, WrongAnswer};
use model::{Count, Model};
use slips::{Slip, SLIPS};

/// Smaller boards than this tell few mistakes apart, and so do fewer sizes than that.
const TELLING_N: usize = 6;
const TELLING_SIZES: usize = 5;
/// The steps that one mistaken search may take, and all of them: a few tenths of a second.
const STEPS_EACH: u64 = 2_000_000;
const STEPS_IN_ALL: u64 = 25_000_000;
const MOST_NAMED: usize = 3;

/// A case in which the program printed a number.
#[derive(Clone, Copy)]
struct Answer {
    n: usize,
    right: i128,
    given: i128,
}

/// With `only_if_sure`, it names no cause that others fit as well.
pub fn explain(seen: &[Seen], only_if_sure: bool) -> Vec<Message> {
    let finished =
        |case: &&Seen| [Accepted, PresentationError, WrongAnswer].contains(&case.outcome.verdict);
    let finished = Vec::from_iter(seen.iter().filter(finished));
    let mut advice = Vec::from_iter(relations::of_text(&finished));
    let answer = |case: &&Seen| {
        let (n, right) = (case.n, case.texts.expected.number()?);
        relations::number_given(case).map(|given| Answer { n, right, given })
    };
    let answers = finished.iter().map(answer).collect::<Option<Vec<_>>>();
    if let Some(answers) = answers.filter(|answers| is_telling(answers)) {
        advice
            .extend(relations::of_numbers(&answers).or_else(|| name_slips(&answers, only_if_sure)));
    }
    advice
}

fn is_telling(answers: &[Answer]) -> bool {
    answers.len() >= TELLING_SIZES
        && answers.iter().any(|answer| answer.n >= TELLING_N)
        && answers.iter().any(|answer| answer.given != answer.right)
}

/// Tries each slip, likeliest first. If none fits, it tries each two.
fn name_slips(answers: &[Answer], only_if_sure: bool) -> Option<Message> {
    let mut steps = STEPS_IN_ALL;
    let mut found = fitting(SLIPS.iter().map(|slip| vec![slip]), answers, &mut steps);
    // Among so many pairs some will fit any dull row of numbers.
    let mut different = Vec::from_iter(answers.iter().map(|answer| answer.given));
    different.sort();
    different.dedup();
    if found.is_empty() && different.len() >= TELLING_SIZES {
        let pairs = SLIPS.iter().enumerate().flat_map(|(index, second)| {
            let firsts = SLIPS[..index]
                .iter()
                .filter(|first| first.part != second.part);
            firsts.map(move |first| vec![first, second])
        });
        found = fitting(pairs, answers, &mut steps);
    }
    let n = found.iter().map(|&(_, n)| n).min()?;
    let heading = match found.len() {
        1 => say!(
            "A search gives these very answers, checked up to N={n}, if:",
            "다음과 같은 탐색이 똑같은 답을 냅니다(N={n}까지 확인):",
        ),
        _ if only_if_sure => return None,
        _ => say!(
            "A search gives these very answers, checked up to N={n}, if any one of these holds. \
             The likeliest is first:",
            "다음 중 어느 하나에 해당하는 탐색이 똑같은 답을 냅니다(N={n}까지 확인). 흔한 순서입니다:",
        ),
    };
    Some(found.iter().fold(heading, |all, (slips, _)| {
        let gaps = ["\n  - ", "\n    + "].into_iter();
        gaps.zip(slips)
            .fold(all, |all, (gap, slip)| all.and(gap, &(slip.words)()))
    }))
}

/// The first few of `candidates` that give the answers, each with the N that it was checked up to.
fn fitting<'a>(
    candidates: impl Iterator<Item = Vec<&'a Slip>>,
    answers: &[Answer],
    steps: &mut u64,
) -> Vec<(Vec<&'a Slip>, usize)> {
    let fits = |slips: Vec<&'a Slip>| {
        let n = searches(&slips)
            .iter()
            .find_map(|search| checked_up_to(search, answers, steps))?;
        Some((slips, n))
    };
    candidates.filter_map(fits).take(MOST_NAMED).collect()
}

/// Every way to make all of `slips` in one search.
fn searches(slips: &[&Slip]) -> Vec<Model> {
    slips.iter().fold(vec![Model::RIGHT], |searches, slip| {
        let made = |search: Model| {
            slip.ways.iter().filter_map(move |make| {
                let mut changed = search;
                make(&mut changed);
                search.allows_style_of(&changed).then_some(changed)
            })
        };
        searches.into_iter().flat_map(made).collect()
    })
}

/// `None` if `search` gives another answer, or was cut off before it had shown enough.
fn checked_up_to(search: &Model, answers: &[Answer], steps: &mut u64) -> Option<usize> {
    let mut checked = 0;
    for answer in answers {
        let (count, taken) = search.count(answer.n, STEPS_EACH.min(*steps));
        *steps = steps.saturating_sub(taken);
        match count {
            Count::Exactly(count) if i128::from(count) == answer.given => checked += 1,
            Count::AtLeast(count) if i128::from(count) <= answer.given => break,
            _ => return None,
        }
    }
    is_telling(&answers[..checked]).then(|| answers[checked - 1].n)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::size::JUDGED_MAX;

    #[test]
    fn every_slip_changes_an_answer_and_every_two_can_be_run_and_cut_off() {
        let answers = |search: &Model| [1, 2, 4, 5, 6, 7].map(|n| search.count(n, 100_000).0);
        let right = [1, 0, 2, 10, 4, 40].map(Count::Exactly);
        assert_eq!(answers(&Model::RIGHT), right);
        for first in SLIPS {
            assert!(searches(&[first])
                .iter()
                .all(|search| answers(search) != right));
            for search in SLIPS.iter().flat_map(|second| searches(&[first, second])) {
                assert!([1, 2, 3, JUDGED_MAX]
                    .iter()
                    .all(|&n| search.count(n, 200).1 < 5000));
            }
        }
    }
}
