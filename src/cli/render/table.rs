//! `judge`'s report on several programs: a row each.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::super::terminal::{Page, BAD};
use super::super::wrap::{cells, padded, wrap};
use crate::escape::{shown, visible};
use crate::examine::Examined;
use crate::message::{say, Message};
use crate::problem::Problem;
use crate::size::JUDGED_MAX;

pub struct Table<'a> {
    page: Page,
    problem: &'a Problem,
    width: usize,
}

impl<'a> Table<'a> {
    pub fn new(page: Page, problem: &'a Problem, programs: &[PathBuf]) -> Self {
        let width = programs
            .iter()
            .map(|path| cells(&shown(path)))
            .max()
            .unwrap_or(0);
        Self {
            page,
            problem,
            width,
        }
    }

    pub fn heading(&self) -> String {
        let (mut parts, left_out) = (vec![super::cases(self.problem)], self.problem.left_out);
        if left_out > 0 {
            parts.push(say!(
                "{left_out} left out, by --max-n, so AC means passed so far.",
                "--max-n 때문에 {left_out}개를 뺐으니, AC는 여기까지만 통과했다는 뜻입니다.",
            ));
        }
        parts.push(say!(
            "Time and memory are the largest of any case.",
            "시간과 메모리는 테스트 중 최댓값입니다."
        ));
        parts.extend(super::borrowed_limits(self.problem));
        self.page.say(&Message::join(&parts, " "))
    }

    pub fn row(&self, path: &Path, examined: &Result<Examined>) -> String {
        let rest = match examined {
            Ok(examined) => findings(examined),
            Err(error) => {
                let error = format!("{error:#}");
                let cause = error.lines().next().unwrap_or_default();
                say!(
                    "{BAD}not judged:{BAD:#} {cause}",
                    "{BAD}채점 불가:{BAD:#} {cause}"
                )
            }
        };
        let row = format!(
            "{}  {}",
            padded(&shown(path), self.width),
            rest.say(self.page.tongue)
        );
        wrap(row.trim_end(), self.page.width) + "\n"
    }
}

fn findings(examined: &Examined) -> Message {
    let (
        Examined {
            report,
            mended,
            advice,
            ..
        },
        tested,
    ) = (examined, examined.tested());
    let mut notes = Vec::new();
    if let Some(verdict) = mended.as_ref().map(|copy| copy.verdict.code()) {
        notes.push(say!(
            "a mended copy gets {verdict}",
            "형식을 고친 사본은 {verdict}"
        ));
    }
    if let Some(case) = tested.outcomes.iter().find(|case| !case.passed()) {
        let name = visible(&case.name);
        notes.push(say!(
            "first fails case {name}",
            "{name} 테스트에서 처음 실패"
        ));
    }
    if let Some(forecast) = advice.forecast {
        let seconds = forecast.seconds;
        notes.push(say!(
            "about {seconds} s at N={JUDGED_MAX}",
            "N={JUDGED_MAX}에 약 {seconds}초"
        ));
        notes.extend(
            forecast
                .tle_expected
                .then(|| say!("TLE expected", "시간 초과 예상")),
        );
    }
    let usages = || tested.outcomes.iter().map(|case| case.usage);
    let memory = usages().filter_map(|usage| usage.memory_kib).max();
    let usage = usages()
        .map(|usage| usage.time())
        .max()
        .map(|time| super::usage(time, memory));
    let start = format!(
        "{} {}",
        super::code(report.verdict),
        usage.unwrap_or_default()
    );
    Message::of(start).and("  ", &Message::join(&notes, "; "))
}
