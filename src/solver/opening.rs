//! Border queens first, so that an eighth of the search is enough.
//!
//! A solution has one queen on each edge; one in a corner serves two. They are its *opening*:
//!
//! ```text
//! . . T . . .
//! . . . . . R
//! . . . . . .     [left, right, bottom, top] = [3, 1, 4, 2]
//! L . . . . .
//! . . . . . .
//! . . . . B .
//! ```
//!
//! Turning or flipping the board gives an opening with just as many solutions. So only one
//! of its eight images is searched, and counts for all of them.

use super::attack::attacks;
use super::remainder::Remainder;

/// The rows of the left and right queens, then the columns of the bottom and top ones.
type Edges = [usize; 4];

/// Openings that differ only in the top queen, whose choices are left open in the first row.
pub struct Opening {
    /// How many solutions each way to fill the remainder stands for.
    pub weight: u64,
    pub remainder: Remainder,
}

/// The openings to search on an `n`×`n` board, for `n` from 1 to 27.
pub fn openings(n: usize) -> Vec<Opening> {
    let mut search = Search {
        board: vec![None; n],
        edges: [0; 4],
        latest: None,
        found: Vec::new(),
    };
    search.place(0);
    search.found
}

struct Search {
    /// `board[row] = Some(col)`, or `None` while the row is empty.
    board: Vec<Option<usize>>,
    edges: Edges,
    /// The first three edges and the weight of the last opening in `found`.
    latest: Option<([usize; 3], u64)>,
    found: Vec<Opening>,
}

impl Search {
    /// Tries every square of `edge`, and under each the edges after it.
    fn place(&mut self, edge: usize) {
        if edge == 4 {
            return self.record();
        }
        // Of an opening and its mirror image, `weight` keeps the one whose left queen is higher.
        let first = if edge == 1 { self.edges[0] } else { 0 };
        for position in first..self.board.len() {
            self.edges[edge] = position;
            let (row, col) = self.square(edge);
            if self.board[row] == Some(col) {
                self.place(edge + 1); // a corner queen, placed already
            } else if self.board[row].is_none() {
                self.board[row] = Some(col);
                if self.promising(edge) {
                    self.place(edge + 1);
                }
                self.board[row] = None; // step back
            }
        }
    }

    fn square(&self, edge: usize) -> (usize, usize) {
        let (last, position) = (self.board.len() - 1, self.edges[edge]);
        match edge {
            0 => (position, 0),
            1 => (position, last),
            2 => (last, position),
            _ => (0, position),
        }
    }

    fn promising(&self, edge: usize) -> bool {
        (0..edge).all(|earlier| !attacks(self.square(edge), self.square(earlier)))
    }

    fn record(&mut self) {
        let Some(weight) = weight(self.edges, self.board.len() - 1) else {
            return;
        };
        let [left, right, bottom, top] = self.edges;
        let family = Some(([left, right, bottom], weight));
        if left == 0 || right == 0 {
            let remainder = Remainder::of(&self.board); // the top queen is in a corner
            return self.found.push(Opening { weight, remainder });
        }
        if self.latest != family {
            self.latest = family;
            self.board[0] = None;
            let mut remainder = Remainder::of(&self.board);
            remainder.rows[0].open = 0;
            self.found.push(Opening { weight, remainder });
        }
        if let Some(opening) = self.found.last_mut() {
            opening.remainder.rows[0].open |= 1 << (top - 1);
        }
    }
}

/// How many different images `edges` has, or `None` if another of them is to be searched.
fn weight(edges: Edges, last: usize) -> Option<u64> {
    // Any order would be right. This one prefers a low side queen and a bottom queen near
    // a corner, which prune the search soonest.
    let rank = |[left, right, bottom, top]: Edges| {
        let cost = 3 * bottom.min(last - bottom) + last - left.max(right);
        (cost << 20) | (left << 15) | (right << 10) | (bottom << 5) | top
    };
    let (mut least, mut unchanged) = (true, 0);
    let mut meet = |image| {
        least &= rank(edges) <= rank(image);
        unchanged += u64::from(rank(edges) == rank(image));
    };
    // The board and its transpose: each as it is, mirrored, upside down, and both.
    let [left, right, bottom, top] = edges;
    for [left, right, bottom, top] in [edges, [top, bottom, right, left]] {
        meet([left, right, bottom, top]);
        meet([right, left, last - bottom, last - top]);
        meet([last - left, last - right, top, bottom]);
        meet([last - right, last - left, last - top, last - bottom]);
    }
    least.then(|| 8 / unchanged)
}
