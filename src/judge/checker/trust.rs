//! A checker is trusted only once it has been seen to refuse.
//!
//! It is given a right output, spoiled in a few ways. It may take one of those, since some checkers
//! do not read an output to its end, but it must refuse another.

use std::fs;
use std::path::Path;

use anyhow::Result;

use super::call::Desk;
use super::ruling::{refusals, NONSENSE};
use crate::run::Runner;

/// It gets past a checker's parser, where nonsense may only make it crash.
const ABSURD: &[u8] = b"-987654321987654321987\n";

/// Whether it refuses a spoiled form of `right`. Fails if it only prints that one is wrong.
pub fn is_seen_to_refuse(runner: &mut Runner, desk: &Desk, right: &Path) -> Result<bool> {
    let mut has_refused = false;
    for text in spoiled(&fs::read(right)?) {
        let wrong = desk.save("spoiled", &text[..])?;
        has_refused |= !refusals(runner, desk, &wrong)?.0.is_empty();
    }
    Ok(has_refused)
}

/// Outputs that no problem should take. One that is only cut short is not among them: it may be right.
fn spoiled(right: &[u8]) -> Vec<Vec<u8>> {
    let gap = right
        .trim_ascii_end()
        .iter()
        .rposition(u8::is_ascii_whitespace);
    let but_the_last_token = &right[..gap.map_or(0, |gap| gap + 1)];
    let mut outputs = vec![
        NONSENSE.to_vec(),
        [but_the_last_token, NONSENSE].concat(),
        [but_the_last_token, ABSURD].concat(),
    ];
    outputs.dedup();
    outputs
}
