//! Keeps the first generated inputs of a problem's folder in the cache, with their answers.
//!
//! A folder's generator must print the same input for a seed each time, and its programs read no
//! other file. So what they printed depends only on their builds.

use serde::{Deserialize, Serialize};

use crate::problem::cases::{Case, Text};
use crate::program::cache::Key;
use crate::run::{Printed, Runner};

/// A round is kept only if its inputs and answers have at most this many bytes in all.
const LARGEST_ROUND: u64 = 4 << 20;

/// A generated input, with its answer if it was given one.
#[derive(Serialize, Deserialize)]
pub struct Remembered {
    input: String,
    answer: Option<String>,
}

impl Remembered {
    pub fn input(&self) -> Text {
        printed(&self.input)
    }

    pub fn answer(&self) -> Option<Text> {
        self.answer.as_deref().map(printed)
    }
}

/// Returns the inputs that are kept under `key`, in their order.
pub fn recall(runner: &mut Runner, key: Key) -> Vec<Remembered> {
    key.recall(runner).unwrap_or_default()
}

/// Keeps `cases` under `key`, unless they are too large or are not text.
pub fn remember(runner: &mut Runner, key: Key, cases: &[&Case]) {
    let text = |text: &Text| String::from_utf8(text.bytes().ok()?).ok();
    let one = |case: &&Case| {
        let answer = match &case.answer {
            Some(answer) => Some(text(answer)?),
            None => None,
        };
        Some(Remembered {
            input: text(&case.input)?,
            answer,
        })
    };
    let bytes: u64 = cases
        .iter()
        .map(|case| case.input.size() + case.answer_size())
        .sum();
    if bytes <= LARGEST_ROUND {
        if let Some(all) = Option::<Vec<_>>::from_iter(cases.iter().map(one)) {
            key.remember(runner, &all);
        }
    }
}

fn printed(text: &str) -> Text {
    Text::Printed(Printed::InMemory(text.as_bytes().into()))
}
