//! A checker is trusted only once it has been seen to refuse.
//!
//! It is given a right output, spoiled in a few ways. It may take one of those, since some checkers
//! do not read an output to its end. But it must refuse another, and must not show that it knows
//! better: by printing something else, or by refusing the same text in the answer's place.

use std::fs;
use std::path::Path;

use anyhow::{bail, Result};

use super::call::Desk;
use crate::run::Runner;

pub const NONSENSE: &[u8] = b"?nonsense?\n";
/// It gets past a checker's parser, where nonsense may only make it crash.
const ABSURD: &[u8] = b"-987654321987654321987\n";

pub const WRONG_ORDER: &str =
    "the checker seems to take its files in the order `input answer output`, as Baekjoon's do, but \
     it gets `input output answer`: it would work with its last two files swapped, so swap its \
     second and third arguments";

/// Returns whether it refused a spoiled form of `right`. Fails if it took one against its own knowledge.
pub fn is_seen_to_refuse(runner: &mut Runner, desk: &Desk, right: &Path) -> Result<bool> {
    let on_right = desk.call(runner, right, &desk.answer)?;
    if !on_right.accepts() {
        return Ok(false);
    }
    let mut has_refused = false;
    for text in spoiled(&fs::read(right)?) {
        let wrong = desk.save("spoiled", &text[..])?;
        let reply = desk.call(runner, &wrong, &desk.answer)?;
        if !reply.accepts() {
            has_refused = true;
        } else if reply.remark != on_right.remark {
            bail!(
                "the checker accepts anything: on case {} it exits 0 for an output that must be \
                 wrong. It seems only to print its ruling; make it exit 1 for a wrong answer\n{}",
                desk.name,
                reply.remark
            );
        } else if !desk.call(runner, right, &wrong)?.accepts() {
            bail!(WRONG_ORDER);
        }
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
