//! Both forms of `colour` against its plain form and the oracle, key by key.

use super::super::colour::crowding::may_have_solutions;
use super::super::colour::dense::Family;
use super::super::colour::plain::{self, Lines};
use super::super::colour::quarter::{lines, members, Quarter, Set, BLACK, EVEN, ODD, WHITE};
use super::super::colour::sparse::cuts::Cuts;
use super::super::colour::sparse::key::{Choice, Key};
use super::super::colour::sparse::products::{Products, Table};
use super::super::colour::sparse::{self, count_on, Keys};
use super::super::colour::symmetry::even_rows;
use super::super::vector::words::Words;
use super::super::{colour, LARGEST};
use super::back_ends::on_every_back_end;
use super::naive;

/// Turns `[even, odd]` into one mask of the board's lines.
fn mask(sets: [Set; 2]) -> u32 {
    let spread =
        |parity: usize| members(sets[parity].into()).map(move |line| 1 << (2 * line + parity));
    spread(EVEN).chain(spread(ODD)).sum()
}

/// Returns each key, with its weight.
fn each_key(keys: &Keys) -> Vec<(Key, u64)> {
    let mut found = Vec::new();
    for rows in &keys.odd_rows {
        for even in &keys.columns[EVEN] {
            for odd in &keys.columns[ODD] {
                let key = Key {
                    rows: [keys.even_rows, rows.set],
                    columns: [even.set, odd.set],
                };
                found.push((key, key.weight(keys.n).into()));
            }
        }
    }
    found
}

/// Returns the sum over `keys`, with `ways` to count one colour.
fn total(keys: &Keys, ways: fn(usize, usize, Lines) -> u64) -> u64 {
    let solutions = |(key, weight): (Key, u64)| {
        let (all, rows, columns) = ((1 << keys.n) - 1, mask(key.rows), mask(key.columns));
        let rest = Lines {
            rows: all ^ rows,
            columns: all ^ columns,
        };
        weight * ways(keys.n, BLACK, Lines { rows, columns }) * ways(keys.n, WHITE, rest)
    };
    each_key(keys).into_iter().map(solutions).sum()
}

/// Counts the ways for one colour's queens by plain backtracking, which knows nothing of quarters.
fn naive_ways(n: usize, colour: usize, lines: Lines) -> u64 {
    let open = |row: usize| (row, lines.columns & 0x5555_5555 << ((row + colour) % 2));
    let rows = Vec::from_iter(members(lines.rows.into()).map(open));
    naive::placements(&rows, &mut vec![None; n])
}

fn check<V: Words>(keys: &Keys, expected: u64) {
    let back_end = std::any::type_name::<V>();
    assert_eq!(
        count_on::<V>(keys),
        expected,
        "N={}, rows {:b}, {back_end}",
        keys.n,
        keys.even_rows
    );
}

/// The dense form must give each set of even rows the same count, since shares rest on that.
fn check_dense<V: Words>(keys: &Keys, expected: u64) {
    let (n, rows) = (keys.n, keys.even_rows);
    let count = match may_have_solutions(n, rows.count_ones()) {
        true => Family::<V>::new(n, rows.count_ones()).count(&[rows]),
        false => 0,
    };
    let back_end = std::any::type_name::<V>();
    assert_eq!(count, expected, "N={n}, rows {rows:b}, {back_end}");
}

/// Picks some of the keys with `queens` on the even-even squares: so many sets of rows, and of
/// columns.
fn some_keys(
    n: usize,
    queens: u32,
    [rows, columns]: [usize; 2],
    random: &mut fastrand::Rng,
) -> Keys {
    let mut sets = even_rows(n);
    sets.retain(|set| set.count_ones() == queens);
    let mut keys = Keys::with(n, sets[random.usize(..sets.len())]);
    let mut thin = |choices: &mut Vec<Choice>, len| {
        random.shuffle(choices);
        choices.truncate(len);
    };
    thin(&mut keys.odd_rows, rows);
    keys.columns
        .iter_mut()
        .for_each(|choices| thin(choices, columns));
    keys
}

#[test]
fn the_plain_form_agrees_with_the_oracle() {
    for n in 1..=8 {
        assert_eq!(plain::count(n), naive::completions(&vec![None; n]), "N={n}");
    }
}

/// Holds both forms, on every back end, to the plain form for each set of even rows.
fn check_board(n: usize) {
    for keys in even_rows(n).into_iter().map(|rows| Keys::with(n, rows)) {
        let expected = total(&keys, plain::ways);
        on_every_back_end!(words::Wide, check; &keys, expected);
        on_every_back_end!(words::Wide, check_dense; &keys, expected);
    }
}

#[test]
fn every_back_end_agrees_with_the_plain_form_on_small_boards() {
    (1..=9).for_each(check_board);
}

#[test]
#[ignore = "slow"]
fn every_back_end_is_right_on_middling_boards() {
    fn check_whole<V: Words>(n: usize, expected: u64) {
        assert_eq!(colour::count_on::<V>(n), expected);
    }
    (10..=11).for_each(check_board);
    on_every_back_end!(words::Wide, check_whole; 14, 365_596);
    on_every_back_end!(words::Wide, check_whole; 15, 2_279_184);
}

