//! `compare`'s report.

use anyhow::{bail, Result};
use serde_json::{json, Value};

use super::{megabytes, milliseconds};
use crate::compare::contest::{Summary, Timing};
use crate::compare::decision::{Decision, Estimate, CONFIDENCE};
use crate::compare::{Entry, Grade, Report};
use crate::judge::verdict::Verdict;

/// What was asked for.
pub struct Setting {
    pub threshold_percent: f64,
    /// How many cases `--max-n` left out.
    pub left_out: usize,
}

impl Setting {
    pub fn threshold(&self) -> f64 {
        self.threshold_percent / 100.0
    }

    /// A broken OLD is a fault, not a result.
    pub fn refuse_broken(&self, entry: &Entry) -> Result<()> {
        let is_broken = entry.grade(self.threshold()) == Grade::OldBroken;
        if let Some(case) = entry.comparison.old_failure.as_ref().filter(|_| is_broken) {
            let with = entry
                .solver
                .as_ref()
                .map(|name| format!(" with {name}"))
                .unwrap_or_default();
            let details = super::case(case, 0, true);
            bail!(
                "OLD fails a case{with}; mend it, or choose another\n{}",
                details.trim_end()
            );
        }
        Ok(())
    }

    pub fn text(&self, report: &Report) -> String {
        let mut lines = report.notes.clone();
        for entry in &report.entries {
            lines.extend(entry.solver.iter().map(|name| format!("== {name}")));
            if let Some(case) = entry.failure() {
                lines.push(super::case(case, 0, true).trim_end().to_owned());
            }
            if entry.verdict() != Verdict::Accepted {
                lines.push(super::verdict(entry.verdict()));
            }
            lines.extend(
                entry
                    .comparison
                    .timing
                    .iter()
                    .map(|timing| self.table(entry, timing)),
            );
            lines.extend(notes(entry));
            lines.push(self.conclusion(entry).1);
        }
        if report.entries.len() > 1 {
            let worst = report.worst(self.threshold());
            let name = worst.solver.as_deref().unwrap_or_default();
            lines.push(match worst.grade(self.threshold()) {
                Grade::Pass => format!("== All {} solvers pass.", report.entries.len()),
                _ => format!("== The worst is {name}: {}.", self.conclusion(worst).0),
            });
        }
        lines.join("\n")
    }

    /// The fields of the worst entry, and with `--base` those of each solver.
    pub fn json(&self, report: &Report) -> Value {
        let worst = report.worst(self.threshold());
        let mut json = self.fields(worst);
        json["notes"] = json!([report.notes.clone(), notes(worst)].concat());
        json["left_out"] = json!(self.left_out);
        if worst.solver.is_some() {
            json["solvers"] = report
                .entries
                .iter()
                .map(|entry| self.fields(entry))
                .collect();
        }
        json
    }

    fn fields(&self, entry: &Entry) -> Value {
        let (result, summary) = self.conclusion(entry);
        let mut json = entry
            .comparison
            .timing
            .as_ref()
            .map_or(json!({}), |timing| {
                let side = |side: &Summary| {
                    json!({
                        "median_ms": milliseconds(side.median),
                        "wall_ms": milliseconds(side.median_wall),
                        "memory_kib": side.peak_kib,
                    })
                };
                let Estimate { ratio, low, high } = timing.estimate;
                json!({
                    "n": timing.n,
                    "pairs": timing.pairs,
                    "old": side(&timing.old),
                    "new": side(&timing.new),
                    "ratio": ratio,
                    "interval": [low, high],
                    "confidence": CONFIDENCE,
                    "threshold_percent": self.threshold_percent,
                    "clock": if timing.by_wall_clock { "wall" } else { "cpu" },
                    "identical": timing.identical,
                })
            });
        json["result"] = json!(result);
        json["verdict"] = json!(entry.verdict().code());
        json["summary"] = json!(summary);
        json["solver"] = json!(entry.solver);
        json["notes"] = json!(notes(entry));
        if entry.verdict() != Verdict::Accepted {
            json["case"] = json!(entry.failure().map(|case| &case.name));
        }
        json
    }

