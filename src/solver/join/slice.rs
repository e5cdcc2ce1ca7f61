//! One top against hundreds of bottoms in a few instructions.
//!
//! Optimisation 3, in place of the plain form's loop over the bottoms. A vector is a *set* of
//! bottoms here, with a bit for each:
//!
//! ```text
//! for each slice of the bottoms:
//!     transpose: for each diagonal, find the set of those who hold it
//!     tabulate:  for each of four groups of diagonals, and each subset of the group,
//!                put in a table the set of those who hold none of the subset
//!     for each top:
//!         look up its diagonals in the four tables: who is in all four sets fits it
//!         tally the members of that set
//! ```
//!
//! The tables are known as the method of four Russians, and the tally as Harley and Seal's.

use super::super::vector::words::Words;
use super::super::vector::Unit;
use super::diagonals::Groups;
use super::halves::{Halves, FILLER};
use super::tally::Tally;
use std::marker::PhantomData;
use std::mem::size_of;
use std::ops::Range;

pub struct Slicer<V> {
    /// Eight empty sets, for filler to look up, and then the four tables.
    tables: Vec<u32>,
    /// Where the tops' sets are: a vector for the left diagonals, one for the right, and so on in
    /// turn. A word holds the places in two tables.
    places: Vec<u32>,
    /// A diagonal's number in a top and its number in a bottom add up to this.
    pub opposite: usize,
    vector: PhantomData<V>,
}

impl<V: Words> Slicer<V> {
    /// A vector has a bit for each of so many bottoms.
    pub const SLICE: usize = 32 * V::WIDTH;
    /// As far as a place reaches, so that a look-up needs no check. Little of it is touched.
    const REACH: usize = (1 << 16) + V::WIDTH;

    pub fn new(opposite: usize) -> Self {
        Self {
            tables: vec![0; Self::REACH + V::WIDTH],
            places: Vec::new(),
            opposite,
            vector: PhantomData,
        }
    }

    /// Whether every place in the tables of `groups` fits 16 bits.
    #[inline(always)]
    pub fn has_room(groups: &Groups) -> bool {
        Self::starts(groups)[4] <= 1 << 16
    }

    /// Where each table starts, and the last ends. Each has at least eight sets.
    #[inline(always)]
    fn starts(groups: &Groups) -> [usize; 5] {
        let mut starts = [8 * V::WIDTH; 5];
        for (table, group) in groups.iter().enumerate() {
            starts[table + 1] = starts[table] + (V::WIDTH << group.len().max(3));
        }
        starts
    }

    /// Counts the pairs that share no diagonal of `groups`.
    #[inline(always)]
    pub fn count<const W: usize>(
        &mut self,
        unit: Unit<V>,
        tops: &Halves<W>,
        bottoms: &Halves<W>,
        groups: &Groups,
    ) -> u64 {
        let starts = Self::starts(groups);
        assert!(Self::has_room(groups));
        let places = locate(unit, tops, groups, &starts, &mut self.places);
        // No set may straddle two cache lines.
        let aligned = self.tables.as_ptr().align_offset(size_of::<V>());
        let tables = &mut self.tables[aligned.min(V::WIDTH)..][..Self::REACH];

        let (sets, opposite) = ([[unit.splat(0); 32]; W], self.opposite);
        let (mut pairs, mut holders) = (0, Holders { sets, opposite });
        for first in (0..bottoms.len).step_by(Self::SLICE) {
            holders.read(unit, bottoms, first);
            for (group, bounds) in groups.iter().zip(starts.windows(2)) {
                tabulate(&holders, group.start, &mut tables[bounds[0]..bounds[1]]);
            }
            pairs += look_up(unit, places, &tables[..Self::REACH]);
        }
        pairs
    }
}

/// For each diagonal, the set of a slice's bottoms that hold it. A word of a half has 32 diagonals.
struct Holders<V, const W: usize> {
    sets: [[V; 32]; W],
    opposite: usize,
}

impl<V: Words, const W: usize> Holders<V, W> {
    /// Turns to the slice that starts at the bottom `first`.
    #[inline(always)]
    fn read(&mut self, unit: Unit<V>, bottoms: &Halves<W>, first: usize) {
        let end = bottoms
            .len
            .next_multiple_of(V::WIDTH)
            .min(first + Slicer::<V>::SLICE);
        for (sets, words) in self.sets.iter_mut().zip(&bottoms.words) {
            transpose(unit, &words[first..end], sets);
        }
    }

    #[inline(always)]
    fn of(&self, diagonal: usize) -> V {
        self.sets[diagonal / 32 % W][diagonal % 32]
    }

    /// Of the diagonal that has this number in a top. Past the last one it is rubbish.
    #[inline(always)]
    fn facing(&self, diagonal: usize) -> V {
        self.of(self.opposite.wrapping_sub(diagonal))
    }

    /// Filler holds every diagonal. No real half holds these two: that takes two queens in one row.
    #[inline(always)]
    fn without_filler(&self) -> V {
        let filler = self.of(15).and(self.of(31));
        filler.unit().splat(!0).without(filler)
    }
}

