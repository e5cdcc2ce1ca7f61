//! Step 4, for the heavy colour: its pairs are multiplied by the light colour's as they are counted.
//!
//! It has most of the work, so its bins are packed: a set takes as many as it needs. One shuffle then
//! deals out a *window* of the light colour's cells to them:
//!
//! ```text
//! heavy's bins hold the sets     4  4  5  6  6  6  7  8
//! light's cells for those        9  9  2  5  5  5  0  3       picked from the window 9 2 5 0 3 …
//! heavy's pairs in each bin      3  1  2  0  4  1  6  0
//! the products                  27  9  4  0 20  5  0  0       their sum is 65
//! ```
//!
//! Set 4 has 3 + 1 heavy pairs and 9 light ones, so it adds 36. Its two bins are never added up, since
//! 3 × 9 + 1 × 9 is the same. Each product is also multiplied by the weight of its key.

use super::super::super::vector::words::Words;
use super::super::super::vector::Unit;
use super::super::crowding::Spread;
use super::super::symmetry::Filter;
use super::light::LightPairs;
use super::list::{Entry, Placements};
use super::pairing::{Counts, Pairing};
use super::slices::{Slices, BIN};

/// A word with 1 in each of its two halves.
const BOTH_HALVES: u32 = 0x0001_0001;

/// The quarter of the heavy colour that is stored in slices.
pub struct Heavy<V> {
    slices: Slices<V>,
    /// There is a pair of factors for each slice, since a slice's counts take two vectors.
    factors: Vec<[Factors<V>; 2]>,
    /// The spread of the quarter's rows.
    pub spread: Spread,
}

/// How one vector of 16-bit counts finds what it is multiplied by.
struct Factors<V> {
    /// The cell at which the window starts, for each half of the vector.
    windows: [usize; 2],
    /// The shuffle that brings each count its cell.
    picks: V,
    /// The weights of the bins, for each number of ties among the key's other sets.
    weights: [V; 4],
}

/// The ties that a key has besides that of its odd columns.
#[derive(Clone, Copy)]
pub struct Ties<'a> {
    /// There is a number for each set of even columns that passes the filter.
    pub of_even_columns: &'a [u8],
    pub of_odd_rows: usize,
}

impl<V: Words> Heavy<V> {
    /// Slices the `placements` whose sets of columns pass `filter`.
    pub fn new(n: usize, placements: &Placements, filter: &Filter) -> Self {
        let mut bins = Vec::with_capacity(2 * filter.odd_sets);
        for set in 0..filter.odd_sets {
            bins.extend(placements.list.of_set(set).chunks(BIN));
        }
        let factors = |bins| [0, 1].map(|half| Factors::new(bins, half, filter));
        Self {
            slices: Slices::new(n, placements, &bins),
            factors: bins.chunks(Slices::<V>::BINS).map(factors).collect(),
            spread: placements.spread,
        }
    }

    /// Returns the sum of weight × light × heavy, in thirds, over the pairs that these make with the
    /// `searched` placements.
    pub fn multiply(
        &self,
        searched: &Placements,
        table: &LightPairs<V>,
        ties: Ties,
        pairing: &mut Pairing<V>,
    ) -> u64 {
        let (sets, mut thirds) = (ties.of_even_columns.len(), 0);
        pairing.pair(
            &self.slices,
            self.factors.len(),
            searched,
            sets,
            &mut |counts| {
                thirds += V::enter(
                    #[inline(always)]
                    |unit| products(unit, &counts, &self.factors[counts.slice], table, ties),
                );
            },
        );
        thirds
    }
}

/// Returns the sum of weight × light × heavy for one slice and one block.
///
/// Nothing overflows. A count times its weight is at most 254 × 24, and a cell at most 14,400, so both
/// are under 2^15. A word of four products is under 2^29, and its two halves are added up apart.
#[inline(always)]
fn products<V: Words>(
    unit: Unit<V>,
    counts: &Counts<V>,
    factors: &[Factors<V>; 2],
    table: &LightPairs<V>,
    ties: Ties,
) -> u64 {
    // These copies stay in registers.
    let halves = [0, 1].map(|half| (factors[half].windows, factors[half].picks));
    let rows = table.cells[counts.first_set * table.row_len..].chunks_exact(table.row_len);
    let rows = rows.zip(&ties.of_even_columns[counts.first_set..]);
    let (mut low, mut high) = (unit.splat(0), unit.splat(0));
    for ((row, &own_ties), heavy) in rows.zip(counts.by_set(unit)) {
        let ties = (usize::from(own_ties) + ties.of_odd_rows) % 4;
        let mut products = unit.splat(0);
        for (half, (windows, picks)) in halves.into_iter().enumerate() {
            let weighed = heavy[half].times(factors[half].weights[ties]);
            products = products.add(weighed.dot(V::pick(row, windows, picks)));
        }
        low = low.add(products.and(unit.splat(0xffff)));
        high = high.add(products.shr(16));
    }
    low.sum() + (high.sum() << 16)
}

impl<V: Words> Factors<V> {
    /// Makes the factors for the first or the second `half` of a slice's `bins`.
    fn new(bins: &[&[Entry]], half: usize, filter: &Filter) -> Self {
        // A slice may end in empty bins. They count nothing, so the last set will do for them.
        let set_of = |bin: usize| {
            let bin = (2 * V::WIDTH * half + bin).min(bins.len() - 1);
            usize::from(bins[bin][0].set)
        };
        // Every set has a bin, so as many cells as bins are enough. They must not pass the end of a row.
        let last_start = filter.odd_sets.next_multiple_of(Slices::<V>::BINS) - V::WIDTH;
        let windows = [0, V::WIDTH].map(|bin| set_of(bin).min(last_start));
        let (mut cells, mut tying) = (V::Array::default(), V::Array::default());
        for bin in 0..2 * V::WIDTH {
            let (set, window, shift) = (set_of(bin), bin / V::WIDTH, 16 * (bin % 2));
            let cell = window * V::WIDTH + set - windows[window];
            cells.as_mut()[bin / 2] |= (cell as u32) << shift;
            tying.as_mut()[bin / 2] |= u32::from(set >= filter.first_odd_tie) << shift;
        }
        V::enter(
            #[inline(always)]
            |unit| {
                // Cell `c` is the bytes `2c` and `2c + 1`.
                let first_bytes = V::load(unit, cells.as_ref()).shl(1);
                let picks = first_bytes.or(first_bytes.add(unit.splat(BOTH_HALVES)).shl(8));
                let mut weights = [unit.splat(0); 4];
                for (ties, weights) in weights.iter_mut().enumerate() {
                    let (usual, if_tied) = (filter.thirds[ties], filter.thirds[3.min(ties + 1)]);
                    let loss = unit.splat((usual - if_tied) * BOTH_HALVES);
                    let losses = V::load(unit, tying.as_ref()).times(loss);
                    *weights = unit.splat(usual * BOTH_HALVES).sub(losses);
                }
                Self {
                    windows,
                    picks,
                    weights,
                }
            },
        )
    }
}
