//! From the files of a folder to its cases: each input gets its answer, or is named.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::{bail, Result};
use unicode_normalization::UnicodeNormalization;

use super::layout::{recognise, Alone, Half, Role, EXAMPLES};
use super::{walk, Case, Text};
use crate::escape::shown;

struct Found {
    path: PathBuf,
    half: Half,
}

/// What two files must share to be a case, the strictest first. So layouts may lie side by side
/// with the same names, and yet `1.IN` finds `output1.txt`.
const KINSHIPS: [fn(&Half) -> Kinship; 3] = [
    |half| (half.alone, half.layout, half.name.clone()),
    |half| (half.alone, half.layout, folded(&half.name)),
    |half| (half.alone, 0, folded(&half.name)),
];
type Kinship = (Alone, u8, String);

/// The cases under `root`, in natural order. What is left out is named in `warnings`.
pub fn load(root: &Path, warnings: &mut Vec<String>) -> Result<Vec<Case>> {
    let found = |path: PathBuf| {
        let half = recognise(&walk::relative(&path, root))?;
        (half.role == Role::Input || !walk::is_compiled(&path)).then_some(Found { path, half })
    };
    let files = walk::files(root, warnings)?;
    let (mut pairs, mut rest) = (
        Vec::new(),
        Vec::from_iter(files.into_iter().filter_map(found)),
    );
    let mut families = Vec::new();
    for kinship in KINSHIPS {
        rest.extend(families.drain(..).flatten());
        rest.sort_by_cached_key(|file| (kinship(&file.half), file.half.role == Role::Answer));
        while let Some(last) = rest.last() {
            let kin = |file: &&Found| kinship(&file.half) == kinship(&last.half);
            let family = rest.split_off(rest.len() - rest.iter().rev().take_while(kin).count());
            match fault(&family) {
                None => pairs.extend(<[Found; 2]>::try_from(family)),
                Some(_) => families.push(family),
            }
        }
    }
    for family in families.iter().rev() {
        match (family[0].half.alone, fault(family)) {
            (Alone::Refuse, Some(fault)) => bail!(fault),
            (Alone::Warn, Some(fault)) => warnings.push(format!("not judged: {fault}")),
            _ => {}
        }
    }
    if pairs.is_empty() {
        let folder = shown(root);
        bail!("there is no test case in {folder}; name the files of one as in {EXAMPLES}");
    }
    Ok(named(pairs, root))
}

/// Why these files, inputs first, are not one case.
fn fault(family: &[Found]) -> Option<String> {
    let (inputs, answers) =
        family.split_at(family.partition_point(|file| file.half.role == Role::Input));
    let name = |file: &Found| shown(&file.path);
    Some(match (inputs, answers) {
        ([_], [_]) => {
            let odd = family.iter().find(|file| !file.path.is_file())?;
            format!("cannot read {}: it is not a regular file", name(odd))
        }
        ([a, b, ..], _) => format!(
            "{} and {} are inputs of one case; rename one",
            name(a),
            name(b)
        ),
        ([input], [a, b, ..]) => {
            format!(
                "{} has two answers, {} and {}; keep one",
                name(input),
                name(a),
                name(b)
            )
        }
        ([input], []) => format!(
            "{} has no answer file; add one, or move it away",
            name(input)
        ),
        ([], _) => format!(
            "{} has no input file; add one, or move it away",
            name(&family[0])
        ),
    })
}

/// Where two cases would have one name, the less usual layout gives its answer's path instead.
fn named(mut pairs: Vec<[Found; 2]>, root: &Path) -> Vec<Case> {
    pairs.sort_by_key(|[input, _]| (input.half.alone, input.half.layout));
    let mut taken = HashSet::new();
    let mut cases = Vec::from_iter(pairs.into_iter().map(|[input, answer]| Case {
        name: match taken.insert(input.half.name.clone()) {
            true => input.half.name,
            false => walk::relative(&answer.path, root),
        },
        input: Text::File(input.path),
        answer: Text::File(answer.path),
    }));
    cases.sort_by(|a, b| {
        alphanumeric_sort::compare_str(a.name.to_lowercase(), b.name.to_lowercase())
    });
    cases
}

/// Neither letter case matters, nor whether Hangul is stored in syllables or, as by macOS, apart.
fn folded(name: &str) -> String {
    name.to_lowercase().nfc().collect()
}
