//! The walk in words: a line for each step, indented by depth.

use std::io::{self, Write};

use super::solutions::picture;
use super::walk::{Step, Walk};
use crate::Size;

/// Writes the whole walk, or the part up to the `first` solution. It may draw the `boards` too.
pub fn write(out: &mut impl Write, size: Size, first: bool, boards: bool) -> io::Result<()> {
    let mut walk = Walk::new(size);
    let mut solutions = 0_u64;
    while let Some(step) = walk.next() {
        let indent = 2 * (walk.board().len() - 1);
        write!(out, "{:indent$}", "")?;
        match step {
            Step::Try { row, col, attack } => match attack {
                None => writeln!(out, "board[{row}] = {col}  promising")?,
                Some(attack) => writeln!(out, "board[{row}] = {col}  pruned: {attack}")?,
            },
            Step::Back { row } => writeln!(out, "back to row {row}")?,
            Step::Solution => {
                solutions += 1;
                writeln!(out, "solution {solutions}: board = {:?}", walk.board())?;
            }
        }
        if boards {
            draw(out, walk.board(), size, step, indent)?;
        }
        if first && solutions > 0 {
            return Ok(());
        }
    }
    let plural = if solutions == 1 { "" } else { "s" };
    writeln!(out, "done: {solutions} solution{plural}")
}

/// A queen that is pruned is an `X`.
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
