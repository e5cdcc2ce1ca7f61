//! A start and a length in one word, so that a table with one for every set of columns is small.
//!
//! Part of listing. The plain form stores nothing and so needs no such thing.

#[derive(Clone, Copy)]
pub struct Stretch(pub u32);

impl Stretch {
    #[inline(always)]
    pub fn new(start: usize, len: usize) -> Self {
        assert!(start < 1 << 26 && len < 64);
        Self((start * 64 + len) as u32)
    }

    #[inline(always)]
    pub fn start(self) -> u32 {
        self.0 / 64
    }

    #[inline(always)]
    pub fn len(self) -> usize {
        self.0 as usize % 64
    }
}
