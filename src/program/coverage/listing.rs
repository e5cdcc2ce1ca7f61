//! Reads a listing in the form that `gcov` writes:
//!
//! ```text
//! function calm(int) called 16 returned 100% blocks executed 78%
//!        16:    4:bool calm(int row) {
//!        37:    5:    if (at[row] == 0) return false;
//! branch  0 taken 37 (fallthrough)
//! branch  1 taken 0
//!     #####:    6:    return true;
//! ```

/// How often the parts of a source ran.
#[derive(Default)]
pub struct Coverage {
    /// The lines that have code, in order.
    pub lines: Vec<Line>,
    pub functions: Vec<Function>,
}

pub struct Line {
    pub number: usize,
    pub runs: u64,
    /// How often each way out of its tests was taken. A test has two ways, one after the other.
    pub branches: Vec<u64>,
    /// Whether the first of the `branches` is known to enter the body of an `if`, and so to count the
    /// times that its test was true.
    pub falls_through: bool,
}

pub struct Function {
    pub name: String,
    /// The number of its first line.
    pub line: usize,
    pub calls: u64,
}

impl Coverage {
    pub fn from_listing(listing: &str) -> Self {
        let mut coverage = Self::default();
        let (mut starting, mut is_a_repeat) = (Vec::new(), false);
        for text in listing.lines() {
            if let Some(function) = text.strip_prefix("function ") {
                starting.extend(function.split_once(" called "));
            } else if let Some(branch) = text.strip_prefix("branch ") {
                if let Some(line) = coverage.lines.last_mut().filter(|_| !is_a_repeat) {
                    line.falls_through |=
                        line.branches.is_empty() && branch.ends_with("(fallthrough)");
                    let taken = branch.split_once("taken ");
                    line.branches
                        .push(taken.map_or(0, |(_, count)| leading_number(count)));
                }
            } else if let Some(line) = Line::from_text(text) {
                // The lines of a template come again for each of its forms.
                is_a_repeat = coverage
                    .lines
                    .last()
                    .is_some_and(|last| last.number >= line.number);
                let functions = starting.drain(..).map(|(signature, calls)| Function {
                    name: signature.split('(').next().unwrap_or_default().to_owned(),
                    line: line.number,
                    calls: leading_number(calls),
                });
                coverage
                    .functions
                    .extend(functions.filter(|_| !is_a_repeat));
                coverage.lines.extend((!is_a_repeat).then_some(line));
            }
        }
        coverage
    }

    /// Returns the functions that were never called, but for those that have no plain name.
    pub fn never_called(&self) -> impl Iterator<Item = &Function> {
        let is_plain = |name: &str| {
            name.starts_with(char::is_alphabetic)
                && name.chars().all(|c| c.is_alphanumeric() || c == '_')
        };
        let functions = self.functions.iter();
        functions.filter(move |function| function.calls == 0 && is_plain(&function.name))
    }
}

impl Line {
    /// Reads `runs:number:code`. A line with no code has `-` for its runs, and is `None`.
    fn from_text(text: &str) -> Option<Self> {
        let mut fields = text.split(':').map(str::trim);
        let runs = match fields.next()? {
            "#####" => 0,
            runs => runs.trim_end_matches('*').parse().ok()?,
        };
        Some(Self {
            number: fields.next()?.parse().ok()?,
            runs,
            branches: Vec::new(),
            falls_through: false,
        })
    }
}

fn leading_number(text: &str) -> u64 {
    let first = text.split(' ').next().unwrap_or_default();
    first.parse().unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_listing_is_read_and_the_repeats_of_a_template_are_not() {
        let coverage = Coverage::from_listing(
            "        -:    0:Source:Main.cc\n\
             function calm(int) called 0 returned 0% blocks executed 0%\n    #####:    4:bool calm(int r) {\n\
             \x20     37*:    5:  if (a ? b : c)\nbranch  0 taken 37 (fallthrough)\nbranch  1 never executed\n\
             ------------------\nfunction other called 0\n       30:    5:  if (a)\nbranch  0 taken 30\n",
        );
        let lines = coverage.lines.iter();
        let lines = lines.map(|line| {
            (
                line.number,
                line.runs,
                &line.branches[..],
                line.falls_through,
            )
        });
        assert_eq!(
            Vec::from_iter(lines),
            [(4, 0, &[][..], false), (5, 37, &[37, 0][..], true)]
        );
        let never = coverage.never_called().map(|one| (&one.name[..], one.line));
        assert_eq!(Vec::from_iter(never), [("calm", 4)]);
    }
}
