//! Puts the report of `compare` into words.

use std::path::Path;

use super::super::terminal::Page;
use super::{inputs, megabytes, milliseconds};
use crate::compare::comparison::{Comparison, Standing, Timing};
use crate::compare::decision::{Decision, Estimate, CONFIDENCE};
use crate::compare::findings::Findings;
use crate::escape::visible;
use crate::message::{say, Message};
use crate::problem::verdict::Verdict;
use crate::problem::Problem;

pub fn text(page: Page, problem: &Problem, findings: &Findings, saved: Option<&Path>) -> String {
    let heading = [super::cases(problem)]
        .into_iter()
        .chain(super::caveats(problem));
    let mut text = String::from_iter(
        heading
            .chain(findings.notes.clone())
            .map(|line| page.say(&line)),
    );
    let left_out = problem.left_out;
    for finding in &findings.each {
        text.extend(finding.solver.iter().map(|name| format!("== {name}\n")));
        let mut lines = vec![match &finding.comparison {
            Comparison::NewTooSlow(case, _)
            | Comparison::NewFails(case)
            | Comparison::OldFails(case) => {
                text += &super::case(page, case, 0, true);
                super::verdict(case.verdict)
            }
            Comparison::NewDoesNotBuild => super::verdict(Verdict::CompileError),
            _ if left_out == 0 => say!(
                "NEW passes every case.",
                "NEW는 모든 테스트를 통과했습니다."
            ),
            _ => say!(
                "NEW passes what was run; {left_out} left out, by --max-n.",
                "NEW는 실행한 테스트를 모두 통과했습니다(--max-n으로 {left_out}개 제외).",
            ),
        }];
        if let Some(generated) = findings.report.as_ref().and_then(inputs::tally) {
            lines.push(say!(
                "Further inputs: {generated}.",
                "추가 입력: {generated:#}."
            ));
        }
        match (finding.comparison.failure(), &findings.report) {
            (Some(failure), _) => lines.extend(inputs::on_a_failure(failure, saved)),
            (None, Some(report)) if !problem.is_9663 => lines.push(inputs::on_a_pass(report)),
            _ => {}
        }
        lines.extend(findings.report.as_ref().and_then(inputs::later_fault));
        lines.extend(
            finding
                .comparison
                .timing()
                .map(|timing| table(problem, timing)),
        );
        lines.extend(finding.notes.clone());
        let summary = summary(&finding.comparison, findings.threshold_percent);
        lines.push(match super::unjudged(problem.page) {
            Some(unjudged) => say!(
                "{summary} (Against a limit, {unjudged}.)",
                "{summary:#} ({unjudged:#})"
            ),
            None => summary,
        });
        text += &page.say(&Message::join(&lines, "\n"));
    }
    let (worst, count) = (findings.worst(), findings.each.len());
    if let Some(name) = worst.solver.as_ref().filter(|_| count > 1) {
        text += &page.say(&match worst.comparison.standing() {
            Standing::Passes => say!(
                "== All {count} solvers pass.",
                "== 풀이 {count}개 모두 통과했습니다."
            ),
            _ => say!(
                "== The worst is {name}.",
                "== 결과가 가장 나쁜 풀이: {name}"
            ),
        });
    }
    text
}

fn table(problem: &Problem, timing: &Timing) -> Message {
    let (case, pairs) = (&timing.new.case, timing.pairs);
    let (name, olds) = (visible(&case.name), visible(&timing.old.case.name));
    let mut lines = vec![match case.n.filter(|_| problem.is_9663) {
        _ if name != olds => say!(
            "OLD's longest case, {olds}, against NEW's, {name}; {pairs} pairs of runs:",
            "각자 가장 오래 걸린 테스트(OLD는 {olds}, NEW는 {name})로 번갈아 {pairs}번씩 실행했습니다.",
        ),
        Some(n) => say!(
            "N={n}, {pairs} pairs of runs:",
            "N={n}에서 번갈아 {pairs}번씩 실행했습니다."
        ),
        None => say!(
            "Case {name}, the longest, {pairs} pairs of runs:",
            "가장 오래 걸린 {name} 테스트에서 번갈아 {pairs}번씩 실행했습니다.",
        ),
    }];
    for (name, side) in [("OLD", &timing.old), ("NEW", &timing.new)] {
        let (time, memory) = (milliseconds(side.median), megabytes(side.peak_kib));
        lines.push(say!(
            "{name}  median {time:9.2} ms  peak {memory}",
            "{name}  중앙값 {time:9.2} ms  최대 {memory}"
        ));
    }
    let Estimate { ratio, low, high } = timing.estimate;
    let (confidence, digits) = (100.0 * CONFIDENCE, if ratio < 0.1 { 5 } else { 3 });
    let [ratio, from, to] = [ratio, low, high].map(|number| format!("{number:.digits$}"));
    lines.push(say!(
        "NEW/OLD  {ratio}  ({confidence}% interval {from} to {to})",
        "NEW/OLD  {ratio}  ({confidence}% 신뢰구간 {from}~{to})"
    ));
    if let Some(all) = &timing.together {
        let (old, new, ratio) = (
            milliseconds(all.old.median),
            milliseconds(all.new.median),
            all.estimate.ratio,
        );
        lines.push(say!(
            "All the cases together: OLD {old:.2} ms, NEW {new:.2} ms, NEW/OLD {ratio:.3}",
            "모든 테스트의 합: OLD {old:.2} ms, NEW {new:.2} ms, NEW/OLD {ratio:.3}",
        ));
    }
    Message::join(&lines, "\n")
}

