//! One piece of advice, in full and in the few words that a table has room for.

use super::seen::Seen;
use crate::judge::Report;
use crate::message::{say, Message};

pub struct Cause {
    /// The cause in a few words. It is `None` for advice that is worth giving, but is not known to
    /// be why the program fails.
    pub gist: Option<Message>,
    pub words: Message,
}

impl Cause {
    /// Makes advice that names no cause.
    pub fn aside(words: Message) -> Self {
        Self { gist: None, words }
    }

    /// Returns this cause of a failure in `case`. Its gist names that case, if the failure that
    /// `report` tells of is of another kind and so may have another cause.
    pub fn in_its_case(mut self, case: &Seen, report: &Report) -> Self {
        if report.failure().is_some() && !case.is(report.verdict) {
            let (at, verdict) = (case.at(), case.outcome.verdict.code());
            let named = |gist| say!("{verdict} {at}: {gist}", "{at:#} {verdict}: {gist:#}");
            self.gist = self.gist.map(named);
        }
        self
    }
}

/// Advice starts with its point, so its first clause is its gist.
impl From<Message> for Cause {
    fn from(words: Message) -> Self {
        let first_clause = |text: &str| {
            let ends = [". ", ": ", "\n"].iter().filter_map(|end| text.find(end));
            let clause = &text[..ends.min().unwrap_or(text.len())];
            clause.trim_end_matches(['.', ':']).to_owned()
        };
        let gist = Message {
            english: first_clause(&words.english),
            korean: first_clause(&words.korean),
        };
        Self {
            gist: Some(gist),
            words,
        }
    }
}
