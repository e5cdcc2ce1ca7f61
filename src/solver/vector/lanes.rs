//! What the sweep needs from a vector: one board in each lane.

use super::{Unit, Vector};

/// A sweep takes about this many states from a buffer.
pub const BATCH: usize = 768;
const _: () = assert!(BATCH >= 32 * 16, "a batch must hold one vector's children");
/// A buffer holds under one batch, the children of another, and room for whole vectors.
pub const CAPACITY: usize = 2 * BATCH + 3 * 32;

/// A board in each lane, as seen from the row being filled.
#[derive(Clone, Copy)]
pub struct States<V> {
    /// Columns with no queen yet.
    pub free: V,
    /// Squares attacked along a diagonal that runs down to the left.
    pub left: V,
    /// Squares attacked along a diagonal that runs down to the right.
    pub right: V,
    /// Safe squares that are still to be tried.
    pub untried: V,
}

pub trait Lanes: Vector {
    const WIDTH: usize;
    /// How many bits a lane has.
    const BITS: u32;
    /// `CAPACITY` states, laid out as the back end likes.
    type Buffer;
    const EMPTY: Self::Buffer;

    /// Wraps around.
    fn sub(self, other: Self) -> Self;
    /// Zero if either is zero.
    fn min(self, other: Self) -> Self;
    fn all_zero(self) -> bool;

    /// Reads `WIDTH` states from `at` on.
    fn load(unit: Unit<Self>, buffer: &Self::Buffer, at: usize) -> States<Self>;
    /// Writes from `at` on the states whose lane of `keep` is not zero, and returns their end.
    /// It may write rubbish after them, up to `at + WIDTH`.
    fn pack(buffer: &mut Self::Buffer, at: usize, states: States<Self>, keep: Self) -> usize;
}
