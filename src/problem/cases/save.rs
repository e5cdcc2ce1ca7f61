//! Keeps a case as two files for `--save`, without replacing any file.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::{Case, Text};
use crate::escape::shown;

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
        let [input, answer, rival] = ["in", "out", "ans"]
            .map(|role| folder.join(format!("counter-example-{number}.{role}")));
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
    let mut bytes = Vec::new();
    let is_read = text
        .open()
        .is_ok_and(|mut text| text.read_to_end(&mut bytes).is_ok());
    is_read && path.is_file() && fs::read(path).is_ok_and(|there| there == bytes)
}
