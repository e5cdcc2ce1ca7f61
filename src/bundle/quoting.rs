//! Finds the edits that would show in a program's output, because `stringify!` turns their code
//! into text.

use std::collections::BTreeSet;

use anyhow::{bail, Result};

use super::code::Code;
use super::edit::Edit;

/// The names of the macros that may turn their arguments into text.
pub struct Quoting(BTreeSet<String>);

impl Quoting {
    /// Finds `stringify!`, and each macro in `files` that calls it, however indirectly.
    pub fn of(files: &[&Code]) -> Self {
        let mut names = BTreeSet::from(["stringify".to_owned()]);
        loop {
            let known = names.len();
            for code in files {
                for at in code
                    .find(&["macro_rules", "!"])
                    .filter(|at| at + 3 < code.tokens.len())
                {
                    if code
                        .inside(at + 3)
                        .any(|inner| names.contains(code.word(inner)))
                    {
                        names.insert(code.word(at + 2).to_owned());
                    }
                }
            }
            if names.len() == known {
                return Self(names);
            }
        }
    }

    /// Fails if one of the `edits` to `code` is among the arguments of such a macro.
    pub fn ensure_none_shows(&self, code: &Code, edits: &[Edit]) -> Result<()> {
        for bang in code.find(&["!"]) {
            let (name, open) = (code.before(bang, 1), bang + 1);
            if !self.0.contains(name) || open == code.tokens.len() {
                continue;
            }
            let arguments = code.span(open, code.tokens[open].last);
            if edits
                .iter()
                .any(|edit| arguments.contains(&edit.span.start))
            {
                bail!(
                    "{}: `{name}!` may turn its arguments into text, and the bundle must change a path among \
                     them; import that name with `use`, and leave the path out",
                    code.place_of(bang)
                );
            }
        }
        Ok(())
    }
}
