//! A search cut into numbered pieces, each short, and none of them stored.
//!
//! A piece is a root (an opening, or the empty board) and a column for each of its first `depth`
//! empty rows: the digits of one number. Most numbers have two queens that attack each other
//! and are dismissed at once. The numbers are taken in a scattered order, so that any stretch of
//! them is a fair sample of the work. That evens out shards, and makes the time left honest.
//!
//! The order decides what each shard holds, and users add up shards from different runs, so
//! it must not change.

use std::ops::Range;

use crate::solver::attack::attacks;
use crate::solver::bitmask::{mirror_weight, Masks};
use crate::solver::opening::{openings, Opening};
use crate::solver::remainder::Remainder;
use crate::solver::simd::Kernel;
use crate::solver::{symmetry, textbook};
use crate::{Size, Solver};

/// With more digits than this, a number would not fit 64 bits.
const MAX_DEPTH: usize = 12;

pub struct Pieces {
    n: usize,
    solver: Solver,
    /// Empty for the solvers that start from the empty board.
    openings: Vec<Opening>,
    depth: usize,
    len: u64,
    /// The distance from one piece's number to the next one's.
    stride: u64,
}

impl Pieces {
    pub fn new(size: Size, solver: Solver) -> Self {
        let n = size.get();
        // Each depth leaves pieces of well under a second, as far as `MAX_DEPTH` allows.
        let depth = match solver {
            Solver::Textbook => n.saturating_sub(10).clamp(1, MAX_DEPTH),
            Solver::Bitmask => n.saturating_sub(12).clamp(1, MAX_DEPTH),
            Solver::Symmetry | Solver::Simd => n.saturating_sub(19),
        };
        Self::with_depth(n, solver, depth)
    }

    pub fn with_depth(n: usize, solver: Solver, depth: usize) -> Self {
        let (roots, openings) = match solver {
            Solver::Textbook | Solver::Bitmask => (1, Vec::new()),
            Solver::Symmetry | Solver::Simd => {
                let openings = openings(n);
                (openings.len() as u64, openings)
            }
        };
        let len = roots * (n as u64).pow(depth as u32);
        // The golden ratio scatters best, and with no common factor every number comes once.
        let mut stride = (u128::from(len) * 0x9e37_79b9_7f4a_7c15 / (1 << 64)) as u64;
        while gcd(stride, len) != 1 {
            stride += 1;
        }
        Self {
            n,
            solver,
            openings,
            depth,
            len,
            stride,
        }
    }

    pub fn len(&self) -> u64 {
        self.len
    }

    /// How many pieces to hand out at once: seldom does more than one of them take any time.
    pub fn run_len(&self) -> usize {
        1 << self.depth
    }

    /// Counts the solutions in some of the pieces. Only `simd` uses `kernel`.
    pub fn count(&self, pieces: Range<u64>, kernel: &mut Kernel) -> u64 {
        let count = |piece| {
            let number = u128::from(piece) * u128::from(self.stride) % u128::from(self.len);
            let number = number as u64;
            match self.solver {
                Solver::Textbook => self.under_top_rows(number, textbook::place),
                Solver::Bitmask => self.under_top_rows(number, finish_with_masks),
                Solver::Symmetry => self.under_opening(number, symmetry::finish),
                Solver::Simd => self.under_opening(number, &mut *kernel),
            }
        };
        pieces.map(count).sum()
    }

    /// The columns that `number` stands for.
    fn digits(&self, mut number: u64) -> impl Iterator<Item = usize> {
        let base = self.n as u64;
        (0..self.depth).map(move |_| {
            let digit = number % base;
            number /= base;
            digit as usize
        })
    }

    fn under_top_rows(&self, number: u64, finish: fn(&mut [usize], usize) -> u64) -> u64 {
        let board = &mut [0; Size::MAX][..self.n];
        for (row, col) in self.digits(number).enumerate() {
            board[row] = col;
            if !textbook::promising(board, row) {
                return 0;
            }
        }
        finish(board, self.depth)
    }

    fn under_opening(&self, number: u64, finish: impl FnOnce(&Remainder) -> u64) -> u64 {
        let roots = self.openings.len() as u64;
        let Opening { weight, remainder } = &self.openings[(number % roots) as usize];
        let (mut queens, mut row) = ([(0, 0); MAX_DEPTH], 0);
        for (index, col) in self.digits(number / roots).enumerate() {
            row += remainder.rows[index].gap as usize;
            let closed = remainder.rows[index].open & (1 << col) == 0;
            if closed
                || queens[..index]
                    .iter()
                    .any(|&queen| attacks(queen, (row, col)))
            {
                return 0;
            }
            queens[index] = (row, col);
        }
        let mut piece = remainder.clone();
        for (row, (_, col)) in piece.rows.iter_mut().zip(&queens[..self.depth]) {
            row.open = 1 << col;
        }
        weight * finish(&piece)
    }
}

/// The `bitmask` solver's count under the queens above `row`.
fn finish_with_masks(board: &mut [usize], row: usize) -> u64 {
    let place = |masks: Masks, col: &usize| masks.place(1 << col);
    match mirror_weight(board.len(), board[0]) {
        0 => 0,
        weight => {
            weight
                * board[..row]
                    .iter()
                    .fold(Masks::empty(board.len()), place)
                    .fill()
        }
    }
}

fn gcd(a: u64, b: u64) -> u64 {
    if b == 0 {
        a
    } else {
        gcd(b, a % b)
    }
}
