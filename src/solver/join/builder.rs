//! Listing halves by filtering, not by search.
//!
//! Optimisation 2: several rows at a time, and from halves that are stored.
//!
//! A half is a shorter half with a *band* of a few more rows under it. The bands of every small
//! set of columns are stored, and so are the short halves:
//!
//! ```text
//! halves(columns):
//!     if they are stored: return them
//!     for each subset of the columns that a band could take:
//!         for each shorter half in halves(the other columns), a vector at a time:
//!             for each band on the subset: keep the two together, unless they share a diagonal
//! ```

use super::super::vector::words::Words;
use super::bands::Bands;
use super::halves::{Halves, BLOCK};
use super::index::Index;
use super::sets::{mirrored, subsets};
use super::sieve::{Meeting, Tasks, MIRRORED, MOST_BLOCKS};
use super::stretch::Stretch;
use std::marker::PhantomData;

/// The longest halves that are stored. Five columns have at most 120, which is [`MOST_BLOCKS`].
const STORED_ROWS: usize = 5;

pub struct Builder<V, const W: usize> {
    bands: Bands<W>,
    /// Every half of `stored_rows` rows, for one set of columns of each mirror pair.
    stored: Halves<W>,
    stored_rows: usize,
    index: Index,
    tasks: Tasks,
    /// Lists to use again.
    spare: Vec<Halves<W>>,
    vector: PhantomData<V>,
}

impl<V: Words, const W: usize> Builder<V, W> {
    pub fn new(n: usize) -> Self {
        let stored_rows = (n / 2).saturating_sub(1).min(STORED_ROWS);
        let band_rows = STORED_ROWS.min(n.div_ceil(2) - stored_rows);
        let mut index = Index::new(n);
        let mut builder = Self {
            bands: Bands::new(n, band_rows, &mut index),
            stored: Halves::default(),
            stored_rows: 0,
            index,
            tasks: Tasks::NONE,
            spare: Vec::new(),
            vector: PhantomData,
        };
        (0..stored_rows).for_each(|_| builder.store_one_more_row(n));
        builder
    }

    fn store_one_more_row(&mut self, n: usize) {
        let rows = self.stored_rows + 1;
        // About as many as there can be, so that the list is not moved as it grows.
        let mut longer = Halves::with_capacity(n.pow(rows as u32) / 2);
        for columns in subsets((1 << n) - 1, rows) {
            let (image, first) = (mirrored(columns, n), longer.blocks());
            if columns <= image {
                longer.len = first * BLOCK;
                self.append(columns, &mut longer);
                let (start, blocks) = (first * BLOCK, longer.blocks() - first);
                // The mirror image reads the same blocks. A set that is its own comes second.
                self.index
                    .set_halves(image, Stretch::new(start | MIRRORED, blocks));
                self.index.set_halves(columns, Stretch::new(start, blocks));
            }
        }
        (self.stored, self.stored_rows) = (longer, rows);
    }

    /// Makes `list` every half on `columns`. With a column in `last`, one more row has her queen.
    pub fn list(&mut self, columns: u32, last: u32, list: &mut Halves<W>) {
        list.len = 0;
        match (columns, last) {
            (0, 0) => list.push([0; W]), // the one half with no rows
            (only, 0) | (0, only) => self.append(only, list),
            _ => self.append_over(columns, last, list),
        }
    }

    /// Appends every half on `columns`, which must be more than those of the stored ones.
    fn append(&mut self, columns: u32, list: &mut Halves<W>) {
        if columns.is_power_of_two() {
            // A lone queen's half is her band, seen from one row further down.
            let [[first, second], _] = self.bands.twos[self.index.bands(columns).start() as usize];
            let half = if W == 1 {
                [second; 2]
            } else {
                [first >> 1, second >> 1]
            };
            return list.push(std::array::from_fn(|word| half[word]));
        }
        let rows = columns.count_ones() - self.stored_rows as u32;
        if rows as usize > self.bands.rows || self.stored_rows == 0 {
            let bands = subsets(columns, self.bands.rows.min(rows as usize - 1));
            return bands.for_each(|band| self.append_over(columns ^ band, band, list));
        }
        let (index, sieve) = (&self.index, self.bands.under(&self.stored, rows));
        let meetings = subsets(columns, rows as usize).map(move |band| Meeting {
            blocks: index.halves(columns ^ band),
            twos: index.bands(band),
        });
        sieve.sift::<V>(meetings, &mut self.tasks, list);
    }

    /// Appends every half on `columns`, with each band on `band` under it.
    fn append_over(&mut self, columns: u32, band: u32, list: &mut Halves<W>) {
        let mut shorter = self.spare.pop().unwrap_or_default();
        self.list(columns, 0, &mut shorter);
        let meetings = (0..shorter.blocks())
            .step_by(MOST_BLOCKS)
            .map(|first| Meeting {
                blocks: Stretch::new(first * BLOCK, MOST_BLOCKS.min(shorter.blocks() - first)),
                twos: self.index.bands(band),
            });
        let sieve = self.bands.under(&shorter, band.count_ones());
        sieve.sift::<V>(meetings, &mut self.tasks, list);
        self.spare.push(shorter);
    }
}
