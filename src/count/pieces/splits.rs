//! A piece is an orbit of splits, so the problem alone says what it holds, however it is counted:
//! the solutions that, mirrored or turned upside down or not, have a certain set of columns in
//! their last `n / 2` rows. The sets are the least of their orbits, in numeric order.

use super::{Counter, Pieces};
use crate::solver::join::split::{splits, Split};
use crate::solver::widest;

struct Splits {
    n: usize,
    splits: Vec<Split>,
}

pub fn by_splits(n: usize) -> Box<dyn Pieces> {
    let splits = splits(n).collect();
    Box::new(Splits { n, splits })
}

impl Pieces for Splits {
    fn len(&self) -> u64 {
        self.splits.len() as u64
    }

    fn counter(&self) -> Counter<'_> {
        let mut solutions = widest::split_counter()(self.n);
        Box::new(move |number| {
            let split = self.splits[number as usize];
            split.weight * solutions(split)
        })
    }

    /// Above the peaks that docs/performance.md gives.
    fn megabytes(&self) -> usize {
        match self.n {
            ..=18 => 10,
            19 | 20 => 40,
            _ => 160,
        }
    }
}
