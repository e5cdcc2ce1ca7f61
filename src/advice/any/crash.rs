//! Explains a crash from the language's own messages: on which line it happened, and what it means.

use super::super::cause::Cause;
use super::super::seen::Seen;
use super::signs::{self, Stage, INDEX};
use crate::escape::code;
use crate::message::{say, Message};
use crate::program::source::{Place, Source};

/// What is known of a run that stopped.
pub struct Crash<'a> {
    pub case: &'a Seen<'a>,
    pub source: Option<&'a Source>,
    /// What the language or a sanitizer said.
    pub messages: String,
    /// The code on the line where it stopped. It is empty if that line is not known.
    pub line: String,
    /// A sentence that says where it stopped.
    pub place: Option<Message>,
    /// The cause, if a second run has shown it.
    pub cause: Option<Message>,
    /// The values that the line used, as in `len(a)=4` and `i=4`, if a second run has shown them.
    pub values: Vec<String>,
}

impl<'a> Crash<'a> {
    /// Reads what the judged run of `case` left on stderr.
    pub fn of(source: Option<&'a Source>, case: &'a Seen) -> Self {
        let messages = case.text(|texts| &texts.stderr).text();
        let place = source.and_then(|source| {
            let mut places = source.places_in(&messages).into_iter();
            // Python names the innermost call last, and the others name it first.
            match source.language.is_python() {
                true => places.next_back(),
                false => places.next(),
            }
        });
        let sentence = place.as_ref().map(|Place { name, text }| {
            let (at, text) = (case.at(), code(text));
            say!(
                "It crashes {at} on {name}, {text}.",
                "{at:#} {name:#} {text}에서 오류가 납니다."
            )
        });
        Self {
            case,
            source,
            messages,
            line: place.map(|place| place.text).unwrap_or_default(),
            place: sentence,
            cause: None,
            values: Vec::new(),
        }
    }

    pub fn shows(&self, marks: &[&str]) -> bool {
        signs::shows(&self.messages, marks)
    }

    /// Returns whether an index was out of range. A line with none can overrun a buffer too, as
    /// `scanf` does.
    pub fn is_a_bad_index(&self) -> bool {
        self.shows(INDEX) && (self.line.contains('[') || !self.shows(&["buffer-"]))
    }

    /// Returns whether it looked for its input in `argv`.
    pub fn wants_arguments(&self) -> bool {
        let has = |code| self.line.contains(code);
        self.is_a_bad_index() && ((has("argv[") && !has("argv[0]")) || has("args[0]"))
    }

    /// Says what its messages mean, on any problem.
    pub fn meaning(&self) -> Option<Message> {
        if self.wants_arguments() {
            return Some(say!(
                "The input comes on standard input, not among the program's arguments.",
                "입력은 명령줄 인자가 아니라 표준 입력으로 들어옵니다.",
            ));
        }
        let index = || match self.shows(&["index -", "Index -"]) {
            true => say!("An index is below 0.", "인덱스가 0보다 작습니다."),
            false => say!(
                "An index is outside its array.",
                "인덱스가 배열 범위를 벗어났습니다."
            ),
        };
        let sign = || signs::meaning(Stage::Crash, &self.messages, self.source);
        self.cause
            .clone()
            .or_else(sign)
            .or(self.is_a_bad_index().then(index))
    }

    /// Says where it stopped, then the `meaning`, and then the values.
    pub fn with_meaning(&self, meaning: Option<Message>) -> Cause {
        let values = self.values.join(", ");
        let values = (!values.is_empty())
            .then(|| say!("At that moment: {values}.", "그 순간의 값: {values}."));
        let parts = [self.place.clone(), meaning.clone(), values];
        Cause {
            gist: meaning.and_then(|meaning| Cause::from(meaning).gist),
            words: Message::join(&Vec::from_iter(parts.into_iter().flatten()), "\n"),
        }
    }
}

/// Says all that is known of a crash that names no line and no cause.
pub fn ending(case: &Seen) -> Option<Cause> {
    let (at, reason) = (case.at(), case.outcome.reason.as_ref()?);
    Some(Cause::aside(say!(
        "It ends {at} with a runtime error ({reason}). Whatever it prints, it must exit with code 0.",
        "{at:#} 런타임 에러({reason:#})로 끝납니다. 출력과 상관없이 종료 코드는 0이어야 합니다.",
    )))
}
