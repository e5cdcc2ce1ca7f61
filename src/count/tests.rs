use std::sync::Mutex;

use proptest::prelude::*;

use super::pieces::Pieces;
use super::{count_shard, wide, Shard};
use crate::solver::opening::openings;
use crate::solver::remainder::Remainder;
use crate::solver::tests::{naive, nearly_full};
use crate::solver::{simd, symmetry};
use crate::testing::seeded;
use crate::{Size, Solver};

fn size(n: usize) -> Size {
    Size::new(n).unwrap()
}

/// Large boards are cut deep. Here the same cuts are made on boards that are quick to count.
#[test]
fn the_pieces_add_up_at_any_depth() {
    for &solver in Solver::ALL {
        for (n, depth, total) in [(8, 1, 92), (9, 4, 352), (10, 3, 724), (11, 2, 2680)] {
            let pieces = Pieces::with_depth(n, solver, depth);
            let counted = pieces.count(0..pieces.len(), &mut simd::kernel());
            assert_eq!(counted, total, "{solver:?} at N={n}");
        }
    }
}

#[test]
fn the_wide_kernel_is_right_on_openings_that_fill_its_batches() {
    let mut kernel = wide::kernel(size(27));
    for opening in openings(14) {
        assert_eq!(
            kernel(&opening.remainder),
            symmetry::finish(&opening.remainder)
        );
    }
}

#[test]
fn progress_adds_up_to_the_whole_shard() {
    let done = Mutex::new(0.0);
    let advance = |fraction| *done.lock().unwrap() += fraction;
    count_shard(
        size(11),
        Solver::Bitmask,
        "2/3".parse::<Shard>().unwrap(),
        Some(2),
        advance,
    )
    .unwrap();
    assert!((done.into_inner().unwrap() - 1.0_f64).abs() < 1e-9);
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn the_wide_kernels_are_right_on_nearly_full_boards(board in nearly_full(19..=27, 13)) {
        let (remainder, expected) = (Remainder::of(&board), naive::completions(&board));
        prop_assert_eq!(wide::kernel(size(board.len()))(&remainder), expected);
        prop_assert_eq!(simd::portable::kernel()(&remainder), expected);
        prop_assert_eq!(symmetry::finish(&remainder), expected);
    }
}
