//! Whether a bundle of the user's Rust builds, and as which edition.

use anyhow::{bail, Result};

use super::build::Toolchain;
use super::language::RUST;
use crate::bundle::Bundle;
use crate::escape::{shown, visible};
use crate::run::limits::Limits;
use crate::run::Runner;

/// The judge's, the usual one first.
pub const EDITIONS: [&str; 3] = ["2021", "2024", "2018"];

/// The first edition that builds it. If none does, the error says where the first is stuck.
pub fn edition(runner: &mut Runner, bundle: &Bundle, limits: Limits) -> Result<&'static str> {
    let (tools, mut complaint) = (Toolchain::find(runner, &RUST)?, None);
    for edition in EDITIONS {
        let tools = tools.with(&["-Awarnings", "--edition", edition]);
        let build = tools.build_unchecked(runner, bundle.text.as_bytes(), limits)?;
        match (build.program, build.stopped) {
            (Some(_), _) => return Ok(edition),
            (_, Some(excess)) => bail!("the bundle's build went {excess}"),
            _ => complaint.get_or_insert(build.messages.text()),
        };
    }
    tools.check(runner, limits)?;
    bail!(first_error(&complaint.unwrap_or_default(), bundle))
}

fn first_error(messages: &str, bundle: &Bundle) -> String {
    let error = messages.split("\n\n").next().unwrap_or_default();
    // The place that it points at, and then the lines that it quotes.
    let numbers = error.lines().filter_map(|line| {
        let line = line.trim_start().trim_start_matches("--> Main.rs:");
        line.split([':', ' ']).next()?.parse().ok()
    });
    let place = numbers.filter_map(|line| bundle.origin(line)).next();
    let place = place.map_or(shown(&bundle.sources[0]), |(file, line)| {
        format!("{}, line {line}", shown(file))
    });
    let headline = error.lines().next().unwrap_or_default();
    let cause = headline
        .split_once(": ")
        .map_or(headline, |(_, cause)| cause);
    let cause = cause
        .replace("crate::proconio_std", "proconio")
        .replace("proconio_std", "proconio");
    let lacks = ["E0432", "E0433", "E0463", "attribute", "not covered"];
    let remedy = match lacks.iter().any(|mark| headline.contains(mark)) {
        true => "\nThe judge has no crates. Of proconio, a bundle has input!, read_value!, the four markers and #[fastout].",
        false => "",
    };
    format!(
        "the bundle does not build: {place}: {}{remedy}",
        visible(cause)
    )
}
