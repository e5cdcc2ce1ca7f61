//! `nqueen compare`

use std::io::Write;
use std::path::PathBuf;

use anyhow::{bail, Context, Result};
use serde_json::{json, Value};

use super::args::{judged_size, number_in, solver};
use super::progress::Progress;
use super::report::{self, megabytes, milliseconds};
use super::{terminal, Exit};
use crate::compare::decision::{Decision, Estimate, CONFIDENCE};
use crate::compare::revision::Checkout;
use crate::compare::{compare, Comparison, Side, Summary, Timing};
use crate::judge::interrupt;
use crate::judge::program::{prepare, Build};
use crate::judge::run::UNMEASURED;
use crate::judge::verdict::Verdict;
use crate::{Size, Solver};

/// Check that a change is still right, and whether it is really faster
#[derive(clap::Args)]
#[command(override_usage = "nqueen compare [OPTIONS] <OLD> <NEW>
       nqueen compare [OPTIONS] --base <REV>")]
#[command(
    after_help = "Timing stops when the answer is clear, or after 30 s and 20 pairs of runs.
Exit codes: 0 faster or within the threshold, 1 wrong or slower, 2 a fault, 3 too noisy to tell.

Examples:
  nqueen compare old.rs new.rs
  nqueen compare --base HEAD
  nqueen compare --base main --solver bitmask -n 12"
)]
pub struct Args {
    /// The program before the change: a source file or an executable
    #[arg(required_unless_present = "base", conflicts_with_all = ["base", "solver"])]
    old: Option<PathBuf>,
    /// The program after it
    #[arg(required_unless_present = "base")]
    new: Option<PathBuf>,
    /// Compare the kit at this git revision with the working tree
    #[arg(long, value_name = "REV")]
    base: Option<String>,
    /// With --base, the solver to compare [default: the default of each]
    #[arg(long, value_name = "S", value_parser = solver())]
    solver: Option<Solver>,
    /// The size to time, up to 14
    #[arg(short, default_value = "14", allow_negative_numbers = true, value_parser = judged_size)]
    n: Size,
    /// How much slower NEW may be, up to 1000
    #[arg(long, value_name = "PERCENT", default_value_t = 5.0)]
    #[arg(allow_negative_numbers = true, value_parser = number_in(0.0..=1000.0))]
    threshold: f64,
    /// Print one JSON object instead of the report
    #[arg(long)]
    json: bool,
}

/// One answer, in each form that it is given in.
struct Answer {
    text: String,
    json: Value,
    exit: Exit,
}

pub fn run(args: Args) -> Result<Exit> {
    interrupt::postpone()?;
    let answer = args.answer()?;
    writeln!(terminal::text_output(args.json), "{}", answer.text)?;
    if args.json {
        terminal::print_json(&answer.json)?;
    }
    Ok(answer.exit)
}

impl Args {
    fn answer(&self) -> Result<Answer> {
        let [old, new] = self.build()?;
        let old = report::built(old).context("OLD does not compile; mend it, or choose another")?;
        let Some(new) = report::built(new) else {
            return Ok(wrong(Verdict::CompileError, None, ""));
        };
        let progress = Progress::start();
        let status = |status| progress.say(status);
        match compare([&old, &new], self.n, self.threshold / 100.0, status)? {
            Comparison::Timed(timing) => Ok(self.timed(&timing)),
            Comparison::Failed(failure) => {
                let details = report::case(&failure.case, 0, &failure.outcome);
                if failure.side == Side::Old {
                    bail!(
                        "OLD fails a case; mend it, or choose another\n{}",
                        details.trim_end()
                    );
                }
                Ok(wrong(
                    failure.outcome.verdict,
                    Some(&failure.case),
                    &details,
                ))
            }
        }
    }

    fn build(&self) -> Result<[Build; 2]> {
        let progress = Progress::start();
        progress.say("building".to_owned());
        if let (Some(old), Some(new)) = (&self.old, &self.new) {
            return Ok([prepare(old)?, prepare(new)?]);
        }
        let checkout = Checkout::find()?;
        let commit = checkout.commit(self.base.as_deref().unwrap_or_default())?;
        progress.say(format!("building commit {commit:.10}"));
        let old = checkout.build_commit(&commit, self.solver)?;
        progress.say("building the working tree".to_owned());
        Ok([old, checkout.build_working_tree(self.solver)?])
    }

