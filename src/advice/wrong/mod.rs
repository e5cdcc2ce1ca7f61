//! What wrong answers show. The same numbers come from different code, so the advice says what
//! would give them, and never what the code must look like.

mod method;
mod model;
mod relations;
mod slips;

use super::search::Sighting;
use super::seen::{example, Seen};
use crate::message::{say, Message};
use crate::problem::verdict::Verdict::{Accepted, PresentationError, WrongAnswer};
use model::{Count, Model, Stop};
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

/// If a run has shown a fact, nothing is guessed. `watch` is asked where the numbers stand in no
/// plain relation to the answers.
pub fn explain(
    seen: &[Seen],
    has_a_fact: bool,
    watch: impl FnOnce() -> Option<Sighting>,
) -> Vec<Message> {
    let finished =
        |case: &&Seen| [Accepted, PresentationError, WrongAnswer].contains(&case.outcome.verdict);
    let finished = Vec::from_iter(seen.iter().filter(finished));
    // In any other text, a number may be a label's.
    let answer = |case: &&Seen| {
        let (right, given) = (case.texts.expected.number()?, case.texts.output.number()?);
        Some(Answer {
            n: case.n,
            right,
            given,
        })
    };
    let answers = Vec::from_iter(finished.iter().filter_map(answer));
    let mut advice = Vec::from_iter(relations::of_text(&finished));
    let wrong = answers.iter().filter(|answer| answer.given != answer.right);
    if let Some(example) = example(wrong, |answer| answer.n).filter(|_| !has_a_fact) {
        let is_all_zeros = counts_nothing(&answers);
        let has_a_pattern = is_telling(&answers) && !is_all_zeros;
        let mut causes = Vec::from_iter(
            has_a_pattern
                .then(|| relations::of_numbers(&answers))
                .flatten(),
        );
        if causes.is_empty() {
            let sighting = watch();
            let slips = has_a_pattern
                .then(|| name_slips(&answers, sighting.as_ref()))
                .flatten();
            causes.extend(
                sighting
                    .and_then(|sighting| sighting.finding)
                    .into_iter()
                    .chain(slips),
            );
        }
        advice.push(match causes[..] {
            [] if is_all_zeros => method::nothing_is_counted(),
            [] => method::look_at(example),
            _ => Message::join(&causes, "\n"),
        });
    }
    advice
}

fn counts_nothing(answers: &[Answer]) -> bool {
    answers.iter().any(|answer| answer.n > 3)
        && answers
            .iter()
            .all(|answer| answer.n == 1 || answer.given == 0)
}

fn is_telling(answers: &[Answer]) -> bool {
    answers.len() >= TELLING_SIZES
        && answers.iter().any(|answer| answer.n >= TELLING_N)
        && answers.iter().any(|answer| answer.given != answer.right)
}

/// Slips that give the answers, if they are all made in one search.
struct Fit<'a> {
    slips: Vec<&'a Slip>,
    /// The N that it was checked up to.
    n: usize,
    /// Whether they are made as described, or with the board upside down, or either.
    are_upside_down: Vec<bool>,
}

/// Tries each slip, likeliest first. If none fits, it tries each two.
fn name_slips(answers: &[Answer], sighting: Option<&Sighting>) -> Option<Message> {
    let mut steps = STEPS_IN_ALL;
    let mut found = fitting(
        SLIPS.iter().map(|slip| vec![slip]),
        answers,
        sighting,
        &mut steps,
    );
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
        found = fitting(pairs, answers, sighting, &mut steps);
    }
    let n = found.iter().map(|fit| fit.n).min()?;
    let heading = say!(
        "These mistakes give the very same numbers, checked up to N={n}. They are what fits, not what was \
         found in the code. In a search that goes by columns, swap rows and columns:",
        "이런 실수를 하면 지금과 똑같은 오답이 나옵니다(N={n}까지 확인). 코드에서 찾아낸 것이 아니라 출력에 \
         들어맞는 후보입니다. 열 단위로 탐색한다면 행과 열을 바꿔 읽으세요.",
    );
    let mut entries = Vec::from_iter(found.iter().flat_map(|fit| {
        let entry = |&is_upside_down: &bool| {
            Message::join(
                &Vec::from_iter(fit.slips.iter().map(|slip| slip.words(is_upside_down))),
                "\n  + ",
            )
        };
        fit.are_upside_down.iter().map(entry)
    }));
    entries.dedup();
    Some(heading.and("\n  - ", &Message::join(&entries, "\n  - ")))
}

/// The first few of `candidates` that give the answers. Turning the board changes no count, so each
/// comes with its mirror images, but for those that would search otherwise than was seen.
fn fitting<'a>(
    candidates: impl Iterator<Item = Vec<&'a Slip>>,
    answers: &[Answer],
    sighting: Option<&Sighting>,
    steps: &mut u64,
) -> Vec<Fit<'a>> {
    let fits = |slips: Vec<&'a Slip>| {
        let fit = |search: &Model| {
            let n = checked_up_to(search, answers, steps)?;
            let may_be = |&is_upside_down: &bool| {
                sighting.is_none_or(|seen| {
                    (seen.leaves_a_loop || search.stop == Stop::Never)
                        && search.counts(seen.n, &seen.boards, is_upside_down)
                })
            };
            let are_upside_down = Vec::from_iter([false, true].into_iter().filter(may_be));
            (!are_upside_down.is_empty()).then_some((n, are_upside_down))
        };
        let (n, are_upside_down) = searches(&slips).iter().find_map(fit)?;
        Some(Fit {
            slips,
            n,
            are_upside_down,
        })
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
    fn every_slip_gives_telling_answers_and_every_two_can_be_run_and_cut_off() {
        let answers = |search: &Model| [1, 2, 4, 5, 6, 7].map(|n| search.count(n, 100_000).0);
        let right = [1, 0, 2, 10, 4, 40].map(Count::Exactly);
        assert_eq!(answers(&Model::RIGHT), right);
        for first in SLIPS {
            let is_dull = |search: &Model| {
                answers(search)[1..]
                    .iter()
                    .all(|count| *count == Count::Exactly(0))
            };
            assert!(searches(&[first])
                .iter()
                .all(|search| answers(search) != right));
            assert!(
                !searches(&[first]).iter().all(is_dull),
                "{}",
                first.words(false)
            );
            for search in SLIPS.iter().flat_map(|second| searches(&[first, second])) {
                assert!([1, 2, 3, JUDGED_MAX]
                    .iter()
                    .all(|&n| search.count(n, 200).1 < 5000));
            }
        }
    }
}
