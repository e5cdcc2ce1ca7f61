//! What `record.py` saw. A board is the values that the loop's variable had, from the top row down.

use serde::Deserialize;

#[derive(Deserialize)]
pub struct Record {
    /// Whether one of the program's own variables showed each board that it recursed with.
    pub is_confirmed: bool,
    pub loops: Vec<Loop>,
    pub rounds: Vec<Round>,
}

/// One run of the loop over the columns of a row.
#[derive(Deserialize)]
pub struct Loop {
    /// The queens above that row.
    pub board: Vec<i64>,
    pub line: usize,
    pub columns: Vec<i64>,
    /// The line of the `break` or the `return` that ended it early.
    pub left_at: Option<usize>,
}

/// One pass through that loop: the last queen of `board` is tried.
#[derive(Deserialize)]
pub struct Round {
    pub board: Vec<i64>,
    pub recursed: bool,
    /// Whether the loop of the next row began. A call may also test her, and return at once.
    pub went_on: bool,
    /// Whether the search did something that it does only in the last row.
    pub is_taken_as_full: bool,
    /// Whether it made a test that it makes only in the last row, as brute force does.
    pub is_tested_as_full: bool,
    /// The tests until it went on, and the loops and returns of the functions that they call.
    pub lines: Vec<Line>,
    pub lines_before_the_call: usize,
    /// The last function that a test called, and its value.
    pub returned: Option<(String, String)>,
}

#[derive(Deserialize)]
pub struct Line {
    pub number: usize,
    /// Whether it starts a test in the search itself, which can refuse a queen.
    pub is_a_test: bool,
    /// As `if row == n` is.
    pub is_about_depth: bool,
}

impl Round {
    /// Whether the queen was let stand.
    pub fn is_kept(&self) -> bool {
        self.went_on || self.is_taken_as_full
    }
}
