//! Every JSON object that the kit prints. A field, once released, stays.

use std::path::{Path, PathBuf};

use serde::Serialize;

use super::compare::summary;
use super::milliseconds;
use crate::advice::Forecast;
use crate::compare::comparison::{Summary, Timing};
use crate::compare::decision::{Decision, CONFIDENCE};
use crate::compare::findings::{Finding, Findings};
use crate::feedback::Feedback;
use crate::judge::outcome::Outcome;
use crate::judge::{Hunt, Report};
use crate::message::Message;
use crate::problem::cases::Origin;
use crate::problem::Problem;

#[derive(Serialize)]
pub struct Judged<'a> {
    #[serde(flatten)]
    report: ReportFields<'a>,
    cases_dir: Option<String>,
    hint: Option<String>,
    language: Option<&'static str>,
    time_limit_s: Option<f64>,
    memory_limit_mb: Option<u64>,
    page_time_limit_s: Option<f64>,
    page_memory_limit_mb: Option<u64>,
    left_out: usize,
    mended: Option<ReportFields<'a>>,
    not_judged: Vec<String>,
    forecast: Option<Forecast>,
    undefined_behaviour: Option<bool>,
    saved: Option<String>,
}

#[derive(Serialize)]
struct GeneratedFields<'a> {
    tried: usize,
    different: usize,
    counter_example: Option<CounterExample<'a>>,
}

#[derive(Serialize)]
struct LargeFields<'a> {
    tried: usize,
    counter_example: Option<CounterExample<'a>>,
}

#[derive(Serialize)]
struct CounterExample<'a> {
    generator: Option<&'a str>,
    seed: usize,
    /// The first 8 KB of the input.
    input: Option<String>,
}

/// The fields on the inputs that were made, which `judge` and `compare` share.
#[derive(Default, Serialize)]
struct MadeFields<'a> {
    generated: Option<GeneratedFields<'a>>,
    large: Option<LargeFields<'a>>,
    longest_input_bytes: u64,
}

fn made(report: &Report) -> MadeFields<'_> {
    let has_asked = !report.large.is_empty() || report.why_no_large.is_some();
    MadeFields {
        generated: report.hunt.as_ref().map(|hunt| GeneratedFields {
            tried: hunt.tried,
            different: hunt.different,
            counter_example: hunt.example.as_ref().and_then(counter_example),
        }),
        large: has_asked.then(|| LargeFields {
            tried: report.large.len(),
            counter_example: report.large.last().and_then(counter_example),
        }),
        longest_input_bytes: report.longest_input,
    }
}

/// Returns the fields of `outcome`, if it is a failure on an input that was made.
fn counter_example(outcome: &Outcome) -> Option<CounterExample<'_>> {
    let (generator, seed) = match &outcome.case.origin {
        Origin::Generator { name, seed } => (Some(&name[..]), *seed),
        Origin::Validator { seed } => (None, *seed),
        Origin::Fixed | Origin::Kept => return None,
    };
    let input = outcome.texts.as_ref().map(|texts| texts.input.text());
    outcome.failed().then_some(CounterExample {
        generator,
        seed,
        input,
    })
}

#[derive(Serialize)]
struct ReportFields<'a> {
    verdict: &'static str,
    cases: Vec<CaseFields<'a>>,
    not_run: usize,
    build_stopped: Option<String>,
    #[serde(flatten)]
    made: MadeFields<'a>,
}

#[derive(Serialize)]
struct CaseFields<'a> {
    name: &'a str,
    verdict: &'static str,
    cpu_ms: Option<f64>,
    wall_ms: f64,
    memory_kib: Option<u64>,
    reason: Option<&'a str>,
}

/// A line for one of several programs.
#[derive(Serialize)]
pub struct Listed<'a> {
    program: String,
    #[serde(flatten)]
    judged: Option<Judged<'a>>,
    /// Why it could not be judged.
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
}

pub fn listed<'a>(
    problem: &Problem,
    path: &Path,
    feedback: &'a anyhow::Result<(Feedback, Option<PathBuf>)>,
) -> Listed<'a> {
    Listed {
        program: path.display().to_string(),
        judged: feedback
            .as_ref()
            .ok()
            .map(|(feedback, saved)| judged(problem, feedback, saved.as_deref())),
        error: feedback.as_ref().err().map(|error| format!("{error:#}")),
    }
}

