//! The two output streams. Colour appears only on a terminal, and never under `NO_COLOR`.

use std::io::{self, Write};

use clap::builder::styling::{AnsiColor, Style};

pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
const WARY: Style = AnsiColor::Yellow.on_default().bold();

/// Prints a line on stderr. If that fails, there is nowhere left to say so.
pub fn note(message: &str) {
    let _ = writeln!(anstream::stderr(), "{message}");
}

pub fn warn(message: &str) {
    note(&format!("{WARY}warning:{WARY:#} {message}"));
}

pub fn error(message: &str) {
    note(&format!("{BAD}error:{BAD:#} {message}"));
}

/// Where a report in words goes: to stdout, or nowhere if `json` takes its place.
pub fn text_output(json: bool) -> Box<dyn Write> {
    if json {
        Box::new(io::sink())
    } else {
        Box::new(anstream::stdout())
    }
}

pub fn print_json(value: &impl serde::Serialize) -> anyhow::Result<()> {
    Ok(writeln!(io::stdout(), "{}", serde_json::to_string(value)?)?)
}
