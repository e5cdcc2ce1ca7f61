//! Says why a bundle does not build, in terms of the user's own files.

use super::super::complaints::{complaints, Complaint};
use super::Root;
use crate::bundle::{in_users_terms, Bundle, Obstacle};
use crate::escape::{shown, visible};

/// Explains the first error in the `messages` that rustc gave for `bundle`.
pub fn first_error(messages: &str, bundle: &Bundle, root: &Root) -> String {
    let whole = Complaint {
        headline: messages.lines().next().unwrap_or_default(),
        text: messages,
    };
    let complaint = complaints(messages).next().unwrap_or(whole);
    let (headline, error) = (complaint.headline, complaint.text);
    // These are the numbers of the line that the error points at, and then of those that it quotes.
    let numbers = error.lines().filter_map(|line| {
        let line = line.trim_start().trim_start_matches("--> Main.rs:");
        line.split([':', ' ']).next()?.parse().ok()
    });
    let place = numbers.filter_map(|line| bundle.origins.of(line)).next();
    let has = |marks: &[&str]| marks.iter().any(|mark| headline.contains(mark));

    let is_there = |obstacle: &&Obstacle| place == Some((&obstacle.file, obstacle.line));
    if let Some(obstacle) = bundle.obstacles.iter().find(is_there) {
        if has(&[
            "file not found",
            "couldn't read",
            "environment variable",
            "defined multiple times",
        ]) {
            return obstacle.to_string();
        }
    }
    let place = place.map_or(shown(&root.file), |(file, line)| {
        format!("{}, line {line}", shown(file))
    });
    let cause = visible(in_users_terms(complaint.cause()));
    let is_unresolved = has(&["E0432", "E0433", "E0463"]);
    if let Some(name) = remote_crate(headline, root).filter(|_| is_unresolved) {
        return format!(
            "{place}: the dependency {name} comes from a registry or from git, and the judge has no crates; clone \
             its source, and name that in Cargo.toml, as in `{name} = {{ path = \"../{name}\" }}`"
        );
    }
    let remedy = if error.contains("proconio")
        && (is_unresolved || has(&["attribute", "not covered"]))
    {
        "\nOf proconio, a bundle has input!, read_value!, the four markers and #[fastout]."
    } else if is_unresolved && error.contains("crate") {
        "\nThe judge has no crates. A bundle takes those that a `path` names, and has a stand-in for proconio."
    } else {
        ""
    };
    format!("the bundle does not build: {place}: {cause}{remedy}")
}

/// Returns the dependency with no path that an error's `headline` names. A package's name may be
/// longer than its crate's, as `ac-library-rs` is.
fn remote_crate(headline: &str, root: &Root) -> Option<String> {
    let path = headline.split('`').nth(1)?.trim_start_matches("::");
    let name = format!("{}_", path.split("::").next()?);
    let is_it = |package: &&String| format!("{package}_").replace('-', "_").starts_with(&name);
    root.libraries.remote.iter().find(is_it).map(visible)
}
