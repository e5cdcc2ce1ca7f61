//! A quarter of the board: the squares in rows of one parity and columns of one parity.
//!
//! A *set* has bit `i` for line `2i` or `2i + 1`, so a quarter is like a board of half the size.

/// A set of the even rows, of the odd rows, of the even columns or of the odd columns.
pub type Set = u32;

pub const EVEN: usize = 0;
pub const ODD: usize = 1;

/// The diagonals of one colour: at most 32 that rise, and then as many that fall.
pub const DIAGONALS: usize = 64;

/// How many lines of a board of `n` have that parity.
pub fn lines(n: usize, parity: usize) -> usize {
    (n + 1 - parity) / 2
}

/// The lines of that parity which are not in `set`.
pub fn others(set: Set, n: usize, parity: usize) -> Set {
    set ^ ((1 << lines(n, parity)) - 1)
}

/// The members of a set, from the least.
#[inline(always)]
pub fn members(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let least = (set != 0).then_some(set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(least)
    })
}

/// The two diagonals through the first square of a row. Those of the next square are the next.
#[derive(Clone, Copy)]
pub struct Row {
    pub rising: usize,
    pub falling: usize,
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
    /// With one more queen, at `board[row] = col`.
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
    pub n: usize,
    row_parity: usize,
    col_parity: usize,
    /// How many sets there are.
    pub sets: usize,
    /// For each of them, its number.
    numbers: Vec<u16>,
    /// For any set, the columns that leave it part of one of those.
    wanted: Vec<Set>,
}

impl Quarter {
    pub fn new(n: usize, row_parity: usize, col_parity: usize, sets: &[Set]) -> Self {
        let all = 1 << lines(n, col_parity);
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
            n,
            row_parity,
            col_parity,
            sets: sets.len(),
            numbers,
            wanted,
        }
    }

    pub fn width(&self) -> usize {
        lines(self.n, self.col_parity)
    }

    /// The middle ones first: their queens attack the most.
    pub fn rows(&self, set: Set) -> Vec<Row> {
        let mut rows = Vec::from_iter(members(set.into()).map(|row| 2 * row + self.row_parity));
        rows.sort_by_key(|row| (2 * row + 1).abs_diff(self.n));
        let diagonals = |row| Row {
            rising: (self.col_parity + row) / 2,
            falling: (self.col_parity + self.n - row) / 2 + DIAGONALS / 2,
        };
        rows.into_iter().map(diagonals).collect()
    }

    /// Fills `rows` in every way that takes one of the sets. `found` gets each placement, and the
    /// number of its set.
    pub fn fill(&self, rows: &[Row], mut found: impl FnMut(Placement, usize)) {
        // They are handed over some hundreds at a time, which keeps both loops tight.
        let mut hand_over = |full: &mut Vec<Placement>| {
            for placement in full.drain(..) {
                found(placement, self.numbers[placement.columns as usize].into());
            }
        };
        let (empty, mut full) = (Placement::default(), Vec::new());
        match rows {
            [] => full.extend((self.sets > 0).then_some(empty)),
            [row] => full.extend(members(self.open(empty, *row)).map(|col| empty.with(*row, col))),
            _ => self.place(empty, rows, &mut full, &mut hand_over),
        }
        hand_over(&mut full);
    }

    /// Backtracking, over two rows or more.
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
        if full.len() > 256 {
            hand_over(full);
        }
    }

    /// The columns of `row` in which a queen may join `placed`.
    #[inline(always)]
    fn open(&self, placed: Placement, row: Row) -> u64 {
        let attacked = placed.diagonals >> row.rising | placed.diagonals >> row.falling;
        u64::from(self.wanted[placed.columns as usize]) & !attacked
    }
}
