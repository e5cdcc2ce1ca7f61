//! A *band* is a few rows with their queens, to go under a half and make it longer.
//!
//! Part of step 2 of the plain form: a band takes the place of its one new queen.
//!
//! It is kept as the squares where its diagonals cross its own first row, with that row made
//! wider on both sides. A half marks its diagonals in the same row, so one AND tests the two.

use super::halves::{only, Half, Halves, FILLER};
use super::index::Index;
use super::sets::subsets;
use super::sieve::Sieve;
use super::stretch::Stretch;

/// Every band of up to `rows` rows.
pub struct Bands<const W: usize> {
    pub rows: usize,
    /// In twos, since a band upside down is one too. One of a single row is paired with filler.
    pub twos: Vec<[Half<W>; 2]>,
}

impl<const W: usize> Bands<W> {
    /// Notes in `index` which twos are those of each set of columns.
    pub fn new(n: usize, rows: usize, index: &mut Index) -> Self {
        assert!(n + rows - 1 <= 16 * W, "a band must fit its masks");
        let (mut twos, mut found) = (Vec::new(), Vec::new());
        for columns in (1..=rows).flat_map(|size| subsets((1 << n) - 1, size)) {
            found.clear();
            fill(n, columns, 0, [0; W], &mut found);
            found.push([FILLER; W]);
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
fn fill<const W: usize>(n: usize, free: u32, row: usize, band: Half<W>, found: &mut Vec<Half<W>>) {
    if free == 0 {
        return found.push(band);
    }
    for queen in subsets(free, 1) {
        let col = queen.trailing_zeros() as usize;
        let [left, right] = [col, 16 * W + n - 1 - col].map(|bit| only::<W>(bit + row));
        if (0..W).all(|word| band[word] & (left[word] | right[word]) == 0) {
            let band = std::array::from_fn(|word| band[word] | left[word] | right[word]);
            fill(n, free ^ queen, row + 1, band, found);
        }
    }
}
