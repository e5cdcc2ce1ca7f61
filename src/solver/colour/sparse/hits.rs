//! From the bits that are left in a slice to the pairs that they stand for, with no branch on a bit.
//!
//! Words that are not zero wait in a list, each with a label. A *round* takes the lowest bit from
//! every word, and keeps the words that have more.

use super::super::super::vector::words::{Words, WIDEST};
use super::super::super::vector::Unit;
use super::products::{Pairs, Products};
use super::slice::Tables;

/// A *tag* has this many bits of diagonals, and above those the number of a set. A label has the
/// number of a bit of the slice in their place.
pub const MIDDLE: usize = 20;
/// The waiting words are worked through once there are more than this.
const ENOUGH: usize = 768;
/// An index is taken modulo this, which changes none and spares a test of the bounds.
const MOST: usize = 1024;

pub struct Hits {
    words: [u32; MOST + WIDEST],
    labels: [u32; MOST + WIDEST],
    /// The hits that a round has found. Each is a label with the number of its bit added.
    found: [u32; MOST + WIDEST],
}

impl Default for Hits {
    fn default() -> Self {
        let [words, labels, found] = [[0; MOST + WIDEST]; 3];
        Self {
            words,
            labels,
            found,
        }
    }
}

impl Hits {
    /// Tests four searched placements at a time against the slice that is in `tables`, and tells
    /// `products` of the pairs that fit. `sets` has the number of the set of each bit of that slice.
    #[inline(always)]
    pub fn find<V: Words, const BYTES: usize>(
        &mut self,
        unit: Unit<V>,
        tables: &Tables<V>,
        tags: &[u32],
        boards: &[u32],
        sets: &[u16; 32 * WIDEST],
        products: &mut Products,
    ) {
        let first_bits = V::load(
            unit,
            &std::array::from_fn::<_, WIDEST, _>(|lane| 32 * lane as u32),
        );
        let mut len = 0;
        for (tags, boards) in tags.chunks_exact(4).zip(boards.chunks_exact(4)) {
            // All four are read before one is stored, or each would wait for the one before.
            let (mut four, mut any) = ([first_bits; 4], unit.splat(0));
            for (words, board) in four.iter_mut().zip(boards) {
                *words = tables.fitting::<BYTES>(&board.to_le_bytes());
                any = any.or(*words);
            }
            if !any.any() {
                continue;
            }
            for (words, &tag) in four.into_iter().zip(tags) {
                let set = unit.splat(tag).and(unit.splat(!0 << MIDDLE));
                len = self.keep(len, words, set.add(first_bits));
            }
            while len > ENOUGH {
                len = self.round(unit, len, sets, products);
            }
        }
        while len > 0 {
            len = self.round(unit, len, sets, products);
        }
    }

    /// Adds the words that are not zero to the `len` that wait, and returns how many do then.
    #[inline(always)]
    fn keep<V: Words>(&mut self, len: usize, words: V, labels: V) -> usize {
        let kept = words.zero_lanes() ^ ((1 << V::WIDTH) - 1);
        words.pack(kept).store(&mut self.words[len % MOST..]);
        labels.pack(kept).store(&mut self.labels[len % MOST..]);
        len + kept.count_ones() as usize
    }

    #[inline(always)]
    fn round<V: Words>(
        &mut self,
        unit: Unit<V>,
        len: usize,
        sets: &[u16; 32 * WIDEST],
        products: &mut Products,
    ) -> usize {
        unit.splat(0).store(&mut self.words[len..]);
        let mut left = 0;
        for at in (0..len).step_by(V::WIDTH) {
            let words = V::load(unit, &self.words[at % MOST..]);
            let labels = V::load(unit, &self.labels[at % MOST..]);
            let less_one = words.add(unit.splat(!0));
            let lowest_bits = V::count_by_lane([less_one.without(words)]);
            labels.add(lowest_bits).store(&mut self.found[at % MOST..]);
            left = self.keep(left, words.and(less_one), labels);
        }
        products.take(self.found[..len].iter().map(|&hit| Pairs {
            listed: sets[hit as usize % sets.len()].into(),
            searched: hit as usize >> MIDDLE,
            count: 1,
        }));
        left
    }
}
