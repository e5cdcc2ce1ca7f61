//! Step 1: every placement of a quarter, listed once.
//!
//! Moving all the rows down by one, or turning them upside down, changes no attack. So sets of rows
//! with the same gaps have the same *shape*, and share one list: at N=14, 13 lists serve 35 sets.

use std::ops::Range;
use std::sync::Arc;

use super::super::crowding::Spread;
use super::super::quarter::{lines, members, Quarter, Row, Set};

/// The number of a column that no quarter has, so a board with it fits nothing. A set of columns
/// that has no placement is given such a *filler*, which spares every loop over the sets a test.
pub const NO_COLUMN: u8 = 15;

/// The most queens that a placement in a list can have, since each takes four of an entry's 32 bits.
const MOST_QUEENS: usize = 8;

/// An entry is one placement in a list.
#[derive(Clone, Copy, Default)]
pub struct Entry {
    /// `board[row] = col`, with four bits for each queen. The last queen is the lowest of the first byte.
    pub board: [u8; 4],
    /// The number of its set of columns.
    pub set: u8,
}

/// The placements on one shape of rows, sorted by their sets of columns.
pub struct List {
    entries: Vec<Entry>,
    /// Where the entries of each set start, and then where the last ones end.
    starts: Vec<u32>,
    /// How many columns the quarter has.
    pub width: usize,
}

/// A list, and the rows of the board that it is read on, in the order of its queens.
pub struct Placements {
    pub list: Arc<List>,
    pub rows: Vec<Row>,
    pub spread: Spread,
}

/// Makes the lists of one quarter, each shape once.
pub struct Lister {
    n: usize,
    quarter: Quarter,
    lists: Vec<(Set, Arc<List>)>,
}

impl Lister {
    /// The quarter lies in the columns of `col_parity`, and its placements take one of `sets`.
    pub fn new(n: usize, col_parity: usize, sets: &[Set]) -> Self {
        assert!(sets.len() <= 256, "the number of a set is a byte");
        let quarter = Quarter::new(lines(n, col_parity), sets);
        Self {
            n,
            quarter,
            lists: Vec::new(),
        }
    }

    /// Returns the placements on the `set` of rows, in the quarter with those parities.
    pub fn on(&mut self, set: Set, row_parity: usize, col_parity: usize) -> Placements {
        let on_the_board = || members(set.into()).map(|index| 2 * index + row_parity);
        let mut rows = Vec::from_iter(on_the_board().map(|row| Row::new(self.n, row, col_parity)));
        let at_the_top = |set: Set| set.checked_shr(set.trailing_zeros()).unwrap_or(0);
        let shape = at_the_top(set).min(at_the_top(set.reverse_bits()));
        if shape != at_the_top(set) {
            rows.reverse();
        }
        let list = match self.lists.iter().find(|(known, _)| *known == shape) {
            Some((_, list)) => list.clone(),
            None => {
                let list = Arc::new(List::new(&self.quarter, &rows));
                self.lists.push((shape, list.clone()));
                list
            }
        };
        Placements {
            list,
            rows,
            spread: Spread::of(on_the_board()),
        }
    }
}

impl List {
    fn new(quarter: &Quarter, rows: &[Row]) -> Self {
        assert!(rows.len() <= MOST_QUEENS, "a board must fit an entry");
        let (mut found, mut starts) = (
            Vec::with_capacity(16 * quarter.sets),
            vec![0; quarter.sets + 1],
        );
        quarter.fill(rows, |placement, set| {
            found.push(Entry {
                board: (placement.board as u32).to_le_bytes(),
                set: set as u8,
            });
            starts[set] += 1;
        });
        for (set, len) in starts[..quarter.sets]
            .iter_mut()
            .enumerate()
            .filter(|(_, len)| **len == 0)
        {
            found.push(Entry {
                board: [NO_COLUMN, 0, 0, 0],
                set: set as u8,
            });
            *len = 1;
        }
        // This is a counting sort. Each set is filled from its end, which leaves `starts` right.
        for set in 1..starts.len() {
            starts[set] += starts[set - 1];
        }
        let mut entries = found.clone();
        for entry in found {
            let start = &mut starts[usize::from(entry.set)];
            *start -= 1;
            entries[*start as usize] = entry;
        }
        Self {
            entries,
            starts,
            width: quarter.width,
        }
    }

    /// Returns the placements that take the sets of columns with those numbers.
    #[inline(always)]
    pub fn of_sets(&self, sets: Range<usize>) -> &[Entry] {
        &self.entries[self.starts[sets.start] as usize..self.starts[sets.end] as usize]
    }

    /// Returns the placements that take the set of columns with that number.
    #[inline(always)]
    pub fn of_set(&self, set: usize) -> &[Entry] {
        self.of_sets(set..set + 1)
    }
}