/// Works out where each top's four sets will be, which is the same for every slice.
#[inline(always)]
fn locate<'a, V: Words, const W: usize>(
    unit: Unit<V>,
    tops: &Halves<W>,
    groups: &Groups,
    starts: &[usize],
    places: &'a mut Vec<u32>,
) -> &'a [u32] {
    let len = 2 * tops.len.next_multiple_of(V::WIDTH);
    places.resize(len.max(places.len()), 0);
    for direction in 0..2 {
        let (low, high) = (2 * direction, 2 * direction + 1);
        let (low_shift, low_mask) = field(unit, &groups[low]);
        let (high_shift, high_mask) = field(unit, &groups[high]);
        let starts = unit.splat((starts[low] | (starts[high] << 16)) as u32);
        let words = tops.words[direction % W].chunks_exact(V::WIDTH);
        for (places, words) in places[..len].chunks_exact_mut(2 * V::WIDTH).zip(words) {
            let words = V::load(unit, words);
            let low = words.shr(low_shift).and(low_mask).shl(V::WIDTH.ilog2());
            let high = words
                .shr(high_shift)
                .and(high_mask)
                .shl(V::WIDTH.ilog2() + 16);
            let mut both = low.or(high).add(starts);
            if direction == 0 {
                both = both.without(words.eq(unit.splat(FILLER))); // one empty set is enough
            }
            both.store(&mut places[direction * V::WIDTH..]);
        }
    }
    &places[..len]
}

/// The shift and the mask that take a group's diagonals out of a word.
#[inline(always)]
fn field<V: Words>(unit: Unit<V>, group: &Range<usize>) -> (u32, V) {
    (group.start as u32 % 32, unit.splat((1 << group.len()) - 1))
}

/// Each lane is a square of 32×32 bits, flipped by swapping ever smaller squares in it.
#[inline(always)]
fn transpose<V: Words>(unit: Unit<V>, words: &[u32], lines: &mut [V; 32]) {
    *lines = [unit.splat(FILLER); 32];
    for (line, words) in lines.iter_mut().zip(words.chunks_exact(V::WIDTH)) {
        *line = V::load(unit, words);
    }
    for first in 0..8 {
        swap(lines, first, 16);
        swap(lines, first + 8, 16);
        swap(lines, first, 8);
        swap(lines, first + 16, 8);
    }
    for eight in lines.chunks_exact_mut(8) {
        for first in [0, 1, 2, 3] {
            swap(eight, first, 4);
        }
        for first in [0, 1, 4, 5] {
            swap(eight, first, 2);
        }
        for first in [0, 2, 4, 6] {
            swap(eight, first, 1);
        }
    }
}

/// Swaps every other run of `size` bits of a line with the runs between them, `size` lines on.
#[inline(always)]
fn swap<V: Words>(lines: &mut [V], line: usize, size: usize) {
    let low_runs = lines[line].unit().splat(u32::MAX / ((1 << size) + 1));
    let difference = lines[line]
        .shr(size as u32)
        .xor(lines[line + size])
        .and(low_runs);
    lines[line + size] = lines[line + size].xor(difference);
    lines[line] = lines[line].xor(difference.shl(size as u32));
}

/// Each diagonal from `first` on doubles the table: its subsets get the sets so far, less its holders.
/// It starts with three. If the group has fewer, no top looks up a subset with the others.
#[inline(always)]
fn tabulate<V: Words, const W: usize>(holders: &Holders<V, W>, first: usize, table: &mut [u32]) {
    let (everyone, eight_len) = (holders.without_filler(), 8 * V::WIDTH);
    let (mut eight, unit) = ([everyone; 8], everyone.unit());
    for subset in 1..8_usize {
        let highest = subset.ilog2() as usize;
        eight[subset] = eight[subset ^ (1 << highest)].without(holders.facing(first + highest));
    }
    for (set, place) in eight.iter().zip(table.chunks_exact_mut(V::WIDTH)) {
        set.store(place);
    }
    for doubled in 0..(table.len() / eight_len).ilog2() as usize {
        let (len, holders) = (eight_len << doubled, holders.facing(first + 3 + doubled));
        let (done, next) = table[..2 * len].split_at_mut(len);
        for (done, next) in done
            .chunks_exact(eight_len)
            .zip(next.chunks_exact_mut(eight_len))
        {
            for at in (0..8).map(|set| set * V::WIDTH) {
                V::load(unit, &done[at..])
                    .without(holders)
                    .store(&mut next[at..]);
            }
        }
    }
}

/// Counts the pairs of a top and a bottom of the slice in hand. See [`Slicer::places`].
#[inline(always)]
fn look_up<V: Words>(unit: Unit<V>, places: &[u32], tables: &[u32]) -> u64 {
    let mut tally = Tally::new(unit);
    for places in places.chunks_exact(2 * V::WIDTH) {
        let (left, right) = places.split_at(V::WIDTH);
        for first in (0..V::WIDTH).step_by(8) {
            let mut fitting = [unit.splat(0); 8];
            for (top, set) in fitting.iter_mut().enumerate() {
                let clear_on_the_left = in_both(unit, tables, left[first + top]);
                *set = clear_on_the_left.and(in_both(unit, tables, right[first + top]));
            }
            tally.add(fitting);
        }
    }
    tally.total()
}

/// Those who are in the sets at both of the `places` that one word holds.
#[inline(always)]
fn in_both<V: Words>(unit: Unit<V>, tables: &[u32], places: u32) -> V {
    let (low, high) = (places as usize & 0xffff, places as usize >> 16);
    V::load(unit, &tables[low..]).and(V::load(unit, &tables[high..]))
}
