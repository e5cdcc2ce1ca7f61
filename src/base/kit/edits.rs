//! Finds which files under `src/solver/` differ between OLD and NEW.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

const FOLDER: &str = "src/solver";

/// A file whose code differs.
pub struct EditedFile {
    pub path: PathBuf,
    /// The file's lines as NEW has them, or as OLD had them if the file is gone.
    code: Vec<String>,
}

impl EditedFile {
    pub fn is_in(&self, bundle: &str) -> bool {
        let lines = BTreeSet::from_iter(bundle.lines().map(str::trim));
        self.code.iter().all(|line| lines.contains(&line[..]))
    }
}

/// Returns the names of the files and the folders that either kit has there.
pub fn modules(kits: [&Path; 2]) -> Vec<String> {
    let entries = kits
        .into_iter()
        .flat_map(|kit| fs::read_dir(kit.join(FOLDER)))
        .flatten()
        .flatten();
    let names = entries.filter_map(|entry| Some(entry.path().file_stem()?.to_str()?.to_owned()));
    Vec::from_iter(BTreeSet::from_iter(names))
}

pub fn edited(old: &Path, new: &Path) -> Vec<EditedFile> {
    let files = |kit: &Path| {
        let entries = WalkDir::new(kit.join(FOLDER)).into_iter().flatten();
        Vec::from_iter(
            entries.filter_map(|entry| Some(entry.path().strip_prefix(kit).ok()?.to_owned())),
        )
    };
    let compare = |path: PathBuf| {
        let [old, new] = [old, new].map(|kit| code(&kit.join(&path)));
        (old != new).then_some(EditedFile {
            path,
            code: if new.is_empty() { old } else { new },
        })
    };
    BTreeSet::from_iter([files(old), files(new)].concat())
        .into_iter()
        .filter_map(compare)
        .collect()
}

/// Returns the lines of `file`, without comments and `mod x;`, which do nothing by themselves.
fn code(file: &Path) -> Vec<String> {
    let is_code = |line: &&str| {
        let declares = line.trim_start_matches("pub ").starts_with("mod ") && line.ends_with(';');
        !line.is_empty() && !line.starts_with("//") && !declares
    };
    let text = fs::read_to_string(file).unwrap_or_default();
    text.lines()
        .map(str::trim)
        .filter(is_code)
        .map(String::from)
        .collect()
}
