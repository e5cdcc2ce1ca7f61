//! How `judge` and `compare` put a build, a case and a verdict into words.

use std::time::Duration;

use clap::builder::styling::Style;

use super::terminal::{self, BAD, GOOD};
use crate::escape::visible;
use crate::judge::program::{Build, Program};
use crate::judge::verdict::Verdict;
use crate::judge::Outcome;

/// Shows the compiler's messages. `None` after a compile error.
pub fn built(build: Build) -> Option<Program> {
    for line in build.messages.lines(80) {
        terminal::note(&line);
    }
    build.program
}

/// A line for the case, its name padded to `width`, and for a failure what went wrong.
pub fn case(name: &str, width: usize, outcome: &Outcome) -> String {
    let (name, style, code) = (
        visible(name),
        style(outcome.verdict),
        outcome.verdict.code(),
    );
    let (time, memory) = (
        milliseconds(outcome.usage.time()),
        megabytes(outcome.usage.memory_kib),
    );
    let mut text = format!("{name:width$}  {style}{code:3}{style:#} {time:8.1} ms {memory:>10}\n");
    let Some(reason) = &outcome.reason else {
        return text;
    };
    text += &block("input", outcome.input.lines(10));
    text += &block("expected", outcome.expected.lines(10));
    text += &block("output", outcome.output.lines(10));
    let stderr = outcome.stderr.lines(20);
    if !stderr.is_empty() {
        text += &block("stderr", stderr);
    }
    text + &format!("    {reason}\n")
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
pub fn verdict(verdict: Verdict) -> String {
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
pub fn milliseconds(time: Duration) -> f64 {
    time.as_micros() as f64 / 1000.0
}

pub fn megabytes(kib: Option<u64>) -> String {
    kib.map_or("? MB".to_owned(), |kib| {
        format!("{:.1} MB", kib as f64 / 1024.0)
    })
}
