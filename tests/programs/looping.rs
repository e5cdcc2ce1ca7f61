//! 9663 with a promising loop, as students get it wrong. The arguments name the mistakes.

fn has(mistake: &str) -> bool {
    static MADE: std::sync::OnceLock<Vec<String>> = std::sync::OnceLock::new();
    MADE.get_or_init(|| std::env::args().collect())
        .iter()
        .any(|made| made == mistake)
}

fn promising(board: &[i32], row: i32) -> bool {
    let first = if has("skips-first-row") {
        1
    } else if has("last-row-only") {
        (row - 1).max(0)
    } else {
        0
    };
    let end = row + has("herself") as i32 - has("skips-last-row") as i32;
    for i in first..end {
        let across = board[row as usize] - board[i as usize];
        let column = across == 0 && !has("no-column");
        let diagonal = match () {
            _ if has("no-abs") => across == row - i,
            _ if has("i-minus-row") => across.abs() == i - row,
            _ if has("neighbours-only") => across.abs() == 1 && row - i == 1,
            _ => across.abs() == row - i,
        };
        if if has("and") {
            column && diagonal
        } else {
            column || diagonal
        } {
            return false;
        }
        if has("returns-in-loop") {
            return true;
        }
    }
    true
}

fn queens(board: &mut [i32], n: i32, row: i32, count: &mut i64) -> bool {
    if row == n - has("row-early") as i32 {
        *count += 1;
        return true;
    }
    for col in has("from-column-1") as i32..n + has("column-long") as i32 {
        board[row as usize] = col;
        if promising(board, row) {
            let found = queens(board, n, row + 1, count);
            if (found && has("first-solution")) || has("first-safe") {
                return found;
            }
        } else if has("first-unsafe") {
            break;
        }
    }
    false
}

fn main() {
    let n: i32 = std::io::stdin()
        .lines()
        .next()
        .unwrap()
        .unwrap()
        .parse()
        .unwrap();
    let n = n + has("n-plus-1") as i32 - has("n-minus-1") as i32;
    let (mut board, mut count) = ([0; 20], has("starts-at-1") as i64);
    if has("middle-dropped") || has("middle-doubled") {
        for col in 0..(n + has("middle-doubled") as i32) / 2 {
            board[0] = col;
            queens(&mut board, n, 1, &mut count);
        }
        count = if n == 1 && has("one-apart") {
            1
        } else {
            2 * count
        };
    } else {
        queens(&mut board, n, has("from-row-1") as i32, &mut count);
    }
    if has("prompt") {
        print!("N = {n}: ");
    }
    println!(
        "{}",
        count * (1 + has("twice") as i64) + (has("odd-at-7") && n == 7) as i64
    );
}
