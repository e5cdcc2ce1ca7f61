//! `judge`'s report.

use std::io::Write;
use std::path::Path;

use anyhow::Result;
use serde::Serialize;

use super::milliseconds;
use crate::advice::{Tongue, Words};
use crate::escape::{shown, visible};
use crate::judge::language::Language;
use crate::judge::limits::{Usage, OUTPUT_MB};
use crate::judge::{Event, Report, Trial, FIRST_FAILURES};

/// What was judged, and on what.
pub struct Setting<'a> {
    pub trial: &'a Trial<'a>,
    pub language: Option<&'static Language>,
    /// `None` for the built-in cases.
    pub folder: Option<&'a Path>,
    /// How many cases `--max-n` left out.
    pub left_out: usize,
}

/// Writes the report in words as the run goes on.
pub struct Text<'a> {
    out: Box<dyn Write>,
    setting: &'a Setting<'a>,
    /// It waits for the first case, so that a command that cannot start prints no report.
    heading: String,
    width: usize,
    failures: usize,
}

impl<'a> Text<'a> {
    pub fn new(out: Box<dyn Write>, setting: &'a Setting) -> Self {
        let Trial { cases, limits, .. } = setting.trial;
        let source = setting
            .folder
            .map_or("built in (BOJ 9663)".to_owned(), |folder| {
                format!("from {}", shown(folder))
            });
        let language = setting
            .language
            .map(|language| format!(" Language: {}.", language.title));
        let heading = format!(
            "Cases: {}, {source}.{} Limits: {} s, {} MB, {OUTPUT_MB} MB of output.\n",
            cases.len(),
            language.unwrap_or_default(),
            limits.cpu.as_secs_f64(),
            limits.memory_mb,
        );
        let widths = cases.iter().map(|case| visible(&case.name).chars().count());
        let width = widths.max().unwrap_or(0);
        Self {
            out,
            setting,
            heading,
            width,
            failures: 0,
        }
    }

    pub fn show(&mut self, event: Event) -> Result<()> {
        match event {
            Event::Built(messages) => super::messages(messages),
            Event::Case(outcome) => {
                self.write(&super::case(
                    outcome,
                    self.width,
                    self.failures < FIRST_FAILURES,
                ))?;
                self.failures += usize::from(!outcome.passed());
            }
            Event::Mending => {
                self.write(
                    "The judge rejects its package or class name. A copy with that changed:\n",
                )?;
                self.failures = 0;
            }
        }
        Ok(())
    }

    pub fn end(mut self, report: &Report, advice: &[Words]) -> Result<()> {
        let tested = report.tested();
        let mut lines = Vec::from_iter(
            tested
                .build_stopped
                .iter()
                .map(|why| format!("Stopped: {why}.")),
        );
        lines.extend(
            tested
                .outcomes
                .first()
                .and_then(|case| unmeasured(&case.usage)),
        );
        lines.extend(
            advice
                .iter()
                .map(|words| words.say(Tongue::here()).to_owned()),
        );

        let (cases, run) = (self.setting.trial.cases.len(), report.outcomes.len());
        let mut tally = format!("{} of {cases} passed", report.passed());
        if (1..cases).contains(&run) {
            tally += &format!("; {} not run, by --fail-fast", cases - run);
        }
        if self.setting.left_out > 0 {
            tally += &format!("; {} left out, by --max-n", self.setting.left_out);
        }
        lines.push(format!("{}  ({tally})\n", super::verdict(report.verdict)));
        self.write(&lines.join("\n"))
    }

    fn write(&mut self, text: &str) -> Result<()> {
        Ok(write!(
            self.out,
            "{}{text}",
            std::mem::take(&mut self.heading)
        )?)
    }
}

fn unmeasured(usage: &Usage) -> Option<String> {
    let cpu = usage
        .cpu
        .is_none()
        .then_some("CPU time is not measured here: times are wall times.");
    let memory = usage
        .memory_kib
        .is_none()
        .then_some("Memory is not measured here, nor its limit checked.");
    Some(Vec::from_iter(cpu.into_iter().chain(memory)).join(" ")).filter(|text| !text.is_empty())
}

#[derive(Serialize)]
pub struct Json<'a> {
    #[serde(flatten)]
    result: JsonResult<'a>,
    cases_dir: Option<String>,
    hint: Option<String>,
    language: Option<&'static str>,
    time_limit_s: f64,
    memory_limit_mb: u64,
    left_out: usize,
    mended: Option<JsonResult<'a>>,
}

#[derive(Serialize)]
struct JsonResult<'a> {
    verdict: &'static str,
    cases: Vec<JsonCase<'a>>,
    not_run: usize,
    build_stopped: Option<&'a str>,
}

#[derive(Serialize)]
struct JsonCase<'a> {
    name: &'a str,
    verdict: &'static str,
    cpu_ms: Option<f64>,
    wall_ms: f64,
    memory_kib: Option<u64>,
}

pub fn json<'a>(setting: &Setting, report: &'a Report, advice: &[Words]) -> Json<'a> {
    let result = |report: &'a Report| JsonResult {
        verdict: report.verdict.code(),
        cases: Vec::from_iter(report.outcomes.iter().map(|case| JsonCase {
            name: &case.name,
            verdict: case.verdict.code(),
            cpu_ms: case.usage.cpu.map(milliseconds),
            wall_ms: milliseconds(case.usage.wall),
            memory_kib: case.usage.memory_kib,
        })),
        not_run: setting.trial.cases.len() - report.outcomes.len(),
        build_stopped: report.build_stopped.as_deref(),
    };
    let english = Vec::from_iter(advice.iter().map(|words| words.say(Tongue::English)));
    Json {
        result: result(report),
        cases_dir: setting
            .folder
            .map(|folder| folder.to_string_lossy().into_owned()),
        hint: Some(english.join("\n")).filter(|hint| !hint.is_empty()),
        language: setting.language.map(|language| language.name),
        time_limit_s: setting.trial.limits.cpu.as_secs_f64(),
        memory_limit_mb: setting.trial.limits.memory_mb,
        left_out: setting.left_out,
        mended: report.mended.as_ref().map(|mended| result(&mended.report)),
    }
}
