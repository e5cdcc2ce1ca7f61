//! The dense form: the pairs of many keys are counted at once, and none is ever looked at by itself.
//!
//! ```text
//! for each set of even rows:
//!     for each set of odd rows that can go with it:
//!         light = a table of one colour's pairs, by the set of even columns and that of odd columns
//!         heavy = the same for the other colour
//!         solutions += the sum of weight × light × heavy, over the cells
//! ```
//!
//! The *light* colour is the one with fewer queens, and the *heavy* colour is the other. Four steps make
//! their tables cheap:
//!
//! 1. **List** the placements of each quarter once, sorted by their sets of columns (`list`).
//! 2. **Slice** the quarter that lies in the odd columns, a placement to a bit (`slices`).
//! 3. **Count** the bits that fit each placement of the other quarter (`tables` and `pairing`).
//! 4. **Multiply** the counts of the two colours (`light` and `heavy`).
//!
//! Both colours slice their quarter in the odd columns, so their counts lie the same way round. White's
//! is on the even rows, and is sliced in the outer loop. Black's is on the odd rows, and is sliced beforehand.
//!
//! Cost: 24 times as long from N=16 to 18, and 48 times from 18 to 20.
//! Memory: the lists, and black's slices.

mod heavy;
mod light;
mod list;
mod pairing;
mod slices;
mod tables;

use super::super::vector::words::Words;
use super::crowding::{black_queens, heavy_queens, least_for_rows};
use super::quarter::{others, Set, BLACK, EVEN, ODD, WHITE};
use super::symmetry::{reversed, Sets};
use heavy::{Heavy, Ties};
use light::{Light, LightPairs};
use list::{Lister, Placements};
use pairing::Pairing;

/// The largest N that the dense form counts. On that board a quarter has 10 columns, and at most
/// 252 sets of them. With the families that `crowding` rules out left aside, no quarter has more
/// than 8 queens, which one at N=19 has, and a light one has at most 5.
pub const LARGEST: usize = 20;

/// All that is shared by the keys with one number of queens on black's even rows.
pub struct Family<V> {
    n: usize,
    sets: Sets,
    /// The heavy colour has no pair unless its rows have this spread.
    least_spread: u32,
    /// Black's placements on each set of even rows, which are searched.
    black_on_even_rows: Vec<Placements>,
    /// Black's placements on each set of odd rows.
    black_on_odd_rows: Sliced<V>,
    /// White's placements on the even rows that each set leaves, which are sliced in their turn.
    white_on_even_rows: Vec<Placements>,
    /// White's placements on the odd rows that each set leaves, which are searched.
    white_on_odd_rows: Vec<Placements>,
}

/// These are one colour's two quarters: the one that is stored in slices, and the placements of the
/// one that is searched.
type Quarters<'a, S> = (&'a S, &'a Placements);

/// The slices of one quarter for each set of rows, in the way that suits its colour.
enum Sliced<V> {
    Light(Vec<Light<V>>),
    Heavy(Vec<Heavy<V>>),
}

impl<V: Words> Family<V> {
    /// Lists the placements for so many `queens` on black's even rows, and slices what can be shared.
    pub fn new(n: usize, queens: u32) -> Self {
        let sets = Sets::new(n, queens);
        let [black_on_even_rows, black_on_odd_rows] = list(n, &sets, BLACK);
        let [white_on_odd_rows, white_on_even_rows] = list(n, &sets, WHITE);
        let black_is_light = black_queens(n, queens) <= n / 2;
        let all = black_on_odd_rows.iter();
        let black_on_odd_rows = if black_is_light {
            Sliced::Light(
                all.map(|rows| Light::new(n, rows, sets.odd.len()))
                    .collect(),
            )
        } else {
            // This is an odd board, where every filter treats the odd columns alike.
            let filter = sets.filter(sets.even[0]);
            Sliced::Heavy(all.map(|rows| Heavy::new(n, rows, &filter)).collect())
        };
        Self {
            n,
            sets,
            least_spread: least_for_rows(n, heavy_queens(n, queens)),
            black_on_even_rows,
            black_on_odd_rows,
            white_on_even_rows,
            white_on_odd_rows,
        }
    }

    /// Counts the solutions that the keys with any of these sets of `even_rows` stand for.
    pub fn count(&self, even_rows: &[Set]) -> u64 {
        let (mut table, mut pairing) = (
            LightPairs {
                cells: Vec::new(),
                row_len: 0,
            },
            Pairing::new(),
        );
        even_rows
            .iter()
            .map(|&rows| self.count_one(rows, &mut table, &mut pairing))
            .sum()
    }

    /// Counts for one set of even rows. `table` and `pairing` are room to work in.
    fn count_one(&self, rows: Set, table: &mut LightPairs<V>, pairing: &mut Pairing<V>) -> u64 {
        let (n, filter) = (self.n, self.sets.filter(rows));
        let at = self
            .sets
            .even
            .iter()
            .position(|&set| set == rows)
            .expect("the rows are of this family");
        let (black, white) = (&self.black_on_even_rows[at], &self.white_on_even_rows[at]);

        let odd_rows = self.white_on_odd_rows[..filter.odd_sets].iter().enumerate();

        let mut product =
            |odd_rows: usize, light: Quarters<Light<V>>, heavy: Quarters<Heavy<V>>| {
                let ((light, light_searched), (heavy, heavy_searched)) = (light, heavy);
                if heavy.spread.and(heavy_searched.spread).value() < self.least_spread {
                    return 0;
                }
                let ties = Ties {
                    of_even_columns: &filter.even_ties,
                    of_odd_rows: usize::from(odd_rows >= filter.first_odd_tie),
                };
                light.count(light_searched, &filter, table, pairing);
                heavy.multiply(heavy_searched, table, ties, pairing)
            };
        let thirds: u64 = match &self.black_on_odd_rows {
            Sliced::Light(blacks) => {
                let white = Heavy::new(n, white, &filter);
                odd_rows
                    .map(|(at, whites)| product(at, (&blacks[at], black), (&white, whites)))
                    .sum()
            }
            Sliced::Heavy(blacks) => {
                let white = Light::new(n, white, filter.odd_sets);
                odd_rows
                    .map(|(at, whites)| product(at, (&white, whites), (&blacks[at], black)))
                    .sum()
            }
        };
        thirds / 3
    }
}

/// Lists the placements of a `colour` for each of its sets of rows.
/// Its quarter in the even columns comes first.
fn list(n: usize, sets: &Sets, colour: usize) -> [Vec<Placements>; 2] {
    let own = |parity: usize| {
        let own = move |&set: &Set| {
            if colour == BLACK {
                set
            } else {
                others(set, n, parity)
            }
        };
        [&sets.even, &sets.odd][parity].iter().map(own)
    };
    let lister = |parity| Lister::new(n, parity, &Vec::from_iter(own(parity)));
    let quarter = |lister: &mut Lister, col_parity: usize| {
        let row_parity = col_parity ^ colour;
        let from_the_top = |set| {
            if row_parity == ODD {
                reversed(set, n, ODD)
            } else {
                set
            }
        };
        Vec::from_iter(
            own(row_parity).map(|set| lister.on(from_the_top(set), row_parity, col_parity)),
        )
    };
    let mut even = lister(EVEN);
    let in_even_columns = quarter(&mut even, EVEN);
    // On an even board the two quarters have the same sets of columns, and so the same lists.
    let mut odd = if n % 2 == 0 { even } else { lister(ODD) };
    [in_even_columns, quarter(&mut odd, ODD)]
}
