//! 9663 with arrays of flags, as students get it wrong. The arguments name the mistakes.

fn has(mistake: &str) -> bool {
    static MADE: std::sync::OnceLock<Vec<String>> = std::sync::OnceLock::new();
    MADE.get_or_init(|| std::env::args().collect())
        .iter()
        .any(|made| made == mistake)
}

/// The columns from 0, the sums from 40, the differences from 80.
type Used = [bool; 120];

fn queens(used: &mut Used, n: usize, row: usize, columns: std::ops::Range<usize>) -> u64 {
    if row + has("row-early") as usize == n {
        return 1;
    }
    let mut count = 0;
    for col in columns {
        let sum = 40 + row + col;
        let difference = match () {
            _ if has("abs-index") => 80 + row.abs_diff(col),
            _ if has("wraps-as-in-python") => 80 + (row + n - col) % n,
            _ if has("one-array") => 40 + row + n - 1 - col,
            _ => 80 + row + n - col,
        };
        let (a, b, c) = (
            used[col],
            used[sum],
            used[difference] && !has("one-diagonal"),
        );
        if if has("and") { a && b && c } else { a || b || c } {
            if has("first-unsafe") {
                return count;
            }
            continue;
        }
        (used[col], used[sum], used[difference]) = (true, true, true);
        let all = 0..n + has("column-long") as usize - has("column-short") as usize;
        count += queens(used, n, row + 1, all);
        if !has("no-undo") {
            (used[col], used[sum]) = (false, false);
            used[difference] = has("one-undo-missing");
        }
        if has("first-safe") || (has("first-solution") && count > 0) {
            break;
        }
    }
    count
}

fn main() {
    let n: usize = std::io::stdin()
        .lines()
        .next()
        .unwrap()
        .unwrap()
        .parse()
        .unwrap();
    let (used, row) = (&mut [false; 120], has("from-row-1") as usize);
    let count = match () {
        _ if has("middle-dropped") => 2 * queens(used, n, row, 0..n / 2),
        _ if has("middle-doubled") => 2 * queens(used, n, row, 0..(n + 1) / 2),
        _ => queens(
            used,
            n,
            row,
            0..n + has("column-long") as usize - has("column-short") as usize,
        ),
    };
    println!("{count}");
}
