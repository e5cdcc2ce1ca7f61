//! A *band* is a few rows with their queens, to go under a half and make it longer.
//!
//! Part of listing: a band takes the place of the plain form's one new queen.
//!
//! It is kept as the squares where its diagonals cross its own first row, with that row made
//! wider on both sides. A half marks its diagonals in the same row, so one AND tests the two.

use super::halves::{Halves, FILLER};
use super::index::Index;
use super::sets::{mirrored, subsets};
use super::sieve::{Band, Sieve};
use super::stretch::Stretch;

/// Every band of up to `rows` rows.
pub struct Bands<const W: usize> {
    pub rows: usize,
    /// In twos, since a band upside down is one too. One of a single row is paired with filler.
    pub twos: Vec<[Band; 2]>,
}

impl<const W: usize> Bands<W> {
    /// Notes in `index` which twos are those of each set of columns.
    pub fn new(n: usize, rows: usize, index: &mut Index) -> Self {
        assert!(n + rows - 1 <= 32, "a band must fit its masks");
        let (mut twos, mut found) = (Vec::new(), Vec::new());
        for columns in (1..=rows).flat_map(|size| subsets((1 << n) - 1, size)) {
            found.clear();
            fill::<W>(n, columns, 0, [0; 2], &mut found);
            found.push([FILLER; 2]);
            index.set_bands(columns, Stretch::new(twos.len(), found.len() / 2));
            twos.extend(found.chunks_exact(2).map(|two| [two[0], two[1]]));
        }
        Self { rows, twos }
    }

    /// A sieve that puts bands of `rows` rows under the halves of `from`.
    pub fn under<'a>(&'a self, from: &'a Halves<W>, rows: u32) -> Sieve<'a, W> {
        let twos = &self.twos;
        Sieve { from, twos, rows }
    }
}

/// Gives `row` and the rows below it the `free` columns, in every way.
fn fill<const W: usize>(n: usize, free: u32, row: u32, masks: [u32; 2], found: &mut Vec<Band>) {
    let [left, right] = masks;
    if free == 0 {
        let in_one_word = |by: u32| ((left >> by) & 0xffff) | ((right >> by) << 16);
        return found.push(match W {
            1 => [in_one_word(0), in_one_word(row)],
            _ => masks,
        });
    }
    for queen in subsets(free, 1) {
        let (to_left, to_right) = (queen << row, mirrored(queen, n) << row);
        if left & to_left == 0 && right & to_right == 0 {
            let masks = [left | to_left, right | to_right];
            fill::<W>(n, free ^ queen, row + 1, masks, found);
        }
    }
}
