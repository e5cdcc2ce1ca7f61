//! One 32-bit lane in ordinary registers: any processor, and any board up to 27×27.

use super::lanes::{Lanes, States, CAPACITY};
use super::{sweep, Kernel};

pub fn kernel() -> Kernel {
    let mut stacks = Vec::new();
    Box::new(move |remainder| sweep::finish::<u32>(&mut stacks, remainder))
}

impl Lanes for u32 {
    const WIDTH: usize = 1;
    type Buffer = [States<u32>; CAPACITY];
    const EMPTY: Self::Buffer = [[0; 4]; CAPACITY];

    fn splat(mask: u32) -> Self {
        mask
    }
    fn and(self, other: Self) -> Self {
        self & other
    }
    fn or(self, other: Self) -> Self {
        self | other
    }
    fn xor(self, other: Self) -> Self {
        self ^ other
    }
    fn sub(self, other: Self) -> Self {
        self.wrapping_sub(other)
    }
    fn min(self, other: Self) -> Self {
        Ord::min(self, other)
    }
    fn eq(self, other: Self) -> Self {
        u32::from(self == other).wrapping_neg()
    }
    fn shl(self, by: u32) -> Self {
        self << by
    }
    fn shr(self, by: u32) -> Self {
        self >> by
    }
    fn all_zero(self) -> bool {
        self == 0
    }
    fn load(buffer: &Self::Buffer, at: usize) -> States<Self> {
        buffer[at]
    }
    fn pack(buffer: &mut Self::Buffer, at: usize, states: States<Self>, keep: Self) -> usize {
        buffer[at] = states; // always store, then advance by 0 or 1: no branch
        at + usize::from(keep != 0)
    }
}
