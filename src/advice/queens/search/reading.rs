//! Finds, in the record of a search, the one fault that accounts for the number that it printed.
//!
//! ```text
//! the full boards that it reaches are just the solutions:    the count goes wrong after that
//! else, only if it printed how many it reaches:
//!     one is no solution:  the first two queens on it that attack
//!     else:                the first queen that it drops, of a solution that it misses
//! ```
//!
//! A right search that prints a wrong number has not printed how many boards it reaches, so it is
//! never blamed. Nor is one that leaves out mirror images, or tests a board only when it is full.
//! A test is named only if it stands before the call: one after it may be of another queen.

use std::collections::BTreeSet;

use super::record::{Loop, Outcome, Record, Round, Test};
use crate::explain::solutions::solutions;
use crate::solver::attack::attacks;
use crate::Size;

/// A board, as `board[level] = square`. Both are counted from 0.
pub type Board = Vec<usize>;
pub type Guard<'a> = (&'a Test, &'a Outcome);

pub enum Finding<'a> {
    /// The search reaches exactly the right solutions, but prints another number.
    Miscounts {
        solutions: usize,
        notices_them: bool,
    },
    /// The last queen of the board attacks the one on level `rival`.
    LetsThrough {
        board: Board,
        rival: usize,
        guards: Vec<Guard<'a>>,
        is_untested: bool,
    },
    /// The last queen of the board is safe, and leads to a solution.
    Drops(Board, Way<'a>),
    /// The loop tries only this many squares of a row.
    ShortLoop(usize),
}

pub enum Way<'a> {
    TurnedBack(Guard<'a>),
    /// The loop ends early at this line, before it reaches that queen's square.
    LeftEarly(usize),
    Unknown,
}

pub struct Reading<'a> {
    /// The full boards that it reaches, which are known to be what it counts.
    pub counted: BTreeSet<Board>,
    pub finding: Option<Finding<'a>>,
}

struct Search<'a> {
    record: &'a Record,
    n: usize,
    /// The program's number for the first square of a level.
    first_column: i64,
    full_test: Option<(usize, bool)>,
}

pub fn read(record: &Record, n: usize, printed: i128) -> Option<Reading<'_>> {
    let search = Search::of(record, n)?;
    let right = BTreeSet::from_iter(solutions(Size::new(n)?));
    let full = Vec::from_iter(
        record
            .rounds
            .iter()
            .filter(|round| round.board.len() == n && search.is_kept(round)),
    );
    let reached = BTreeSet::from_iter(full.iter().map(|round| search.board(&round.board)));
    // Where it counts without a call, nothing has confirmed the last queen.
    let is_sure =
        full.iter().all(|round| round.calls > 0) || search.same_columns_in_every_row().is_some();
    (is_sure && full.len() == reached.len()).then_some(())?;

    let finding = if reached == right {
        Some(Finding::Miscounts {
            solutions: right.len(),
            notices_them: search.full_test.is_some(),
        })
    } else if printed != reached.len() as i128 || !full.iter().all(|round| search.is_counted(round))
    {
        return None;
    } else if !reached.is_subset(&right) {
        search.first_attack(&reached)
    } else {
        let missing = Vec::from_iter(right.difference(&reached));
        let mirrored = |board: &Board| Board::from_iter(board.iter().map(|col| n - 1 - col));
        let is_by_design = missing
            .iter()
            .all(|board| reached.contains(&mirrored(board)));
        search.first_drop(&missing).filter(|_| !is_by_design)
    };
    Some(Reading {
        counted: reached,
        finding,
    })
}

impl<'a> Search<'a> {
    /// Reads `record` as a search. Returns `None` unless it is a single search, on a board of `n`.
    fn of(record: &'a Record, n: usize) -> Option<Self> {
        let columns = || {
            record
                .loops
                .iter()
                .flat_map(|one| one.columns.iter().copied())
        };
        let first_column =
            (0..=1).find(|&first| columns().all(|col| (first..first + n as i64).contains(&col)))?;
        let starts = record
            .loops
            .iter()
            .filter(|one| one.board.is_empty())
            .count();
        let is_odd = |round: &Round| round.calls > 1 || (round.board.len() > n && round.went_on);
        let full_test = record.test_for_a_full_board(n);
        (starts == 1 && !record.rounds.iter().any(is_odd)).then_some(Self {
            record,
            n,
            first_column,
            full_test,
        })
    }

    fn board(&self, values: &[i64]) -> Board {
        values
            .iter()
            .map(|value| (value - self.first_column) as usize)
            .collect()
    }

