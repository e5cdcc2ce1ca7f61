//! Makes the generated inputs of a problem, in rounds. They are the same on every run.
//!
//! The generators take turns, and each counts its seeds from 1. A round is made when the first
//! program asks for it and is then kept, so every program is tried on the same inputs.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use anyhow::Result;

use super::memory::{self, Remembered};
use super::printer::Printer;
use crate::problem::cases::{Case, Origin};
use crate::program::cache::Key;
use crate::run::{Company, Runner};

/// Every program gets at least this many inputs, unless the user has given a number.
pub const USUAL_TRIES: usize = 300;
/// A round has at most this many inputs.
const ROUND: usize = 100;
/// A round ends early after this long, so that a slow reference does not hold up a first result.
const ROUND_TIME: Duration = Duration::from_millis(1500);
/// A round does not end early before it has this many inputs.
const SHORTEST_ROUND: usize = 12;
/// No more inputs are made after this long in all, unless the user has given a number.
pub const MAKING_TIME: Duration = Duration::from_secs(30);
/// At most this many bytes of cases are kept. A round that does not fit is made again when it is
/// needed.
const MOST_KEPT: u64 = 256 << 20;

/// What gives the generated inputs their answers.
pub trait Answers: Sync {
    /// Returns `case` with its answer, if the problem has a reference.
    fn answer(&self, runner: &mut Runner, case: Case) -> Result<Case>;
    /// Returns a hash of all that the answers so far depend on, if that is known.
    fn key(&self) -> Option<Key>;
}

#[derive(Default)]
pub struct Generated {
    generators: Vec<Printer>,
    /// How many inputs to try, if the user has said.
    pub tries: Option<usize>,
    /// Whether the generators and the reference are all from a problem's folder. Only then is what
    /// they print kept in the cache, since a program of the user's may read any file.
    are_a_folders: bool,
    made: Mutex<Made>,
    /// For the hash of each input so far, this is the least number that has given it.
    first_numbers: Mutex<HashMap<Key, usize>>,
}

/// The rounds so far, and what they have cost.
#[derive(Default)]
struct Made {
    rounds: Vec<Round>,
    time: Duration,
    bytes: u64,
}

#[derive(Clone)]
pub struct Round {
    /// The places of its inputs in the order of all inputs, from 0.
    pub numbers: Range<usize>,
    /// Its cases from the shortest up, without any input that has come before. They are `None`
    /// only in the record of a round that did not fit.
    pub cases: Option<Vec<Case>>,
    /// Why no round follows this one, if none does.
    pub end: Option<End>,
}

#[derive(Clone, PartialEq)]
pub enum End {
    /// There are as many inputs as the user asked for.
    Enough,
    /// The making of inputs has taken [`MAKING_TIME`].
    Slow,
    /// A generator or the reference has failed on the next input, with this error.
    Fault(String),
}

impl Generated {
    pub fn new(generators: Vec<Printer>, tries: Option<usize>, are_a_folders: bool) -> Self {
        Self {
            generators,
            tries,
            are_a_folders,
            ..Self::default()
        }
    }

    pub fn has_generators(&self) -> bool {
        !self.generators.is_empty()
    }

    /// Returns the round with that `index`, from 0. The one before it must have been asked for, and
    /// must not be the last.
    pub fn round(&self, runner: &mut Runner, index: usize, answers: &dyn Answers) -> Result<Round> {
        let mut made = locked(&self.made);
        if let Some(round) = made.rounds.get(index) {
            return match round.cases {
                Some(_) => Ok(round.clone()),
                None => {
                    let again = self.make(runner, round.numbers.clone(), |_| true, answers)?;
                    let end = again.end.or(round.end.clone());
                    Ok(Round { end, ..again })
                }
            };
        }
        let round = self.next_round(runner, &mut made, answers)?;
        let size = |case: &Case| case.input.size() + case.answer_size() + size_of::<Case>() as u64;
        made.bytes += round.cases.iter().flatten().map(size).sum::<u64>();
        let cases = round.cases.clone().filter(|_| made.bytes <= MOST_KEPT);
        made.rounds.push(Round {
            cases,
            ..round.clone()
        });
        Ok(round)
    }

