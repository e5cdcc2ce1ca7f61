//! Step 4, for the light colour: its pairs are counted into a table.
//!
//! A slice has one bin for each set of columns, in order, so its counts are a stretch of a row of the
//! table. Sets with more than eight placements need more slices, which add to the same stretch.

use super::super::super::vector::words::Words;
use super::super::symmetry::Filter;
use super::list::Placements;
use super::pairing::Pairing;
use super::slices::{Slices, BIN};

/// The quarter of the light colour that is stored in slices.
pub struct Light<V> {
    slices: Slices<V>,
    /// There is an entry for each slice. It says which stretch of the sets that slice holds.
    stretches: Vec<usize>,
}

/// The light colour's pairs, in a row for each set of even columns and a 16-bit cell for each set of odd ones.
///
/// No cell overflows. A light quarter has at most 5 queens, so a key has at most 5! × 5! = 14,400 pairs.
pub struct LightPairs<V> {
    pub cells: Vec<V>,
    /// How many vectors a row takes.
    pub row_len: usize,
}

impl<V: Words> Light<V> {
    /// Slices the `placements` that take one of the first `sets` sets of columns.
    pub fn new(n: usize, placements: &Placements, sets: usize) -> Self {
        assert!(placements.rows.len() <= 5);
        let (list, len) = (&placements.list, Slices::<V>::BINS);
        let (mut bins, mut stretches) =
            (Vec::with_capacity(sets.next_multiple_of(len)), Vec::new());
        for stretch in 0..sets.div_ceil(len) {
            let lists = (stretch * len..sets).take(len).map(|set| list.of_set(set));
            let longest = lists.clone().map(<[_]>::len).max().unwrap_or(0);
            for layer in 0..longest.div_ceil(BIN) {
                bins.extend(
                    lists
                        .clone()
                        .map(|list| list.chunks(BIN).nth(layer).unwrap_or_default()),
                );
                stretches.push(stretch);
                bins.resize(stretches.len() * len, &[]);
            }
        }
        Self {
            slices: Slices::new(n, placements, &bins),
            stretches,
        }
    }

    /// Makes `table` the pairs of these with the `searched` placements, for the sets that pass `filter`.
    pub fn count(
        &self,
        searched: &Placements,
        filter: &Filter,
        table: &mut LightPairs<V>,
        pairing: &mut Pairing<V>,
    ) {
        let (rows, row_len) = (
            filter.even_ties.len(),
            2 * filter.odd_sets.div_ceil(Slices::<V>::BINS),
        );
        table.row_len = row_len;
        if table.cells.len() < rows * row_len {
            table.cells.resize(rows * row_len, self.slices.get(0).all());
        }
        let slices = self
            .stretches
            .partition_point(|stretch| 2 * stretch < row_len);
        pairing.pair(&self.slices, slices, searched, rows, &mut |counts| {
            let column = 2 * self.stretches[counts.slice];
            let is_the_first = counts.slice == 0
                || self.stretches[counts.slice - 1] != self.stretches[counts.slice];
            let rows = table.cells[counts.first_set * row_len..].chunks_exact_mut(row_len);
            V::enter(
                #[inline(always)]
                move |unit| {
                    for (row, pairs) in rows.zip(counts.by_set(unit)) {
                        for (cells, pairs) in row[column..][..2].iter_mut().zip(pairs) {
                            *cells = if is_the_first {
                                pairs
                            } else {
                                cells.add(pairs)
                            };
                        }
                    }
                },
            );
        });
    }
}
