//! Makes the edits that turn a file's uses of proconio into uses of the stand-in.

use std::collections::BTreeSet;

use super::code::{Code, Item};
use super::edit::Edit;

/// This is the path of the module that takes the crate's place. Its parent holds the helpers that
/// proconio does not have.
pub const STAND_IN: &str = "crate::proconio_std::proconio";
const CRATES: [&str; 2] = ["proconio", "proconio_derive"];
const MACROS: [&str; 2] = ["input", "read_value"];

/// How a program imports proconio. This holds for all of its files.
pub struct Imports {
    /// Whether the program has a module `proconio` of its own, as another bundler's output does.
    has_its_own: bool,
    /// The macros that `#[macro_use]` brings in everywhere, but for those that the user defines too.
    everywhere: Vec<&'static str>,
}

impl Imports {
    /// Finds the imports of `files`, of which the first is the root.
    pub fn of(files: &[&Code]) -> Self {
        let anywhere = |words: &[&str]| files.iter().any(|code| code.has(words));
        let (root, mut everywhere) = (files[0], Vec::<&str>::new());
        for item in extern_crates(root).filter(|item| root.word(item.keyword + 2) == CRATES[0]) {
            if let Some(attribute) = root.attribute(&item, "macro_use") {
                let list =
                    Vec::from_iter(root.inside(attribute + 1).skip(1).map(|at| root.word(at)));
                everywhere.extend(
                    MACROS
                        .iter()
                        .filter(|name| list.is_empty() || list.contains(name)),
                );
            }
        }
        everywhere.retain(|name| !anywhere(&["macro_rules", "!", name]));
        Self {
            has_its_own: anywhere(&["mod", CRATES[0]]),
            everywhere,
        }
    }

    pub fn edits(&self, code: &Code) -> Vec<Edit> {
        if self.has_its_own {
            return Vec::new();
        }
        let mut edits = Vec::from_iter(extern_crates(code).flat_map(|item| as_import(code, &item)));
        let imported = names_of_fastout(code);
        for at in 0..code.tokens.len() {
            edits.extend(fastout(code, at, &imported).into_iter().flatten());
            edits.extend(self.path(code, at));
        }
        edits
    }

    /// Returns the edit that points a path into proconio at the stand-in, if such a path starts at
    /// the token `at`.
    fn path(&self, code: &Code, at: usize) -> Option<Edit> {
        let (word, before, after) = (code.word(at), code.before(at, 1), code.word(at + 1));
        let is_called = after == "!" && ["(", "{", "["].contains(&code.word(at + 2));
        if self.everywhere.contains(&word) && is_called && before != "::" && before != "$" {
            return Some(Edit::replace(code, at, at, format!("{STAND_IN}::{word}")));
        }
        if !CRATES.contains(&word) {
            return None;
        }
        if before == "::" {
            return code
                .starts_a_path(at - 1)
                .then(|| Edit::replace(code, at - 1, at, STAND_IN));
        }
        (before == "use" || after == "::").then(|| Edit::replace(code, at, at, STAND_IN))
    }
}

fn extern_crates(code: &Code) -> impl Iterator<Item = Item> + '_ {
    let is_ours = |item: &Item| {
        code.word(item.keyword + 1) == "crate" && CRATES.contains(&code.word(item.keyword + 2))
    };
    code.items("extern").into_iter().filter(is_ours)
}

/// Returns the edits that turn `extern crate proconio;` into a `use`, which nothing may need.
fn as_import(code: &Code, item: &Item) -> Vec<Edit> {
    let (name, start) = (item.keyword + 2, code.tokens[item.start].span.start);
    let import = match code.word(name + 1) {
        ";" if code.word(name) != CRATES[0] => format!("use {STAND_IN} as {}", code.word(name)),
        _ => format!("use {STAND_IN}"),
    };
    let mut edits = vec![
        Edit::insert(start, "#[allow(unused_imports)] "),
        Edit::replace(code, item.keyword, name, import),
    ];
    edits.extend(
        code.attribute(item, "macro_use")
            .map(|at| Edit::drop_attribute(code, at)),
    );
    edits
}

/// Lists the names under which the file imports `fastout`.
fn names_of_fastout(code: &Code) -> BTreeSet<&str> {
    let name = |at: usize| match code.word(at + 1) {
        "as" => Some(code.word(at + 2)),
        ";" | "," | "}" => Some("fastout"),
        _ => None,
    };
    code.find(&["fastout"]).filter_map(name).collect()
}

/// Returns the edits for a `#[fastout]` that starts at the token `at`: it is removed, and the
/// function's body starts with its effect.
fn fastout(code: &Code, at: usize, imported: &BTreeSet<&str>) -> Option<[Edit; 2]> {
    let end = code
        .reads(at, &["#", "["])
        .then(|| code.end_of_attribute(at))?;
    let name = code.word(end - 1);
    let is_imported = end == at + 3 && imported.contains(name);
    (name == "fastout" || is_imported).then_some(())?;

    let mut body = end + 1;
    while code.tokens.get(body)?.text != "{" {
        body = code.tokens[body].last + 1;
    }
    let mut start = code.tokens[body].span.end;
    while code.reads(body + 1, &["#", "!", "["]) {
        body = code.tokens[body + 3].last;
        start = code.tokens[body + 1].span.start;
    }
    // Calling it by the user's name keeps their import in use.
    let buffer = match is_imported {
        true => format!("{name}!()"),
        false => format!("{STAND_IN}::fastout!()"),
    };
    // As in proconio, each call has a buffer of its own, and these two hide any others of their names.
    let mut effect = format!(" #[allow(unused)] let mut __fastout = {buffer};");
    for (name, writes) in [("print", "write"), ("println", "writeln")] {
        effect += &format!(
            " #[allow(unused_macros)] macro_rules! {name} {{ ($($text:tt)*) => \
             {{{{ use ::std::io::Write as _; ::std::{writes}!(__fastout, $($text)*).unwrap(); }}}} }}"
        );
    }
    Some([Edit::drop_attribute(code, at), Edit::insert(start, effect)])
}
