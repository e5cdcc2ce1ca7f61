//! Tables that say which sliced placements fit a searched one.
//!
//! A byte of a searched placement's board is two queens. The table for that byte has, for each of its
//! values, the sliced placements that attack neither. So the AND of two to four entries has those that
//! fit the whole placement.

use std::ops::Range;

use super::super::super::vector::words::Words;
use super::super::quarter::Row;
use super::list::{Entry, Placements, NO_COLUMN};
use super::slices::{SliceView, Slices, LEAST_WIDTH};

/// Each table starts this many entries after the one before. With at most 10 columns, no byte is
/// past 0x99.
const APART: usize = 0xa8;

/// The tables of a few slices, one after another. Each slice has one for each byte.
pub struct FitTables<V>(Vec<V>);

/// The tables of `SLICES` slices for boards of `BYTES` bytes. Its length is known, so no look-up needs a test.
#[derive(Clone, Copy)]
pub struct View<'a, V, const SLICES: usize, const BYTES: usize>(&'a [V]);

/// Returns how many bytes of a board are looked up, for so many `queens`.
pub fn bytes_for(queens: usize) -> usize {
    queens.div_ceil(2).max(2)
}

/// Returns the length that lets any byte be looked up in each of so many `tables`.
const fn room_for(tables: usize) -> usize {
    (tables - 1) * APART + 256
}

impl<V: Words> FitTables<V> {
    pub fn new() -> Self {
        Self(Vec::new())
    }

    /// Makes the tables of the slices `in_hand`, for the rows of the `searched` placements.
    pub fn fill(&mut self, slices: &Slices<V>, in_hand: Range<usize>, searched: &Placements) {
        let (bytes, width) = (bytes_for(searched.rows.len()), searched.list.width);
        let room = room_for(in_hand.len() * bytes);
        if self.0.len() < room {
            // The old room is given back first, since each new page of memory costs time.
            self.0 = Vec::new();
            self.0 = vec![slices.get(0).all(); room];
        }
        let mut tables = self.0.chunks_exact_mut(APART);
        V::enter(
            #[inline(always)]
            |_| {
                for slice in in_hand {
                    let (slice, mut rows) = (slices.get(slice), searched.rows.rchunks(2));
                    for table in tables.by_ref().take(bytes) {
                        let rows = rows.next().unwrap_or_default();
                        // A loop of a fixed length is much the quickest.
                        match width {
                            0..=LEAST_WIDTH => fill_one::<V, LEAST_WIDTH>(table, slice, rows),
                            8 => fill_one::<V, 8>(table, slice, rows),
                            9 => fill_one::<V, 9>(table, slice, rows),
                            _ => fill_one::<V, 10>(table, slice, rows),
                        }
                    }
                }
            },
        );
    }

    #[inline(always)]
    pub fn view<const SLICES: usize, const BYTES: usize>(&self) -> View<'_, V, SLICES, BYTES> {
        View(&self.0[..room_for(SLICES * BYTES)])
    }
}

/// Fills the table for a byte that has queens on these `rows`: two, one or none. A queen that is not
/// there has column 0.
#[inline(always)]
fn fill_one<V: Words, const WIDTH: usize>(table: &mut [V], slice: SliceView<V>, rows: &[Row]) {
    table[usize::from(NO_COLUMN)] = slice.all().unit().splat(0);
    match *rows {
        [high, low] => {
            let (highs, lows) = (slice.safe::<WIDTH>(high), slice.safe::<WIDTH>(low));
            for (high_col, high) in highs.iter().enumerate() {
                for (low_col, low) in lows.iter().enumerate() {
                    table[16 * high_col + low_col] = high.and(*low);
                }
            }
        }
        [low] => table[..WIDTH].copy_from_slice(&slice.safe::<WIDTH>(low)),
        _ => table[0] = slice.all(),
    }
}

impl<V: Words, const SLICES: usize, const BYTES: usize> View<'_, V, SLICES, BYTES> {
    /// Returns, for each slice, its placements that fit `entry`.
    #[inline(always)]
    pub fn fitting(self, entry: &Entry) -> [V; SLICES] {
        let mut fitting = [self.0[0].unit().splat(!0); SLICES];
        for (slice, fitting) in fitting.iter_mut().enumerate() {
            for (byte, &value) in entry.board[..BYTES].iter().enumerate() {
                *fitting = fitting.and(self.0[(slice * BYTES + byte) * APART + usize::from(value)]);
            }
        }
        fitting
    }
}
