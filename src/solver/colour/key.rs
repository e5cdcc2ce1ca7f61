//! Sharing out the lines between the colours, once for each eight ways that are images of each other.
//!
//! Turning or flipping the board takes a key to another with as many solutions. Only the least of
//! those is counted, and the order looks at the even rows first. So once they are chosen, most other
//! sets can be left out or let in by themselves, and only a few *tie*.

use std::cmp::Ordering;

use super::quarter::{lines, others, Set, EVEN, ODD};

/// The rows and the columns of the black queens, each as `[even, odd]`.
#[derive(Clone, Copy, PartialEq)]
pub struct Key {
    pub rows: [Set; 2],
    pub columns: [Set; 2],
}

/// By size, and then by value.
pub fn rank(set: Set) -> (u32, Set) {
    (set.count_ones(), set)
}

fn reversed(set: Set, n: usize, parity: usize) -> Set {
    (u64::from(set.reverse_bits()) >> (32 - lines(n, parity))) as Set
}

impl Key {
    /// For how many keys it stands: none, unless it is the least of its images.
    pub fn weight(self, n: usize) -> u32 {
        let order = |key: Self| {
            (
                rank(key.rows[EVEN]),
                key.columns[EVEN],
                key.rows[ODD],
                key.columns[ODD],
            )
        };
        let (mut image, mut same) = (self, 0);
        // The two flips in turn lead through all eight images.
        for _ in 0..4 {
            let mirrored = image.mirrored(n);
            image = mirrored.transposed();
            for other in [order(mirrored), order(image)] {
                if other < order(self) {
                    return 0;
                }
                same += u32::from(other == order(self));
            }
        }
        8 / same
    }

    fn transposed(self) -> Self {
        Self {
            rows: self.columns,
            columns: self.rows,
        }
    }

    /// From left to right. On an even board that swaps the colours, and the parities of the columns.
    #[inline(always)]
    fn mirrored(self, n: usize) -> Self {
        let [even, odd] = [EVEN, ODD].map(|parity| reversed(self.columns[parity], n, parity));
        match n % 2 {
            0 => Self {
                rows: self.rows.map(|set| others(set, n, EVEN)),
                columns: [odd, even].map(|set| others(set, n, EVEN)),
            },
            _ => Self {
                columns: [even, odd],
                ..self
            },
        }
    }
}

/// The sets of even rows that a least key can have, in the order of their rank.
pub fn even_rows(n: usize) -> Vec<Set> {
    let is_least = |&set: &Set| match n % 2 {
        0 => rank(set) < rank(others(set, n, EVEN)),
        _ => set != 0 && set <= reversed(set, n, EVEN),
    };
    let mut sets = Vec::from_iter((0..1 << lines(n, EVEN)).filter(is_least));
    sets.sort_by_key(|&set| rank(set));
    sets
}

/// A set that can be in a least key.
#[derive(Clone, Copy)]
pub struct Choice {
    pub set: Set,
    /// A key with no set that ties is surely the least of eight.
    pub ties: bool,
}

/// The sets of that parity which can go with `even_rows`, in numeric order. The odd rows have the
/// same choices as the odd columns.
pub fn choices(n: usize, even_rows: Set, parity: usize) -> Vec<Choice> {
    // The colours fill the lines between them, and an odd board has one more even line.
    let size = even_rows.count_ones() - (n % 2 * parity) as u32;
    let choice = |set: Set| {
        let back = reversed(set, n, parity);
        // What the images make of this set, against what the least key has there.
        let standing = match (n % 2, parity) {
            (0, _) => {
                let moved = if parity == EVEN { set } else { back };
                rank(moved)
                    .min(rank(others(moved, n, EVEN)))
                    .cmp(&rank(even_rows))
            }
            (_, EVEN) => {
                let rows_back = reversed(even_rows, n, EVEN);
                set.cmp(&even_rows)
                    .min(back.cmp(&set))
                    .min(rows_back.cmp(&even_rows))
            }
            _ => Ordering::Greater,
        };
        standing.is_ge().then_some(Choice {
            set,
            ties: standing.is_eq(),
        })
    };
    let sets = (0..1 << lines(n, parity)).filter(|set: &Set| set.count_ones() == size);
    sets.filter_map(choice).collect()
}
