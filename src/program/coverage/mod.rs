//! Runs a source once more, and finds how often each of its lines ran.
//!
//! C and C++ are counted by the compiler's own `--coverage`, Python by `count.py` and node by `count.js`.
//! Each leaves a listing in the form that `gcov` writes, so one reader serves them all. A JVM keeps no
//! such counts.

mod listing;

use std::fs;
use std::io::{self, Read};
use std::path::Path;

use super::build::Toolchain;
use super::environment::confined;
use super::language::Kind;
use super::source::Source;
use super::Program;
use crate::run::excerpt::Excerpt;
use crate::run::limits::Limits;
use crate::run::{Job, Run, Runner};
pub use listing::{Coverage, Line};

/// The limits of a run whose lines are counted. Counting is slow, so it is meant for small cases.
const LIMITS: Limits = Limits::new(1, 1024);
/// The compiler's flags for a build that counts lines. Exceptions are off, since with them every
/// call would look like a test. A source that needs them is not counted.
const FLAGS: &[&str] = &["--coverage", "-O0", "-w", "-fno-exceptions"];
/// These commands turn a compiler's counts into a listing: gcc's, and clang's.
const LISTERS: [(&str, &[&str]); 2] = [("gcov", &[]), ("llvm-cov", &["gcov"])];

/// Counts the lines of `source`, which was built into `program`, as it runs on `input`. It also returns
/// what that run printed. The result is `None` if a tool is missing, or the run did not end well.
pub fn count(
    runner: &mut Runner,
    source: &Source,
    program: &Program,
    input: impl Read,
) -> Option<(Coverage, Excerpt)> {
    let listing = format!("{}.gcov", source.language.file);
    let script = match source.language.kind {
        Kind::Python | Kind::PyPy => include_str!("count.py"),
        Kind::Node => include_str!("count.js"),
        Kind::C | Kind::Cpp => return compiled(runner, source, program.tools()?, input, &listing),
        _ => return None,
    };
    let (run, folder) = program.run_under(runner, script, input, LIMITS)?;
    let output = run.excerpt().ok()?;
    let coverage = read(&folder.path().join(listing))?;
    run.has_ended_well().then_some((coverage, output))
}

/// Counts the lines of C or C++. This build has no sanitizers, whose checks would look like tests too.
fn compiled(
    runner: &mut Runner,
    source: &Source,
    tools: &Toolchain,
    input: impl Read,
    listing: &str,
) -> Option<(Coverage, Excerpt)> {
    let build = tools
        .instrumented(FLAGS)
        .build_unchecked(runner, &source.text, LIMITS);
    let program = build.ok()?.program?;
    let (job, _copy) = program.job(runner).ok()?;
    let run = runner.run(&job, input).ok().filter(Run::has_ended_well)?;
    let output = run.excerpt().ok()?;

    let mut files = program.files().ok()?.into_iter();
    let (name, counts) = files.find(|(_, path)| path.extension() == Some("gcda".as_ref()))?;
    let folder = counts.parent()?;
    let coverage = LISTERS.iter().find_map(|&(lister, words)| {
        let job = Job::new(which::which(lister).ok()?, Limits::new(5, 1024))
            .args(words)
            .args(["--branch-probabilities", "--branch-counts"])
            .args(["--demangled-names", "--relative-only"])
            .args([&name]);
        let run = runner.run(&confined(job, folder), io::empty()).ok()?;
        read(&folder.join(listing)).filter(|_| run.has_ended_well())
    })?;
    Some((coverage, output))
}

/// Reads a listing. One in which nothing ran is from a tool that could not read the counts.
fn read(path: &Path) -> Option<Coverage> {
    let coverage = Coverage::from_listing(&String::from_utf8_lossy(&fs::read(path).ok()?));
    let has_run = coverage.lines.iter().any(|line| line.runs > 0);
    has_run.then_some(coverage)
}