    fn round(&self, board: &[usize]) -> Option<&'a Round> {
        let is_it =
            |round: &&Round| round.board.len() == board.len() && self.board(&round.board) == board;
        self.record.rounds.iter().find(is_it)
    }

    /// Returns the place, among the outcomes of `round`, at which its board was seen to be full.
    fn seen_as_full(&self, round: &Round) -> Option<usize> {
        round
            .outcomes
            .iter()
            .position(|outcome| Some((outcome.test, outcome.holds)) == self.full_test)
    }

    /// Returns whether the search kept the queen that it tried in `round`.
    fn is_kept(&self, round: &Round) -> bool {
        round.went_on || self.seen_as_full(round).is_some()
    }

    /// Returns whether a full board is taken with no further test.
    fn is_counted(&self, round: &Round) -> bool {
        self.seen_as_full(round).is_some_and(|at| {
            let Outcome { test, holds, .. } = round.outcomes[at];
            at + 1 == round.outcomes.len() && !self.record.tests[test].judges[usize::from(holds)]
        })
    }

    /// Returns the values of the loop, if they are the same in every row. Only then does a value
    /// stand for a column in a round that nothing confirms. Where a search swaps a permutation or
    /// shrinks a list, it is an index.
    fn same_columns_in_every_row(&self) -> Option<&'a [i64]> {
        let longest = &self
            .record
            .loops
            .iter()
            .max_by_key(|one| one.columns.len())?
            .columns;
        let agrees = |one: &Loop| match one.left_at {
            Some(_) => longest.starts_with(&one.columns),
            None => one.columns == *longest,
        };
        self.record.loops.iter().all(agrees).then_some(longest)
    }

    /// Finds the attack that comes soonest among the boards that the search has `reached`.
    fn first_attack(&self, reached: &BTreeSet<Board>) -> Option<Finding<'a>> {
        let first_in = |board: &Board| {
            let mut pairs = (0..self.n).flat_map(|row| (0..row).map(move |above| (row, above)));
            let (row, rival) =
                pairs.find(|&(row, above)| attacks((row, board[row]), (above, board[above])))?;
            Some((board[..=row].to_vec(), rival))
        };
        let (board, rival) = reached
            .iter()
            .filter_map(first_in)
            .min_by_key(|(board, _)| board.len())?;
        let round = self.round(&board)?;
        let guards = Vec::from_iter(self.record.guards(round));
        // The last queen is untested if she met only the test for a full board, while the queen
        // before her met a further one.
        let is_untested = board.len() == self.n
            && round.outcomes.len() == 1
            && self.round(&board[..self.n - 1])?.outcomes.len() > 1;
        Some(Finding::LetsThrough {
            board,
            rival,
            guards,
            is_untested,
        })
    }

    /// Finds the solution that is dropped soonest among those that are `missing`.
    fn first_drop(&self, missing: &[&Board]) -> Option<Finding<'a>> {
        let columns = self.same_columns_in_every_row()?;
        let keeps_any_in = |row: usize| {
            self.record
                .rounds
                .iter()
                .any(|round| round.board.len() == row + 1 && self.is_kept(round))
        };
        let dropped = missing.iter().filter_map(|board| {
            let row = (0..self.n).find(|&row| {
                !self
                    .round(&board[..=row])
                    .is_some_and(|round| self.is_kept(round))
            })?;
            // It may skip some first queens for their symmetry, and have a short cut for the last rows.
            let may_be_meant = match row {
                0 => keeps_any_in(0),
                _ => row + 2 >= self.n && !keeps_any_in(row),
            };
            (!may_be_meant).then_some(&board[..=row])
        });
        let board = dropped.min_by_key(|board| board.len())?;
        let above = &board[..board.len() - 1];
        let its_loop = self
            .record
            .loops
            .iter()
            .find(|one| self.board(&one.board) == above)?;
        let way = match (self.round(board), its_loop.left_at) {
            (Some(round), _) => {
                let turns_back = |(test, outcome): &Guard| {
                    round.calls == 0 && test.turns_back[usize::from(outcome.holds)]
                };
                self.record
                    .guards(round)
                    .find(turns_back)
                    .map_or(Way::Unknown, Way::TurnedBack)
            }
            (None, Some(line)) => Way::LeftEarly(line),
            (None, None) => return Some(Finding::ShortLoop(columns.len())),
        };
        Some(Finding::Drops(board.to_vec(), way))
    }
}
