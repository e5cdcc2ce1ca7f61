//! Reports as text and as JSON, and the words that `judge` and `compare` share.

pub mod compare;
pub mod json;
pub mod judge;

use std::time::Duration;

use clap::builder::styling::Style;

use super::terminal::{self, BAD, GOOD};
use crate::escape::visible;
use crate::judge::outcome::Outcome;
use crate::problem::verdict::Verdict;
use crate::program::submission::Submission;
use crate::run::excerpt::Excerpt;

/// Shows a compiler's messages.
pub fn messages(messages: &Excerpt) {
    for line in messages.messages(80) {
        terminal::note(&line);
    }
}

/// The user's `--build-flags`, as the compiler gets them.
pub fn flags(submission: &Submission) -> String {
    let words = submission
        .flags()
        .iter()
        .map(|word| match word.contains(' ') {
            true => format!("'{}'", visible(word)),
            false => visible(word),
        });
    Vec::from_iter(words).join(" ")
}

/// A line for the case, its name padded to `width`. A failure is explained `in_full`, or briefly.
fn case(outcome: &Outcome, width: usize, in_full: bool) -> String {
    let (name, style, code) = (
        visible(&outcome.name),
        style(outcome.verdict),
        outcome.verdict.code(),
    );
    let (time, memory) = (
        milliseconds(outcome.usage.time()),
        megabytes(outcome.usage.memory_kib),
    );
    let line = format!("{name:width$}  {style}{code:3}{style:#} {time:8.1} ms {memory:>10}");
    match (&outcome.reason, outcome.texts.as_ref().filter(|_| in_full)) {
        (None, _) => line + "\n",
        (Some(reason), None) => format!("{line}  {reason}\n"),
        (Some(reason), Some(texts)) => {
            let mut text = line + "\n";
            text += &block("input", texts.input.lines(10));
            text += &block("expected", texts.expected.lines(10));
            text += &block("output", texts.output.lines(10));
            let stderr = texts.stderr.messages(20);
            if !stderr.is_empty() {
                text += &block("stderr", stderr);
            }
            text + &format!("    {reason}\n")
        }
    }
}

fn block(label: &str, lines: Vec<String>) -> String {
    let text = if lines.is_empty() {
        "(nothing)".to_owned()
    } else {
        lines.join("\n              ")
    };
    format!("    {label:10}{text}\n")
}

/// `WA  wrong answer  틀렸습니다`
fn verdict(verdict: Verdict) -> String {
    let style = style(verdict);
    format!("{style}{}{style:#}", verdict.names().join("  "))
}

fn style(verdict: Verdict) -> Style {
    if verdict == Verdict::Accepted {
        GOOD
    } else {
        BAD
    }
}

/// To the microsecond.
fn milliseconds(time: Duration) -> f64 {
    time.as_micros() as f64 / 1000.0
}

fn megabytes(kib: Option<u64>) -> String {
    kib.map_or("? MB".to_owned(), |kib| {
        format!("{:.1} MB", kib as f64 / 1024.0)
    })
}
