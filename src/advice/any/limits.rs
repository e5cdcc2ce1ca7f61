//! Advises on time and memory: on a pass that came near a limit, and on CPython that ran out of time.

use super::super::seen::{JudgedSource, Seen};
use crate::judge::{Grader, Report};
use crate::message::{say, Message};
use crate::program::build::Toolchain;
use crate::program::language::{Kind, Language};
use crate::run::limits::seconds;
use crate::run::Runner;

/// Says how much of the time and of the memory a program used, for each of which that was over half.
pub fn near(report: &Report) -> Option<Message> {
    let peak = report.peak.filter(|_| !report.verdict.is_a_failure())?;
    let percent = |part: f64| (part > 0.5).then(|| (100.0 * part).round());
    let time = report
        .limits
        .cpu
        .and_then(|limit| percent(peak.time().div_duration_f64(limit)));
    let memory = peak.memory_kib.zip(report.limits.memory_mb);
    let memory = memory.and_then(|(kib, limit)| percent(kib as f64 / 1024.0 / limit as f64));
    let parts = [
        time.map(|time| say!("{time}% of the time limit", "제한 시간의 {time}%")),
        memory.map(|memory| say!("{memory}% of the memory limit", "메모리 제한의 {memory}%")),
    ];
    let parts = Vec::from_iter(parts.into_iter().flatten());
    (!parts.is_empty()).then(|| Message::join(&parts, ", "))
}

/// Warns of a pass that `used` so much of its limits.
pub fn warning(used: &Message) -> Message {
    say!(
        "It used {used} on this machine. The judge's machine differs, so it may not pass there.",
        "이 컴퓨터에서 {used:#}를 썼습니다. 백준 채점 서버는 이 컴퓨터와 달라서 통과하지 못할 수도 있습니다.",
    )
}

/// Names PyPy to CPython that ran out of time on `late`, and says how PyPy did there if it is installed.
pub fn pypy(
    runner: &mut Runner,
    judged: JudgedSource,
    grader: &Grader,
    late: &Seen,
) -> Option<Message> {
    (judged.source.language.kind == Kind::Python).then_some(())?;
    let mut try_it = || {
        let tools = Toolchain::find(runner, Language::named("pypy")?).ok()?;
        let limits = grader.problem.limits(tools.language.extra);
        let program = tools
            .build_unchecked(runner, &judged.source.text, limits)
            .ok()?
            .program?;
        grader.run(runner, &program, late.case, |_| false).ok()
    };
    let Some(outcome) = try_it() else {
        return Some(say!(
            "PyPy3 is often several times as fast. It could not be tried here: install it, and judge with `--lang pypy`.",
            "PyPy3는 몇 배 빠를 때가 많습니다. 여기서는 돌려 보지 못했으니, 설치한 뒤 `--lang pypy`로 채점해 보세요.",
        ));
    };
    let (time, verdict) = (seconds(outcome.usage.time()), outcome.verdict.code());
    Some(match outcome.failed() {
        false => say!(
            "As PyPy3 it gets through that input in {time}. No other was tried, so judge it with `--lang pypy` before you submit it as PyPy3.",
            "PyPy3로는 그 입력이 {time:#} 만에 끝납니다. 다른 입력은 돌려 보지 않았으니, PyPy3로 제출하기 전에 `--lang pypy`로 채점해 보세요.",
        ),
        true => say!(
            "As PyPy3 it gets {verdict} on that input, so `--lang pypy` alone is not enough.",
            "PyPy3로 돌려도 그 입력에서 {verdict}이므로, `--lang pypy`만으로는 부족합니다.",
        ),
    })
}
