//! The sparse form, for boards whose placements are too many to keep.
//!
//! It follows the same loops as the dense form, but searches each quarter again for each pair of sets
//! of rows. Four steps make that fast. Each figure is how many times as long AVX2 takes on a Zen 4
//! with that one step put back in its plain form.
//!
//! 1. **Slices** (`slice`; 15 at N=18). A colour's quarter on the even rows is *listed*, a placement to
//!    a bit. A few ANDs test a whole vector of them against a placement of its *searched* quarter.
//! 2. **Bit planes** (`planes`; 1.3 at N=20, 1.4 at 24). That leaves a bit for each pair that fits, and
//!    the light colour has a great many. Those are counted, and never visited.
//! 3. **Cuts** (`cuts`; 1.5 at N=20, 6 at 24). The heavy colour has the opposite trouble: hardly any
//!    pair fits. So whole lists that share a crowded diagonal are never brought together.
//! 4. **Bands** (`cuts`; 1.2 at N=24). Each pair that is left looks up a cell of `products`, which by
//!    now is larger than the cache. So the pairs are taken for a few of its rows at a time.
//!
//! Cost: by the estimates from N=24 to 28, it takes 43 to 68 times as long for each two N.
//! Memory: the lists of one set of even rows.

pub mod cuts;
mod hits;
pub mod key;
mod planes;
pub mod products;
mod slice;

use super::super::vector::words::Words;
use super::quarter::{lines, members, others, Quarter, Row, Set, EVEN, ODD};
use cuts::Cuts;
use key::{choices, Choice, Key};
use planes::Planes;
use products::{Products, Table};

/// Keys that have the same even rows, and any of these other sets.
pub struct Keys {
    pub n: usize,
    pub even_rows: Set,
    pub odd_rows: Vec<Choice>,
    /// The sets of even columns, and those of odd columns.
    pub columns: [Vec<Choice>; 2],
}

impl Keys {
    /// Returns all the keys with these even rows that may count.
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

/// Counts the solutions that `keys` stand for. For each set of odd rows, the light colour's pairs are
/// added up in a table, and each pair of the heavy colour then adds its cell to the total.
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
    let (mut table, mut total) = (Table::new(down.len(), across.len()), 0);
    let tying = Vec::from_iter((0..across.len()).filter(|&at| across[at].ties));
    for rows in odd_rows {
        colours[0].pair(rows.set, &mut Products::AddTo(&mut table));
        // Most keys weigh 8. Only those with a set that ties need their images looked at.
        for (row, cells) in table.rows().enumerate() {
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
        }
        colours[1].pair(rows.set, &mut Products::MultiplyBy(&table, &mut total));
        table.clear();
    }
    total
}

/// Lists the rows of `set` in the quarter with those parities. The middle ones come first, since
/// their queens attack the most.
pub fn rows(n: usize, set: Set, row_parity: usize, col_parity: usize) -> Vec<Row> {
    let mut rows = Vec::from_iter(members(set.into()).map(|row| 2 * row + row_parity));
    rows.sort_by_key(|row| (2 * row + 1).abs_diff(n));
    rows.into_iter()
        .map(|row| Row::new(n, row, col_parity))
        .collect()
}

/// The state of the search for one colour. Its quarter on the even rows is listed once, and the
/// other is searched for each set of odd rows.
struct Colour<V> {
    n: usize,
    is_black: bool,
    queens: usize,
    listed: Listed<V>,
    searched: Quarter,
}

enum Listed<V> {
    Planes(Planes<V>),
    Cuts(Cuts<V>),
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
            Quarter::new(lines(n, parity), &Vec::from_iter(sets))
        });
        let rows = rows(n, own(keys.even_rows, EVEN), EVEN, usize::from(!is_black));
        let queens = 2 * rows.len() - usize::from(is_black) * (n % 2);
        // With more queens than this, under one pair in a thousand or so fits.
        // Up to N=28 that leaves the planes 12 queens at most, and so six to a quarter.
        let listed = match queens * queens < 6 * n {
            true => Listed::Planes(Planes::list(&listed, &rows)),
            false => Listed::Cuts(Cuts::list(n, &listed, &rows)),
        };
        Self {
            n,
            is_black,
            queens,
            listed,
            searched,
        }
    }

    /// Tells `products` of this colour's pairs when black takes `odd_rows`.
    fn pair(&self, odd_rows: Set, products: &mut Products) {
        let rows = match self.is_black {
            true => rows(self.n, odd_rows, ODD, ODD),
            false => rows(self.n, others(odd_rows, self.n, ODD), ODD, EVEN),
        };
        match &self.listed {
            Listed::Planes(listed) => listed.pair(&self.searched, &rows, products),
            Listed::Cuts(listed) => listed.pair(self.n, &self.searched, &rows, products),
        }
    }
}
