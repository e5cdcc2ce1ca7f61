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

use super::super::vector::words::{Words, WIDTH};
use super::super::vector::Unit;

pub type Half<const W: usize> = [u32; W];

/// A list is read two vectors at a time.
pub const BLOCK: usize = 2 * WIDTH;
pub type Block<V, const W: usize> = [[V; W]; 2];
/// What fills up the last block. It clashes with everything, and no real half has its top bit.
pub const FILLER: u32 = !0;

/// The half with only this diagonal. The left ones are numbered from 0, the right from `16 * W`.
pub fn only<const W: usize>(diagonal: usize) -> Half<W> {
    std::array::from_fn(|word| u32::from(word == diagonal / 32) << (diagonal % 32))
}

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
            for (vector, words) in block.iter_mut().zip(words.chunks_exact(WIDTH)) {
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
    /// Appends the lanes of each vector that `kept` has a bit for.
    #[inline(always)]
    pub fn write<V: Words, const COUNT: usize>(
        &mut self,
        mut vectors: [[V; W]; COUNT],
        kept: [usize; COUNT],
    ) {
        // Fetch every shuffle first: a load waits for any earlier store whose place is unknown.
        for (vector, kept) in vectors.iter_mut().zip(kept) {
            for word in vector {
                *word = word.pack(kept);
            }
        }
        let mut len = 0;
        for (word, words) in self.words.iter_mut().enumerate() {
            let room = &mut words[self.len..self.len + COUNT * WIDTH];
            len = 0;
            for (vector, kept) in vectors.iter().zip(kept) {
                vector[word].store(&mut room[len..]);
                len += kept.count_ones() as usize;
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
