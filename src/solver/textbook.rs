//! Classic backtracking: one queen a row, and `board[row] = col` says where it stands.
//!
//! Cost: at most N! boards, each with N tests of up to N queens. Memory: O(N).

use super::attack::attacks;

/// Counts the solutions on an `n`×`n` board.
pub fn count(n: usize) -> u64 {
    place(&mut vec![0; n], 0)
}

/// Counts the ways to fill `row` and the rows below it, keeping the queens above.
pub fn place(board: &mut [usize], row: usize) -> u64 {
    if row == board.len() {
        return 1;
    }
    let mut solutions = 0;
    for col in 0..board.len() {
        board[row] = col;
        if promising(board, row) {
            solutions += place(board, row + 1);
        }
        // Stepping back needs no undo: the next column overwrites `board[row]`.
    }
    solutions
}

/// Whether the newest queen is safe. Those above it have been tested against each other.
pub fn promising(board: &[usize], row: usize) -> bool {
    (0..row).all(|above| !attacks((row, board[row]), (above, board[above])))
}
