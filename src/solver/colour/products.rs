//! Multiplying the colours: the sum of black × white × weight, over the sets of columns.
//!
//! The colour with fewer queens is counted into a table. Each pair of the other then adds its cell
//! to the total, so that colour needs no table.
//!
//! No cell can overflow. The first colour has at most 14 queens, 7 in a quarter. So a cell counts at
//! most 7! × 7! pairs, and with a weight of 8 that is under 2^28.

/// So many pairs of a listed placement and a searched one that fit, and which sets they take.
pub struct Pairs {
    pub listed: usize,
    pub searched: usize,
    pub count: u32,
}

pub struct Products {
    /// A row for each set that the first colour lists, and so for each that the second searches.
    cells: Vec<u32>,
    pub width: usize,
    is_weighed: bool,
    pub total: u64,
}

impl Products {
    pub fn new(height: usize, width: usize) -> Self {
        Self {
            cells: vec![0; height * width],
            width,
            is_weighed: false,
            total: 0,
        }
    }

    #[inline(always)]
    pub fn take(&mut self, pairs: impl Iterator<Item = Pairs>) {
        let (cells, width) = (&mut self.cells[..], self.width);
        if self.is_weighed {
            let product = |one: Pairs| {
                u64::from(cells[one.searched * width + one.listed]) * u64::from(one.count)
            };
            self.total += pairs.map(product).sum::<u64>();
        } else {
            pairs.for_each(|one| cells[one.listed * width + one.searched] += one.count);
        }
    }

    /// Ends the first colour. `weigh` is given each row of the table, with its number.
    pub fn weigh(&mut self, weigh: impl Fn(usize, &mut [u32])) {
        let rows = self.cells.chunks_mut(self.width.max(1));
        rows.enumerate()
            .for_each(|(number, row)| weigh(number, row));
        self.is_weighed = true;
    }

    /// Ends the second colour. The total stays.
    pub fn clear(&mut self) {
        self.cells.fill(0);
        self.is_weighed = false;
    }
}
