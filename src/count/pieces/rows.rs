//! Cuts a search into pieces by the columns of its first rows. Those columns are the digits of the
//! piece's number.

use super::{digits, Counter, Pieces, MOST_DIGITS};
use crate::solver::bitmask::{mirror_weight, Masks};
use crate::solver::{flags, textbook, LARGEST};

/// Counts the ways to fill a row and those below it, keeping the queens above.
type Fill = fn(&mut [usize], usize) -> u64;

struct TopRows {
    n: usize,
    depth: usize,
    finish: Fill,
}

/// Cuts the search by the columns of the first `depth` rows. Choose a depth that leaves pieces of
/// well under a second.
pub fn by_top_rows(n: usize, depth: usize, finish: Fill) -> Box<dyn Pieces> {
    let depth = depth.clamp(1, MOST_DIGITS);
    Box::new(TopRows { n, depth, finish })
}

impl Pieces for TopRows {
    fn len(&self) -> u64 {
        (self.n as u64).pow(self.depth as u32)
    }

    fn run_len(&self) -> u64 {
        1 << self.depth
    }

    fn counter(&self) -> Counter<'_> {
        Box::new(|number| {
            let board = &mut [0; LARGEST][..self.n];
            for (row, col) in (0..self.depth).zip(digits(number, self.n)) {
                board[row] = col;
                if !textbook::promising(board, row) {
                    return 0;
                }
            }
            (self.finish)(board, self.depth)
        })
    }
}

pub fn with_flags(board: &mut [usize], row: usize) -> u64 {
    let mut search = flags::Search::new(board.len());
    (0..row).for_each(|above| search.mark(above, board[above], true));
    search.place(row)
}

pub fn with_masks(board: &mut [usize], row: usize) -> u64 {
    let place = |masks: Masks, col: &usize| masks.place(1 << col);
    let masks = board[..row].iter().fold(Masks::empty(board.len()), place);
    match mirror_weight(board.len(), board[0]) {
        0 => 0,
        weight => weight * masks.fill(),
    }
}
