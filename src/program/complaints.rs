//! Finds the errors among a compiler's messages. Every compiler that the kit runs is read here.

/// The words that mark an error. A line that states an error holds one of them.
const MARKS: [&str; 4] = ["error: ", "error[", "Error: ", "undefined reference"];

/// A complaint is one error, as the compiler wrote it.
pub struct Complaint<'a> {
    /// The line that says what is wrong.
    pub headline: &'a str,
    /// The headline, together with any other lines that say where the error is.
    pub text: &'a str,
}

impl Complaint<'_> {
    /// Returns the headline without the place and the word "error".
    pub fn cause(&self) -> &str {
        let after_code = self
            .headline
            .strip_prefix("error[")
            .and_then(|rest| rest.split_once("]: "));
        let split = after_code.or(self.headline.split_once("error: "));
        split.map_or(self.headline, |(_, cause)| cause).trim()
    }
}

/// Returns the errors in `messages`, in order, and leaves out the warnings.
pub fn complaints(messages: &str) -> impl Iterator<Item = Complaint<'_>> {
    // rustc and Python give each message a paragraph, with the place on a line of its own. The others
    // give the place and the error on one line.
    let paragraphs = messages
        .split("\n\n")
        .filter(|text| !text.starts_with("warning"));
    paragraphs.flat_map(|paragraph| {
        let is_one = paragraph.starts_with("error") || paragraph.contains("\", line ");
        let headlines = paragraph
            .lines()
            .filter(|line| MARKS.iter().any(|mark| line.contains(mark)));
        headlines
            .take(if is_one { 1 } else { usize::MAX })
            .map(move |headline| Complaint {
                headline,
                text: if is_one { paragraph } else { headline },
            })
    })
}
