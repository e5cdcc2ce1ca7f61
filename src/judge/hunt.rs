//! Searches for a counter-example, which is a generated input on which a program fails.
//!
//! Inputs are tried side by side. After the first failure the search goes on for a moment, and then
//! runs the program only on inputs that are shorter. No input is cut down, which could make it invalid.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hasher};
use std::io::Read;
use std::sync::{Mutex, MutexGuard, PoisonError, RwLock};
use std::time::{Duration, Instant};

use anyhow::Result;

use super::outcome::Outcome;
use super::Grader;
use crate::message::{say, Message};
use crate::problem::cases::Case;
use crate::problem::verdict::Verdict;
use crate::program::Program;
use crate::run::Runner;

/// The search takes this long, unless it is told how many inputs to try.
const USUAL_TIME: Duration = Duration::from_secs(5);
/// After the first failure, it looks for a shorter one for this long.
const MOMENT: Duration = Duration::from_millis(1500);

/// What the generated inputs have shown.
pub struct Hunt {
    /// How many inputs were generated.
    pub tried: usize,
    /// How many of them were different. An input that comes again is not run again.
    pub different: usize,
    /// The shortest input that failed, or the largest one if none did.
    pub example: Example,
}

pub struct Example {
    pub case: Case,
    pub outcome: Outcome,
    /// The name of the generator's file.
    pub generator: String,
    pub seed: usize,
    /// The input's place in the order of all inputs. Of two failures of one length, the earlier is
    /// kept.
    number: usize,
}

/// What the workers share.
struct Hunter<'a> {
    grader: &'a Grader,
    program: &'a Program,
    state: Mutex<State>,
    /// A lock on the machine. Every run holds it for reading, so a run that holds it for writing is
    /// alone.
    machine: RwLock<()>,
}

struct State {
    tried: usize,
    /// The hash of each input so far.
    seen: HashSet<u64>,
    example: Option<Example>,
    deadline: Option<Instant>,
}

impl Hunt {
    /// Tries `program` on generated inputs. Returns `None` if the problem has no generator.
    /// `say` is told how far it has got.
    pub fn run(
        runner: &mut Runner,
        program: &Program,
        grader: &Grader,
        say: &(dyn Fn(Message) + Sync),
    ) -> Result<Option<Self>> {
        let generators = &grader.generators;
        if generators.count() == 0 {
            return Ok(None);
        }
        let hunter = Hunter {
            grader,
            program,
            state: Mutex::new(State {
                tried: 0,
                seen: HashSet::new(),
                example: None,
                deadline: generators
                    .tries
                    .is_none()
                    .then(|| Instant::now() + USUAL_TIME),
            }),
            machine: RwLock::new(()),
        };
        say(hunter.state().status());
        runner.side_by_side(generators.tries.unwrap_or(usize::MAX), &|runner, number| {
            hunter.try_one(runner, number)?;
            let state = hunter.state();
            say(state.status());
            // Each generator gets a turn, however slow the program is.
            let is_owed = number + 1 < generators.count() && state.failure().is_none();
            Ok(is_owed
                || state
                    .deadline
                    .is_none_or(|deadline| Instant::now() < deadline))
        })?;
        let mut state = hunter.state();
        if state
            .failure()
            .is_some_and(|example| example.outcome.verdict == Verdict::RuntimeError)
        {
            program.check_tools(runner)?;
        }
        Ok(state.example.take().map(|example| Self {
            tried: state.tried,
            different: state.seen.len(),
            example,
        }))
    }

    pub fn counter_example(&self) -> Option<&Example> {
        Some(&self.example).filter(|example| example.outcome.failed())
    }
}

impl Hunter<'_> {
    fn try_one(&self, runner: &mut Runner, number: usize) -> Result<()> {
        let (grader, shared) = (self.grader, self.machine.read());
        if self.state().has_looked_on() {
            return Ok(());
        }
        let mut case = grader.generators.case(runner, number)?;
        let hash = hash_of(&case)?;
        if !self.state().wants(&case, hash) {
            return Ok(());
        }
        if let Some(reference) = &grader.reference {
            grader
                .generators
                .answer(runner, reference, number, &mut case)?;
        }
        let mut outcome = grader.run(runner, self.program, &case, |_| true)?;
        drop(shared);
        // Another run can slow this one down, so a TLE counts only if it happens again with nothing
        // beside it.
        if outcome.verdict == Verdict::TimeLimit && grader.problem.page.cpu.is_some() {
            let _alone = self.machine.write();
            if !self.state().could_be_the_shortest(&case) {
                return Ok(());
            }
            outcome = grader.run(runner, self.program, &case, |_| true)?;
        }
        let (generator, seed) = grader.generators.origin(number);
        let generator = generator.name.clone();
        self.state().note(Example {
            case,
            outcome,
            generator,
            seed,
            number,
        });
        Ok(())
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl State {
    fn failure(&self) -> Option<&Example> {
        self.example
            .as_ref()
            .filter(|example| example.outcome.failed())
    }

    /// Returns whether a failure has been found, and the time to look for a shorter one is over.
    fn has_looked_on(&self) -> bool {
        self.failure().is_some() && self.deadline < Some(Instant::now())
    }

    /// Counts one more input, and returns whether running it could show anything new.
    fn wants(&mut self, case: &Case, hash: u64) -> bool {
        self.tried += 1;
        self.seen.insert(hash) && self.could_be_the_shortest(case)
    }

    fn could_be_the_shortest(&self, case: &Case) -> bool {
        self.failure()
            .is_none_or(|failure| case.input.size() < failure.case.input.size())
    }

    /// Keeps `new` if it is a better example than the one so far.
    fn note(&mut self, new: Example) {
        let length = |example: &Example| (example.case.input.size(), example.number);
        let is_better = match (self.failure(), &self.example) {
            (Some(old), _) => new.outcome.failed() && length(&new) < length(old),
            (None, _) if new.outcome.failed() => {
                self.deadline = Some(Instant::now() + MOMENT);
                true
            }
            (None, old) => old
                .as_ref()
                .is_none_or(|old| new.case.magnitude() > old.case.magnitude()),
        };
        if is_better {
            self.example = Some(new);
        }
    }

    fn status(&self) -> Message {
        let tried = self.tried;
        match self.failure() {
            None => say!(
                "no counter-example in {tried} inputs so far",
                "입력 {tried}개째, 아직 반례 없음"
            ),
            Some(_) => say!(
                "looking for a shorter counter-example",
                "더 짧은 반례 찾는 중"
            ),
        }
    }
}

fn hash_of(case: &Case) -> Result<u64> {
    let (mut input, mut hasher) = (Vec::new(), DefaultHasher::new());
    case.input.open()?.read_to_end(&mut input)?;
    hasher.write(&input);
    Ok(hasher.finish())
}
