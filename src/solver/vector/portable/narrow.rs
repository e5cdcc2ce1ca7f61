//! One lane. It has 32 bits, so it holds any board.

use super::super::lanes::{Lanes, States, CAPACITY};
use super::super::{Unit, Vector};

pub type Narrow = u32;

impl Vector for u32 {
    fn available() -> bool {
        true
    }
    fn enter<R>(work: impl FnOnce(Unit<Self>) -> R) -> R {
        work(Unit(std::marker::PhantomData))
    }
    fn splat(_: Unit<Self>, mask: u32) -> Self {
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
    fn eq(self, other: Self) -> Self {
        u32::from(self == other).wrapping_neg()
    }
    fn shl(self, by: u32) -> Self {
        self << by
    }
    fn shr(self, by: u32) -> Self {
        self >> by
    }
}

impl Lanes for u32 {
    const WIDTH: usize = 1;
    const BITS: u32 = 32;
    type Buffer = [States<u32>; CAPACITY];
    const EMPTY: Self::Buffer = [States {
        free: 0,
        left: 0,
        right: 0,
        untried: 0,
    }; CAPACITY];

    fn sub(self, other: Self) -> Self {
        self.wrapping_sub(other)
    }
    fn min(self, other: Self) -> Self {
        Ord::min(self, other)
    }
    fn all_zero(self) -> bool {
        self == 0
    }
    fn load(_: Unit<Self>, buffer: &Self::Buffer, at: usize) -> States<Self> {
        buffer[at]
    }
    fn pack(buffer: &mut Self::Buffer, at: usize, states: States<Self>, keep: Self) -> usize {
        buffer[at] = states; // always store, then advance by 0 or 1: no branch
        at + usize::from(keep != 0)
    }
}
