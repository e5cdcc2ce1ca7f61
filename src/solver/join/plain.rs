//! The join in its plain form: no vector, and no packed field. Read this first.
//!
//! It is not bundled. The tests hold the fast form against it, split by split.
#![cfg(test)]

/// The diagonals that a half board's queens hold. A square lies on one of each direction.
#[derive(Clone, Copy, Default)]
struct Held {
    /// Bit `row + col`.
    rising: u64,
    /// Bit `row + n - col`.
    falling: u64,
}

impl Held {
    fn clashes(self, other: Self) -> bool {
        self.rising & other.rising != 0 || self.falling & other.falling != 0
    }
}

/// Splitting: share out the columns between the top rows and the last `n / 2`, in every way.
pub fn count(n: usize) -> u64 {
    let all = (1_u32 << n) - 1;
    let bottoms = (0..=all).filter(|columns| columns.count_ones() as usize == n / 2);
    let allowed = |bottom: u32, row| {
        if row < n.div_ceil(2) {
            all ^ bottom
        } else {
            bottom
        }
    };
    bottoms
        .map(|bottom| count_split(n, &|row| allowed(bottom, row)))
        .sum()
}

/// Counts the solutions in which each row has its queen in one of its `columns`.
pub fn count_split(n: usize, columns: &dyn Fn(usize) -> u32) -> u64 {
    let midline = n.div_ceil(2);
    pairs(
        &halves(n, 0..midline, columns),
        &halves(n, midline..n, columns),
    )
}

/// Listing: every way to fill `rows`, by making each shorter half one row longer.
fn halves(n: usize, rows: std::ops::Range<usize>, columns: &dyn Fn(usize) -> u32) -> Vec<Held> {
    // Each half so far: the columns that it takes, and its diagonals.
    let mut halves = vec![(0_u32, Held::default())];
    for row in rows {
        let mut longer = Vec::new();
        for (taken, held) in halves {
            for col in (0..n).filter(|col| columns(row) & !taken & (1 << col) != 0) {
                let queen = Held {
                    rising: 1 << (row + col),
                    falling: 1 << (row + n - col),
                };
                if !held.clashes(queen) {
                    let (rising, falling) =
                        (held.rising | queen.rising, held.falling | queen.falling);
                    longer.push((taken | (1 << col), Held { rising, falling }));
                }
            }
        }
        halves = longer;
    }
    halves.into_iter().map(|(_, held)| held).collect()
}

/// Pairing: rows and columns cannot clash, so a top and a bottom fit unless they share a diagonal.
fn pairs(tops: &[Held], bottoms: &[Held]) -> u64 {
    let fitting = |top: &Held| {
        bottoms
            .iter()
            .filter(|bottom| !top.clashes(**bottom))
            .count()
    };
    tops.iter().map(fitting).sum::<usize>() as u64
}
