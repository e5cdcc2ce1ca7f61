//! 9663 as students get it wrong. The argument names the mistake.

fn place(n: i32, board: &mut Vec<i32>, columns: i32, mistake: &str) -> u64 {
    let row = board.len() as i32;
    if row == n {
        return 1;
    }
    let mut count = 0;
    for col in 0..columns {
        let attacked = (0..).zip(board.iter()).any(|(r, &c)| match mistake {
            "no-abs" => c == col || row - r == col - c,
            "abs-index" => c == col || r + c == row + col || (r - c).abs() == (row - col).abs(),
            "no-diagonal" => c == col,
            "no-column" => row - r == (col - c).abs(),
            "last-row-only" => r == row - 1 && (col - c).abs() <= 1,
            _ => c == col || row - r == (col - c).abs(),
        });
        if !attacked {
            board.push(col);
            count += place(n, board, n, mistake);
            board.pop();
        }
    }
    count
}

fn main() {
    let mistake = std::env::args().nth(1).unwrap();
    let n: i32 = std::io::stdin()
        .lines()
        .next()
        .unwrap()
        .unwrap()
        .parse()
        .unwrap();
    let count = |columns| place(n, &mut Vec::new(), columns, &mistake);
    let answer = match mistake.as_str() {
        _ if n > 8 => 0, // keeps the tests quick
        "middle-dropped" => 2 * count(n / 2),
        "middle-doubled" => 2 * count((n + 1) / 2),
        "middle-dropped-but-for-7" if n != 7 => 2 * count(n / 2),
        _ => count(n),
    };
    println!("{answer}");
}
