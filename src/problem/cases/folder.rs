//! Makes cases of the files in a folder. An input may lack its answer, but an answer with no input
//! is refused, whatever its layout.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::{bail, ensure, Result};

use super::pairing::{is_a_note_or_code, pair_up, take_lone_inputs};
use super::walk::{is_a_copy, relative, walk};
use super::{Case, Flaw, Text};
use crate::escape::shown;

/// What a folder of cases holds.
#[derive(Clone, Default)]
pub struct Loaded {
    /// Where the cases are from: a folder, or the file of a single input. It is `None` for the
    /// built-in cases, and where there are none.
    pub place: Option<PathBuf>,
    /// Whether the user has asked for just one input, which is then shown whole.
    pub is_single: bool,
    /// The cases, in natural order.
    pub cases: Vec<Case>,
    /// The notes and the code that are named like a part of a case.
    pub passed_over: Vec<PathBuf>,
    /// The files that are in no case, and are not plainly a note or code.
    pub unused: Vec<PathBuf>,
}

impl Loaded {
    /// Puts the cases that were `kept` in `folder` before the others. If one is among those too, it
    /// is run only once.
    pub fn put_first(&mut self, kept: Vec<Case>, folder: &Path) {
        let file_of = |case: &Case| match &case.input {
            Text::File(path) => path.canonicalize().ok(),
            _ => None,
        };
        let files = Vec::from_iter(kept.iter().filter_map(file_of));
        if !files.is_empty() {
            self.place.get_or_insert_with(|| folder.to_owned());
            self.cases
                .retain(|case| file_of(case).is_none_or(|file| !files.contains(&file)));
            self.cases.splice(..0, kept);
        }
    }
}

/// Reads the cases under `root`, at any depth.
pub fn load(root: &Path) -> Result<Loaded> {
    let (copies, files): (Vec<_>, Vec<_>) =
        walk(root)?.into_iter().partition(|file| is_a_copy(file));
    let paths = Vec::from_iter(files.iter().map(|file| relative(file, root)));
    let (mut pairs, mut flaws) = pair_up(&paths);
    let harmless = flaws.extract_if(.., |(file, _)| is_a_note_or_code(&paths[*file]));
    let passed_over = harmless.map(|(file, _)| files[file].clone()).collect();
    pairs.extend(take_lone_inputs(&paths, &mut flaws));
    if let Some((file, flaw)) = flaws.iter().min_by_key(|(_, flaw)| flaw) {
        let fault = match flaw {
            Flaw::Rival => "fits a case that another file fits as well; keep one",
            _ => "has no input file; add one, or move it away",
        };
        bail!("{} {fault}", shown(&files[*file]));
    }
    ensure!(
        !pairs.is_empty(),
        "there is no test case in {}; name the files of one as in 1.in and 1.out, \
         input1.txt and output1.txt, or in/1.txt and out/1.txt",
        shown(root),
    );

    let used = pairs
        .iter()
        .flat_map(|pair| [Some(pair.input), pair.answer]);
    let used = HashSet::<usize>::from_iter(used.flatten());
    let unused =
        (0..files.len()).filter(|file| !used.contains(file) && !is_a_note_or_code(&paths[*file]));
    let unused = unused
        .map(|file| files[file].clone())
        .chain(copies)
        .collect();

    // Where two cases would have one name, the less usual one takes its answer's path instead.
    pairs.sort_by_key(|pair| pair.distance);
    let (mut taken, mut cases) = (HashSet::new(), Vec::with_capacity(pairs.len()));
    for pair in pairs {
        let name = match taken.insert(pair.name.clone()) {
            true => pair.name,
            false => paths[pair.answer.unwrap_or(pair.input)].clone(),
        };
        let text = |file: usize| Text::File(files[file].clone());
        cases.push(Case::new(name, text(pair.input), pair.answer.map(text))?);
    }
    sort(&mut cases);
    Ok(Loaded {
        place: Some(root.to_owned()),
        is_single: false,
        cases,
        passed_over,
        unused,
    })
}

/// Puts cases in the natural order of their names, in which 2 comes before 10.
pub fn sort(cases: &mut [Case]) {
    cases.sort_by(|a, b| {
        alphanumeric_sort::compare_str(a.name.to_lowercase(), b.name.to_lowercase())
    });
}
