//! From the record of a search to the one thing that accounts for its number.
//!
//! ```text
//! the full boards that it reaches are just the solutions:    the fault is in the counting
//! else, only if it printed how many it reaches:
//!     one is no solution:  the first two queens on it that attack
//!     else:                the first queen that it drops, of a solution that it misses
//! ```
//!
//! A right search that prints a wrong number has not printed how many boards it reaches, so it is
//! never blamed. Nor is one that leaves out mirror images, or tests a board only when it is full.

use std::collections::HashSet;

use super::record::{Line, Loop, Record, Round};
use crate::explain::solutions::solutions;
use crate::solver::attack::attacks;
use crate::Size;

/// `board[row] = col`, from 0.
pub type Board = Vec<usize>;

pub enum Finding<'a> {
    /// It reaches just the solutions, so many of them.
    Miscounts(usize),
    /// The same, but it goes on from each as if a row were left.
    Overshoots(usize),
    /// The last queen of the board attacks the one in row `rival`.
    LetsThrough {
        board: Board,
        rival: usize,
        round: &'a Round,
        lines: Vec<&'a Line>,
    },
    /// The last queen of the board is safe, and leads to a solution.
    Drops(Board, Way<'a>),
}

pub enum Way<'a> {
    Refused {
        round: &'a Round,
        lines: Vec<&'a Line>,
    },
    /// The loop is left on that line, before it comes to her.
    LeftEarly(usize),
    /// The loop on that line has only so many columns.
    ShortLoop(usize, usize),
}

struct Search<'a> {
    record: &'a Record,
    n: usize,
    /// The program's number for the first column.
    first_column: i64,
}

pub fn read(record: &Record, n: usize, printed: i128) -> Option<Finding<'_>> {
    let search = Search::of(record, n)?;
    let right = Vec::from_iter(solutions(Size::new(n)?));
    let full = Vec::from_iter(
        record
            .rounds
            .iter()
            .filter(|round| round.board.len() == n && round.is_kept()),
    );
    let reached = Vec::from_iter(full.iter().map(|round| search.board(&round.board)));
    let different = HashSet::<&Board>::from_iter(&reached);
    // Where it counts without a call, nothing has confirmed the last queen.
    let is_sure =
        full.iter().all(|round| round.recursed) || search.same_columns_in_every_row().is_some();
    (is_sure && different.len() == reached.len()).then_some(())?;

    if reached.len() == right.len() && right.iter().all(|board| different.contains(board)) {
        return match full.iter().any(|round| round.is_taken_as_full) {
            true => Some(Finding::Miscounts(right.len())),
            false => (printed == 0).then_some(Finding::Overshoots(right.len())),
        };
    }
    (printed == reached.len() as i128).then_some(())?;
    if reached.iter().any(|board| !right.contains(board)) {
        let is_brute_force = full.iter().any(|round| round.is_tested_as_full);
        let is_counted = full.iter().all(|round| round.is_taken_as_full);
        return (is_counted && !is_brute_force).then(|| search.first_attack(&reached))?;
    }
    let missing = Vec::from_iter(right.iter().filter(|board| !different.contains(board)));
    let mirrored = |board: &Board| Board::from_iter(board.iter().map(|col| n - 1 - col));
    let is_by_design = missing
        .iter()
        .all(|board| different.contains(&mirrored(board)));
    (!is_by_design).then(|| search.first_drop(&missing))?
}

impl<'a> Search<'a> {
    /// `None` unless it is one search, on a board of `n`.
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
        let is_too_deep = record
            .rounds
            .iter()
            .any(|round| round.board.len() > n && round.went_on);
        (starts == 1 && !is_too_deep).then_some(Self {
            record,
            n,
            first_column,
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

    /// Only then does a value stand for a column in a round that nothing confirms. Where a search swaps
    /// a permutation or shrinks a list, it is an index.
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

    /// Of the boards that it reaches, the attack that comes soonest.
    fn first_attack(&self, reached: &[Board]) -> Option<Finding<'a>> {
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
        let lines = Vec::from_iter(
            round
                .lines
                .iter()
                .filter(|line| !(line.is_about_depth && line.is_a_test)),
        );
        lines
            .iter()
            .any(|line| line.is_a_test)
            .then_some(Finding::LetsThrough {
                board,
                rival,
                round,
                lines,
            })
    }

    /// Of the solutions that it misses, the one that is dropped soonest.
    fn first_drop(&self, missing: &[&Board]) -> Option<Finding<'a>> {
        let columns = self.same_columns_in_every_row()?;
        let keeps_any_in = |row: usize| {
            self.record
                .rounds
                .iter()
                .any(|round| round.board.len() == row + 1 && round.is_kept())
        };
        let dropped = missing.iter().filter_map(|board| {
            let row =
                (0..self.n).find(|&row| !self.round(&board[..=row]).is_some_and(Round::is_kept))?;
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
                // If it was called with her, the tests before the call did not refuse her.
                let lines = Vec::from_iter(&round.lines[round.lines_before_the_call..]);
                lines
                    .iter()
                    .any(|line| line.is_a_test)
                    .then_some(Way::Refused { round, lines })?
            }
            (None, Some(line)) => Way::LeftEarly(line),
            (None, None) => Way::ShortLoop(its_loop.line, columns.len()),
        };
        Some(Finding::Drops(board.to_vec(), way))
    }
}
