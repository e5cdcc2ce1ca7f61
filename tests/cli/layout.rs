//! The source keeps to its layout.

use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::common::{read, root};

/// Each folder may import those after it.
const LAYERS: [&[&str]; 6] = [
    &["cli"],
    &["compare", "advice"],
    &["judge"],
    &["problem", "program"],
    &["run"],
    &["solver"],
];

/// All the code of a file or a folder, less its comments and its tests.
fn code(path: &Path) -> String {
    let files = WalkDir::new(path)
        .into_iter()
        .flatten()
        .map(|entry| entry.into_path());
    let is_code = |file: &PathBuf| {
        file.extension().is_some_and(|end| end == "rs")
            && !file.ends_with("tests.rs")
            && !file.parent().unwrap().ends_with("tests")
    };
    let text = files
        .filter(is_code)
        .map(|file| read(file).split("mod tests {").next().unwrap().to_owned());
    let text = String::from_iter(text);
    text.lines()
        .filter(|line| !line.trim().starts_with("//"))
        .collect()
}

fn imports(from: &Path, to: &Path) -> bool {
    let name = to.file_stem().unwrap().to_str().unwrap();
    let folder = to.parent().unwrap().file_name().unwrap().to_str().unwrap();
    let code = code(from);
    // In a folder's mod.rs, `super` is the folder above. In its other files, it is the folder itself.
    let (up, code) = match from.is_dir() {
        true => (
            "super::super",
            code + &self::code(&from.join("mod.rs")).replace("use super::", "use super::super::"),
        ),
        false => ("super", code),
    };
    let heads = [up, if folder == "src" { "crate" } else { folder }];
    heads
        .iter()
        .flat_map(|head| code.split(&format!("{head}::")).skip(1).collect::<Vec<_>>())
        .any(|path| {
            let group = path.strip_prefix('{').and_then(|rest| rest.split_once('}'));
            let names = group.map_or(vec![path], |(list, _)| list.split(',').collect());
            names
                .iter()
                .any(|path| path.trim().split([':', ';', ' ']).next() == Some(name))
        })
}

#[test]
fn no_two_files_of_a_folder_import_each_other() {
    let entries = WalkDir::new(root().join("src")).min_depth(1).into_iter();
    let paths = Vec::from_iter(entries.map(|entry| entry.unwrap().into_path()));
    for a in &paths {
        for b in paths.iter().filter(|b| a < *b && a.parent() == b.parent()) {
            assert!(!(imports(a, b) && imports(b, a)), "{a:?} and {b:?}");
        }
    }
}

#[test]
fn imports_point_one_way() {
    let folder = |name: &str| root().join("src").join(name);
    assert!(imports(&folder("judge"), &folder("run")));
    for (depth, layer) in LAYERS.iter().enumerate() {
        for name in *layer {
            for above in LAYERS[..=depth]
                .concat()
                .into_iter()
                .filter(|above| above != name)
            {
                assert!(
                    !code(&folder(name)).contains(&format!("crate::{above}::")),
                    "{name} imports {above}"
                );
            }
        }
    }
}

#[test]
fn the_judge_knows_nothing_of_9663() {
    for name in ["judge", "program", "run"] {
        for entry in WalkDir::new(root().join("src").join(name)) {
            let path = entry.unwrap().into_path();
            assert!(path.is_dir() || !read(&path).contains("9663"), "{path:?}");
        }
    }
}
