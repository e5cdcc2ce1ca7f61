//! Pairing where few pairs fit: most are ruled out wholesale, and the rest are found one by one.
//!
//! The middle diagonals are crowded. So the listed placements that hold one of them are set apart,
//! and meet only the searched ones that leave it free. That is a *cut*, and it is cut again:
//!
//! ```text
//! all ─┬─ hold diagonal 5 ─┬─ hold 14 too: a slice, which meets a third of the searched placements
//!      │                   └─ the rest:    a slice, which meets half of them
//!      └─ hold diagonal 6 ─── …
//! ```

use super::super::super::vector::words::{Words, WIDEST};
use super::super::quarter::{members, Placement, Quarter, Row};
use super::hits::{Hits, MIDDLE};
use super::products::Products;
use super::slice::{Slice, Tables, NO_BOARD, TABLED_ROWS};

/// Placements are taken this many at a time, to bound the memory.
const LISTED_AT_ONCE: usize = 1 << 19;
const SEARCHED_AT_ONCE: usize = (1 << 16) - WIDEST;
/// About this many cells of the products stay in the cache.
const CELLS: usize = 1 << 17;

/// The listed placements, cut into a tree.
pub struct Cuts<V> {
    /// Each cut is a diagonal, and placements that all hold it.
    cuts: Vec<(usize, Cuts<V>)>,
    /// The placements that are in no cut, with the number of the set of each.
    slices: Vec<(Slice<V>, [u16; 32 * WIDEST])>,
}

/// Some searched placements, each as its tag and its board. After `len` of them comes a vector's worth that fit nothing.
#[derive(Clone, Default)]
struct Searched {
    tags: Vec<u32>,
    boards: Vec<u32>,
    len: usize,
}

/// Returns the *tag* of a placement: the middle diagonals that it holds, half of them rising, and the number of its set.
fn tag(placement: Placement, set: usize, n: usize) -> u32 {
    let (half, first) = (MIDDLE / 2, (n / 2).saturating_sub(MIDDLE / 4));
    let middle = |from: usize| (placement.diagonals >> (from + first)) as u32 % (1 << half);
    (set as u32) << MIDDLE | middle(n) << half | middle(0)
}

impl<V: Words> Cuts<V> {
    const SLICE: usize = 32 * V::WIDTH;
    const EMPTY: Self = Self {
        cuts: Vec::new(),
        slices: Vec::new(),
    };

    /// Lists the placements of `quarter` on `rows`, on a board of `n`.
    pub fn list(n: usize, quarter: &Quarter, rows: &[Row]) -> Self {
        let (mut all, mut list) = (Self::EMPTY, Vec::new());
        quarter.fill(rows, |placement, set| {
            list.push((tag(placement, set, n), placement.diagonals));
            if list.len() == LISTED_AT_ONCE {
                all.add(&mut std::mem::take(&mut list), 0);
            }
        });
        all.add(&mut list, 0);
        all
    }

    /// Cuts and slices `list`, which has the tag and the diagonals of each placement. They all hold the diagonals `cut`.
    fn add(&mut self, mut list: &mut [(u32, u64)], cut: u32) {
        loop {
            let mut holders = [0; MIDDLE];
            for (tag, _) in &*list {
                members(((tag % (1 << MIDDLE)) & !cut).into())
                    .for_each(|diagonal| holders[diagonal] += 1);
            }
            let crowded = (0..MIDDLE)
                .max_by_key(|&diagonal| holders[diagonal])
                .unwrap_or(0);
            // A slice that is half empty would cost as much as a full one.
            let apart = match holders[crowded] {
                all if all == list.len() => all,
                some => some - some % Self::SLICE,
            };
            if apart == 0 {
                break;
            }
            list.sort_unstable_by_key(|(tag, _)| !tag >> crowded & 1);
            let (mut branch, (holding, rest)) = (Self::EMPTY, list.split_at_mut(apart));
            branch.add(holding, cut | 1 << crowded);
            self.cuts.push((crowded, branch));
            list = rest;
        }
        self.slices.reserve_exact(list.len().div_ceil(Self::SLICE));
        for placements in list.chunks(Self::SLICE) {
            let diagonals = Vec::from_iter(placements.iter().map(|&(_, diagonals)| diagonals));
            let set = |bit| {
                placements
                    .get(bit)
                    .map_or(0, |(tag, _): &(u32, u64)| (tag >> MIDDLE) as u16)
            };
            self.slices
                .push((Slice::new(diagonals.chunks(32)), std::array::from_fn(set)));
        }
    }

