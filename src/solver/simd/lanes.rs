//! What the sweep needs from a vector unit.

/// A sweep takes about this many states from a buffer.
pub const BATCH: usize = 512;
const _: () = assert!(BATCH >= 16 * 16, "a batch must hold one vector's children");
/// A buffer holds under one batch, the children of another, and room for whole vectors.
pub const CAPACITY: usize = 2 * BATCH + 64;

/// One board in each lane, as seen from the row being filled: its free columns, the squares
/// attacked down-left and down-right, and the squares still to try.
pub type States<V> = [V; 4];

/// `WIDTH` bit masks side by side. Every operation works on each lane alone.
pub trait Lanes: Copy {
    const WIDTH: usize;
    /// `CAPACITY` states, laid out as the back end likes.
    type Buffer;
    const EMPTY: Self::Buffer;

    fn splat(mask: u32) -> Self;
    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn xor(self, other: Self) -> Self;
    /// Wraps around.
    fn sub(self, other: Self) -> Self;
    /// Zero if either is zero.
    fn min(self, other: Self) -> Self;
    /// All ones if equal, else zero.
    fn eq(self, other: Self) -> Self;
    fn shl(self, by: u32) -> Self;
    fn shr(self, by: u32) -> Self;
    fn all_zero(self) -> bool;

    /// Reads `WIDTH` states from `at` on.
    fn load(buffer: &Self::Buffer, at: usize) -> States<Self>;
    /// Writes from `at` on the states whose lane of `keep` is not zero, and returns their end.
    /// It may write rubbish after them, up to `at + WIDTH`.
    fn pack(buffer: &mut Self::Buffer, at: usize, states: States<Self>, keep: Self) -> usize;
}

/// Defines methods that are one instruction each.
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
macro_rules! instructions {
    ($($method:ident = $instruction:ident,)*) => {$(
        #[inline(always)]
        fn $method(self, other: Self) -> Self {
            // SAFETY: the type is private to a file whose `kernel` detects the vector unit.
            Self(unsafe { $instruction(self.0, other.0) })
        }
    )*};
}
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
pub(crate) use instructions;

/// For each set of lanes to drop, the shuffle that moves the others to the front.
/// A lane is `size` bytes, and the shuffle instruction moves `unit` bytes at a time.
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
pub const fn shuffles<const BYTES: usize>(size: usize, unit: usize) -> [[u8; BYTES]; 256] {
    let mut table = [[0; BYTES]; 256];
    let mut dropped = 0;
    while dropped < 256 {
        let (mut from, mut to) = (0, 0);
        while from < BYTES {
            table[dropped][to] = (from / unit) as u8;
            to += (!dropped >> (from / size)) & 1;
            from += 1;
        }
        dropped += 1;
    }
    table
}
