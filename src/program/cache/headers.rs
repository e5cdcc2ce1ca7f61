//! Finds the headers of the user's that a C or C++ source may read, without running the compiler.
//!
//! It follows every `#include`, whatever condition it is under, and looks in every folder. So it may
//! list too much, which costs at most a build.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use super::Key;

/// More headers than this are a cycle of paths, or a whole library, and are not followed.
const MOST_HEADERS: usize = 1000;

/// Returns each header in `folders` that `source` may read, with a hash of its bytes. It is `None` if
/// they cannot be known, as where a macro names one.
pub fn read_by(source: &[u8], folders: &[PathBuf]) -> Option<BTreeMap<PathBuf, Key>> {
    let mut found = BTreeMap::new();
    let mut unread = vec![(source.to_vec(), None::<PathBuf>)];
    while let Some((text, its_folder)) = unread.pop() {
        for name in names(&String::from_utf8_lossy(&text))? {
            for path in its_folder
                .iter()
                .chain(folders)
                .map(|folder| folder.join(&name))
            {
                if path.is_file() && !found.contains_key(&path) {
                    let header = fs::read(&path).ok()?;
                    found.insert(path.clone(), Key::of(&header));
                    unread.push((header, path.parent().map(Path::to_owned)));
                }
            }
        }
        (found.len() <= MOST_HEADERS).then_some(())?;
    }
    Some(found)
}

/// Lists the files that the directives of `text` include, or ask about with `__has_include`.
fn names(text: &str) -> Option<Vec<String>> {
    const READERS: [&str; 3] = ["include", "import", "embed"];
    let joined = text.replace('\r', "").replace("\\\n", "");
    let mut names = Vec::new();
    for (_, directive) in joined.lines().filter_map(|line| line.split_once('#')) {
        let word = directive
            .trim_start()
            .split(|c: char| !c.is_alphabetic())
            .next();
        if READERS.contains(&word.unwrap_or_default()) {
            names.push(name_in(directive)?);
        }
        for question in directive.split("__has_include(").skip(1) {
            names.push(name_in(question)?);
        }
    }
    Some(names)
}

/// Returns the name in quotes or in angle brackets that follows the first word of `text`, if any.
fn name_in(text: &str) -> Option<String> {
    let is_in_a_word = |c: char| c.is_alphabetic() || c == '_';
    let rest = text
        .trim_start()
        .trim_start_matches(is_in_a_word)
        .trim_start();
    let (name, _) = rest.strip_prefix(['"', '<'])?.split_once(['"', '>'])?;
    Some(name.to_owned())
}

#[cfg(test)]
mod tests {
    use super::names;

    #[test]
    fn every_way_to_name_a_header_is_seen_or_given_up_on() {
        let text = "#include \"a.h\"\r\n  # include_next<b/c>\n#if __has_include(\"d\")\n#include \\\n\"e\"";
        assert_eq!(names(text).unwrap(), ["a.h", "b/c", "d", "e"]);
        for text in ["#include NAME // \"a.h\"", "#if __has_include(NAME)"] {
            assert_eq!(names(text), None);
        }
    }
}
