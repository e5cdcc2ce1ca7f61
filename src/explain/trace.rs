//! The walk in words: a line for each step, indented by depth.

use std::io::{self, Write};

use super::walk::{Step, Walk};
use crate::Size;

/// Writes the whole walk, or the part up to the `first` solution.
pub fn write(out: &mut impl Write, size: Size, first: bool) -> io::Result<()> {
    let mut walk = Walk::new(size);
    let mut solutions = 0_u64;
    while let Some(step) = walk.next() {
        write!(out, "{:1$}", "", 2 * (walk.board().len() - 1))?;
        match step {
            Step::Try { row, col, attack } => match attack {
                None => writeln!(out, "board[{row}] = {col}  promising")?,
                Some(attack) => writeln!(out, "board[{row}] = {col}  pruned: {attack}")?,
            },
            Step::Back { row } => writeln!(out, "back to row {row}")?,
            Step::Solution => {
                solutions += 1;
                writeln!(out, "solution {solutions}: board = {:?}", walk.board())?;
                if first {
                    return Ok(());
                }
            }
        }
    }
    let plural = if solutions == 1 { "" } else { "s" };
    writeln!(out, "done: {solutions} solution{plural}")
}