    fn timed(&self, timing: &Timing) -> Answer {
        let Estimate { ratio, low, high } = timing.estimate;
        let (result, exit, summary) = conclusion(timing.estimate, self.threshold);
        let (n, pairs) = (self.n.get(), timing.pairs);
        let mut text = format!("NEW passes every case. N={n}, {pairs} pairs of runs:\n");
        for (name, side) in [("OLD", &timing.old), ("NEW", &timing.new)] {
            let (time, memory) = (milliseconds(side.median), megabytes(side.peak_kib));
            text += &format!("{name}  median {time:9.2} ms  peak {memory}\n");
        }
        let confidence = 100.0 * CONFIDENCE;
        let digits = if ratio < 0.1 { 5 } else { 3 };
        let [shown, from, to] = [ratio, low, high].map(|number| format!("{number:.digits$}"));
        text += &format!("NEW/OLD  {shown}  ({confidence}% interval {from} to {to})\n");
        text.extend(UNMEASURED.map(|caveat| format!("{caveat}\n")));

        let side = |side: &Summary| json!({"median_ms": milliseconds(side.median), "memory_kib": side.peak_kib});
        let json = json!({
            "result": result,
            "verdict": Verdict::Accepted.code(),
            "summary": summary,
            "n": n,
            "pairs": pairs,
            "old": side(&timing.old),
            "new": side(&timing.new),
            "ratio": ratio,
            "interval": [low, high],
            "confidence": CONFIDENCE,
            "threshold_percent": self.threshold,
        });
        Answer {
            text: text + &summary,
            json,
            exit,
        }
    }
}

/// The JSON's word for the result, the exit code, and one plain sentence.
fn conclusion(estimate: Estimate, percent: f64) -> (&'static str, Exit, String) {
    let (speedup, slowdown) = (1.0 / estimate.ratio, 100.0 * (estimate.ratio - 1.0));
    let threshold = format!("the {percent}% threshold");
    match estimate.decide(percent / 100.0) {
        Decision::Faster => ("faster", Exit::Success, format!("NEW is faster: {speedup:.2}× as fast as OLD.")),
        Decision::Within if estimate.low > 1.0 => {
            ("within", Exit::Success, format!("NEW is {slowdown:.1}% slower, which is within {threshold}."))
        }
        Decision::Within => ("within", Exit::Success, format!("No difference shows: NEW is within {threshold}.")),
        Decision::Slower => ("slower", Exit::Negative, format!("NEW is {slowdown:.1}% slower, which is past {threshold}.")),
        Decision::Unclear => (
            "unclear",
            Exit::Unclear,
            format!("It is too noisy to tell whether NEW is within {threshold}: close other programs, or change --threshold."),
        ),
    }
}

fn wrong(verdict: Verdict, case: Option<&str>, details: &str) -> Answer {
    let summary = format!("NEW gets {}, so its speed does not count.", verdict.code());
    Answer {
        text: format!("{details}{}\n{summary}", report::verdict(verdict)),
        json: json!({"result": "wrong", "verdict": verdict.code(), "case": case, "summary": summary}),
        exit: Exit::Negative,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_decision_has_its_exit_code_and_sentence() {
        for (ratio, spread, result, code, words) in [
            (0.5, 0.1, "faster", 0, "2.00× as fast"),
            (1.0, 0.01, "within", 0, "No difference"),
            (1.03, 0.01, "within", 0, "3.0% slower, which is within"),
            (1.2, 0.1, "slower", 1, "20.0% slower, which is past the 5%"),
            (1.0, 0.1, "unclear", 3, "too noisy"),
        ] {
            let estimate = Estimate {
                ratio,
                low: ratio - spread,
                high: ratio + spread,
            };
            let (word, exit, sentence) = conclusion(estimate, 5.0);
            assert_eq!((word, exit as u8), (result, code));
            assert!(sentence.contains(words), "{sentence}");
        }
    }
}
