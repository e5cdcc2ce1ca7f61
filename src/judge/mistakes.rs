//! Naming a classic N-Queen bug, by making the same mistake and getting the same answers.

use super::outcome::Texts;
use crate::solver::attack::attacks;
use crate::solver::bitmask::mirror_weight;
use crate::Solver;

/// A mistaken search is huge beyond this size.
const LARGEST: usize = 8;

type Square = (usize, usize);

struct Mistake {
    advice: &'static str,
    /// Whether the new queen, the first square, is taken to be attacked by one above it.
    attacks: fn(Square, Square) -> bool,
    /// How often a solution is counted, from N and the column of its first queen.
    weight: fn(usize, usize) -> u64,
}

const NO_MISTAKE: Mistake = Mistake {
    advice: "",
    attacks,
    weight: |_, _| 1,
};

const MISTAKES: [Mistake; 7] = [
    Mistake {
        advice: "the diagonal test has no abs, so it sees one direction only. \
                 Compare abs(board[row] - board[i]) with row - i.",
        attacks: |(row, col), (r, c)| col == c || row + c == r + col,
        ..NO_MISTAKE
    },
    Mistake {
        advice: "abs(row - col) is used as a diagonal's index, which merges two diagonals. \
                 Use row - col + N - 1.",
        attacks: |(row, col), (r, c)| {
            col == c || row + col == r + c || row.abs_diff(col) == r.abs_diff(c)
        },
        ..NO_MISTAKE
    },
    Mistake {
        advice: "the mirror trick drops the middle column. \
                 For odd N, add the solutions that start there, once.",
        weight: |n, col| mirror_weight(n, col) / 2 * 2,
        ..NO_MISTAKE
    },
    Mistake {
        advice: "the mirror trick doubles the middle column. \
                 For odd N, count the solutions that start there once, not twice.",
        weight: |n, col| mirror_weight(n, col).min(1) * 2,
        ..NO_MISTAKE
    },
    Mistake {
        advice: "there is no diagonal test, so every order of the columns counts. \
                 Also reject abs(board[row] - board[i]) == row - i.",
        attacks: |(_, col), (_, c)| col == c,
        ..NO_MISTAKE
    },
    Mistake {
        advice: "there is no column test. Also reject board[row] == board[i].",
        attacks: |new, above| new.1 != above.1 && attacks(new, above),
        ..NO_MISTAKE
    },
    Mistake {
        advice: "a new queen is tested only against the row just above. \
                 Loop over every row above it.",
        attacks: |new, above| new.0 == above.0 + 1 && attacks(new, above),
        ..NO_MISTAKE
    },
];

impl Mistake {
    fn count(&self, n: usize, board: &mut Vec<usize>) -> u64 {
        let row = board.len();
        if row == n {
            return (self.weight)(n, board[0]);
        }
        let mut solutions = 0;
        for col in 0..n {
            if (0..row).all(|above| !(self.attacks)((row, col), (above, board[above]))) {
                board.push(col);
                solutions += self.count(n, board);
                board.pop();
            }
        }
        solutions
    }
}

/// What a program printed for each small N.
#[derive(Default)]
pub struct Answers([Option<u64>; LARGEST]);

impl Answers {
    /// Keeps the answer, if the case is one of 9663's.
    pub fn note(&mut self, outcome: &Texts) {
        let small = outcome
            .input
            .number()
            .filter(|n| (1..=LARGEST as i128).contains(n));
        let Some(n) = small.map(|n| n as usize) else {
            return;
        };
        if outcome.expected.number() == Some(Solver::Bitmask.count(n).into()) {
            self.0[n - 1] = outcome.output.number().map(|number| number as u64);
        }
    }

    /// Which mistake gives these very answers, and how to mend it.
    pub fn diagnose(&self) -> Option<String> {
        let matches = |mistake: &&Mistake| {
            (1..)
                .zip(self.0)
                .all(|(n, answer)| answer == Some(mistake.count(n, &mut Vec::new())))
        };
        let advice = MISTAKES.iter().find(matches)?.advice;
        Some(format!(
            "The answers for N=1 to {LARGEST} match a classic mistake: {advice}"
        ))
    }
}
