//! Each kernel against a naive count, one opening at a time, so that errors cannot cancel.

pub mod naive;

use std::ops::RangeInclusive;

use proptest::prelude::*;
use proptest::sample::{subsequence, Index};

use super::opening::openings;
use super::remainder::Remainder;
use super::simd::{self, Kernel};
use super::{bitmask, symmetry, textbook, Solver};
use crate::testing::seeded;
use naive::Board;

fn kernels() -> [(&'static str, Kernel); 3] {
    [
        ("recursion", Box::new(symmetry::finish)),
        ("portable", simd::portable::kernel()),
        ("vector", simd::kernel()),
    ]
}

fn naive_count(n: usize, remainder: &Remainder) -> u64 {
    let mut index = 0;
    let rows = remainder.rows.iter().map(|row| {
        index += row.gap as usize;
        (index, row.open)
    });
    naive::placements(&rows.collect::<Vec<_>>(), &mut vec![None; n])
}

/// A random solution with up to `empty` queens taken off, never those of the outer columns.
pub fn nearly_full(sizes: RangeInclusive<usize>, empty: usize) -> impl Strategy<Value = Board> {
    sizes.prop_flat_map(move |n| {
        let order = Just((0..n).collect::<Vec<_>>()).prop_shuffle();
        let lifted = subsequence((1..n - 1).collect::<Vec<_>>(), 0..=empty.min(n - 2));
        (prop::collection::vec(order, n), lifted).prop_map(|(orders, lifted)| {
            let solution = naive::first_solution(&orders).into_iter();
            solution
                .map(|col| col.filter(|col| !lifted.contains(col)))
                .collect()
        })
    })
}

#[test]
fn every_solver_agrees_with_the_oracle() {
    for n in 1..=10 {
        let expected = naive::completions(&vec![None; n]);
        for solver in Solver::ALL {
            assert_eq!(solver.count(n), expected, "{solver:?} at N={n}");
        }
    }
}

#[test]
fn every_kernel_is_right_on_every_small_opening() {
    for (name, mut kernel) in kernels() {
        for n in 1..=11 {
            for (index, opening) in openings(n).iter().enumerate() {
                let expected = naive_count(n, &opening.remainder);
                assert_eq!(
                    kernel(&opening.remainder),
                    expected,
                    "{name}, N={n}, opening {index}"
                );
            }
        }
    }
}

#[test]
fn one_opening_is_searched_for_each_orbit() {
    let openings = openings(14);
    let tops = |remainder: &Remainder| match remainder.rows[0] {
        row if row.gap == 0 => row.open.count_ones(),
        _ => 1,
    };
    let orbits: u32 = openings
        .iter()
        .map(|opening| tops(&opening.remainder))
        .sum();
    assert_eq!(orbits, 1632);
    // Which image is searched decides the speed, and what each shard of `count` holds.
    assert_eq!(openings.len(), 294);
}

proptest! {
    #![proptest_config(seeded(48))]

    /// Openings this large fill many batches.
    #[test]
    fn every_kernel_is_right_on_large_openings(n in 12..=15usize, pick in any::<Index>()) {
        let openings = openings(n);
        let remainder = &pick.get(&openings).remainder;
        let expected = naive_count(n, remainder);
        for (name, mut kernel) in kernels() {
            prop_assert_eq!(kernel(remainder), expected, "{}", name);
        }
    }

    #[test]
    fn masks_agree_with_the_textbook_under_each_first_queen(n in 1..=11usize, col in any::<Index>()) {
        let col = col.index(n);
        let expected = textbook::place(&mut vec![col; n], 1);
        prop_assert_eq!(bitmask::Masks::empty(n).place(1 << col).fill(), expected);
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn every_kernel_is_right_on_nearly_full_boards(board in nearly_full(4..=18, 11)) {
        let expected = naive::completions(&board);
        for (name, mut kernel) in kernels() {
            prop_assert_eq!(kernel(&Remainder::of(&board)), expected, "{}", name);
        }
    }
}
