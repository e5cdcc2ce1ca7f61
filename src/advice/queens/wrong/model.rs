//! Models a backtracking search as a set of independent choices, any of which may be a mistake.

use std::collections::BTreeSet;
use std::ops::Range;

/// A row and a column. They are signed, as students' are.
pub type Square = (i32, i32);
/// An array with one value for each of a square's lines: the column, the rising diagonal and the
/// falling one, in that order.
pub type PerLine<T> = [T; 3];

/// How the search remembers its queens.
#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    /// It keeps `board[row] = col`, and loops over the rows to test a queen.
    Loop,
    /// It keeps a flag for each column and each diagonal.
    Flags,
    /// It keeps a flag for each square. A queen sets those that she attacks, and clears them when
    /// she leaves.
    Squares,
}

/// When a row's loop over the columns ends early.
#[derive(Clone, Copy, PartialEq)]
pub enum Stop {
    Never,
    /// The loop ends at the first solution, in this row and in every row below it.
    AtSolution {
        from_row: i32,
    },
    AfterSafeColumn,
}

#[derive(Clone, Copy)]
pub struct Model {
    pub style: Style,
    /// Whether a square is refused, given which of its lines are taken.
    pub refuses: fn(PerLine<bool>) -> bool,
    /// In the style `Loop`, this gives the rows that a new queen is tested against, from her own
    /// row.
    pub tested: fn(i32) -> Range<i32>,
    /// In the style `Loop`, this gives the lines that she is seen to share with another queen. It
    /// is also given N.
    pub shares: fn(Square, Square, i32) -> PerLine<bool>,
    /// In the style `Flags`, this gives the array and the index of each line's flag. It is also
    /// given N.
    pub flags: fn(Square, i32) -> PerLine<(usize, i32)>,
    /// In the style `Flags`, these are the flags that are cleared on the way back.
    pub undone: PerLine<bool>,
    /// How many more rows and columns there are than N.
    pub extra_rows: i32,
    pub extra_columns: i32,
    pub stop: Stop,
    /// Returns how many times a solution is counted, given N and the column of its first queen.
    pub weight: fn(i32, i32) -> u64,
}

#[derive(Debug, PartialEq)]
pub enum Count {
    Exactly(u64),
    /// The search was cut off after it had counted this many solutions.
    AtLeast(u64),
}

/// This is larger than any index on a board of 9663, of either sign.
const SIDE: usize = 64;
/// A search is cut off after this many steps, which take some hundredths of a second.
const MOST_STEPS: u64 = 2_000_000;

impl Model {
    pub const RIGHT: Self = Self {
        style: Style::Flags,
        refuses: |[column, rising, falling]| column || rising || falling,
        tested: |row| 0..row,
        shares: |(row, col), (r, c), _| [col == c, row + col == r + c, row - col == r - c],
        flags: |(row, col), _| [(0, col), (1, row + col), (2, row - col)],
        undone: [true; 3],
        extra_rows: 0,
        extra_columns: 0,
        stop: Stop::Never,
        weight: |_, _| 1,
    };

    /// Counts the solutions that it finds on a board of `n`, unless that takes too long.
    pub fn count(&self, n: usize) -> Count {
        let mut run = Attempt::new(self, n);
        match run.place(0) {
            count if run.steps > MOST_STEPS => Count::AtLeast(count),
            count => Count::Exactly(count),
        }
    }

    /// Returns whether these are the boards that it counts, as they are or from right to left.
    pub fn counts(&self, n: usize, boards: &BTreeSet<Vec<usize>>, is_upside_down: bool) -> bool {
        let mut run = Attempt::new(self, n);
        run.counted = Some(Vec::new());
        run.place(0);
        let turned = |board: &Vec<i32>, is_mirrored: bool| {
            let mut board = Vec::from_iter(
                board
                    .iter()
                    .map(|&col| if is_mirrored { n as i32 - 1 - col } else { col } as usize),
            );
            if is_upside_down {
                board.reverse();
            }
            board
        };
        let image = |is_mirrored| {
            BTreeSet::from_iter(
                run.counted
                    .iter()
                    .flatten()
                    .map(|board| turned(board, is_mirrored)),
            )
        };
        image(false) == *boards || image(true) == *boards
    }
}

struct Attempt<'a> {
    search: &'a Model,
    n: i32,
    board: [i32; SIDE],
    /// The arrays of flags, or the rows of squares.
    taken: [[bool; SIDE]; SIDE],
    steps: u64,
    /// The full boards, if they are wanted.
    counted: Option<Vec<Vec<i32>>>,
}

impl<'a> Attempt<'a> {
    fn new(search: &'a Model, n: usize) -> Self {
        Self {
            search,
            n: n as i32,
            board: [0; SIDE],
            taken: [[false; SIDE]; SIDE],
            steps: 0,
            counted: None,
        }
    }

    fn place(&mut self, row: i32) -> u64 {
        let (search, mut solutions) = (self.search, 0);
        if row == self.n + search.extra_rows {
            let weight = (search.weight)(self.n, self.board[0]);
            if let Some(counted) = self.counted.as_mut().filter(|_| weight > 0) {
                counted.push(self.board[..row as usize].to_vec());
            }
            return weight;
        }
        for col in 0..self.n + search.extra_columns {
            self.board[row as usize] = col;
            let is_safe = !self.refuses((row, col));
            if is_safe && self.steps <= MOST_STEPS {
                self.mark((row, col), true);
                solutions += self.place(row + 1);
                self.mark((row, col), false);
            }
            let stops = match search.stop {
                Stop::Never => false,
                Stop::AtSolution { from_row } => row >= from_row && solutions > 0,
                Stop::AfterSafeColumn => is_safe,
            };
            if stops {
                break;
            }
        }
        solutions
    }

    fn refuses(&mut self, square: Square) -> bool {
        let (search, n) = (self.search, self.n);
        self.steps += 1;
        match search.style {
            Style::Flags => {
                (search.refuses)((search.flags)(square, n).map(|place| *self.flag(place)))
            }
            Style::Loop => {
                let mut queens =
                    (search.tested)(square.0).map(|row| (row, self.board[row as usize]));
                queens.any(|queen| {
                    self.steps += 1;
                    (search.refuses)((search.shares)(square, queen, n))
                })
            }
            Style::Squares => *self.flag((square.0 as usize, square.1)),
        }
    }

    fn mark(&mut self, (row, col): Square, taken: bool) {
        let search = self.search;
        match search.style {
            Style::Flags => {
                for (place, undone) in (search.flags)((row, col), self.n)
                    .into_iter()
                    .zip(search.undone)
                {
                    *self.flag(place) = taken || (!undone && *self.flag(place));
                }
            }
            Style::Loop => {}
            Style::Squares => {
                for other in row + 1..self.n {
                    self.steps += 1;
                    for slope in [-1, 0, 1] {
                        *self.flag((other as usize, col + slope * (other - row))) = taken;
                    }
                }
            }
        }
    }

    fn flag(&mut self, (array, index): (usize, i32)) -> &mut bool {
        &mut self.taken[array][index.rem_euclid(SIDE as i32) as usize]
    }
}
