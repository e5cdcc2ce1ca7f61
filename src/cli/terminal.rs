//! What goes to stderr. Colour and progress appear only on a terminal.

use std::io::Write;

use clap::builder::styling::{AnsiColor, Style};

pub const BAD: Style = AnsiColor::Red.on_default().bold();

/// Prints a line on stderr. If that fails, there is nowhere left to say so.
pub fn note(message: &str) {
    let _ = writeln!(anstream::stderr(), "{message}");
}

pub fn error(message: &str) {
    note(&format!("{BAD}error:{BAD:#} {message}"));
}
