//! The parts of the join against naive ones, on every back end.

use proptest::prelude::*;
use proptest::sample::{subsequence, Index};

use super::super::join::builder::Builder;
use super::super::join::halves::{Halves, BLOCK, FILLER};
use super::super::join::pairs::Pairs;
use super::super::join::sets::subsets;
use super::super::join::split::{splits, Split};
use super::super::join::{counter_on, plain, LARGEST, ONE_WORD};
use super::super::vector::words::Words;
use super::back_ends::on_every_back_end;
use super::naive;
use crate::testing::seeded;

fn members(set: u32) -> Vec<usize> {
    (0..32).filter(|bit| set >> bit & 1 == 1).collect()
}

/// The squares of the next row that are attacked, as the left mask and the right one.
fn masks(n: usize, half: &[usize]) -> [u32; 2] {
    let mut masks = [0; 2];
    for (row, &col) in half.iter().enumerate() {
        for (mask, col) in masks.iter_mut().zip([col, n - 1 - col]) {
            *mask |= col.checked_sub(half.len() - row).map_or(0, |col| 1 << col);
        }
    }
    masks
}

fn words<const W: usize>([left, right]: [u32; 2]) -> [u32; W] {
    std::array::from_fn(|word| {
        if W == 1 {
            left | right << 16
        } else {
            [left, right][word]
        }
    })
}

fn check_halves<V: Words, const W: usize>(n: usize, columns: &[usize]) {
    let mut list = Halves::default();
    Builder::<V, W>::new(n).list(columns.iter().map(|col| 1 << col).sum(), 0, &mut list);
    let listed = (0..list.len).map(|at| std::array::from_fn(|word| list.words[word][at]));
    let expected = naive::halves(columns)
        .into_iter()
        .map(|half| words::<W>(masks(n, &half)));
    let [mut listed, mut expected] = [Vec::from_iter(listed), Vec::from_iter(expected)];
    listed.sort();
    expected.sort();
    assert_eq!(listed, expected);
}

/// The lists are random masks, long enough to be cut, with queens at both edges of each half.
fn check_pairs<V: Words, const W: usize>(n: usize, lens: [usize; 2], seed: u64) {
    let mut random = fastrand::Rng::with_seed(seed);
    let mut mask = || random.u32(..) & random.u32(..) & ((1 << (n - 1)) - 1);
    // A last row has one queen, so its two ends cannot both give a diagonal.
    let mut half = |_| match [mask(), mask()] {
        [left, right] if left >> (n - 2) == 1 => [left, right & !(1 << (n - 2))],
        masks => masks,
    };
    let [tops, bottoms] = lens.map(|len| Vec::from_iter((0..len).map(&mut half)));
    let turned = |mask: u32| mask.reverse_bits() >> (33 - n);
    let fitting = |&[left, right]: &[u32; 2]| {
        let (left, right) = (turned(left), turned(right));
        bottoms
            .iter()
            .filter(|bottom| left & bottom[1] == 0 && right & bottom[0] == 0)
            .count() as u64
    };
    let list = |masks: &[[u32; 2]]| Halves::<W> {
        words: std::array::from_fn(|word| {
            let words = masks.iter().map(|&masks| words::<W>(masks)[word]);
            words.chain([FILLER; 2 * BLOCK]).collect()
        }),
        len: masks.len(),
    };
    let edges = 1 | 1 << (n - 1);
    let split = Split {
        top: edges,
        centre: 0,
        bottom: edges,
        weight: 1,
    };
    let counted = Pairs::<V, W>::new(n).count(split, &mut list(&tops), &mut list(&bottoms));
    assert_eq!(counted, tops.iter().map(fitting).sum::<u64>());
}

fn check_split<V: Words>(n: usize, split: Split, expected: u64) {
    assert_eq!(counter_on::<V>(n)(split), expected);
}

fn columns_of(split: Split, n: usize, row: usize) -> u32 {
    match row {
        _ if row == n / 2 && split.centre != 0 => split.centre,
        _ if row < n.div_ceil(2) => split.top,
        _ => split.bottom,
    }
}

