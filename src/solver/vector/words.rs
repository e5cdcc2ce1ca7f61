//! What the join needs from a vector: eight 32-bit words, which are also a set of 256 bits.

use super::{Unit, Vector};

pub const WIDTH: usize = 8;

pub trait Words: Vector {
    /// Reads the first `WIDTH` words.
    fn load(unit: Unit<Self>, from: &[u32]) -> Self;
    fn words(self) -> [u32; WIDTH];

    /// The bits that `other` does not have.
    fn without(self, other: Self) -> Self;
    fn add(self, other: Self) -> Self;
    /// Lanes that add up to the number of bits that are set.
    fn count_ones(self) -> Self;

    /// A bit for each lane that is zero.
    fn zero_lanes(self) -> usize;
    /// The lanes that `kept` has a bit for, then rubbish.
    fn pack(self, kept: usize) -> Self;

    /// Shifts the two 16-bit halves of each word, each by itself.
    #[inline(always)]
    fn shr_halves(self, by: u32) -> Self {
        self.shr(by)
            .and(self.unit().splat((0xffff >> by) * 0x1_0001))
    }

    /// Swaps them, or does nothing, without a branch.
    #[inline(always)]
    fn swap_halves(self, really: bool) -> Self {
        let by = 16 * u32::from(really);
        self.shl(by).or(self.shr(by))
    }

    /// Writes the first `WIDTH` words.
    #[inline(always)]
    fn store(self, to: &mut [u32]) {
        to[..WIDTH].copy_from_slice(&self.words());
    }
}
