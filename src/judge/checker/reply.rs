//! What a checker did when it was called, and whether its words agree with its exit code.

use crate::escape::cut;
use crate::run::excerpt::Excerpt;
use crate::run::Crash;

const REMARK_CHARS: usize = 200;
/// All that an acceptance may say where there is none to hold it against.
const PLAINLY_YES: [&str; 5] = ["", "ok", "ac", "accepted", "correct"];

pub struct Reply {
    /// How it ended, if it did not exit 0.
    pub refusal: Option<Crash>,
    pub stdout: Excerpt,
    pub stderr: Excerpt,
}

impl Reply {
    /// What it printed, on one line that is safe to show. A trace ends in its cause.
    pub fn remark(&self) -> String {
        let lines = [self.stdout.messages(2), self.stderr.messages(2)];
        cut(lines.concat().join(" ").trim().to_owned(), REMARK_CHARS)
    }

    /// Some checkers print their ruling, and exit 0 whatever it is. So an exit 0 counts only with
    /// the words that the checker has for an output that is known to be `right`.
    pub fn means_yes(&self, right: Option<&Self>) -> bool {
        match right {
            Some(right) => self.gist() == right.gist(),
            None => PLAINLY_YES.contains(&&*self.gist()),
        }
    }

    /// Its words without the numbers, which may differ between two right outputs. But a number that
    /// stands alone may be a score, and so may a zero on stdout.
    fn gist(&self) -> String {
        let (stdout, stderr) = (self.stdout.text(), self.stderr.text());
        if stdout.is_empty() && stderr.starts_with("ok ") {
            return "ok".into(); // testlib's, whatever follows
        }
        let text = format!("{stdout} {stderr}").to_lowercase();
        let tokens = |text| str::split(text, |c: char| !c.is_alphanumeric() && c != '.');
        let is_a_word = |token: &&str| token.starts_with(char::is_alphabetic);
        let mut words = Vec::from_iter(
            tokens(&text)
                .filter(is_a_word)
                .map(|word| word.trim_end_matches('.')),
        );
        if words.is_empty() {
            return text.trim().to_owned();
        }
        words.extend(tokens(&stdout).filter(|token| token.parse() == Ok(0.0)));
        words.join(" ")
    }
}
