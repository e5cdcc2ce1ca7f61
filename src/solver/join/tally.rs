//! Counting the members of many sets, where counting those of one is slow.
//!
//! Part of pairing. Sets are added up as on paper, in binary, each bit of the vector by itself.
//! Only what is carried into the eights is counted: once for every eight sets.

use super::super::vector::words::Words;
use super::super::vector::Unit;

pub struct Tally<V> {
    /// For each bit of a vector, three binary digits of the number of sets that had it.
    ones: V,
    twos: V,
    fours: V,
    /// Its lanes add up to the number of carries out of `fours`.
    eights: V,
}

impl<V: Words> Tally<V> {
    #[inline(always)]
    pub fn new(unit: Unit<V>) -> Self {
        let [ones, twos, fours, eights] = [unit.splat(0); 4];
        Self {
            ones,
            twos,
            fours,
            eights,
        }
    }

    #[inline(always)]
    pub fn add(&mut self, [a, b, c, d, e, f, g, h]: [V; 8]) {
        let first_four = self
            .twos
            .carry(self.ones.carry(a, b), self.ones.carry(c, d));
        let last_four = self
            .twos
            .carry(self.ones.carry(e, f), self.ones.carry(g, h));
        let carried = self.fours.carry(first_four, last_four);
        self.eights = self.eights.add(carried.count_ones());
    }

    #[inline(always)]
    pub fn total(self) -> u64 {
        let fours = self.fours.count_ones().shl(2);
        let twos = self.twos.count_ones().shl(1);
        8 * self.eights.sum() + fours.add(twos).add(self.ones.count_ones()).sum()
    }
}
