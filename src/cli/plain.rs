//! `nqueen` with no command: the 9663 program.

use std::io::{self, IsTerminal, Write};

use anyhow::Result;

use super::{terminal, Exit};
use crate::size::JUDGED_MAX;
use crate::{input, Solver};

pub fn run(solver: Solver) -> Result<Exit> {
    if io::stdin().is_terminal() && io::stderr().is_terminal() {
        terminal::note(&format!(
            "Waiting for N: type a number from 1 to {JUDGED_MAX} and press Enter. \
             `nqueen --help` shows the rest."
        ));
    }
    let size = input::read_size(io::stdin())?;
    writeln!(io::stdout(), "{}", solver.count(size.get()))?;
    Ok(Exit::Success)
}
