//! Finds where a program depends on how it is built, through `cfg`, `option_env!` or `catch_unwind`.

use super::code::Code;

/// The words of a condition that rustc answers by itself, beside those that start with `target_`.
const BUILT_IN: [&str; 11] = [
    "all",
    "any",
    "not",
    "test",
    "doc",
    "doctest",
    "miri",
    "unix",
    "windows",
    "debug_assertions",
    "panic",
];

pub struct Condition {
    /// The place where the condition is written, as in `a.rs, line 3`.
    pub place: String,
    /// How it is written, as in `cfg!(unix)`.
    pub text: String,
    /// A constant expression that is true if it holds.
    pub test: String,
    /// Whether it has a name that only the user or a build script would set.
    pub is_custom: bool,
}

/// Finds the conditions in `code`. One that a macro's argument completes is seen only where it is
/// written out in full.
pub fn conditions(code: &Code) -> Vec<Condition> {
    let condition = |at: usize| {
        let open = at + 1 + usize::from(code.word(at + 1) == "!");
        let (name, is_a_macro) = (code.word(at), open == at + 2);
        if name == "catch_unwind" {
            // It catches nothing where a panic aborts.
            return Some(Condition {
                place: code.place_of(at),
                text: name.to_owned(),
                test: r#"cfg!(panic = "unwind")"#.to_owned(),
                is_custom: false,
            });
        }
        let is_one = match name {
            "cfg" | "cfg_attr" if !is_a_macro => {
                ["[", ","].contains(&code.before(at, 1)) && code.word(open) == "("
            }
            "cfg" | "option_env" => is_a_macro && ["(", "[", "{"].contains(&code.word(open)),
            _ => false,
        };
        is_one.then_some(())?;
        // It ends at the first comma that is in no inner bracket.
        let mut end = open + 1;
        while end < code.tokens[open].last && code.word(end) != "," {
            end = code.tokens[end].last + 1;
        }
        let words = Vec::from_iter((open + 1..end).map(|at| code.word(at)));
        (!words.is_empty() && !words.contains(&"$")).then_some(())?;
        let inside = code.quote(open + 1, end - 1);
        let is_custom = |word: &&str| {
            word.starts_with(|c: char| c.is_alphabetic() || c == '_')
                && !word.starts_with("target_")
                && !BUILT_IN.contains(word)
        };
        let (text, test, is_custom) = match name {
            "option_env" => (format!("option_env!({inside})"), ".is_some()", true),
            _ => (format!("cfg!({inside})"), "", words.iter().any(is_custom)),
        };
        Some(Condition {
            place: code.place_of(at),
            test: format!("{text}{test}"),
            text,
            is_custom,
        })
    };
    (0..code.tokens.len()).filter_map(condition).collect()
}
