//! Reads limits as people type them, such as `2`, `2s`, `2초` and `256MB`.

use std::time::Duration;

/// The names of each unit, and how many seconds or megabytes it is.
type Units = [(&'static [&'static str], f64)];

const TIME: &Units = &[
    (&["", "s", "sec", "secs", "second", "seconds", "초"], 1.0),
    (&["ms"], 0.001),
];
const MEMORY: &Units = &[
    (&["", "m", "mb", "mib", "megabytes", "메가"], 1.0),
    (&["g", "gb", "gib"], 1024.0),
    (&["k", "kb", "kib"], 1.0 / 1024.0),
];

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = quantity(text, TIME).filter(|seconds| (0.001..=3600.0).contains(seconds));
    seconds
        .map(Duration::from_secs_f64)
        .ok_or("give a time from 0.001 to 3600 s, as in 2, 2s or 500ms")
}

pub fn megabytes(text: &str) -> Result<u64, &'static str> {
    let is_allowed = |size: &f64| (1.0..=1_048_576.0).contains(size) && size.fract() == 0.0;
    let size = quantity(text, MEMORY).filter(is_allowed);
    size.map(|size| size as u64)
        .ok_or("give whole megabytes from 1 to 1048576, as in 256, 256MB or 1GB")
}

fn quantity(text: &str, units: &Units) -> Option<f64> {
    let text = text.trim().to_lowercase();
    let number = text.trim_end_matches(char::is_alphabetic);
    let (_, size) = units
        .iter()
        .find(|(names, _)| names.contains(&&text[number.len()..]))?;
    Some(number.trim_end().parse::<f64>().ok()? * size)
}
