//! Sets of columns, as masks with bit `c` for column `c`.
//!
//! Part of splitting: it goes straight to the sets of the right size.

/// The set as a mirror shows it, on a board of `n` columns.
pub fn mirrored(set: u32, n: usize) -> u32 {
    set.reverse_bits() >> (32 - n)
}

/// The subsets of one size, in numeric order.
pub struct Subsets {
    set: u32,
    next: Option<u32>,
}

#[inline(always)]
pub fn subsets(set: u32, size: usize) -> Subsets {
    let rest = (0..size).fold(set, |rest, _| rest & (rest - 1));
    Subsets {
        set,
        next: Some(set ^ rest),
    }
}

impl Iterator for Subsets {
    type Item = u32;

    #[inline(always)]
    fn next(&mut self) -> Option<u32> {
        let subset = self.next?;
        // Add the lowest member, and let the carry jump the gaps of the set. That turns a run of
        // members into one, so the others of the run start again from the bottom.
        let lowest = subset & subset.wrapping_neg();
        let carried = (subset | !self.set).wrapping_add(lowest) & self.set;
        let (mut others, mut rest) = (subset & !carried & !lowest, self.set);
        while others != 0 {
            (others, rest) = (others & (others - 1), rest & (rest - 1));
        }
        self.next = (carried != 0).then_some(carried | (self.set ^ rest));
        Some(subset)
    }
}
