//! Keeps a case as two files for `--save`, without replacing any file, and reads such cases back.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::folder::sort;
use super::{Case, Origin, Text};
use crate::escape::shown;

/// The name of each file that is kept starts with this, and goes on with a number.
const PREFIX: &str = "counter-example-";

/// Reads the cases that [`save`] has kept in `folder`, which need not exist. Each is named by its
/// path.
pub fn kept(folder: &Path) -> Result<Vec<Case>> {
    let mut cases = Vec::new();
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let (name, input) = (entry.file_name(), entry.path());
        let number = name
            .to_str()
            .and_then(|name| name.strip_prefix(PREFIX)?.strip_suffix(".in"));
        if number.is_some_and(|number| number.parse::<u64>().is_ok()) && input.is_file() {
            let answer = Some(input.with_extension("out")).filter(|answer| answer.is_file());
            let name = input.with_extension("").display().to_string();
            let case = Case::new(name, Text::File(input), answer.map(Text::File))?;
            cases.push(Case {
                origin: Origin::Kept,
                ..case
            });
        }
    }
    sort(&mut cases);
    Ok(cases)
}

/// Writes `case` into `folder` under the first free name, unless it is kept there already.
/// Returns the path of its input.
pub fn save(case: &Case, folder: &Path) -> Result<PathBuf> {
    write(case, folder).with_context(|| format!("cannot save the case in {}", shown(folder)))
}

fn write(case: &Case, folder: &Path) -> Result<PathBuf> {
    fs::create_dir_all(folder)?;
    let mut number = 0;
    loop {
        number += 1;
        let [input, answer, rival] =
            ["in", "out", "ans"].map(|role| folder.join(format!("{PREFIX}{number}.{role}")));
        if holds(&input, &case.input)
            && case.answer.as_ref().is_none_or(|text| holds(&answer, text))
        {
            return Ok(input);
        }
        if [&input, &answer, &rival]
            .iter()
            .any(|path| path.symlink_metadata().is_ok())
        {
            continue;
        }
        for (path, text) in [(&input, Some(&case.input)), (&answer, case.answer.as_ref())] {
            if let Some(text) = text {
                io::copy(&mut text.open()?, &mut File::create_new(path)?)?;
            }
        }
        return Ok(input);
    }
}

/// Returns whether there is a file at `path` with just that text.
fn holds(path: &Path, text: &Text) -> bool {
    let is_there = |bytes| fs::read(path).is_ok_and(|there| there == bytes);
    path.is_file() && text.bytes().is_ok_and(is_there)
}
