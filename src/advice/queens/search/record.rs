//! This is the record that `watch.py` makes of a user's search. A board in it lists the value of
//! the search's loop variable at each depth of the recursion, the outermost first.

use serde::Deserialize;

#[derive(Deserialize)]
pub struct Record {
    /// The line on which the search's loop starts.
    pub line: usize,
    /// The name of that loop's variable.
    pub variable: String,
    pub tests: Vec<Test>,
    /// Whether one of the program's own variables showed each board that it recursed with.
    pub is_confirmed: bool,
    /// There is an entry for each of the program's variables that is a board of squares. It says
    /// whether the search's levels are that board's `rows` or its `columns`.
    pub levels: Vec<String>,
    pub loops: Vec<Loop>,
    pub rounds: Vec<Round>,
}

/// An `if` of the search. Each pair is for when it fails, and for when it holds.
#[derive(Deserialize)]
pub struct Test {
    pub line: usize,
    /// The lines to quote for this test are all of its own, and those that steer the functions that
    /// it calls.
    pub quoted: Vec<usize>,
    /// Whether it stands in the loop, after a use of the square, and can keep the search from going on.
    pub is_a_guard: bool,
    pub turns_back: [bool; 2],
    /// Whether what follows may look at the board again.
    pub judges: [bool; 2],
}

/// The record of one run of the loop over the squares of a level.
#[derive(Deserialize)]
pub struct Loop {
    /// The queens before that level.
    pub board: Vec<i64>,
    pub columns: Vec<i64>,
    /// The line of the `break` or the `return` that ended it early.
    pub left_at: Option<usize>,
}

/// The record of one pass through a [`Loop`], in which the last queen of `board` is tried.
#[derive(Deserialize)]
pub struct Round {
    pub board: Vec<i64>,
    /// How often the search called itself.
    pub calls: usize,
    /// Whether the loop of the next level began. A call may also test her, and return at once.
    pub went_on: bool,
    /// How each test came out until then.
    pub outcomes: Vec<Outcome>,
}

#[derive(Deserialize)]
pub struct Outcome {
    /// The index of the test in the record's list.
    pub test: usize,
    pub holds: bool,
    /// The function that the test is a call of, and its value.
    pub returned: Option<(String, String)>,
    /// How many calls the round had made.
    pub calls: usize,
}

impl Record {
    /// Returns the outcomes in `round` of the tests that stand before its call, and can prevent it.
    pub fn guards<'a>(&'a self, round: &'a Round) -> impl Iterator<Item = (&'a Test, &'a Outcome)> {
        let before = round.outcomes.iter().filter(|outcome| outcome.calls == 0);
        before
            .map(|outcome| (&self.tests[outcome.test], outcome))
            .filter(|(test, _)| test.is_a_guard)
    }

    /// Returns the test that tells a full board of `n` from any other, and how it comes out on one.
    pub fn test_for_a_full_board(&self, n: usize) -> Option<(usize, bool)> {
        let tells = |&(test, holds): &(usize, bool)| {
            let mut seen = self.rounds.iter().flat_map(|round| {
                let own = round
                    .outcomes
                    .iter()
                    .filter(move |outcome| outcome.test == test);
                own.map(move |outcome| (round.board.len() == n, outcome.holds == holds))
            });
            let has = |pair| seen.clone().any(|other| other == pair);
            has((true, true))
                && has((false, false))
                && seen.all(|(is_full, is_so)| is_full == is_so)
        };
        let tests = (0..self.tests.len()).filter(|&test| !self.tests[test].is_a_guard);
        tests
            .flat_map(|test| [(test, true), (test, false)])
            .find(tells)
    }
}
