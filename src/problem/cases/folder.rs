//! From the files of a folder to its cases. What is not judged is refused, or named.

use std::collections::HashSet;
use std::path::Path;

use anyhow::{bail, ensure, Result};

use super::name::is_surely_half;
use super::pairing::{pair_up, take_lone_inputs};
use super::walk::{relative, walk};
use super::{Case, Stray, Text};
use crate::escape::shown;

/// Whether an input that has no answer file is a case.
#[derive(Clone, Copy, PartialEq)]
pub enum Answers {
    Needed,
    /// A checker may do without. It gets an empty file.
    Optional,
}

/// The cases under `root` in natural order, and the files that are in none.
pub fn load(root: &Path, answers: Answers) -> Result<(Vec<Case>, Vec<Stray>)> {
    let (files, mut strays) = walk(root)?;
    let paths = Vec::from_iter(files.iter().map(|file| relative(file, root)));
    let (mut pairs, mut flaws) = pair_up(&paths);
    if answers == Answers::Optional {
        pairs.extend(take_lone_inputs(&paths, &mut flaws));
    }
    strays.extend(flaws.into_iter().map(|(file, flaw)| Stray {
        path: files[file].clone(),
        flaw,
    }));
    strays.sort_by_key(|stray| stray.flaw);
    if let Some(half) = strays
        .iter()
        .find(|stray| is_surely_half(&relative(&stray.path, root)))
    {
        bail!("{half}");
    }
    ensure!(
        !pairs.is_empty(),
        "there is no test case in {}; name the files of one as in 1.in and 1.out, \
         input1.txt and output1.txt, or in/1.txt and out/1.txt{}",
        shown(root),
        String::from_iter(strays.iter().take(3).map(|stray| format!("\n{stray}")))
    );

    // Where two cases would have one name, the less usual one takes its answer's path instead.
    pairs.sort_by_cached_key(|pair| (!is_surely_half(&paths[pair.input]), pair.distance));
    let (mut taken, mut cases) = (HashSet::new(), Vec::with_capacity(pairs.len()));
    for pair in pairs {
        let name = match taken.insert(pair.name.clone()) {
            true => pair.name,
            false => paths[pair.answer.unwrap_or(pair.input)].clone(),
        };
        let text = |file: usize| Text::File(files[file].clone());
        let (input, answer) = (
            text(pair.input),
            pair.answer.map_or(Text::BuiltIn(""), text),
        );
        cases.push(Case::new(name, input, answer)?);
    }
    cases.sort_by(|a, b| {
        alphanumeric_sort::compare_str(a.name.to_lowercase(), b.name.to_lowercase())
    });
    Ok((cases, strays))
}
