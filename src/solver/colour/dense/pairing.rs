//! Step 3: counting the sliced placements that fit each placement of the colour's other quarter.
//!
//! That quarter is *searched*: its placements are taken one by one, and looked up in `tables`. The ones
//! of what fits are counted byte by byte, and added up over each set of columns.

use std::ops::Range;

use super::super::super::vector::words::Words;
use super::super::super::vector::Unit;
use super::list::{List, Placements};
use super::slices::Slices;
use super::tables::{bytes_for, FitTables};

/// This many slices are counted together, which shares the cost of reading a placement.
const AT_ONCE: usize = 4;
/// The counts of this many sets, a *block*, are handed over together. They stay in the cache.
const BLOCK: usize = 64;

/// The running sum of the pairs in each bin of one slice, at the end of each set of a block.
type Sums<V> = [V; BLOCK];
/// Finds the sums for a block of a list's sets, with the slices that are in the tables.
type Counter<V> = fn(&FitTables<V>, &List, Range<usize>, &mut [Sums<V>]);

/// Room to work in, which is kept from one pairing to the next.
pub struct Pairing<V> {
    tables: FitTables<V>,
    sums: Vec<Sums<V>>,
}

/// The pairs that one slice makes with a block of sets.
pub struct Counts<'a, V> {
    pub slice: usize,
    /// The number of the first of those sets.
    pub first_set: usize,
    sums: &'a [V],
}

impl<V: Words> Counts<'_, V> {
    /// Lists, for each set, the pairs in each bin. They are widened to 16 bits, and so take two vectors.
    #[inline(always)]
    pub fn by_set(&self, unit: Unit<V>) -> impl Iterator<Item = [V; 2]> + '_ {
        let (low_bytes, mut before) = (unit.splat(0x00ff_00ff), unit.splat(0));
        self.sums.iter().map(
            #[inline(always)]
            move |&sum| {
                // The sums are running totals, so a set's own counts are its sum less the one before.
                // That also undoes any carry from one byte into the next.
                let bytes = sum.sub(std::mem::replace(&mut before, sum));
                [bytes.and(low_bytes), bytes.shr(8).and(low_bytes)]
            },
        )
    }
}

impl<V: Words> Pairing<V> {
    pub fn new() -> Self {
        Self {
            tables: FitTables::new(),
            sums: Vec::new(),
        }
    }

    /// Pairs the first `len` of `slices` with the `searched` placements of the first `sets` sets of
    /// columns, and hands the counts to `take`.
    pub fn pair(
        &mut self,
        slices: &Slices<V>,
        len: usize,
        searched: &Placements,
        sets: usize,
        take: &mut dyn FnMut(Counts<V>),
    ) {
        let queens = searched.rows.len();
        // When a colour has this many queens hardly any pair fits, and it pays to test for none
        // before counting.
        let is_crowded = (queens + slices.queens).pow(2) >= 8 * slices.n;
        for first in (0..len).step_by(AT_ONCE) {
            let in_hand = first..len.min(first + AT_ONCE);
            let count = match in_hand.len() {
                1 => counter::<V, 1>(queens, is_crowded),
                2 => counter::<V, 2>(queens, is_crowded),
                3 => counter::<V, 3>(queens, is_crowded),
                _ => counter::<V, AT_ONCE>(queens, is_crowded),
            };
            if self.sums.len() < in_hand.len() {
                self.sums
                    .resize(in_hand.len(), [slices.get(0).all(); BLOCK]);
            }
            self.tables.fill(slices, in_hand.clone(), searched);
            for first_set in (0..sets).step_by(BLOCK) {
                let block = first_set..sets.min(first_set + BLOCK);
                count(&self.tables, &searched.list, block.clone(), &mut self.sums);
                for (slice, sums) in in_hand.clone().zip(&self.sums) {
                    take(Counts {
                        slice,
                        first_set,
                        sums: &sums[..block.len()],
                    });
                }
            }
        }
    }
}

/// Chooses the loop for `SLICES` slices, and for placements of so many `queens`.
fn counter<V: Words, const SLICES: usize>(queens: usize, is_crowded: bool) -> Counter<V> {
    match (bytes_for(queens), is_crowded) {
        (2, _) => count_short_sets::<V, SLICES>,
        (3, false) => count_long_sets::<V, SLICES, 3, false>,
        (3, true) => count_long_sets::<V, SLICES, 3, true>,
        _ => count_long_sets::<V, SLICES, 4, true>,
    }
}

/// Counts for placements of up to four queens.
///
/// A set has only a few of those, and a loop for each would end where the processor cannot foresee it.
/// So one loop notes the sum after every placement, and the last note for each set stays.
/// No set's count overflows a byte: it has at most 4! placements, and each adds at most 8.
fn count_short_sets<V: Words, const SLICES: usize>(
    tables: &FitTables<V>,
    list: &List,
    block: Range<usize>,
    sums: &mut [Sums<V>],
) {
    V::enter(
        #[inline(always)]
        move |unit| {
            let (tables, sums) = (tables.view::<SLICES, 2>(), &mut sums[..SLICES]);
            let mut running = [unit.splat(0); SLICES];
            for entry in list.of_sets(block) {
                let (fitting, set) = (tables.fitting(entry), usize::from(entry.set));
                for slice in 0..SLICES {
                    running[slice] = running[slice].add(fitting[slice].ones_by_byte());
                    sums[slice][set % BLOCK] = running[slice];
                }
            }
        },
    )
}

/// Counts for longer placements, one set at a time.
///
/// A set may have hundreds of those, so its count could overflow a byte. It stops at 255 instead, and
/// that is checked. So few pairs fit that it happens on no board up to 20.
fn count_long_sets<V: Words, const SLICES: usize, const BYTES: usize, const IS_CROWDED: bool>(
    tables: &FitTables<V>,
    list: &List,
    block: Range<usize>,
    sums: &mut [Sums<V>],
) {
    V::enter(
        #[inline(always)]
        move |unit| {
            let (tables, sums) = (tables.view::<SLICES, BYTES>(), &mut sums[..SLICES]);
            let (zero, ones) = (unit.splat(0), unit.splat(0x0101_0101));
            let (mut running, mut full) = ([zero; SLICES], zero);
            for set in block {
                let mut counts = [zero; SLICES];
                for entry in list.of_set(set) {
                    let (fitting, mut any) = (tables.fitting(entry), zero);
                    for fitting in fitting {
                        any = any.or(fitting);
                    }
                    if !IS_CROWDED || any.any() {
                        for slice in 0..SLICES {
                            counts[slice] = counts[slice].add_bytes(fitting[slice].ones_by_byte());
                        }
                    }
                }
                for (slice, count) in counts.into_iter().enumerate() {
                    running[slice] = running[slice].add(count);
                    sums[slice][set % BLOCK] = running[slice];
                    // The two ways to add 1 differ only at 255.
                    full = full.or(count.add(ones).xor(count.add_bytes(ones)));
                }
            }
            assert!(!full.any(), "a bin has more pairs than a byte can count");
        },
    )
}
