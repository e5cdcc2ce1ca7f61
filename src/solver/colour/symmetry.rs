//! Counting one key of every eight.
//!
//! Turning or flipping the board takes a key to an *image*, which has as many solutions. With the key
//! itself there are eight images. Each has one of the key's sets, in some guise, as its even rows:
//!
//! ```text
//! even N     the even rows or the even columns; the odd rows or the odd columns, from the far end;
//!            or the lines outside one of those four, since a flip swaps the colours
//! odd N      the even rows or the even columns, from either end: each of those four in two images
//! ```
//!
//! Sets are ordered by their [`rank`], and we count only the images whose even rows have the least.
//! That is a test of each set by itself: in no guise may it come before the even rows. So once those
//! are chosen, three short lists of sets give every key that is left.
//!
//! Mostly one image of the eight passes, and it stands for all: its *weight* is 8. But a set may *tie*
//! with the even rows. Then several images pass, and each weighs 8 divided by their number. Either
//! way, the weights of a key's images add up to the number of those images, so the total is right.
//!
//! Take N=4, where this board and its mirror image are the two solutions:
//!
//! ```text
//!     0 1 2 3
//! 0   . . B .       Black's even rows are {0}, which is the least set of one line. So this key passes.
//! 1   w . . .       The mirror image has {2} there, and does not.
//! 2   . . . w
//! 3   . B . .       Each of the other three sets is one line of two, so in one guise it is {0} too.
//! ```
//!
//! That makes three ties, so four of the eight images pass, and each weighs 8 / 4 = 2. A quarter turn
//! leaves this board as it is, so those four are one key. It has 1 solution, and the total is 2 × 1.

use std::cmp::Reverse;

use super::quarter::{lines, others, Set, EVEN, ODD};

/// Orders the sets by size, and then by value.
pub fn rank(set: Set) -> (u32, Set) {
    (set.count_ones(), set)
}

/// Returns `set` with its lines numbered from the far end.
pub fn reversed(set: Set, n: usize, parity: usize) -> Set {
    (u64::from(set.reverse_bits()) >> (32 - lines(n, parity))) as Set
}

/// Returns whichever comes first of a set of even lines and its other guise: the lines outside it
/// on an even board, and its reverse on an odd one.
fn least_guise(set: Set, n: usize) -> Set {
    let other = match n % 2 {
        0 => others(set, n, EVEN),
        _ => reversed(set, n, EVEN),
    };
    std::cmp::min_by_key(set, other, |&set| rank(set))
}

/// Lists the sets of even rows that a counted key can have, in the order of their rank.
pub fn even_rows(n: usize) -> Vec<Set> {
    // An odd board has one more even row than odd ones, so black must take at least one.
    let all = (n % 2) as Set..1 << lines(n, EVEN);
    let mut sets = Vec::from_iter(all.filter(|&set| least_guise(set, n) == set));
    sets.sort_unstable_by_key(|&set| rank(set));
    sets
}

/// The sets of the keys that have a given number of queens on black's even rows.
///
/// The highest rank comes first, so those that can go with some even rows are the start of each list.
pub struct Sets {
    n: usize,
    /// The sets of even rows, and of even columns.
    pub even: Vec<Set>,
    /// The sets of odd rows, and of odd columns. Their lines are numbered from the far end.
    pub odd: Vec<Set>,
}

/// The keys that are counted for one set of even rows.
pub struct Filter {
    /// There is an entry for each set of even columns that passes. It says how many ties that set
    /// brings.
    pub even_ties: Vec<u8>,
    /// How many sets of odd lines pass.
    pub odd_sets: usize,
    /// The sets of odd lines from this one on tie.
    pub first_odd_tie: usize,
    /// The weight of a key for each number of ties, in thirds so that it is whole.
    pub thirds: [u32; 4],
}

impl Sets {
    pub fn new(n: usize, queens: u32) -> Self {
        let of_size = |size, parity| {
            (0..1 << lines(n, parity)).filter(move |set: &Set| set.count_ones() == size)
        };
        let mut even = Vec::from_iter(of_size(queens, EVEN));
        // On an odd board, the flip from left to right keeps the even rows and reverses the even
        // columns. So one of each two such images is enough.
        even.retain(|&set| n % 2 == 0 || least_guise(set, n) == set);
        even.sort_unstable_by_key(|&set| (Reverse(least_guise(set, n)), set));
        let odd = match n % 2 {
            0 => even.clone(),
            _ => of_size(queens - 1, ODD).collect(),
        };
        Self { n, even, odd }
    }

    /// Says which keys are counted with the even rows `rows`, which must be among [`even_rows`].
    pub fn filter(&self, rows: Set) -> Filter {
        let n = self.n;
        let first_tie = self.even.partition_point(|&set| least_guise(set, n) > rows);
        let passing = self
            .even
            .partition_point(|&set| least_guise(set, n) >= rows);
        let mut even_ties = vec![0; passing];
        even_ties[first_tie..].fill(1);
        if n % 2 == 0 {
            // Each tie lets one more image pass, so the weights are 8, 8/2, 8/3 and 8/4.
            return Filter {
                even_ties,
                odd_sets: passing,
                first_odd_tie: first_tie,
                thirds: [24, 12, 8, 6],
            };
        }
        // A set that is its own reverse ties too, and each tie doubles the images that pass.
        let is_symmetric = |set| u8::from(reversed(set, n, EVEN) == set);
        for (ties, &columns) in even_ties.iter_mut().zip(&self.even) {
            *ties += is_symmetric(columns) + is_symmetric(rows);
        }
        Filter {
            even_ties,
            odd_sets: self.odd.len(),
            first_odd_tie: self.odd.len(),
            thirds: [24, 12, 6, 3],
        }
    }
}
