//! Which diagonals of a split can clash, and which of them are the most crowded.
//!
//! Part of pairing. The plain form tests every diagonal.
//!
//! ```text
//! . . . T T T     a diagonal that runs down to the left crosses the midline just before column 3:
//! -----/-----     it needs a top queen in one of the columns T,
//! B B B . . .     and a bottom queen in one of the columns B
//! ```
//!
//! In a mirror, the same holds of those that run down to the right.

use std::ops::Range;

/// Runs of diagonals, by their numbers in a top: two runs of left ones, then two of right ones.
pub type Groups = [Range<usize>; 4];

#[derive(Default)]
pub struct Diagonals {
    /// The columns of the top and of the bottom, then the same in a mirror.
    columns: [[u32; 2]; 2],
    /// The number of the first right diagonal.
    right: usize,
}

impl Diagonals {
    pub fn new(columns: [[u32; 2]; 2], right: usize) -> Self {
        Self { columns, right }
    }

    /// All that can clash.
    pub fn groups(&self) -> Groups {
        let [[a, b], [c, d]] = [0, 1].map(|direction| {
            let ([top, bottom], first) = (self.columns[direction], direction * self.right);
            let end = first + (top | 1).ilog2() as usize;
            let start = end.min(first + bottom.trailing_zeros() as usize);
            [start..(start + end) / 2, (start + end) / 2..end]
        });
        [a, b, c, d]
    }

    /// Takes away the most crowded of the diagonals at the groups' inner ends.
    pub fn cut(&self, groups: &mut Groups) -> Option<usize> {
        // Of a direction's two groups, the first ends in the middle and the second starts there.
        let take_inner = |group: &mut Range<usize>, number: usize| match number % 2 {
            0 => group.next_back(),
            _ => group.next(),
        };
        let inner = |number: usize| take_inner(&mut groups[number].clone(), number);
        let crowding = |&number: &usize| inner(number).map(|diagonal| self.meetings(diagonal));
        let most_crowded = (0..groups.len()).max_by_key(crowding)?;
        take_inner(&mut groups[most_crowded], most_crowded)
    }

    /// In how many ways a top queen and a bottom one can meet on `diagonal`.
    fn meetings(&self, diagonal: usize) -> u32 {
        let [top, bottom] = self.columns[diagonal / self.right];
        // The picture's T start here, and its B end. A half reaches as many columns as it has rows.
        let crossing = (diagonal % self.right) as u32 + 1;
        let top_reach = crossing..crossing + top.count_ones();
        let bottom_reach = crossing.saturating_sub(bottom.count_ones())..crossing;
        members_in(top, top_reach) * members_in(bottom, bottom_reach)
    }
}

fn members_in(set: u32, columns: Range<u32>) -> u32 {
    ((set >> columns.start) & ((1 << columns.len()) - 1)).count_ones()
}
