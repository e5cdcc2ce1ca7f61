//! Where the builder finds what it has stored for a set of columns.
//!
//! Part of listing. The plain form stores nothing.

use super::stretch::Stretch;

/// Two tables in one, which takes half the pages. A set's bands are at its own number, and its
/// halves at that of its complement. Only small sets have either, so the two never meet.
pub struct Index(Vec<u32>);

impl Index {
    pub fn new(n: usize) -> Self {
        Self(vec![0; 1 << n])
    }

    #[inline(always)]
    pub fn bands(&self, columns: u32) -> Stretch {
        Stretch(self.0[columns as usize])
    }

    #[inline(always)]
    pub fn halves(&self, columns: u32) -> Stretch {
        Stretch(self.0[self.complement(columns)])
    }

    pub fn set_bands(&mut self, columns: u32, twos: Stretch) {
        self.0[columns as usize] = twos.0;
    }

    pub fn set_halves(&mut self, columns: u32, blocks: Stretch) {
        let place = self.complement(columns);
        self.0[place] = blocks.0;
    }

    #[inline(always)]
    fn complement(&self, columns: u32) -> usize {
        (self.0.len() - 1) ^ columns as usize
    }
}