    fn table(&self, entry: &Entry, timing: &Timing) -> String {
        let passes = match (entry.verdict(), self.left_out) {
            (Verdict::Accepted, 0) => "NEW passes every case. ".to_owned(),
            (Verdict::Accepted, some) => {
                format!("NEW passes what was run; {some} left out, by --max-n. ")
            }
            _ => String::new(),
        };
        let mut text = format!("{passes}N={}, {} pairs of runs:\n", timing.n, timing.pairs);
        for (name, side) in [("OLD", &timing.old), ("NEW", &timing.new)] {
            let (time, memory) = (milliseconds(side.median), megabytes(side.peak_kib));
            text += &format!("{name}  median {time:9.2} ms  peak {memory}\n");
        }
        let Estimate { ratio, low, high } = timing.estimate;
        let (confidence, digits) = (100.0 * CONFIDENCE, if ratio < 0.1 { 5 } else { 3 });
        let [ratio, from, to] = [ratio, low, high].map(|number| format!("{number:.digits$}"));
        text + &format!("NEW/OLD  {ratio}  ({confidence}% interval {from} to {to})")
    }

    /// The JSON's word for the result, and one plain sentence.
    fn conclusion(&self, entry: &Entry) -> (&'static str, String) {
        match (entry.verdict(), &entry.comparison.timing) {
            (Verdict::Accepted, None) => {
                ("unclear", "OLD fails a case, so there is no ratio.".into())
            }
            (Verdict::Accepted, Some(timing)) if timing.identical => (
                "within",
                "OLD and NEW are identical, so there is no difference.".into(),
            ),
            (Verdict::Accepted, Some(timing)) => speed(timing.estimate, self.threshold_percent),
            (Verdict::TimeLimit, Some(Timing { n, estimate, .. })) => {
                let speed = speed(*estimate, self.threshold_percent).1;
                (
                    "wrong",
                    format!("NEW gets TLE, so it does not pass. At N={n}: {speed}"),
                )
            }
            (verdict, _) => (
                "wrong",
                format!("NEW gets {}, so its speed does not count.", verdict.code()),
            ),
        }
    }
}

fn notes(entry: &Entry) -> Vec<String> {
    let mut notes = entry.notes.clone();
    let Some(timing) = &entry.comparison.timing else {
        return notes;
    };
    if let Some(case) = &entry.comparison.old_failure {
        notes.push(format!(
            "OLD is too slow for case {}, so a smaller size was timed.",
            case.name
        ));
    }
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

fn speed(estimate: Estimate, percent: f64) -> (&'static str, String) {
    let (speedup, slowdown) = (1.0 / estimate.ratio, 100.0 * (estimate.ratio - 1.0));
    let threshold = format!("the {percent}% threshold");
    let slower = format!("NEW is {slowdown:.1}% slower");
    let remedy = "close other programs, or change --threshold";
    match estimate.decide(percent / 100.0) {
        Decision::Faster => (
            "faster",
            format!("NEW is faster: {speedup:.2}× as fast as OLD."),
        ),
        Decision::Within if estimate.low > 1.0 => {
            ("within", format!("{slower}, which is within {threshold}."))
        }
        Decision::Within => (
            "within",
            format!("No difference shows: NEW is within {threshold}."),
        ),
        Decision::Slower => ("slower", format!("{slower}, which is past {threshold}.")),
        Decision::Unclear => (
            "unclear",
            format!("It is too noisy to tell whether NEW is within {threshold}: {remedy}."),
        ),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_decision_has_its_word_and_sentence() {
        for (ratio, spread, result, words) in [
            (0.5, 0.1, "faster", "2.00× as fast"),
            (1.0, 0.01, "within", "No difference"),
            (1.03, 0.01, "within", "3.0% slower, which is within"),
            (1.2, 0.1, "slower", "20.0% slower, which is past the 5%"),
            (1.0, 0.1, "unclear", "too noisy"),
        ] {
            let (low, high) = (ratio - spread, ratio + spread);
            let (word, sentence) = speed(Estimate { ratio, low, high }, 5.0);
            assert_eq!(word, result);
            assert!(sentence.contains(words), "{sentence}");
        }
    }
}
