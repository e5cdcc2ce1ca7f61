//! Black squares and white ones never share a diagonal: count the colours apart, and multiply.
//!
//! ```text
//!         even  odd  columns
//! even     B     W        Each colour lies on two *quarters*, by the parity of row and column.
//! odd      W     B        The two share diagonals, but no row and no column.
//! rows
//!
//! for each key, that is, each way to share out the rows and columns between the colours:
//!     black = the pairs of placements on its two quarters that share no diagonal
//!     white = the same
//!     solutions += black × white
//! ```
//!
//! That is the *plain form*, and all of the kit's `plain.rs`: read it first. `join` finds every
//! solution as one bit. Here one product stands for many, and no list is longer than a quarter's.
//!
//! Five steps make it fast. Each figure is how many times as long AVX2 takes with that one left out.
//!
//! 1. **One key of each eight** (`key`; 5.7 at N=18). The plain form counts every key, but turning or
//!    flipping the board gives a key with as many solutions.
//! 2. **Slices** (`slice`; 15 at N=18). Nearly all the time now goes to testing pairs one by one. So one
//!    quarter is *listed*, a placement to a bit, and a few ANDs test a whole vector of them against a
//!    placement of the *searched* quarter.
//! 3. **Counting by lanes** (`dense`; 1.3 at N=20, 1.4 at 24). That leaves a bit for each pair that
//!    fits, and the colour with fewer queens has a great many. Those are counted, and never visited.
//! 4. **Cuts** (`sparse`; 1.5 at N=20, 6 at 24). The other colour has the opposite trouble: hardly any
//!    pair fits. So whole lists that share a crowded diagonal are never brought together.
//! 5. **Bands** (`sparse`; 1.2 at N=24). Each pair that is left looks up a cell of `products`, which by
//!    now is larger than the cache. So the pairs are taken for a few of its rows at a time.
//!
//! Cost: about 30 times as long for each two N. Memory: the lists of one set of even rows.

pub mod dense;
pub mod hits;
pub mod key;
pub mod plain;
pub mod products;
pub mod quarter;
pub mod slice;
pub mod sparse;

use super::vector::words::Words;
use super::vector::{native, portable, Vector};
use dense::Dense;
use key::{choices, even_rows, Choice, Key};
use products::Products;
use quarter::{others, Quarter, Set, EVEN, ODD};
use sparse::Sparse;

/// A quarter of this board has 14 columns, and 3,432 sets of seven, which fit a tag.
pub const LARGEST: usize = 28;

/// Counts the solutions on an `n`×`n` board. Panics unless `n` is from 1 to [`LARGEST`].
pub fn count(n: usize) -> u64 {
    count_with(n, counter())
}

pub fn count_with(n: usize, counter: Counter) -> u64 {
    assert!((1..=LARGEST).contains(&n));
    let all_keys = |rows| counter(&Keys::with(n, rows));
    even_rows(n).into_iter().map(all_keys).sum()
}

/// Keys that have the same even rows, and any of these other sets.
pub struct Keys {
    pub n: usize,
    pub even_rows: Set,
    pub odd_rows: Vec<Choice>,
    /// The even ones, and the odd ones.
    pub columns: [Vec<Choice>; 2],
}

impl Keys {
    /// All that may count.
    pub fn with(n: usize, even_rows: Set) -> Self {
        let columns = [EVEN, ODD].map(|parity| choices(n, even_rows, parity));
        Self {
            n,
            even_rows,
            odd_rows: columns[ODD].clone(),
            columns,
        }
    }
}

/// Counts the solutions that some keys stand for.
pub type Counter = fn(&Keys) -> u64;

/// On the native back end, if this processor has it.
pub fn counter() -> Counter {
    match native::words::Wide::available() {
        true => count_on::<native::words::Wide>,
        false => count_on::<portable::words::Wide>,
    }
}

pub fn count_on<V: Words>(keys: &Keys) -> u64 {
    let Keys {
        n,
        even_rows,
        odd_rows,
        columns,
    } = keys;
    let mut colours = [Colour::<V>::new(keys, true), Colour::new(keys, false)];
    colours.sort_by_key(|colour| colour.queens);
    let (down, across) = match colours[0].is_black {
        true => (&columns[EVEN], &columns[ODD]),
        false => (&columns[ODD], &columns[EVEN]),
    };
    let mut products = Products::new(down.len(), across.len());
    let tying = Vec::from_iter((0..across.len()).filter(|&at| across[at].ties));
    for rows in odd_rows {
        colours[0].pair(rows.set, &mut products);
        products.weigh(|row, cells| {
            let weigh_in_full = |at: usize, cell: &mut u32| {
                let mut key = Key {
                    rows: [*even_rows, rows.set],
                    columns: [down[row].set, across[at].set],
                };
                key.columns.rotate_left(usize::from(!colours[0].is_black));
                *cell = *cell / 8 * if *cell == 0 { 0 } else { key.weight(*n) };
            };
            cells.iter_mut().for_each(|cell| *cell *= 8);
            match rows.ties || down[row].ties {
                true => (0..)
                    .zip(cells)
                    .for_each(|(at, cell)| weigh_in_full(at, cell)),
                false => tying
                    .iter()
                    .for_each(|&at| weigh_in_full(at, &mut cells[at])),
            }
        });
        colours[1].pair(rows.set, &mut products);
        products.clear();
    }
    products.total
}

/// The quarter on the even rows is *listed* once. That on the odd rows is *searched* for each set of them.
struct Colour<V> {
    is_black: bool,
    queens: usize,
    listed: Listed<V>,
    searched: Quarter,
}

enum Listed<V> {
    Dense(Dense<V>),
    Sparse(Sparse<V>),
}

impl<V: Words> Colour<V> {
    fn new(keys: &Keys, is_black: bool) -> Self {
        let n = keys.n;
        let own = |set, parity| {
            if is_black {
                set
            } else {
                others(set, n, parity)
            }
        };
        let [listed, searched] = [EVEN, ODD].map(|row_parity| {
            let parity = row_parity ^ usize::from(!is_black);
            let sets = keys.columns[parity]
                .iter()
                .map(|choice| own(choice.set, parity));
            Quarter::new(n, row_parity, parity, &Vec::from_iter(sets))
        });
        let rows = listed.rows(own(keys.even_rows, EVEN));
        let queens = 2 * rows.len() - usize::from(is_black) * (n % 2);
        // With more queens than this, under one pair in a thousand or so fits.
        let is_dense = queens * queens < 6 * n;
        let listed = match is_dense {
            true => Listed::Dense(Dense::list(&listed, &rows)),
            false => Listed::Sparse(Sparse::list(&listed, &rows)),
        };
        Self {
            is_black,
            queens,
            listed,
            searched,
        }
    }

    /// `odd_rows` are black's.
    fn pair(&self, odd_rows: Set, products: &mut Products) {
        let rows = self.searched.rows(match self.is_black {
            true => odd_rows,
            false => others(odd_rows, self.searched.n, ODD),
        });
        match &self.listed {
            Listed::Dense(listed) => listed.pair(&self.searched, &rows, products),
            Listed::Sparse(listed) => listed.pair(&self.searched, &rows, products),
        }
    }
}
