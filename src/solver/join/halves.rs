//! A half board is just the squares that it attacks along diagonals, in the row below it.
//!
//! It replaces the plain form's `Held`, and its lists of those.
//!
//! ```text
//! . . . Q . .
//! . Q . . . .      / is in the left mask, where bit c is column c
//! / / \ . . \      \ is in the right one, which counts from the right, so both shift one way
//! ```
//!
//! With `W` = 2 each mask has a word. With `W` = 1 they share one, 16 bits each.

use super::super::vector::words::{Words, WIDEST};
use super::super::vector::Unit;

pub type Half<const W: usize> = [u32; W];

/// A list is read in blocks of so many halves.
pub const BLOCK: usize = WIDEST;
/// A block takes two vectors, or only the first if that is wide enough.
pub type Block<V, const W: usize> = [[V; W]; 2];
/// For each vector of a block, a bit for each lane that is to be kept.
pub type Kept = [usize; 2];
/// What fills up the last block. It holds every diagonal, so it clashes with everything.
pub const FILLER: u32 = !0;

/// A list of halves, word by word. Its arrays are longer than `len`, and are used again.
pub struct Halves<const W: usize> {
    pub words: [Vec<u32>; W],
    pub len: usize,
}

#[derive(Clone, Copy)]
pub struct Reader<'a, const W: usize> {
    words: [&'a [u32]; W],
}

/// Appends to a list that has room enough.
pub struct Writer<'a, const W: usize> {
    words: [&'a mut [u32]; W],
    len: usize,
    final_len: &'a mut usize,
}

impl<const W: usize> Default for Halves<W> {
    fn default() -> Self {
        Self::with_capacity(0)
    }
}

impl<const W: usize> Halves<W> {
    pub fn with_capacity(halves: usize) -> Self {
        let words = std::array::from_fn(|_| Vec::with_capacity(halves));
        Self { words, len: 0 }
    }

    pub fn push(&mut self, half: Half<W>) {
        for (words, word) in self.words.iter_mut().zip(half) {
            words.truncate(self.len);
            words.push(word);
            words.extend([FILLER; 2 * BLOCK]);
        }
        self.len += 1;
    }

    #[inline(always)]
    pub fn blocks(&self) -> usize {
        self.len.div_ceil(BLOCK)
    }

    /// Has the first few blocks from `at` on brought into the cache.
    #[inline(always)]
    pub fn prefetch<V: Words>(&self, unit: Unit<V>, at: usize) {
        for words in &self.words {
            for block in 0..3 {
                V::prefetch(unit, words, at + block * BLOCK);
            }
        }
    }

    #[inline(always)]
    pub fn reader(&self) -> Reader<'_, W> {
        Reader {
            words: std::array::from_fn(|word| &self.words[word][..self.words[0].len()]),
        }
    }

    /// Makes room for so many more blocks, the filler, and one more block that may be read.
    #[inline(always)]
    pub fn writer(&mut self, blocks: usize) -> Writer<'_, W> {
        let room = self.len + (blocks + 3) * BLOCK;
        let mut words: [&mut [u32]; W] = std::array::from_fn(|_| Default::default());
        for (slice, array) in words.iter_mut().zip(&mut self.words) {
            if array.len() < room {
                array.resize(room.next_multiple_of(256), 0);
            }
            *slice = &mut array[..room];
        }
        Writer {
            words,
            len: self.len,
            final_len: &mut self.len,
        }
    }
}

impl<const W: usize> Reader<'_, W> {
    /// The block that starts `at`, as it is or as a mirror shows it: with its masks swapped.
    #[inline(always)]
    pub fn read<V: Words>(&self, unit: Unit<V>, at: usize, mirrored: bool) -> Block<V, W> {
        let mut block = [[unit.splat(0); W]; 2];
        for word in 0..W {
            let words = if mirrored {
                self.words[W - 1 - word]
            } else {
                self.words[word]
            };
            let words = &words[at..at + BLOCK];
            for (vector, words) in block.iter_mut().zip(words.chunks_exact(V::WIDTH)) {
                let words = V::load(unit, words);
                vector[word] = if W == 1 {
                    words.swap_halves(mirrored)
                } else {
                    words
                };
            }
        }
        block
    }
}

impl<const W: usize> Writer<'_, W> {
    /// Appends what is `kept` of two blocks.
    #[inline(always)]
    pub fn write<V: Words>(&mut self, mut blocks: [Block<V, W>; 2], kept: [Kept; 2]) {
        let vectors = BLOCK / V::WIDTH;
        // Fetch every shuffle first: a load waits for any earlier store whose place is unknown.
        for block in 0..2 {
            for vector in 0..vectors {
                for word in &mut blocks[block][vector] {
                    *word = word.pack(kept[block][vector]);
                }
            }
        }
        let mut len = 0;
        for (word, words) in self.words.iter_mut().enumerate() {
            let room = &mut words[self.len..self.len + 2 * BLOCK];
            len = 0;
            for block in 0..2 {
                for vector in 0..vectors {
                    blocks[block][vector][word].store(&mut room[len..]);
                    len += kept[block][vector].count_ones() as usize;
                }
            }
        }
        self.len += len;
    }

    /// Fills up the last block.
    #[inline(always)]
    pub fn finish(self) {
        for words in self.words {
            words[self.len..self.len + BLOCK].fill(FILLER);
        }
        *self.final_len = self.len;
    }
}
