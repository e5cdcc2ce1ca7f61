//! Cuts a search into pieces, each of which is an opening and a column for each of its first empty
//! rows.

use super::{digits, Counter, Pieces, MOST_DIGITS};
use crate::solver::attack::attacks;
use crate::solver::opening::{openings, Opening};
use crate::solver::remainder::Remainder;
use crate::solver::simd::Kernel;

struct Openings {
    n: usize,
    depth: usize,
    openings: Vec<Opening>,
    finish: fn(usize) -> Kernel,
}

/// Cuts the search by openings, and by the columns of `depth` more rows. `finish` is given `n`,
/// once for each thread.
pub fn by_openings(n: usize, depth: usize, finish: fn(usize) -> Kernel) -> Box<dyn Pieces> {
    assert!(depth <= MOST_DIGITS);
    let openings = openings(n).collect();
    Box::new(Openings {
        n,
        depth,
        openings,
        finish,
    })
}

impl Pieces for Openings {
    fn len(&self) -> u64 {
        self.openings.len() as u64 * (self.n as u64).pow(self.depth as u32)
    }

    fn run_len(&self) -> u64 {
        1 << self.depth
    }

    fn counter(&self) -> Counter<'_> {
        let (mut finish, roots) = ((self.finish)(self.n), self.openings.len() as u64);
        Box::new(move |number| {
            let Opening { weight, remainder } = &self.openings[(number % roots) as usize];
            let piece = self.narrowed(remainder, number / roots);
            piece.map_or(0, |piece| weight * finish(&piece))
        })
    }
}

impl Openings {
    /// Returns `remainder` with just one square open in each of its first rows, as `number` says.
    /// It is `None` if two of those clash.
    fn narrowed(&self, remainder: &Remainder, number: u64) -> Option<Remainder> {
        let (mut queens, mut row) = ([(0, 0); MOST_DIGITS], 0);
        for (index, col) in (0..self.depth).zip(digits(number, self.n)) {
            row += remainder.rows[index].gap as usize;
            let is_open = remainder.rows[index].open & (1 << col) != 0;
            if !is_open
                || queens[..index]
                    .iter()
                    .any(|&queen| attacks(queen, (row, col)))
            {
                return None;
            }
            queens[index] = (row, col);
        }
        let mut piece = remainder.clone();
        for (row, (_, col)) in piece.rows.iter_mut().zip(&queens[..self.depth]) {
            row.open = 1 << col;
        }
        Some(piece)
    }
}
