//! Trying many halves with many bands, and keeping what fits.
//!
//! Part of listing: the plain form's two inner loops.
//!
//! The lists that meet here are short, and the end of every short loop is a branch that the
//! processor gets wrong. So the *tasks* are written down first, and then done in one long loop:
//!
//! ```text
//! task(16 halves, 2 bands):
//!     for each half and each band that share no diagonal:
//!         append (half | band) >> the band's rows
//! ```

use super::super::vector::words::{Words, WIDEST};
use super::super::vector::Unit;
use super::halves::{Block, Halves, Kept, Reader, BLOCK};
use super::stretch::Stretch;
use std::mem::take;

/// So many tasks are written down at a time, give or take a vector.
const TASKS: usize = 256;
/// A block starts at an even place, so this bit is free to say: read it as a mirror shows it.
pub const MIRRORED: usize = 1;

/// A meeting has up to so many blocks, so one vector holds their starts.
pub const MOST_BLOCKS: usize = 8;

/// With `W` = 2, its left mask and its right one. One word has no room for the whole of both, so
/// with `W` = 1 it is the part that a half can clash with, and the part that the longer half gets.
pub type Band = [u32; 2];

/// What the tasks refer to.
pub struct Sieve<'a, const W: usize> {
    pub from: &'a Halves<W>,
    pub twos: &'a [[Band; 2]],
    /// Of each band.
    pub rows: u32,
}

/// Blocks of halves, and the bands to try under them.
pub struct Meeting {
    pub blocks: Stretch,
    pub twos: Stretch,
}

pub struct Tasks {
    /// Where each task's block starts, perhaps with [`MIRRORED`].
    blocks: [u32; TASKS + 2 * WIDEST],
    /// The number of its two bands.
    twos: [u32; TASKS + 2 * WIDEST],
}

impl Tasks {
    pub const NONE: Self = Self {
        blocks: [0; TASKS + 2 * WIDEST],
        twos: [0; TASKS + 2 * WIDEST],
    };
}

impl<const W: usize> Sieve<'_, W> {
    /// Appends to `list` what fits in each meeting.
    #[inline(always)]
    pub fn sift<V: Words>(
        &self,
        meetings: impl Iterator<Item = Meeting>,
        tasks: &mut Tasks,
        list: &mut Halves<W>,
    ) {
        V::enter(
            #[inline(always)]
            |unit| self.plan(unit, meetings, tasks, list),
        );
    }

    /// Writes down the tasks, and has them done whenever there are enough.
    #[inline(always)]
    fn plan<V: Words>(
        &self,
        unit: Unit<V>,
        meetings: impl Iterator<Item = Meeting>,
        tasks: &mut Tasks,
        list: &mut Halves<W>,
    ) {
        let offsets: [u32; WIDEST] = std::array::from_fn(|block| (block * BLOCK) as u32);
        let (offsets, mut len) = (V::load(unit, &offsets), 0);
        for Meeting { blocks, twos } in meetings {
            self.from.prefetch(unit, blocks.start() as usize);
            let starts = offsets.add(unit.splat(blocks.start()));
            let real = if twos.len() == 0 { 0 } else { blocks.len() };
            // Always write a vector of tasks, then advance by as many as are real: no branch.
            let mut two = 0;
            loop {
                if len > TASKS {
                    self.work::<V>(tasks, take(&mut len), list);
                }
                starts.store(&mut tasks.blocks[len..]);
                unit.splat(twos.start() + two as u32)
                    .store(&mut tasks.twos[len..]);
                (len, two) = (len + real, two + 1);
                if two >= twos.len() {
                    break;
                }
            }
        }
        self.work::<V>(tasks, len, list);
    }

    /// Does the first `len` tasks.
    #[inline(never)]
    fn work<V: Words>(&self, tasks: &mut Tasks, len: usize, list: &mut Halves<W>) {
        // The task after the last is read, but not done.
        (tasks.blocks[len], tasks.twos[len]) = (0, 0);
        V::enter(
            #[inline(always)]
            |unit| {
                let (from, twos, rows) = (self.from.reader(), self.twos, self.rows);
                let mut writer = list.writer(2 * len);
                let (mut halves, mut bands) =
                    fetch(unit, from, twos, tasks.blocks[0], tasks.twos[0]);
                for (&block, &two) in tasks.blocks[1..len + 1].iter().zip(&tasks.twos[1..len + 1]) {
                    let (longer, kept) = lengthen(halves, bands, rows);
                    // Loading one task ahead keeps the load from waiting on this task's stores.
                    (halves, bands) = fetch(unit, from, twos, block, two);
                    writer.write(longer, kept);
                }
                writer.finish();
            },
        );
    }
}

/// The halves with each of the two bands under them, and which of those fit.
#[inline(always)]
fn lengthen<V: Words, const W: usize>(
    halves: Block<V, W>,
    bands: [[V; 2]; 2],
    rows: u32,
) -> ([Block<V, W>; 2], [Kept; 2]) {
    let (mut longer, mut kept) = ([halves; 2], [[0; 2]; 2]);
    for (number, [first, second]) in bands.into_iter().enumerate() {
        for vector in 0..BLOCK / V::WIDTH {
            let half = &mut longer[number][vector];
            let mut clash = half[0].and(first);
            if let [left, right] = &mut half[..] {
                clash = clash.or(right.and(second));
                (*left, *right) = (left.or(first).shr(rows), right.or(second).shr(rows));
            } else {
                half[0] = half[0].shr_halves(rows).or(second);
            }
            kept[number][vector] = clash.zero_lanes();
        }
    }
    (longer, kept)
}

/// A task's halves, and its two bands in every lane.
#[inline(always)]
fn fetch<V: Words, const W: usize>(
    unit: Unit<V>,
    from: Reader<W>,
    twos: &[[Band; 2]],
    block: u32,
    two: u32,
) -> (Block<V, W>, [[V; 2]; 2]) {
    let mut bands = [[unit.splat(0); 2]; 2];
    for (vector, band) in bands.iter_mut().zip(&twos[two as usize]) {
        *vector = [unit.splat(band[0]), unit.splat(band[1])];
    }
    let block = block as usize;
    let halves = from.read(unit, block & !MIRRORED, block & MIRRORED != 0);
    (halves, bands)
}
