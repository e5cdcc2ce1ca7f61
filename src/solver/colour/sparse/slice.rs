//! A *slice*: as many listed placements as a vector has bits, to be tested all at once.
//!
//! ```text
//!                 placement  0 1 2 3 …
//! leaves diagonal 0 free     1 1 0 1
//! leaves diagonal 1 free     0 1 1 1       a queen on both diagonals fits placements 1 and 3
//! ```
//!
//! A byte of a searched placement's `board` is two queens. So a table for each byte has the listed
//! placements that fit those two, and an AND of three or four entries has those that fit them all.

use super::super::super::vector::words::{Words, WIDEST};
use super::super::super::vector::Unit;
use super::super::quarter::{members, Row};

/// How many rows the tables cover.
pub const TABLED_ROWS: usize = 8;
/// A board that nothing fits, since no quarter has a column 15. It fills the ends of lists.
pub const NO_BOARD: u32 = !0;
/// A colour has at most 56 diagonals, and a slice has room for a few more.
const DIAGONALS: usize = 64;
/// The index of a diagonal that no board has. Every placement leaves it free, so its entry holds
/// them all.
const ALL: usize = DIAGONALS - 1;

/// A slice has, for each diagonal, the placements that leave it free.
pub struct Slice<V>([V; DIAGONALS]);

impl<V: Words> Slice<V> {
    /// Makes a slice of `lanes`, each of which has the diagonals of up to 32 placements.
    pub fn new<'a>(lanes: impl Iterator<Item = &'a [u64]>) -> Self {
        let mut free = [[0; WIDEST]; DIAGONALS];
        for (lane, placements) in lanes.enumerate() {
            let all = ((1_u64 << placements.len()) - 1) as u32;
            free.iter_mut().for_each(|words| words[lane] = all);
            for (bit, &diagonals) in placements.iter().enumerate() {
                members(diagonals).for_each(|diagonal| free[diagonal][lane] ^= 1 << bit);
            }
        }
        Self(V::enter(|unit| free.map(|words| V::load(unit, &words))))
    }

    /// Returns the placements that do not attack that square.
    #[inline(always)]
    fn safe(&self, row: Row, col: usize) -> V {
        self.0[row.rising + col].and(self.0[row.falling + col])
    }
}

/// For each byte of a searched placement, these have the listed placements that fit its two queens.
pub struct Tables<'a, V> {
    /// The rows of the searched quarter.
    pub rows: &'a [Row],
    width: usize,
    by_byte: Box<[[V; 256]; TABLED_ROWS / 2]>,
}

impl<'a, V: Words> Tables<'a, V> {
    #[inline(always)]
    pub fn new(unit: Unit<V>, rows: &'a [Row], width: usize) -> Self {
        let by_byte = Box::new([[unit.splat(0); 256]; TABLED_ROWS / 2]);
        Self {
            rows,
            width,
            by_byte,
        }
    }

    /// Fills the tables from `slice`. Where there are more rows than the tables cover, `top` is the board of the first ones.
    #[inline(always)]
    pub fn fill(&mut self, slice: &Slice<V>, top: u32) {
        let (mut rows, mut fitting) = (self.rows.iter().rev(), slice.0[ALL]);
        for (queen, &row) in rows.clone().skip(TABLED_ROWS).enumerate() {
            fitting = fitting.and(slice.safe(row, top as usize >> (4 * queen) & 15));
        }
        for table in self.by_byte.iter_mut() {
            // Where there are fewer rows, the board has zeros.
            table[0] = fitting;
            let Some(&low) = rows.next() else { continue };
            for (col, entry) in table.iter_mut().enumerate().take(self.width) {
                *entry = fitting.and(slice.safe(low, col));
            }
            let Some(&high) = rows.next() else { continue };
            for high_col in (0..self.width).rev() {
                let safe = slice.safe(high, high_col);
                for col in 0..self.width {
                    table[(high_col << 4 | col) % 256] = table[col].and(safe);
                }
            }
        }
    }

    /// Returns the listed placements that fit a board of up to twice `BYTES` queens.
    #[inline(always)]
    pub fn fitting<const BYTES: usize>(&self, bytes: &[u8; 4]) -> V {
        let mut fitting = self.by_byte[0][usize::from(bytes[0])];
        for (table, &byte) in self.by_byte.iter().zip(&bytes[..BYTES]).skip(1) {
            fitting = fitting.and(table[usize::from(byte)]);
        }
        fitting
    }
}