    /// Tells `products` of the pairs that the listed placements make with every placement of
    /// `quarter` on `rows`.
    pub fn pair(&self, n: usize, quarter: &Quarter, rows: &[Row], products: &mut Products) {
        // The sets of one band have their rows of `products` in the cache together.
        let band_bits = (CELLS / products.width().max(1)).max(1).ilog2();
        let mut bands = vec![Searched::default(); (quarter.sets >> band_bits) + 1];
        let mut stack = vec![Searched::default(); MIDDLE];
        let mut meeting = Meeting {
            tables: V::enter(|unit| Tables::new(unit, rows, quarter.width)),
            top: 0,
            hits: Hits::default(),
            products,
        };
        quarter.fill(rows, |placement, set| {
            let top = (placement.board >> (4 * TABLED_ROWS)) as u32;
            if top != meeting.top {
                bands
                    .iter_mut()
                    .for_each(|band| meeting.empty(band, &mut stack, self));
                meeting.top = top;
            }
            let band = &mut bands[set >> band_bits];
            band.tags.push(tag(placement, set, n));
            band.boards.push(placement.board as u32);
            if band.tags.len() == SEARCHED_AT_ONCE {
                meeting.empty(band, &mut stack, self);
            }
        });
        bands
            .iter_mut()
            .for_each(|band| meeting.empty(band, &mut stack, self));
    }
}

/// All that it takes to bring searched placements together with listed ones.
struct Meeting<'a, 'b, V> {
    tables: Tables<'a, V>,
    /// The queens in the top rows, which no table covers. The searched placements that are being
    /// paired all have the same ones there.
    top: u32,
    hits: Hits,
    products: &'a mut Products<'b>,
}

impl<V: Words> Meeting<'_, '_, V> {
    /// Pairs the placements that have gathered in `band`, and forgets them.
    fn empty(&mut self, band: &mut Searched, stack: &mut [Searched], listed: &Cuts<V>) {
        band.end_at(band.tags.len());
        self.meet(band, stack, listed);
        band.tags.clear();
        band.boards.clear();
    }

    /// Pairs `searched` with all of `listed`. `stack` is room for what the cuts leave of `searched`.
    fn meet(&mut self, searched: &Searched, stack: &mut [Searched], listed: &Cuts<V>) {
        if searched.len == 0 {
            return;
        }
        for (diagonal, holders) in &listed.cuts {
            let (left, stack) = stack.split_at_mut(1);
            left[0].sift::<V>(searched, *diagonal);
            self.meet(&left[0], stack, holders);
        }
        let len = searched.len.next_multiple_of(4);
        for (slice, sets) in &listed.slices {
            V::enter(
                #[inline(always)]
                |unit| {
                    self.tables.fill(slice, self.top);
                    let (tags, boards) = (&searched.tags[..len], &searched.boards[..len]);
                    let (hits, products) = (&mut self.hits, &mut *self.products);
                    match self.tables.rows.len() {
                        0..=6 => {
                            hits.find::<V, 3>(unit, &self.tables, tags, boards, sets, products)
                        }
                        _ => hits.find::<V, 4>(unit, &self.tables, tags, boards, sets, products),
                    }
                },
            );
        }
    }
}

impl Searched {
    /// Fills this with the placements of `all` that leave `diagonal` free.
    fn sift<V: Words>(&mut self, all: &Self, diagonal: usize) {
        self.make_room(all.len);
        let whole = all.len.next_multiple_of(V::WIDTH);
        let (kept_tags, kept_boards) = (&mut self.tags[..], &mut self.boards[..]);
        let len = V::enter(
            #[inline(always)]
            |unit| {
                let mut len = 0;
                for (tags, boards) in all.tags[..whole]
                    .chunks_exact(V::WIDTH)
                    .zip(all.boards.chunks_exact(V::WIDTH))
                {
                    let (tags, boards) = (V::load(unit, tags), V::load(unit, boards));
                    let kept = tags.and(unit.splat(1 << diagonal)).zero_lanes();
                    tags.pack(kept).store(&mut kept_tags[len..]);
                    boards.pack(kept).store(&mut kept_boards[len..]);
                    len += kept.count_ones() as usize;
                }
                len
            },
        );
        self.end_at(len);
    }

    fn make_room(&mut self, len: usize) {
        let room = self.tags.len().max(len + WIDEST);
        self.tags.resize(room, 0);
        self.boards.resize(room, 0);
    }

    fn end_at(&mut self, len: usize) {
        self.make_room(len);
        self.tags[len..][..WIDEST].fill(!0);
        self.boards[len..][..WIDEST].fill(NO_BOARD);
        self.len = len;
    }
}
