//! Counting the pairs of a top and a bottom that share no diagonal.
//!
//! Step 3 of the plain form, without trying every pair.
//!
//! Long lists are cut down first, which is why the join grows more slowly than backtracking:
//!
//! ```text
//! pairs(tops, bottoms):
//!     while there are many bottoms:
//!         take a diagonal that many halves hold
//!         count pairs(the tops without it, the bottoms with it)
//!         go on with the other bottoms, for which it no longer matters
//!     hold all the tops against 256 bottoms at a time
//! ```

use super::super::vector::words::{Words, WIDTH};
use super::diagonals::{Diagonals, Groups};
use super::halves::{Halves, BLOCK};
use super::sets::mirrored;
use super::slice::{Slicer, SLICE};
use super::split::Split;
use std::mem::{replace, swap};

/// Cutting fewer bottoms than this saves less than it costs.
const MANY: usize = 4 * SLICE;
/// A slice costs about as much to set up as so many tops do to look up.
const SET_UP: usize = 200;

pub struct Pairs<V, const W: usize> {
    n: usize,
    /// Of the split in hand.
    diagonals: Diagonals,
    slicer: Slicer<V>,
    /// Lists to use again.
    spare: Vec<Halves<W>>,
    lanes: Vec<u8>,
}

impl<V: Words, const W: usize> Pairs<V, W> {
    pub fn new(n: usize) -> Self {
        // A top's left diagonal d is the bottom's right diagonal n - 2 - d, and the other way round.
        let slicer = Slicer::new(16 * W + n - 2);
        Self {
            n,
            diagonals: Diagonals::default(),
            slicer,
            spare: Vec::new(),
            lanes: Vec::new(),
        }
    }

    /// It leaves rubbish in the lists.
    pub fn count(&mut self, split: Split, tops: &mut Halves<W>, bottoms: &mut Halves<W>) -> u64 {
        let (mut top, mut bottom) = (split.top | split.centre, split.bottom);
        // Either list can play either part, so take the cheaper way.
        let cost = |tops: usize, bottoms: usize| bottoms.div_ceil(SLICE) * (tops + SET_UP);
        if cost(bottoms.len, tops.len) < cost(tops.len, bottoms.len) {
            swap(tops, bottoms);
            swap(&mut top, &mut bottom);
        }
        let image = [top, bottom].map(|columns| mirrored(columns, self.n));
        self.diagonals = Diagonals::new([[top, bottom], image], 16 * W);
        self.among(tops, bottoms, self.diagonals.groups())
    }

    /// Only the diagonals in `groups` can still clash.
    fn among(&mut self, tops: &Halves<W>, bottoms: &mut Halves<W>, mut groups: Groups) -> u64 {
        let mut pairs = 0;
        while tops.len > 0 && bottoms.len > 0 {
            let cut = (bottoms.len > MANY).then(|| self.diagonals.cut(&mut groups));
            let Some(diagonal) = cut.flatten() else {
                return pairs
                    + V::enter(
                        #[inline(always)]
                        |unit| self.slicer.count(unit, tops, bottoms, &groups),
                    );
            };
            let opposite = self.slicer.opposite - diagonal;
            let free = self.select(tops, diagonal, false);
            let mut holders = self.select(bottoms, opposite, true);
            let others = self.select(bottoms, opposite, false);
            self.spare.push(replace(bottoms, others));
            pairs += self.among(&free, &mut holders, groups.clone());
            self.spare.extend([holders, free]);
        }
        pairs
    }

    /// Those of `halves` that hold `diagonal`, or those that do not.
    fn select(&mut self, halves: &Halves<W>, diagonal: usize, held: bool) -> Halves<W> {
        let (mut chosen, blocks) = (self.spare.pop().unwrap_or_default(), halves.blocks());
        chosen.len = 0;
        self.lanes.clear();
        self.lanes.resize(2 * blocks.next_multiple_of(2), 0);
        let (bit, words) = (
            1 << (diagonal % 32),
            &halves.words[diagonal / 32][..blocks * BLOCK],
        );
        V::enter(
            #[inline(always)]
            |unit| {
                // The filler's top bit keeps it out either way.
                let (tested, wanted) = (
                    unit.splat(bit | (1 << 31)),
                    unit.splat(bit * u32::from(held)),
                );
                for (lanes, words) in self.lanes.iter_mut().zip(words.chunks_exact(WIDTH)) {
                    *lanes = V::load(unit, words).and(tested).xor(wanted).zero_lanes() as u8;
                }
                let (from, mut writer) = (halves.reader(), chosen.writer(blocks));
                for (step, kept) in self.lanes.chunks_exact(4).enumerate() {
                    let [a, b] = from.read(unit, 2 * step * BLOCK, false);
                    let [c, d] = from.read(unit, (2 * step + 1) * BLOCK, false);
                    writer.write([a, b, c, d], std::array::from_fn(|at| kept[at].into()));
                }
                writer.finish();
            },
        );
        chosen
    }
}
