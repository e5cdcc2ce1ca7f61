//! Step 2: a placement to a bit, so that one AND tests hundreds of them.
//!
//! The placements of one quarter are *sliced*: each gets a bit of a vector. A *bin* is a byte of it,
//! and holds up to eight placements that all take one set of columns. A *slice* has one such vector
//! for each diagonal, which says who leaves that diagonal free:
//!
//! ```text
//!                           bin 0      bin 1     …
//! leaves diagonal 3 free    00000110   00011011
//! leaves diagonal 9 free    00000011   00010001
//! the AND                   00000010   00010001      these fit a queen on diagonals 3 and 9
//! its ones, by byte         1          2             so many pairs, for each of two sets
//! ```

use super::super::super::vector::words::Words;
use super::super::quarter::Row;
use super::list::{Entry, Placements, NO_COLUMN};

/// How many placements a bin holds.
pub const BIN: usize = 8;
/// A narrower quarter is read as if it had this many columns, which is the width at N=14. A slice
/// has room for that.
pub const LEAST_WIDTH: usize = 7;

/// Some slices, one after another.
pub struct Slices<V> {
    /// Each slice has a vector for each diagonal, and then one with all its placements.
    free: Vec<V>,
    slice_len: usize,
    /// The side of the board.
    pub n: usize,
    /// How many queens each placement has.
    pub queens: usize,
}

/// A view of one slice. For each diagonal, it has the placements that leave that diagonal free.
#[derive(Clone, Copy)]
pub struct SliceView<'a, V>(&'a [V]);

impl<V: Words> Slices<V> {
    /// How many bins a slice has.
    pub const BINS: usize = 4 * V::WIDTH;

    /// Slices `placements`, which lie in the odd columns and have them numbered from the far end.
    /// `bins` says which of them go in each bin.
    pub fn new(n: usize, placements: &Placements, bins: &[&[Entry]]) -> Self {
        let (width, slice_len) = (placements.list.width, 2 * n.max(2 * LEAST_WIDTH) + 1);
        let mut free = Vec::with_capacity(bins.len().div_ceil(Self::BINS) * slice_len);
        for bins in bins.chunks(Self::BINS) {
            let (start, mut rows) = (free.len(), placements.rows.iter().rev());
            for first_queen in (0..placements.rows.len().max(1)).step_by(4) {
                let standing = standing::<V>(bins, first_queen);
                V::enter(
                    #[inline(always)]
                    |unit| {
                        // A new slice starts with all its placements, and those are the ones that are no filler.
                        let mut all = unit.splat(0);
                        for standing in &standing[0][..NO_COLUMN.into()] {
                            all = all.or(V::load(unit, standing.as_ref()));
                        }
                        free.resize(start + slice_len, all);
                        let free = &mut free[start..];
                        for (columns, row) in standing.iter().zip(&mut rows) {
                            for (col, standing) in (0..width).rev().zip(columns) {
                                let standing = V::load(unit, standing.as_ref());
                                for diagonal in [row.rising + col, row.falling + col] {
                                    free[diagonal] = free[diagonal].without(standing);
                                }
                            }
                        }
                    },
                );
            }
        }
        Self {
            free,
            slice_len,
            n,
            queens: placements.rows.len(),
        }
    }

    #[inline(always)]
    pub fn get(&self, index: usize) -> SliceView<'_, V> {
        SliceView(&self.free[index * self.slice_len..][..self.slice_len])
    }
}

/// For each of four queens from `first_queen` on, and each column, returns the placements of `bins`
/// that put her there.
#[inline(always)]
fn standing<V: Words>(bins: &[&[Entry]], first_queen: usize) -> [[V::Array; 16]; 4] {
    let mut standing = [[V::Array::default(); 16]; 4];
    for (bin, entries) in bins.iter().enumerate() {
        // The first half of the bins are the even bytes, so that a mask sets them apart in order.
        let byte = 2 * bin % Slices::<V>::BINS + 2 * bin / Slices::<V>::BINS;
        let (word, mut bit) = (byte / 4 % V::WIDTH, 1_u32 << (8 * (byte % 4)));
        for entry in *entries {
            let board = u32::from_le_bytes(entry.board) as usize >> (4 * first_queen);
            for (queen, columns) in standing.iter_mut().enumerate() {
                columns[(board >> (4 * queen)) % 16].as_mut()[word] |= bit;
            }
            bit <<= 1;
        }
    }
    standing
}

impl<V: Words> SliceView<'_, V> {
    /// Returns all its placements.
    #[inline(always)]
    pub fn all(self) -> V {
        self.0[self.0.len() - 1]
    }

    /// Returns, for each of the first `WIDTH` squares of `row`, its placements that do not attack it.
    #[inline(always)]
    pub fn safe<const WIDTH: usize>(self, row: Row) -> [V; WIDTH] {
        let (rising, falling) = (
            &self.0[row.rising..][..WIDTH],
            &self.0[row.falling..][..WIDTH],
        );
        let mut safe = [rising[0]; WIDTH];
        for col in 0..WIDTH {
            safe[col] = rising[col].and(falling[col]);
        }
        safe
    }
}