/// Returns the result in a sentence.
pub fn summary(comparison: &Comparison, percent: f64) -> Message {
    let fails = |code: &str| {
        say!(
            "NEW gets {code}, so its speed does not count.",
            "NEW의 결과가 {code}이므로 속도는 따지지 않습니다."
        )
    };
    match comparison {
        Comparison::OldRunsOut(case, _) if case.verdict == Verdict::MemoryLimit => {
            let name = visible(&case.case.name);
            say!(
                "NEW is better: OLD runs out of memory on case {name}, which NEW passes.",
                "NEW가 더 낫습니다. OLD는 {name} 테스트에서 메모리 초과인데 NEW는 통과합니다.",
            )
        }
        Comparison::OldRunsOut(case, _) => {
            let name = visible(&case.case.name);
            say!(
                "NEW is faster: OLD runs out of time on case {name}, which NEW passes.",
                "NEW가 더 빠릅니다. OLD는 {name} 테스트에서 시간 초과인데 NEW는 통과합니다.",
            )
        }
        Comparison::Added(_) => say!(
            "It is new, and right. Its time counts only under --solver.",
            "새 풀이이고 답이 맞습니다. 속도는 --solver 옵션을 줄 때만 판정합니다.",
        ),
        Comparison::Timed(timing) if timing.shows_nothing() => say!(
            "It is unclear: these runs are so short that mostly the start of a process was timed. For a \
             large input, give `--problem`, or add one with `--cases` or `--generator`.",
            "판단하기 어렵습니다. 실행이 너무 짧아서 잰 시간의 대부분이 프로세스 시작에 든 시간입니다. \
             `--problem`을 주거나, `--cases`나 `--generator`로 큰 입력을 넣으세요.",
        ),
        Comparison::Timed(timing) => match timing.overruled_by() {
            Some(all) => say!("On all the cases together: ", "모든 테스트를 합쳐서 보면: ")
                .and("", &speed(all, percent)),
            None => speed(timing, percent),
        },
        Comparison::OldFails(_) => say!(
            "OLD fails a case; mend it, or choose another.",
            "OLD가 통과하지 못하는 테스트가 있습니다. 고치거나 다른 파일과 비교하세요.",
        ),
        Comparison::NewTooSlow(..) => say!(
            "NEW gets TLE, so it does not pass.",
            "NEW는 시간 초과라서 통과하지 못합니다."
        ),
        Comparison::NewFails(case) => fails(case.verdict.code()),
        Comparison::NewDoesNotBuild => fails("CE"),
    }
}

fn speed(timing: &Timing, percent: f64) -> Message {
    let Estimate { ratio, low, .. } = timing.estimate;
    let (speedup, slowdown) = (1.0 / ratio, 100.0 * (ratio - 1.0));
    match (timing.decision, timing.total) {
        _ if timing.identical => say!(
            "OLD and NEW are identical, so there is no difference.",
            "OLD와 NEW는 같은 프로그램이라 차이가 없습니다."
        ),
        (_, Some(total)) => say!(
            "It is unclear: in total time NEW/OLD is {total:.3}, which contradicts the median. \
             Some runs take far longer than others.",
            "판단하기 어렵습니다. 총 시간으로는 NEW/OLD가 {total:.3}이어서 중앙값과 결론이 \
             다릅니다. 가끔 훨씬 오래 걸리는 실행이 있습니다.",
        ),
        (Decision::Faster, _) => say!(
            "NEW is faster: {speedup:.2}× as fast as OLD.",
            "NEW가 OLD보다 {speedup:.2}배 빠릅니다."
        ),
        (Decision::Within, _) if low > 1.0 => say!(
            "NEW is {slowdown:.1}% slower, which is within the {percent}% threshold.",
            "NEW가 {slowdown:.1}% 느리지만 허용 범위({percent}%) 안입니다.",
        ),
        (Decision::Within, _) => say!(
            "No difference shows: NEW is within the {percent}% threshold.",
            "눈에 띄는 차이가 없습니다. 허용 범위({percent}%) 안입니다.",
        ),
        (Decision::Slower, _) => say!(
            "NEW is {slowdown:.1}% slower, which is past the {percent}% threshold.",
            "NEW가 {slowdown:.1}% 느려서 허용 범위({percent}%)를 넘습니다.",
        ),
        (Decision::Unclear, _) => say!(
            "It is too noisy to tell whether NEW is within the {percent}% threshold: close other \
             programs, or change --threshold.",
            "측정값이 들쭉날쭉해서 허용 범위({percent}%) 안인지 알 수 없습니다. 다른 프로그램을 \
             끄거나 --threshold 값을 바꿔 보세요.",
        ),
    }
}
