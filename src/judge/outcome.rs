//! Holds the result of one case.

use crate::message::Message;
use crate::problem::cases::Case;
use crate::problem::check::Likeness;
use crate::problem::verdict::Verdict;
use crate::run::excerpt::Excerpt;
use crate::run::limits::Usage;

#[derive(Clone)]
pub struct Outcome {
    /// The case, with the answer that the output was held against.
    pub case: Case,
    pub verdict: Verdict,
    pub usage: Usage,
    /// Why the verdict is not AC, or what a checker said, in one line.
    pub reason: Option<Message>,
    pub texts: Option<Box<Texts>>,
}

#[derive(Clone, Default)]
pub struct Texts {
    pub input: Excerpt,
    /// The answer, which is empty if the case has none.
    pub expected: Excerpt,
    pub output: Excerpt,
    pub stderr: Excerpt,
    /// How a wrong output differs from the answer.
    pub likeness: Option<Likeness>,
}

impl Outcome {
    /// Returns whether the program is at fault. An output that was not judged has neither passed
    /// nor failed.
    pub fn failed(&self) -> bool {
        self.verdict.is_a_failure()
    }

    pub fn passed(&self) -> bool {
        self.verdict == Verdict::Accepted
    }
}

/// Returns how the `failures` whose texts were kept differ from their answers, if they all do so alike.
pub fn common_likeness<'a>(failures: impl IntoIterator<Item = &'a Outcome>) -> Option<Likeness> {
    let texts = Vec::from_iter(
        failures
            .into_iter()
            .filter_map(|case| case.texts.as_deref()),
    );
    let first = texts.first()?.likeness?;
    // Any one wrong number is off by some amount, so a common offset means something only if
    // several numbers share it.
    let numbers: usize = texts
        .iter()
        .map(|texts| texts.expected.text().split_whitespace().count())
        .sum();
    let is_by_chance = matches!(first, Likeness::OffBy(_)) && numbers < 3;
    (!is_by_chance && texts.iter().all(|texts| texts.likeness == Some(first))).then_some(first)
}
