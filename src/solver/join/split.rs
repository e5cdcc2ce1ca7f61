//! The ways to share out the columns between the top half and the bottom half.
//!
//! Optimisation 1: only one split of each orbit is searched.
//!
//! The bottom half has `n / 2` rows. Mirroring the board, or turning it upside down, gives
//! another split with as many solutions, so only the least of them is searched.
//!
//! On an odd board the middle row belongs to the top. The queen of the middle column is then:
//!
//! ```text
//! . . a . .
//! . . a . .     a: left out, since upside down it is b
//! . . c . .     c: on the centre, where turning the board over leaves her
//! ---------
//! . . b . .     b: counted twice
//! . . b . .
//! ```

use super::sets::{mirrored, subsets};

/// Sets of columns, with bit `c` for column `c`.
#[derive(Clone, Copy)]
pub struct Split {
    pub top: u32,
    /// The middle column if the centre has a queen, else nothing. It is no part of `top`.
    pub centre: u32,
    pub bottom: u32,
    /// How many solutions each of its own stands for.
    pub weight: u64,
}

/// One split of each orbit, in the numeric order of `bottom`.
pub fn splits(n: usize) -> impl Iterator<Item = Split> {
    let (all, middle) = ((1 << n) - 1, (n as u32 % 2) << (n / 2));
    subsets(all, n / 2).filter_map(move |bottom| {
        let centre = middle & !bottom;
        let top = all ^ centre ^ bottom;
        let or_mirrored = |columns: u32| columns.min(mirrored(columns, n));
        // Upside down the top is the bottom, unless that gives kind a, which is left out.
        let upside_down = (centre == middle).then(|| or_mirrored(top));
        let is_least = bottom == or_mirrored(bottom) && bottom <= upside_down.unwrap_or(bottom);
        // Each of the two symmetries doubles the orbit, unless it gives no new split.
        let by_mirror = if mirrored(bottom, n) == bottom { 1 } else { 2 };
        let by_turning = if upside_down == Some(bottom) { 1 } else { 2 };
        let weight = by_mirror * by_turning;
        is_least.then_some(Split {
            top,
            centre,
            bottom,
            weight,
        })
    })
}
