//! Counting the pairs of a top and a bottom that share no diagonal.
//!
//! Optimisation 4.
//!
//! Long lists are cut down first, which is why the join grows more slowly than backtracking:
//!
//! ```text
//! pairs(tops, bottoms):
//!     while both lists are long:
//!         take a diagonal that many halves hold
//!         count pairs(the tops without it, the bottoms with it)
//!         go on with the other bottoms, for which it no longer matters
//!     hold all the tops against a slice of bottoms at a time
//! ```

use super::super::vector::words::Words;
use super::diagonals::{Diagonals, Groups};
use super::halves::{Halves, BLOCK};
use super::sets::mirrored;
use super::slice::Slicer;
use super::split::Split;
use std::mem::{replace, swap};

/// With fewer bottoms than this, or fewer tops, a cut saves less than it costs.
const MANY_BOTTOMS: usize = 512;
const MANY_TOPS: usize = 1024;
/// A slice costs about as much to set up as so many tops do to look up.
const SET_UP: usize = 200;

pub struct Pairs<V, const W: usize> {
    n: usize,
    /// Of the split in hand.
    diagonals: Diagonals,
    slicer: Slicer<V>,
    /// Lists to use again.
    spare: Vec<Halves<W>>,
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
        }
    }

    /// It leaves rubbish in the lists.
    pub fn count(&mut self, split: Split, tops: &mut Halves<W>, bottoms: &mut Halves<W>) -> u64 {
        let (mut top, mut bottom) = (split.top | split.centre, split.bottom);
        // Either list can play either part. A cut shortens the bottoms most, so they should be the
        // longer. With no cut to come, take the cheaper way.
        let cost = |tops: usize, bottoms: usize| match tops.min(bottoms) > MANY_TOPS {
            true => tops,
            false => bottoms.div_ceil(Slicer::<V>::SLICE) * (tops + SET_UP),
        };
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
            let are_long = bottoms.len > MANY_BOTTOMS && tops.len > MANY_TOPS;
            let is_due = are_long || !Slicer::<V>::has_room(&groups);
            let cut = is_due.then(|| self.diagonals.cut(&mut groups));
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
        V::enter(
            #[inline(always)]
            |unit| {
                let (from, mut writer) = (halves.reader(), chosen.writer(blocks));
                let (words, bit) = (&halves.words[diagonal / 32], 1 << (diagonal % 32));
                let (tested, wanted) = (unit.splat(bit), unit.splat(bit * u32::from(held)));
                for at in (0..halves.len).step_by(2 * BLOCK) {
                    let (starts, mut kept) = ([at, at + BLOCK], [[0; 2]; 2]);
                    for (kept, start) in kept.iter_mut().zip(starts) {
                        let vectors = words[start..start + BLOCK].chunks_exact(V::WIDTH);
                        for (kept, words) in kept.iter_mut().zip(vectors) {
                            let lanes = V::load(unit, words).and(tested).xor(wanted).zero_lanes();
                            // The second block may lie past the end of the list.
                            *kept = if start < halves.len { lanes } else { 0 };
                        }
                    }
                    let first = from.read::<V>(unit, starts[0], false);
                    let second = from.read::<V>(unit, starts[1], false);
                    writer.write([first, second], kept);
                }
                writer.finish();
            },
        );
        if held {
            chosen.len -= blocks * BLOCK - halves.len; // the filler, which holds every diagonal
        }
        chosen
    }
}
