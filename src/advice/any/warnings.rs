//! Picks out the warnings of a C or C++ compiler that are likely to be a bug, and not a matter of
//! style.

use crate::escape::{code, cut, visible};
use crate::judge::Report;
use crate::message::{say, Message};
use crate::program::source::{Place, Source};

/// These mark a warning that a variable is surely read before it is set.
pub const UNSET: &[&str] = &["[-Wuninitialized]"];
/// These mark a warning that a variable is, or may be, read before it is set.
pub const MAYBE_UNSET: &[&str] = &[
    "[-Wuninitialized]",
    "[-Wmaybe-uninitialized]",
    "[-Wsometimes-uninitialized]",
];
/// These mark a warning that is likely to be a bug, even in a program that passes.
const LIKELY: &[&str] = &[
    "around assignment used as truth value",
    "result of an assignment as a condition",
    "do not have their mathematical meaning",
    "around comparison in operand of",
    "has lower precedence than ==",
    "[-Wuninitialized]",
    "[-Wformat=]",
    "[-Wformat]",
    "[-Wtautological-compare]",
    "[-Wbool-compare]",
    "[-Wunused-value]",
    "[-Wunused-comparison]",
    "[-Wsequence-point]",
    "[-Wunsequenced]",
    "[-Woverflow]",
    "[-Wdiv-by-zero]",
    "[-Waggressive-loop-optimizations]",
];

/// This marks a function that may end without a `return`. Many right programs get that warning, for a
/// path that is never taken.
const NO_RETURN: &[&str] = &["[-Wreturn-type]"];

/// Quotes the first warning that is likely to be a bug.
pub fn likely(source: &Source, report: &Report) -> Option<Message> {
    match report.failure() {
        Some(_) => first(source, report, &[LIKELY, NO_RETURN].concat()),
        None => first(source, report, LIKELY),
    }
}

/// Quotes the first warning about a line of the user's that has one of `marks`.
pub fn first(source: &Source, report: &Report, marks: &[&str]) -> Option<Message> {
    source.language.is_c_or_cpp().then_some(())?;
    report.messages.text().lines().find_map(|line| {
        let (place, words) = line.split_once("warning: ")?;
        marks
            .iter()
            .any(|mark| words.contains(mark))
            .then_some(())?;
        let Place { name, text } = source.places_in(place).pop()?;
        let (text, words) = (code(&text), cut(visible(words), 150));
        Some(say!(
            "The compiler warns of {name}, {text}: {words}",
            "컴파일러가 {name:#} {text}에 경고를 냈습니다: {words}"
        ))
    })
}
