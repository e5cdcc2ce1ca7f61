//! `compare`'s report in words.

use super::{megabytes, milliseconds};
use crate::compare::comparison::{Comparison, Timing};
use crate::compare::decision::{Decision, Estimate, CONFIDENCE};
use crate::problem::verdict::Verdict;
use crate::problem::Problem;

/// All that one call of `compare` has to tell.
pub struct Findings {
    pub threshold_percent: f64,
    /// What the reader must know about how the two were built.
    pub notes: Vec<String>,
    /// One, or with `--base` one for each solver.
    pub each: Vec<Finding>,
}

pub struct Finding {
    pub solver: Option<String>,
    pub notes: Vec<String>,
    pub comparison: Comparison,
}

impl Findings {
    /// Of several as bad, the first.
    pub fn worst(&self) -> &Finding {
        let worst = self
            .each
            .iter()
            .rev()
            .max_by_key(|finding| finding.comparison.badness());
        worst.unwrap_or(&self.each[0])
    }
}

pub fn text(problem: &Problem, findings: &Findings) -> String {
    let mut lines = findings.notes.clone();
    for finding in &findings.each {
        lines.extend(finding.solver.iter().map(|name| format!("== {name}")));
        lines.push(match &finding.comparison {
            Comparison::NewTooSlow(case, _)
            | Comparison::NewFails(case)
            | Comparison::OldFails(case) => {
                super::case(case, 0, true) + &super::verdict(case.verdict)
            }
            Comparison::NewDoesNotBuild => super::verdict(Verdict::CompileError),
            _ if problem.left_out == 0 => "NEW passes every case.".to_owned(),
            _ => format!(
                "NEW passes what was run; {} left out, by --max-n.",
                problem.left_out
            ),
        });
        lines.extend(finding.comparison.timing().map(table));
        lines.extend(notes(finding));
        lines.push(summary(&finding.comparison, findings.threshold_percent));
    }
    let (worst, count) = (findings.worst(), findings.each.len());
    lines.extend(worst.solver.iter().filter(|_| count > 1).map(|name| {
        match worst.comparison.badness() {
            0 => format!("== All {count} solvers pass."),
            _ => format!("== The worst is {name}."),
        }
    }));
    lines.join("\n")
}

fn table(timing: &Timing) -> String {
    let mut text = format!("N={}, {} pairs of runs:\n", timing.n, timing.pairs);
    for (name, side) in [("OLD", &timing.old), ("NEW", &timing.new)] {
        let (time, memory) = (milliseconds(side.median), megabytes(side.peak_kib));
        text += &format!("{name}  median {time:9.2} ms  peak {memory}\n");
    }
    let Estimate { ratio, low, high } = timing.estimate;
    let (confidence, digits) = (100.0 * CONFIDENCE, if ratio < 0.1 { 5 } else { 3 });
    let [ratio, from, to] = [ratio, low, high].map(|number| format!("{number:.digits$}"));
    text + &format!("NEW/OLD  {ratio}  ({confidence}% interval {from} to {to})")
}

/// The result in a sentence.
pub fn summary(comparison: &Comparison, percent: f64) -> String {
    match comparison {
        Comparison::OldTooSlow(case, _) => format!(
            "NEW is faster: OLD runs out of time on case {}, which NEW passes.",
            crate::escape::visible(&case.name)
        ),
        Comparison::Added(_) => "It is new and right. Its time counts only under --solver.".into(),
        Comparison::Timed(timing) => speed(timing, percent),
        Comparison::OldFails(_) => "OLD fails a case; mend it, or choose another.".into(),
        Comparison::NewTooSlow(..) => "NEW gets TLE, so it does not pass.".into(),
        Comparison::NewFails(case) => format!(
            "NEW gets {}, so its speed does not count.",
            case.verdict.code()
        ),
        Comparison::NewDoesNotBuild => "NEW gets CE, so its speed does not count.".into(),
    }
}

fn speed(timing: &Timing, percent: f64) -> String {
    let Estimate { ratio, low, .. } = timing.estimate;
    let (speedup, slowdown) = (1.0 / ratio, 100.0 * (ratio - 1.0));
    let threshold = format!("the {percent}% threshold");
    match (timing.decision, timing.total) {
        _ if timing.identical => "OLD and NEW are identical, so there is no difference.".into(),
        (_, Some(total)) => format!(
            "It is unclear: in total time NEW/OLD is {total:.3}, which contradicts the median. \
             Some runs take far longer than others."
        ),
        (Decision::Faster, _) => format!("NEW is faster: {speedup:.2}× as fast as OLD."),
        (Decision::Within, _) if low > 1.0 => {
            format!("NEW is {slowdown:.1}% slower, which is within {threshold}.")
        }
        (Decision::Within, _) => format!("No difference shows: NEW is within {threshold}."),
        (Decision::Slower, _) => {
            format!("NEW is {slowdown:.1}% slower, which is past {threshold}.")
        }
        (Decision::Unclear, _) => format!(
            "It is too noisy to tell whether NEW is within {threshold}: \
             close other programs, or change --threshold."
        ),
    }
}

pub fn notes(finding: &Finding) -> Vec<String> {
    let mut notes = finding.notes.clone();
    let Some(timing) = finding.comparison.timing() else {
        return notes;
    };
    if timing.by_wall_clock {
        notes
            .push("These are wall times: this system cannot measure such runs in CPU time.".into());
    }
    if let Some(ratio) = timing.wall_surprise() {
        let [old, new] = [&timing.old, &timing.new].map(|side| milliseconds(side.median_wall));
        notes.push(format!(
            "In wall time NEW/OLD is {ratio:.3}: {new:.1} ms against {old:.1} ms. \
             One of them sleeps or waits, which CPU time does not show."
        ));
    }
    notes
}
