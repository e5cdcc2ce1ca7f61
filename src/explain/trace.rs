//! Puts the walk into words, with a line for each step that is indented by its depth.

use std::io::{self, Write};

use super::solutions::picture;
use super::walk::{Step, Walk};
use crate::message::Tongue;
use crate::Size;

/// Writes a line in English or in Korean. There may be millions of lines, so only the one that is
/// wanted is formatted.
macro_rules! tell {
    ($out:expr, $tongue:expr, $english:literal, $korean:literal) => {
        writeln!(
            $out,
            "{}",
            $tongue.pick(format_args!($english), format_args!($korean))
        )
    };
}

/// Writes the whole walk, or the part up to the `first` solution. It may draw the `boards` too.
pub fn write(
    out: &mut impl Write,
    size: Size,
    first: bool,
    boards: bool,
    tongue: Tongue,
) -> io::Result<()> {
    let mut walk = Walk::new(size);
    let mut solutions = 0_u64;
    while let Some(step) = walk.next() {
        let indent = 2 * (walk.board().len() - 1);
        write!(out, "{:indent$}", "")?;
        solutions += u64::from(step == Step::Solution);
        let board = walk.board();
        match step {
            Step::Try { row, col, attack } => {
                write!(out, "board[{row}] = {col}  ")?;
                match attack {
                    None => tell!(out, tongue, "promising", "유망함"),
                    Some(attack) => tell!(out, tongue, "pruned: {attack}", "가지치기: {attack:#}"),
                }
            }
            Step::Back { row } => tell!(out, tongue, "back to row {row}", "{row}행으로 되돌아감"),
            Step::Solution => tell!(
                out,
                tongue,
                "solution {solutions}: board = {board:?}",
                "{solutions}번째 해: board = {board:?}"
            ),
        }?;
        if boards {
            draw(out, walk.board(), size, step, indent)?;
        }
        if first && solutions > 0 {
            return Ok(());
        }
    }
    let plural = if solutions == 1 { "" } else { "s" };
    tell!(
        out,
        tongue,
        "done: {solutions} solution{plural}",
        "탐색 끝: 해 {solutions}개"
    )
}

/// Draws the board after a step. A queen that is pruned is an `X`.
fn draw(
    out: &mut impl Write,
    board: &[usize],
    size: Size,
    step: Step,
    indent: usize,
) -> io::Result<()> {
    for (index, line) in picture(board, size.get()).lines().enumerate() {
        let is_pruned = matches!(step, Step::Try { row, attack: Some(_), .. } if row == index);
        let line = line.replace('Q', if is_pruned { "X" } else { "Q" });
        writeln!(out, "{:indent$}  {line}", "")?;
    }
    writeln!(out)
}