    fn next_round(
        &self,
        runner: &mut Runner,
        made: &mut Made,
        answers: &dyn Answers,
    ) -> Result<Round> {
        let first = made.rounds.last().map_or(0, |round| round.numbers.end);
        let end = (first + 1)
            .next_multiple_of(ROUND)
            .min(self.tries.unwrap_or(usize::MAX));
        let start = Instant::now();
        let is_spent = || self.tries.is_none() && made.time + start.elapsed() > MAKING_TIME;
        let has_time = |index: usize| {
            let is_young = index < SHORTEST_ROUND || start.elapsed() < ROUND_TIME;
            index == 0 || (is_young && !is_spent())
        };
        let mut round = self.make(runner, first..end, has_time, answers)?;
        if Some(round.numbers.end) == self.tries {
            round.end = Some(End::Enough);
        } else if is_spent() {
            round.end.get_or_insert(End::Slow);
        }
        made.time += start.elapsed();
        Ok(round)
    }

    /// Makes the inputs with these `numbers`, as far as `has_time` allows and no helper fails.
    fn make(
        &self,
        runner: &mut Runner,
        numbers: Range<usize>,
        has_time: impl Fn(usize) -> bool + Sync,
        answers: &dyn Answers,
    ) -> Result<Round> {
        let key = || self.key_of(&numbers, answers);
        let known = key()
            .map(|key| memory::recall(runner, key))
            .unwrap_or_default();
        let make_one = |runner: &mut Runner, &number: &usize, _| {
            let mut case = self.case(runner, number, known.get(number - numbers.start))?;
            let hash = Key::of(case.input.bytes()?);
            if self.is_the_first(hash, number) && case.answer.is_none() {
                case = answers.answer(runner, case)?;
            }
            anyhow::Ok((hash, case))
        };
        let wanted = Vec::from_iter(numbers.clone());
        let has_time = |index| {
            if known.is_empty() {
                has_time(index)
            } else {
                index < known.len()
            }
        };
        let mut company = Company::Shared;
        let (made, fault) = runner.try_each(&wanted, &mut company, has_time, make_one)?;
        // The key is asked for again, since there is none once a second reference has answered.
        let is_worth_keeping = known.is_empty() && fault.is_none() && company == Company::Shared;
        if let Some(key) = is_worth_keeping.then(key).flatten() {
            memory::remember(
                runner,
                key,
                &Vec::from_iter(made.iter().map(|(_, case)| case)),
            );
        }
        let numbers = numbers.start..numbers.start + made.len();

        // The inputs were made side by side, so one with a lower number may have come later.
        let numbered = numbers.clone().zip(made);
        let new = numbered.filter(|&(number, (hash, _))| self.is_the_first(hash, number));
        let mut cases = Vec::from_iter(new.map(|(_, (_, case))| case));
        cases.sort_by_key(|case| case.input.size());
        Ok(Round {
            numbers,
            cases: Some(cases),
            end: fault.map(|fault| End::Fault(format!("{fault:#}"))),
        })
    }

    /// Returns the key under which the round with these `numbers` is kept in the cache, if it is.
    fn key_of(&self, numbers: &Range<usize>, answers: &dyn Answers) -> Option<Key> {
        (self.are_a_folders && numbers.start < USUAL_TRIES).then_some(())?;
        let builds = self
            .generators
            .iter()
            .map(|generator| generator.program.key());
        Some(Key::of((
            Option::<Vec<_>>::from_iter(builds)?,
            answers.key()?,
            numbers,
        )))
    }

    /// Makes the case with that `number`, from what is `known` of it or else with its generator.
    fn case(&self, runner: &mut Runner, number: usize, known: Option<&Remembered>) -> Result<Case> {
        let count = self.generators.len();
        let (generator, seed) = (&self.generators[number % count], 1 + number / count);
        let (input, answer) = match known {
            Some(known) => (known.input(), known.answer()),
            None => (generator.input(runner, Some(seed))?, None),
        };
        let name = generator.name.clone();
        let case = Case::new(format!("{name}, seed {seed}"), input, answer)?;
        Ok(Case {
            origin: Origin::Generator { name, seed },
            ..case
        })
    }

    /// Notes that `number` gives the input with that `hash`, and returns whether no lower one has.
    fn is_the_first(&self, hash: Key, number: usize) -> bool {
        let mut first_numbers = locked(&self.first_numbers);
        let first = first_numbers.entry(hash).or_insert(number);
        *first = number.min(*first);
        *first == number
    }
}

fn locked<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}
