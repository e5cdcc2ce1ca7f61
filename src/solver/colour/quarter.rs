//! A quarter of the board: the squares in rows of one parity and columns of one parity.
//!
//! A *set* has bit `i` for line `2i` or `2i + 1`, so a quarter is like a board of half the size.

/// A set of the even rows, of the odd rows, of the even columns or of the odd columns.
pub type Set = u32;

pub const EVEN: usize = 0;
pub const ODD: usize = 1;

/// A square is black if its row and its column have one parity, so its colour is the XOR of the two.
pub const BLACK: usize = 0;
pub const WHITE: usize = 1;

/// Placements are handed over about this many at a time, which keeps both loops tight.
const BATCH: usize = 256;

/// Counts the lines of that parity on a board of `n`.
pub fn lines(n: usize, parity: usize) -> usize {
    (n + 1 - parity) / 2
}

/// Returns the lines of that parity which are not in `set`.
pub fn others(set: Set, n: usize, parity: usize) -> Set {
    set ^ ((1 << lines(n, parity)) - 1)
}

/// Lists the members of a set, from the least.
#[inline(always)]
pub fn members(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let least = (set != 0).then_some(set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(least)
    })
}

/// A row of a quarter, as the two diagonals through its first square. For the square in column `col`,
/// add `col` to both. A colour's rising diagonals are numbered from 0, and its falling ones from `n`.
#[derive(Clone, Copy)]
pub struct Row {
    pub rising: usize,
    pub falling: usize,
}

impl Row {
    /// Makes the part of the board's row `row` that lies in the columns of `col_parity`.
    pub fn new(n: usize, row: usize, col_parity: usize) -> Self {
        Self {
            rising: (col_parity + row) / 2,
            falling: n + (col_parity + n - row) / 2,
        }
    }
}

/// Some queens of a quarter, kept as the lines that they hold.
#[derive(Clone, Copy, Default)]
pub struct Placement {
    pub columns: Set,
    pub diagonals: u64,
    /// `board[row] = col`, as four bits for each queen. The last is the lowest.
    pub board: u64,
}

impl Placement {
    /// Returns the placement with one more queen, at `board[row] = col`.
    #[inline(always)]
    pub fn with(self, row: Row, col: usize) -> Self {
        Self {
            columns: self.columns | 1 << col,
            diagonals: self.diagonals | (1 << row.rising | 1 << row.falling) << col,
            board: self.board << 4 | col as u64,
        }
    }
}

/// A quarter, and the sets of columns that its queens may take.
pub struct Quarter {
    /// How many columns it has.
    pub width: usize,
    /// How many sets there are.
    pub sets: usize,
    /// The number of each of those sets, looked up by the set.
    numbers: Vec<u16>,
    /// This table is looked up by any set of columns. It gives the columns that can be added to
    /// that set on the way to one of the numbered sets.
    wanted: Vec<Set>,
}

impl Quarter {
    pub fn new(width: usize, sets: &[Set]) -> Self {
        let all = 1 << width;
        let (mut numbers, mut wanted) = (vec![0; all], vec![0; all]);
        let mut is_a_part = vec![false; all];
        for (number, &set) in sets.iter().enumerate() {
            (numbers[set as usize], is_a_part[set as usize]) = (number as u16, true);
        }
        for set in (0..all).rev() {
            if is_a_part[set] {
                for col in members(set as u64) {
                    is_a_part[set ^ 1 << col] = true;
                    wanted[set ^ 1 << col] |= 1 << col;
                }
            }
        }
        Self {
            width,
            sets: sets.len(),
            numbers,
            wanted,
        }
    }

    /// Fills `rows` in every way that takes one of the sets. `found` gets each placement, and the
    /// number of its set.
    pub fn fill(&self, rows: &[Row], mut found: impl FnMut(Placement, usize)) {
        let mut hand_over = |full: &mut Vec<Placement>| {
            for placement in full.drain(..) {
                found(placement, self.numbers[placement.columns as usize].into());
            }
        };
        let (empty, mut full) = (Placement::default(), Vec::with_capacity(2 * BATCH));
        match rows {
            [] => full.extend((self.sets > 0).then_some(empty)),
            [row] => full.extend(members(self.open(empty, *row)).map(|col| empty.with(*row, col))),
            _ => self.place(empty, rows, &mut full, &mut hand_over),
        }
        hand_over(&mut full);
    }

    /// Fills two rows or more by backtracking, and adds the placements to `full`.
    fn place(
        &self,
        placed: Placement,
        rows: &[Row],
        full: &mut Vec<Placement>,
        hand_over: &mut dyn FnMut(&mut Vec<Placement>),
    ) {
        let (row, next) = (rows[0], rows[1]);
        for col in members(self.open(placed, row)) {
            let placed = placed.with(row, col);
            match rows.len() {
                2 => members(self.open(placed, next))
                    .for_each(|col| full.push(placed.with(next, col))),
                _ => self.place(placed, &rows[1..], full, hand_over),
            }
        }
        if full.len() > BATCH {
            hand_over(full);
        }
    }

    /// Returns the columns of `row` in which a queen may join `placed`.
    #[inline(always)]
    fn open(&self, placed: Placement, row: Row) -> u64 {
        let attacked = placed.diagonals >> row.rising | placed.diagonals >> row.falling;
        u64::from(self.wanted[placed.columns as usize]) & !attacked
    }
}
