//! Cuts the search of `colour` into pieces. A piece is a set of keys, so its count does not depend
//! on how it is counted.
//!
//! It has one set of black's even rows, and the next 2^(28 - n) of the sets of odd rows that can go
//! with it, as `colour::sparse::key` lists them. It counts each least key for all its images. Neighbouring
//! pieces take about as long as each other, so a scattered share gets a fair part of the work.

use std::sync::OnceLock;

use super::{Counter, Pieces};
use crate::solver::colour::crowding::{heavy_queens, may_have_solutions};
use crate::solver::colour::dense;
use crate::solver::colour::quarter::{lines, Set, EVEN, ODD};
use crate::solver::colour::sparse::key::choices;
use crate::solver::colour::sparse::Keys;
use crate::solver::colour::symmetry::even_rows;
use crate::solver::widest::{DenseCounter, Forms};

/// The N at which a piece has just one set of odd rows. Each step down in N doubles that number.
/// The value must not change, since shares must keep their counts.
const ONE_SET: usize = 28;

struct Rows {
    n: usize,
    forms: Forms,
    /// The dense form for each number of queens. The first thread to need one makes it for all.
    dense: Vec<OnceLock<DenseCounter>>,
    /// Each set of even rows, with the number at which its pieces end. The next set's start there.
    ends: Vec<(Set, u64)>,
}

pub fn by_keys(n: usize) -> Box<dyn Pieces> {
    let mut end = 0;
    let with_end = |rows| {
        // On those boards a piece has room for 256 sets of odd rows, and there are at most 252. So it has
        // all that go with its even rows, which is what the dense form counts.
        end += match n {
            ..=dense::LARGEST => 1,
            _ => choices(n, rows, ODD).len().div_ceil(1 << (ONE_SET - n)) as u64,
        };
        (rows, end)
    };
    let ends = even_rows(n).into_iter().map(with_end).collect();
    let dense = (0..=lines(n, EVEN)).map(|_| OnceLock::new()).collect();
    Box::new(Rows {
        n,
        forms: Forms::best(),
        dense,
        ends,
    })
}

/// Returns whether the dense form is the faster for so many `queens` on black's even rows, as it
/// was measured. On its largest board it loses where the heavy colour has so many that hardly any
/// of its pairs fit.
fn is_dense(n: usize, queens: u32) -> bool {
    n < dense::LARGEST || (n == dense::LARGEST && heavy_queens(n, queens) <= 12)
}

impl Pieces for Rows {
    fn len(&self) -> u64 {
        self.ends.last().map_or(0, |&(_, end)| end)
    }

    fn counter(&self) -> Counter<'_> {
        Box::new(|number| {
            let (rows, end) = self.ends[self.ends.partition_point(|&(_, end)| end <= number)];
            let queens = rows.count_ones();
            if !may_have_solutions(self.n, queens) {
                return 0;
            }
            if is_dense(self.n, queens) {
                let make = || (self.forms.dense)(self.n, queens);
                return self.dense[queens as usize].get_or_init(make)(rows);
            }
            let mut keys = Keys::with(self.n, rows);
            let mut runs = keys.odd_rows.chunks(1 << (ONE_SET - self.n));
            let run = runs.nth_back((end - 1 - number) as usize);
            keys.odd_rows = run.unwrap_or_default().to_vec();
            (self.forms.sparse)(&keys)
        })
    }

    /// These figures are above the peaks that docs/performance.md gives.
    fn megabytes(&self) -> usize {
        match self.n {
            19 | 20 => 64,
            ..=22 => 10,
            23..=25 => 40,
            26 | 27 => 120,
            _ => 250,
        }
    }
}
