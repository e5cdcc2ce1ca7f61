//! Makes a case of one input, which is a file or the kit's own standard input.

use std::env;
use std::io::{self, Read};
use std::path::{self, Path};

use anyhow::{bail, ensure, Context, Result};
use walkdir::WalkDir;

use super::folder::Loaded;
use super::name::{role_of, Role};
use super::pairing::pair_up;
use super::walk::{is_a_copy, relative};
use super::{Case, Text};
use crate::escape::shown;
use crate::run::limits::OUTPUT_MB;
use crate::run::Printed;

/// Reads the input in the file `path`, or on standard input if that is `-`.
pub fn load_one(path: &Path) -> Result<Loaded> {
    let case = match path == Path::new("-") {
        true => Case::new("stdin".into(), typed()?, None)?,
        false => in_file(path)?,
    };
    Ok(Loaded {
        place: Some(path.to_owned()),
        is_single: true,
        cases: vec![case],
        ..Loaded::default()
    })
}

/// Reads standard input to its end. It may be as long as a generator's output.
fn typed() -> Result<Text> {
    let (mut bytes, most) = (Vec::new(), OUTPUT_MB << 20);
    let read = io::stdin().take(most + 1).read_to_end(&mut bytes);
    ensure!(
        read.context("cannot read standard input")? as u64 <= most,
        "standard input is over {OUTPUT_MB} MB; put it in a file, and give `--cases` that"
    );
    Ok(Text::Printed(Printed::InMemory(bytes.into())))
}

/// Makes the case of a file, with the answer that it would have in its folder.
fn in_file(path: &Path) -> Result<Case> {
    let found = path
        .metadata()
        .with_context(|| format!("cannot read the file {}", shown(path)))?;
    ensure!(
        found.is_file(),
        "{} is not a regular file; for a pipe, use `--cases -`",
        shown(path)
    );
    let file = path::absolute(path)?;
    let folder = file.parent().unwrap_or(&file);
    // The answer to `in/1.txt` is `out/1.txt`, so there the search starts one folder higher.
    let role = folder.file_name().and_then(|name| role_of(name.to_str()?));
    let (root, depth) = match folder.parent() {
        Some(above) if role == Some(Role::Input) => (above, 2),
        _ => (folder, 1),
    };
    let entries = WalkDir::new(root).max_depth(depth).into_iter().flatten();
    let files = entries.map(|entry| entry.into_path());
    let files = Vec::from_iter(files.filter(|other| other.is_file() && !is_a_copy(other)));
    let (pairs, _) = pair_up(&Vec::from_iter(
        files.iter().map(|other| relative(other, root)),
    ));

    let mut answer = None;
    for pair in pairs {
        let (its_input, its_answer) = (&files[pair.input], pair.answer.map(|index| &files[index]));
        if its_answer == Some(&file) {
            let input = its_input
                .strip_prefix(env::current_dir()?)
                .unwrap_or(its_input);
            bail!(
                "{} is an answer; give `--cases` its input, {}",
                shown(path),
                shown(input)
            );
        } else if *its_input == file {
            answer = its_answer.cloned().map(Text::File);
        }
    }
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    Case::new(name.into(), Text::File(path.to_owned()), answer)
}
