//! Maps the lines of `Main.rs`, which the user never sees, back to the user's own files.

use std::path::{Path, PathBuf};

/// This is how rustc and a panic message start to name a place in the file that was compiled.
const COMPILED: &str = "Main.rs:";

#[derive(Default)]
pub struct Origins {
    /// The user's files, each with its text. The root comes first.
    pub files: Vec<(PathBuf, String)>,
    stretches: Vec<Stretch>,
}

/// The lines from `start` on, up to the next stretch.
struct Stretch {
    start: usize,
    /// The file that these lines come from. It is `None` for lines that the kit adds.
    file: Option<PathBuf>,
    /// The line number, in that file, of the first of these lines.
    first: usize,
}

impl Origins {
    /// Makes the origins of a file that is compiled as it is.
    pub fn whole(path: &Path, text: String) -> Self {
        let mut origins = Self {
            files: vec![(path.to_owned(), text)],
            stretches: Vec::new(),
        };
        origins.mark(1, Some(path), 1);
        origins
    }

    /// Notes that from line `start` on it is a copy of `file`, from line `first` on.
    pub(super) fn mark(&mut self, start: usize, file: Option<&Path>, first: usize) {
        let file = file.map(Path::to_owned);
        self.stretches.push(Stretch { start, file, first });
    }

    /// Returns the file and the line behind a `line` of `Main.rs`, unless the kit added it.
    pub fn of(&self, line: usize) -> Option<(&Path, usize)> {
        let stretch = self
            .stretches
            .iter()
            .rfind(|stretch| stretch.start <= line)?;
        Some((
            stretch.file.as_deref()?,
            stretch.first + (line - stretch.start),
        ))
    }

    /// Rewrites a line of a message, so that each `Main.rs:LINE` names the user's own file and
    /// line.
    pub fn in_places(&self, message: &str) -> String {
        let mut parts = message.split(COMPILED);
        let mut text = parts.next().unwrap_or_default().to_owned();
        for part in parts {
            text += &match leading_number(part).map(|(line, rest)| (self.of(line), rest)) {
                Some((Some((file, line)), rest)) => format!("{}:{line}{rest}", file.display()),
                Some((None, rest)) => format!(
                    "the bundle's own lines{}",
                    rest.trim_start_matches(|c| matches!(c, ':' | '0'..='9'))
                ),
                None => format!("{COMPILED}{part}"),
            };
        }
        text
    }

    /// Rewrites a line as [`Self::in_places`] does, and also the line numbers beside code that
    /// rustc quotes, as in `12 | let n = 8;`.
    pub fn in_complaint(&self, message: &str) -> String {
        let is_a_margin = |rest: &str| {
            [" |", " +", " -", " ~"]
                .iter()
                .any(|bar| rest.starts_with(bar))
        };
        match leading_number(message.trim_start()) {
            Some((line, rest)) if is_a_margin(rest) => {
                let line = self
                    .of(line)
                    .map_or(String::new(), |(_, line)| line.to_string());
                format!("{line:>0$}{rest}", message.len() - rest.len())
            }
            _ => self.in_places(message),
        }
    }
}

fn leading_number(text: &str) -> Option<(usize, &str)> {
    let (number, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    Some((number.parse::<u32>().ok()? as usize, rest))
}