#[test]
fn the_fast_form_agrees_with_the_plain_one_on_every_split() {
    for n in 1..=12 {
        for split in splits(n) {
            let expected = plain::count_split(n, &|row| columns_of(split, n, row));
            on_every_back_end!(words::Wide, check_split; n, split, expected);
        }
    }
    for n in 1..=9 {
        assert_eq!(plain::count(n), naive::completions(&vec![None; n]));
    }
}

/// Every bit of a shared word is in use at N=17, and at N=22 the tables outgrow their places.
#[test]
fn the_pairs_are_counted_where_the_packed_fields_are_full() {
    for lens in [[40, 30], [700, 600], [1100, 2500]] {
        on_every_back_end!(words::Wide, check_pairs, 1; ONE_WORD, lens, 9663);
        on_every_back_end!(words::Wide, check_pairs, 2; LARGEST, lens, 9663);
    }
    let n = ONE_WORD;
    for split in splits(n).step_by(1500) {
        let expected = plain::count_split(n, &|row| columns_of(split, n, row));
        on_every_back_end!(words::Wide, check_split; n, split, expected);
    }
}

#[test]
#[ignore = "lists millions of halves naively"]
fn the_builder_lists_every_half_up_to_its_largest_board() {
    let mut random = fastrand::Rng::with_seed(9663);
    for n in 18..=LARGEST {
        let columns = random.choose_multiple(0..n, n.div_ceil(2));
        on_every_back_end!(words::Wide, check_halves, 2; n, &columns);
    }
}

#[test]
fn subsets_come_in_numeric_order() {
    for (set, size) in [(0b1011_0110, 0), (0b1011_0110, 3), (0x3ff, 5), (0b101, 2)] {
        let all = (0..=set).filter(|some: &u32| some & !set == 0 && some.count_ones() == size);
        assert!(subsets(set, size as usize).eq(all));
    }
}

/// This reaches the boards that are too large to count. On an odd board, the splits in which the
/// bottom has the middle column count twice, and the others stand for a queen on the centre.
#[test]
fn the_weights_add_up_to_every_split() {
    let choose = |n: u64, k: u64| (0..k).fold(1, |ways, i| ways * (n - i) / (i + 1));
    for n in 2..=LARGEST as u64 {
        let twice = n % 2 * choose(n - 1, n / 2 - 1);
        let weights = splits(n as usize).map(|split| split.weight);
        assert_eq!(weights.sum::<u64>(), choose(n, n / 2) + twice, "N={n}");
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn the_builder_lists_every_half(
        (n, columns) in (2..=17_usize).prop_flat_map(|n| {
            (Just(n), subsequence(Vec::from_iter(0..n), n / 2..=n.div_ceil(2)))
        }),
    ) {
        on_every_back_end!(words::Wide, check_halves, 2; n, &columns);
        if n <= ONE_WORD {
            on_every_back_end!(words::Wide, check_halves, 1; n, &columns);
        }
    }

    #[test]
    fn the_pairs_that_fit_are_counted(n in 2..=LARGEST, tops in 0..3000_usize, bottoms in 0..3000_usize, seed: u64) {
        on_every_back_end!(words::Wide, check_pairs, 2; n, [tops, bottoms], seed);
        if n <= ONE_WORD {
            on_every_back_end!(words::Wide, check_pairs, 1; n, [tops, bottoms], seed);
        }
    }

    /// This is also what each piece of a shard is defined to hold.
    #[test]
    fn a_split_has_the_solutions_with_its_columns(n in 1..=16_usize, pick in any::<Index>()) {
        let split = *pick.get(&Vec::from_iter(splits(n)));
        let expected = naive::within(n, |row| members(columns_of(split, n, row)));
        prop_assert_eq!(plain::count_split(n, &|row| columns_of(split, n, row)), expected);
        on_every_back_end!(words::Wide, check_split; n, split, expected);
    }
}
