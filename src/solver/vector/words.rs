//! What the joins need from a vector: 32-bit words, which together are also one long set of bits.

use super::{Unit, Vector};

pub const WIDEST: usize = 16;

#[allow(dead_code)] // A bundle holds one of the joins, and neither uses all of these.
pub trait Words: Vector {
    /// How many words: 8, or [`WIDEST`].
    const WIDTH: usize;

    /// Reads the first `WIDTH` words.
    fn load(unit: Unit<Self>, from: &[u32]) -> Self;
    /// Writes the first `WIDTH` words.
    fn store(self, to: &mut [u32]);

    /// The bits that `other` does not have.
    fn without(self, other: Self) -> Self;
    /// Wraps around.
    fn add(self, other: Self) -> Self;
    /// Lanes that add up to the number of bits that are set.
    fn count_ones(self) -> Self;
    /// Each bit of a vector has a number, whose binary `digits` these are, the highest first. Each
    /// lane gets the sum of its 32 numbers. There are at most three digits.
    ///
    /// This form needs a `count_ones` that keeps the lanes apart.
    #[inline(always)]
    fn count_by_lane<const DIGITS: usize>(digits: [Self; DIGITS]) -> Self {
        let mut sum = digits[0].count_ones();
        for digit in &digits[1..] {
            sum = sum.add(sum).add(digit.count_ones());
        }
        sum
    }
    /// Whether any bit is set.
    #[inline(always)]
    fn any(self) -> bool {
        self.zero_lanes() != (1 << Self::WIDTH) - 1
    }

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

    /// Adds `a` and `b` to this, bit by bit, and returns the carries.
    #[inline(always)]
    fn carry(&mut self, a: Self, b: Self) -> Self {
        let odd = a.xor(b);
        let carries = a.and(b).or(odd.and(*self));
        *self = self.xor(odd);
        carries
    }

    /// A hint that the words from `at` on will soon be read. They need not exist.
    #[inline(always)]
    fn prefetch(_: Unit<Self>, _words: &[u32], _at: usize) {}

    /// Of all its words.
    #[inline(always)]
    fn sum(self) -> u64 {
        let mut words = [0; WIDEST];
        self.store(&mut words);
        words.into_iter().map(u64::from).sum()
    }
}