pub fn judged<'a>(problem: &Problem, feedback: &'a Feedback, saved: Option<&Path>) -> Judged<'a> {
    let Feedback {
        submission,
        report,
        mended,
        advice,
    } = feedback;
    let limits = feedback.tested().limits;
    let fields = |report: &'a Report| ReportFields {
        verdict: report.verdict.code(),
        cases: Vec::from_iter(
            report
                .outcomes
                .iter()
                .chain(report.hunt.as_ref().and_then(Hunt::counter_example))
                .chain(&report.large)
                .map(|case| CaseFields {
                    name: &case.case.name,
                    verdict: case.verdict.code(),
                    cpu_ms: case.usage.cpu.map(milliseconds),
                    wall_ms: milliseconds(case.usage.wall),
                    memory_kib: case.usage.memory_kib,
                    reason: case.reason.as_ref().map(|reason| &reason.english[..]),
                }),
        ),
        made: made(report),
        not_run: problem.cases.len() - report.outcomes.len(),
        build_stopped: report
            .build_stopped
            .map(|excess| format!("the build went {excess}")),
    };
    Judged {
        report: fields(report),
        cases_dir: cases_dir(problem),
        hint: Some(Message::join(&advice.messages, "\n").english).filter(|hint| !hint.is_empty()),
        language: submission.language().map(|language| language.name),
        time_limit_s: limits.cpu.map(|cpu| cpu.as_secs_f64()),
        page_time_limit_s: problem.page.cpu.map(|cpu| cpu.as_secs_f64()),
        page_memory_limit_mb: problem.page.memory_mb,
        memory_limit_mb: limits.memory_mb,
        left_out: problem.left_out,
        mended: mended.as_ref().map(fields),
        not_judged: not_judged(problem),
        forecast: advice.forecast,
        undefined_behaviour: advice.is_undefined,
        saved: saved.map(|path| path.display().to_string()),
    }
}

/// The fields of the worst finding, and with `--base` those of each solver.
#[derive(Serialize)]
pub struct Compared<'a> {
    #[serde(flatten)]
    worst: FindingFields<'a>,
    page_time_limit_s: Option<f64>,
    page_memory_limit_mb: Option<u64>,
    left_out: usize,
    cases_dir: Option<String>,
    not_judged: Vec<String>,
    #[serde(flatten)]
    made: MadeFields<'a>,
    saved: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    solvers: Option<Vec<FindingFields<'a>>>,
}

#[derive(Serialize)]
struct FindingFields<'a> {
    result: &'static str,
    verdict: &'static str,
    summary: String,
    solver: Option<&'a str>,
    notes: Vec<String>,
    /// The name of the case that NEW fails.
    case: Option<&'a str>,
    #[serde(flatten)]
    timing: Option<TimingFields>,
}

#[derive(Serialize)]
struct TimingFields {
    n: Option<u64>,
    timed_case: String,
    pairs: usize,
    old: SideFields,
    new: SideFields,
    ratio: f64,
    interval: [f64; 2],
    confidence: f64,
    threshold_percent: f64,
    clock: &'static str,
    identical: bool,
    ratio_of_all_cases: Option<f64>,
}

#[derive(Serialize)]
struct SideFields {
    median_ms: f64,
    wall_ms: f64,
    memory_kib: Option<u64>,
}

pub fn compared<'a>(
    problem: &Problem,
    findings: &'a Findings,
    saved: Option<&Path>,
) -> Compared<'a> {
    let fields = |finding| finding_fields(problem, finding, findings.threshold_percent);
    let mut worst = fields(findings.worst());
    worst
        .notes
        .splice(..0, findings.notes.iter().map(ToString::to_string));
    Compared {
        solvers: worst
            .solver
            .map(|_| findings.each.iter().map(fields).collect()),
        worst,
        page_time_limit_s: problem.page.cpu.map(|cpu| cpu.as_secs_f64()),
        page_memory_limit_mb: problem.page.memory_mb,
        left_out: problem.left_out,
        cases_dir: cases_dir(problem),
        not_judged: not_judged(problem),
        made: findings.report.as_ref().map(made).unwrap_or_default(),
        saved: saved.map(|path| path.display().to_string()),
    }
}

fn finding_fields<'a>(
    problem: &Problem,
    finding: &'a Finding,
    threshold_percent: f64,
) -> FindingFields<'a> {
    let comparison = &finding.comparison;
    let result = match comparison.decision() {
        Some(Decision::Faster) => "faster",
        Some(Decision::Within) => "within",
        Some(Decision::Slower) => "slower",
        Some(Decision::Unclear) => "unclear",
        None => "wrong",
    };
    let case = comparison.failure().map(|failure| &failure.case.name[..]);
    let side = |side: &Summary| SideFields {
        median_ms: milliseconds(side.median),
        wall_ms: milliseconds(side.median_wall),
        memory_kib: side.peak_kib,
    };
    let timing = |timing: &Timing| TimingFields {
        n: timing.new.case.n.filter(|_| problem.is_9663),
        timed_case: timing.new.case.name.clone(),
        pairs: timing.pairs,
        old: side(&timing.old),
        new: side(&timing.new),
        ratio: timing.estimate.ratio,
        interval: [timing.estimate.low, timing.estimate.high],
        confidence: CONFIDENCE,
        threshold_percent,
        clock: if timing.by_wall_clock { "wall" } else { "cpu" },
        identical: timing.identical,
        ratio_of_all_cases: timing.together.as_ref().map(|all| all.estimate.ratio),
    };
    FindingFields {
        result,
        verdict: comparison.verdict().code(),
        summary: summary(comparison, threshold_percent).english,
        solver: finding.solver.as_deref(),
        notes: finding.notes.iter().map(ToString::to_string).collect(),
        case,
        timing: comparison.timing().map(timing),
    }
}

fn cases_dir(problem: &Problem) -> Option<String> {
    problem
        .place
        .as_ref()
        .map(|folder| folder.display().to_string())
}

fn not_judged(problem: &Problem) -> Vec<String> {
    problem
        .passed_over
        .iter()
        .chain(&problem.unused)
        .map(|path| path.display().to_string())
        .collect()
}
