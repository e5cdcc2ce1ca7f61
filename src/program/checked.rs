//! Reads what stopped a *checked build*, which is C or C++ built with the sanitizers.

use crate::run::Run;

/// The variable that sets up the sanitizers for a run, and its value.
pub(super) const OPTIONS: (&str, &str) = (
    "ASAN_OPTIONS",
    "detect_leaks=0:handle_abort=1:handle_sigill=1:handle_sigtrap=1",
);

/// Returns what a run of a checked build was stopped for, in the checks' own words. It is `None` if
/// the run ended well, or they do not say.
pub fn fault(run: &Run) -> Option<String> {
    let (messages, ending) = (run.stderr.text(), run.crash.as_ref()?.to_string());
    let said = |label: &str| {
        messages
            .split_once(label)?
            .1
            .lines()
            .next()?
            .split(" on ")
            .next()
    };
    if let Some(assertion) = said("Assertion ").or(said("assertion ")) {
        return Some(format!("assertion {assertion}"));
    }
    let labels = ["runtime error: ", "what():  ", "ERROR: AddressSanitizer: "];
    // Where the sanitizers have no library, as in MinGW, all that they can do is trap.
    let has_trapped = ending.contains("illegal instruction") || ending.contains("SIGILL");
    let words = labels.into_iter().find_map(said);
    words
        .or(has_trapped.then_some("undefined behaviour"))
        .map(String::from)
}

/// Returns whether a `fault` is a lack of stack or memory, which the checks themselves may cause.
pub fn is_for_want_of_room(fault: &str) -> bool {
    let marks = ["stack-overflow", "out of memory", "allocation", "bad_alloc"];
    marks.iter().any(|mark| fault.contains(mark))
}
