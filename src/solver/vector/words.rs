//! What `colour` needs from a vector: 32-bit words, which are also bytes, 16-bit *halves*, and one long set of bits.

use super::{Unit, Vector};

pub const WIDEST: usize = 16;

#[allow(dead_code)] // A bundle holds only the dense form, which does not use all of these.
pub trait Words: Vector + Send + Sync {
    /// How many words a vector has: 8, or [`WIDEST`].
    const WIDTH: usize;
    /// An array of `WIDTH` words.
    type Array: Copy + Default + AsRef<[u32]> + AsMut<[u32]>;

    /// Reads the first `WIDTH` words.
    fn load(unit: Unit<Self>, from: &[u32]) -> Self;
    /// Writes the first `WIDTH` words.
    fn store(self, to: &mut [u32]);

    /// Keeps the bits that `other` does not have.
    fn without(self, other: Self) -> Self;
    /// Adds word to word, and wraps around. That adds bytes or halves too, as long as none overflows.
    fn add(self, other: Self) -> Self;
    /// Adds byte to byte, and stops at 255.
    fn add_bytes(self, other: Self) -> Self;
    /// Subtracts word from word, and wraps around.
    fn sub(self, other: Self) -> Self;
    /// Multiplies half by half. Each product must fit 16 bits.
    fn times(self, other: Self) -> Self;
    /// Multiplies half by half, and adds the two products of each word. Each half must be under 2^15.
    fn dot(self, other: Self) -> Self;
    /// Counts the bits that are set in each byte.
    fn ones_by_byte(self) -> Self;
    /// Reads two *windows* of `WIDTH` halves from `row`, at the halves that `starts` name, and joins
    /// them into one vector. Each byte of `picks` then takes the byte of that vector whose number it
    /// is. The first half of the picks must stay in the first window, and the rest in the second.
    fn pick(row: &[Self], starts: [usize; 2], picks: Self) -> Self;

    /// Each bit of a vector has a number, whose binary `digits` these are, the highest first. Each
    /// word gets the sum of its 32 numbers. There are at most three digits.
    #[inline(always)]
    fn count_by_lane<const DIGITS: usize>(digits: [Self; DIGITS]) -> Self {
        let mut bytes = digits[0].ones_by_byte();
        for digit in &digits[1..] {
            bytes = bytes.add(bytes).add(digit.ones_by_byte());
        }
        bytes.add_up_bytes()
    }
    /// Gives each word the sum of its four bytes.
    #[inline(always)]
    fn add_up_bytes(self) -> Self {
        let low_bytes = self.unit().splat(0x00ff_00ff);
        let halves = self.and(low_bytes).add(self.shr(8).and(low_bytes));
        halves.dot(self.unit().splat(0x0001_0001))
    }
    /// Returns whether any bit is set.
    #[inline(always)]
    fn any(self) -> bool {
        self.zero_lanes() != (1 << Self::WIDTH) - 1
    }

    /// Returns a bit for each lane that is zero.
    fn zero_lanes(self) -> usize;
    /// Moves the lanes that `kept` has a bit for to the front. What follows them is rubbish.
    fn pack(self, kept: usize) -> Self;

    /// Adds `a` and `b` to this, bit by bit, and returns the carries.
    #[inline(always)]
    fn carry(&mut self, a: Self, b: Self) -> Self {
        let odd = a.xor(b);
        let carries = a.and(b).or(odd.and(*self));
        *self = self.xor(odd);
        carries
    }

    /// Adds up all its words.
    #[inline(always)]
    fn sum(self) -> u64 {
        let mut words = [0; WIDEST];
        self.store(&mut words);
        words.into_iter().map(u64::from).sum()
    }
}

/// Returns where the two windows of [`Words::pick`] start in memory. Panics unless both lie within `row`.
#[inline(always)]
pub fn windows<V: Words>(row: &[V], starts: [usize; 2]) -> [*const u16; 2] {
    assert!(starts[0].max(starts[1]).saturating_add(V::WIDTH) <= 2 * V::WIDTH * row.len());
    let halves = row.as_ptr().cast::<u16>();
    [
        halves.wrapping_add(starts[0]),
        halves.wrapping_add(starts[1]),
    ]
}
