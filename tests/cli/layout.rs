//! The source keeps to its layout.

use std::collections::BTreeSet;
use std::path::Path;

use proc_macro2::{Delimiter, Spacing, TokenStream, TokenTree};
use walkdir::WalkDir;

use crate::common::{read, root};

/// Each may import those after it.
const LAYERS: [&[&str]; 9] = [
    &["cli"],
    &["feedback"],
    &["compare", "advice"],
    &["judge", "base", "explain"],
    &["problem", "program"],
    &["bundle"],
    &["run", "count", "input"],
    &["size"],
    &["solver"],
];

/// From the root of the crate.
type Module = Vec<String>;

/// Every path in `code`, with groups multiplied out: `a::{b, c}` is `a::b` and `a::c`.
fn paths(code: TokenStream, prefix: &[String], found: &mut Vec<Module>) {
    let (mut path, mut goes_on) = (prefix.to_vec(), true);
    for token in code {
        match token {
            TokenTree::Punct(colon)
                if colon.as_char() == ':' && (goes_on || colon.spacing() == Spacing::Joint) =>
            {
                goes_on = true;
                continue;
            }
            TokenTree::Group(group) if goes_on && group.delimiter() == Delimiter::Brace => {
                paths(group.stream(), &path, found)
            }
            token => {
                if !goes_on || !matches!(token, TokenTree::Ident(_)) {
                    found.push(std::mem::replace(&mut path, prefix.to_vec()));
                }
                match token {
                    TokenTree::Ident(name) => path.push(name.to_string()),
                    TokenTree::Group(group) => paths(group.stream(), &[], found),
                    _ => {}
                }
            }
        }
        goes_on = false;
    }
    found.push(path);
}

/// What the `code` of a `module` names through `crate` or `super`.
fn imports_of(module: &[String], code: &str) -> Vec<Module> {
    let mut found = Vec::new();
    paths(code.parse().unwrap(), &[], &mut found);
    let resolve = |path: Module| match path.iter().take_while(|name| *name == "super").count() {
        0 => (path.first()? == "crate").then(|| path[1..].to_vec()),
        ups => Some([&module[..module.len() - ups], &path[ups..]].concat()),
    };
    found.into_iter().filter_map(resolve).collect()
}

/// Each two siblings of which the first, or something inside it, imports from the second.
fn imports() -> BTreeSet<(Module, Module)> {
    let (source, mut imports) = (root().join("src"), BTreeSet::new());
    for entry in WalkDir::new(&source) {
        let file = entry.unwrap().into_path();
        let parts = file.strip_prefix(&source).unwrap().with_extension("");
        let parts = parts.iter().map(|part| part.to_str().unwrap().to_owned());
        let module = Module::from_iter(parts.filter(|part| part != "mod"));
        if file.extension() != Some("rs".as_ref()) || module.contains(&"tests".into()) {
            continue;
        }
        for to in imports_of(&module, &without_tests(&file)) {
            if let Some(fork) = module.iter().zip(&to).position(|(a, b)| a != b) {
                imports.insert((module[..=fork].to_vec(), to[..=fork].to_vec()));
            }
        }
    }
    imports
}

fn without_tests(file: &Path) -> String {
    read(file).split("mod tests {").next().unwrap().to_owned()
}

#[test]
fn an_import_is_seen_however_it_is_written() {
    let module = ["run".to_owned(), "job".to_owned()];
    for code in [
        "use crate::judge::Grader;",
        "use super::super::judge;",
        "use crate::{size::{self, Size}, judge::{outcome::Outcome, Grader}};",
        "use {std::io, crate::judge as j};",
        "fn f(grader: super::super::judge::Grader) {}",
        "fn f() { vec![crate::judge::FIRST_FAILURES] }",
    ] {
        let imports = imports_of(&module, code);
        assert!(
            imports
                .iter()
                .any(|path| path.first().is_some_and(|top| top == "judge")),
            "{code}"
        );
    }
}

#[test]
fn no_two_files_of_a_folder_import_each_other() {
    let imports = imports();
    for (a, b) in &imports {
        assert!(
            !imports.contains(&(b.clone(), a.clone())),
            "{a:?} and {b:?}"
        );
    }
}

#[test]
fn imports_point_one_way() {
    let layer = |module: &Module| {
        LAYERS
            .iter()
            .position(|layer| layer.contains(&&*module.join("::")))
    };
    let imports = imports();
    assert!(imports.contains(&(vec!["judge".into()], vec!["run".into()])));
    for (from, to) in imports {
        if let (Some(upper), Some(lower)) = (layer(&from), layer(&to)) {
            assert!(upper < lower, "{from:?} imports {to:?}");
        }
    }
}
