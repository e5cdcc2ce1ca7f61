//! A piece is some keys, so the problem alone says what it holds, however it is counted.
//!
//! It has one set of black's even rows, and the next 2^(28 - n) of the sets of odd rows that can go
//! with it, as `colour::key` lists them. It counts each least key for all its images. Neighbouring
//! pieces take about as long as each other, so a scattered share gets a fair part of the work.

use super::{Counter, Pieces};
use crate::solver::colour::key::{choices, even_rows};
use crate::solver::colour::quarter::{Set, ODD};
use crate::solver::colour::Keys;
use crate::solver::widest;

/// On this board a piece has one set of odd rows. It is fixed, since shares must keep their values.
const ONE_SET: usize = 28;

struct Rows {
    n: usize,
    /// Each set of even rows, with the number of the first piece after its own.
    ends: Vec<(Set, u64)>,
}

pub fn by_keys(n: usize) -> Box<dyn Pieces> {
    let mut end = 0;
    let with_end = |rows| {
        end += choices(n, rows, ODD).len().div_ceil(1 << (ONE_SET - n)) as u64;
        (rows, end)
    };
    let ends = even_rows(n).into_iter().map(with_end).collect();
    Box::new(Rows { n, ends })
}

impl Pieces for Rows {
    fn len(&self) -> u64 {
        self.ends.last().map_or(0, |&(_, end)| end)
    }

    fn counter(&self) -> Counter<'_> {
        Box::new(|number| {
            let (rows, end) = self.ends[self.ends.partition_point(|&(_, end)| end <= number)];
            let mut keys = Keys::with(self.n, rows);
            let mut runs = keys.odd_rows.chunks(1 << (ONE_SET - self.n));
            let run = runs.nth_back((end - 1 - number) as usize);
            keys.odd_rows = run.unwrap_or_default().to_vec();
            widest::key_counter()(&keys)
        })
    }

    /// Above the peaks that docs/performance.md gives.
    fn megabytes(&self) -> usize {
        match self.n {
            ..=22 => 10,
            23..=25 => 40,
            26 | 27 => 120,
            _ => 250,
        }
    }
}