#[test]
#[ignore = "slow"]
fn the_weights_add_up_to_every_key_and_only_a_tie_changes_one() {
    let choose = |n: usize, k: usize| (0..k).fold(1, |ways, i| ways * (n - i) / (i + 1)) as u64;
    for n in 1..=14 {
        let of_size =
            |queens| choose(lines(n, EVEN), queens + n % 2) * choose(lines(n, ODD), queens);
        let (all, mut weights) = (
            (0..=n / 2)
                .map(|queens| of_size(queens).pow(2))
                .sum::<u64>(),
            0,
        );
        for mut keys in even_rows(n).into_iter().map(|rows| Keys::with(n, rows)) {
            weights += each_key(&keys)
                .iter()
                .map(|(_, weight)| weight)
                .sum::<u64>();
            for choices in keys.columns.iter_mut().chain([&mut keys.odd_rows]) {
                choices.retain(|choice| !choice.ties);
            }
            assert!(each_key(&keys).iter().all(|&(_, weight)| weight == 8));
        }
        assert_eq!(weights, all, "N={n}");
    }
}

/// The dense form has room for eight queens in a quarter, and only N=19 needs them all.
#[test]
fn no_quarter_of_a_dense_board_has_over_eight_queens() {
    let most = |n: usize| {
        let even_rows = lines(n, EVEN) as u32;
        let families = (n as u32 % 2..=even_rows).filter(|&queens| may_have_solutions(n, queens));
        families
            .map(|black| black.max(even_rows - black))
            .max()
            .unwrap_or(0)
    };
    assert_eq!([most(19), most(20)], [8, 7]);
    assert!((1..=18).all(|n| most(n) <= 7));
}

/// These boards have several blocks, long sets, crowded colours, and families that are ruled out.
#[test]
#[ignore = "slow"]
fn the_two_forms_agree_on_each_number_of_queens() {
    for (n, least_queens) in [(16, 0), (17, 0), (18, 0), (19, 8)] {
        let mut sets = even_rows(n);
        sets.retain(|set| set.count_ones() >= least_queens);
        sets.dedup_by_key(|set| set.count_ones());
        for keys in sets.into_iter().map(|rows| Keys::with(n, rows)) {
            let expected = (super::super::widest::Forms::best().sparse)(&keys);
            on_every_back_end!(words::Wide, check_dense; &keys, expected);
        }
    }
}

/// These lists are long enough to be cut, and to fill several slices and groups.
#[test]
#[ignore = "slow"]
fn every_back_end_agrees_with_the_plain_form_on_long_lists() {
    let random = &mut fastrand::Rng::with_seed(9663);
    for (n, queens) in [(19, 6), (20, 4), (21, 5), (22, 5)] {
        let keys = some_keys(n, queens, [2, 40], random);
        let expected = total(&keys, plain::ways);
        assert!(expected > 0, "N={n}");
        on_every_back_end!(words::Wide, check; &keys, expected);
    }
}

#[test]
#[ignore = "slow"]
fn a_part_of_each_large_board_agrees_with_a_naive_count() {
    let random = &mut fastrand::Rng::with_seed(9663);
    for n in 24..=LARGEST {
        let draw = |_| some_keys(n, (n / 4 + n % 2) as u32, [1, 2], random);
        let with_total = |keys| (total(&keys, naive_ways), keys);
        let (expected, keys) = (0..20)
            .map(draw)
            .map(with_total)
            .find(|&(total, _)| total > 0)
            .unwrap();
        on_every_back_end!(words::Wide, check; &keys, expected);
    }
}

/// Hardly any key with so many queens in one quarter has a solution, so here the other has few.
#[test]
fn rows_that_no_table_covers_are_tested_too() {
    fn check_pairs<V: Words>(key: Key, expected: u64) {
        let [listed, searched] = key.columns.map(|set| Quarter::new(LARGEST / 2, &[set]));
        let rows = |parity| sparse::rows(LARGEST, key.rows[parity], parity, parity);
        let (mut table, mut total) = (Table::new(1, 1), 0);
        table.rows().for_each(|cells| cells.fill(1));
        let products = &mut Products::MultiplyBy(&table, &mut total);
        Cuts::<V>::list(LARGEST, &listed, &rows(EVEN)).pair(
            LARGEST,
            &searched,
            &rows(ODD),
            products,
        );
        assert_eq!(total, expected);
    }
    let key = Key {
        rows: [0b10_0000_0000_0010, 0b11_1101_0110_1011],
        columns: [0b00_0010_0000_0001, 0b11_0111_1001_1101],
    };
    let expected = plain::ways(
        LARGEST,
        BLACK,
        Lines {
            rows: mask(key.rows),
            columns: mask(key.columns),
        },
    );
    assert!(expected > 0);
    on_every_back_end!(words::Wide, check_pairs; key, expected);
}
