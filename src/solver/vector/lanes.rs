//! What the sweep needs from a vector: one board in each lane.

use super::{Unit, Vector};

const USUAL_BATCH: usize = 768;
pub const CAPACITY: usize = capacity(USUAL_BATCH);

/// Returns how many states a buffer needs room for: under one batch, the children of another, and
/// the rest of a last vector.
pub const fn capacity(batch: usize) -> usize {
    assert!(batch >= 32 * 16, "a batch must hold one vector's children");
    2 * batch + 3 * 32
}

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
    /// A sweep takes about this many states from a buffer at a time.
    const BATCH: usize = USUAL_BATCH;
    /// The storage for `capacity(BATCH)` states, laid out as the back end likes.
    type Buffer;
    const EMPTY: Self::Buffer;

    /// Subtracts lane from lane, and wraps around.
    fn sub(self, other: Self) -> Self;
    /// Returns the lesser of each two lanes, which is zero if either is zero.
    fn min(self, other: Self) -> Self;
    fn all_zero(self) -> bool;

    /// Reads `WIDTH` states from `at` on.
    fn load(unit: Unit<Self>, buffer: &Self::Buffer, at: usize) -> States<Self>;
    /// Writes from `at` on the states whose lane of `keep` is not zero, and returns their end.
    /// It may write rubbish after them, up to `at + WIDTH`.
    fn pack(buffer: &mut Self::Buffer, at: usize, states: States<Self>, keep: Self) -> usize;
}
