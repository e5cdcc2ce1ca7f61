//! Puts into words what came of the generated and the large inputs.

use std::path::Path;

use crate::escape::{as_a_word, shown};
use crate::judge::outcome::Outcome;
use crate::judge::{Hunt, Report, MAKING_TIME};
use crate::message::{say, Message};
use crate::problem::cases::{Origin, Text};
use crate::problem::verdict::Verdict;
use crate::run::limits::seconds;

/// Says what the inputs that were made came to, as in `no counter-example in 500 inputs`. It is `None`
/// if none was tried.
pub fn tally(report: &Report) -> Option<Message> {
    let generated = report.hunt.iter().map(|hunt| generated(hunt, report));
    let parts = Vec::from_iter(generated.chain(large(&report.large)));
    (!parts.is_empty()).then(|| Message::join(&parts, "; "))
}

fn generated(hunt: &Hunt, report: &Report) -> Message {
    let (inputs, different) = (hunt.tried, hunt.different);
    let plural = if inputs == 1 { "" } else { "s" };
    if hunt.counter_example().is_some() {
        return say!(
            "a counter-example among {inputs} input{plural}",
            "입력 {inputs}개 중에서 찾은 반례"
        );
    }
    let mut words = match hunt.example.as_ref().map(|example| example.verdict) {
        _ if report.outcomes.iter().any(Outcome::failed) => say!(
            "no shorter counter-example in {inputs} input{plural}",
            "입력 {inputs}개에서 더 짧은 반례 없음"
        ),
        Some(Verdict::NotJudged) => say!(
            "{inputs} generated input{plural} ran within the limits",
            "생성한 입력 {inputs}개 모두 제한 안에 끝남"
        ),
        _ if report.failure().is_some() => say!(
            "{inputs} generated input{plural} passed",
            "생성한 입력 {inputs}개 통과"
        ),
        _ => say!(
            "no counter-example in {inputs} input{plural}",
            "입력 {inputs}개에서 반례 없음"
        ),
    };
    words = match different {
        _ if different == inputs => words,
        1 => say!(
            "{words}, but they were all the same: the generator must use its seed",
            "{words:#}. 다만 입력이 전부 같으니, 생성기가 시드를 쓰는지 확인하세요"
        ),
        _ => say!(
            "{words}, {different} of them different",
            "{words:#}, 서로 다른 입력은 {different}개"
        ),
    };
    let time = seconds(MAKING_TIME);
    match hunt.is_cut_short {
        true => say!(
            "{words}; only so few could be made in {time}, so ask for more with --tries",
            "{words:#}. {time:#} 동안 이만큼만 만들 수 있었으니, 더 해 보려면 --tries를 주세요"
        ),
        false => words,
    }
}

fn large(outcomes: &[Outcome]) -> Option<Message> {
    let (count, plural) = (outcomes.len(), if outcomes.len() == 1 { "" } else { "s" });
    Some(match outcomes.last()?.failed() {
        true => say!("it fails a large input", "큰 입력에서 실패"),
        false => say!(
            "{count} large input{plural} passed",
            "큰 입력 {count}개 통과"
        ),
    })
}

/// Lists what the reader must know of the `failure` that is reported: where its input is from, and
/// how to run it again. `saved` is where `--save` has kept it.
pub fn on_a_failure(failure: &Outcome, saved: Option<&Path>) -> Vec<Message> {
    let mut lines = Vec::new();
    if let Origin::Validator { .. } = failure.case.origin {
        lines.push(say!(
            "The kit made this large input, and the problem's validator allows it. The judge's own cases may be milder.",
            "이 큰 입력은 문제의 validator가 허용하는 범위에서 만든 것입니다. 백준의 실제 테스트는 이보다 약할 수 있습니다."
        ));
        if !matches!(failure.verdict, Verdict::TimeLimit | Verdict::MemoryLimit) {
            lines.push(say!(
                "A validator can miss a rule, so hold the input against the problem's statement.",
                "validator가 놓친 조건이 있을 수 있으니, 입력이 문제의 조건에 맞는지도 확인하세요."
            ));
        }
    }
    match (saved, &failure.case.input) {
        (Some(path), _) => lines.push(self::saved(path).and(" ", &again(path))),
        (None, Text::File(path)) if failure.case.origin == Origin::Kept => lines.push(again(path)),
        (None, _) if failure.case.origin != Origin::Fixed => lines.push(say!(
            "To keep this input as a case, add `--save DIR`. You can then run it alone, with `--cases FILE`.",
            "이 입력을 테스트로 남기려면 `--save 폴더` 옵션을 주세요. 그러면 `--cases 파일`로 이 입력만 돌려 볼 수 있습니다."
        )),
        _ => {}
    }
    lines
}

/// Says where `--save` has put a counter-example.
pub fn saved(path: &Path) -> Message {
    let path = shown(path);
    say!(
        "The input is kept in {path}.",
        "이 입력은 {path} 파일에 저장했습니다."
    )
}

/// Says how to run the input in the file `path` alone.
fn again(path: &Path) -> Message {
    let word = as_a_word(path);
    say!(
        "To run it alone and see all that it prints, add `--cases {word}`.",
        "이 입력만 돌려서 출력을 전부 보려면 `--cases {word}` 옵션을 붙이세요."
    )
}

/// Says how long the longest input of a pass was, and whether that has tested speed.
pub fn on_a_pass(report: &Report) -> Message {
    let size = size(report.longest_input);
    let words = match report.has_tested_speed() {
        true => say!(
            "The longest input had {size}.",
            "가장 긴 입력은 {size:#}입니다."
        ),
        false => say!(
            "The longest input had {size}, so speed on a large input was not tested.",
            "가장 긴 입력이 {size:#}라서, 큰 입력에서의 속도는 확인하지 못했습니다."
        ),
    };
    match &report.why_no_large {
        Some(reason) => say!(
            "{words} No large inputs were made: {reason}.",
            "{words:#} 큰 입력을 만들지 못한 이유: {reason:#}."
        ),
        None => words,
    }
}

/// Tells of the fault of a helper that came after a failure was found.
pub fn later_fault(report: &Report) -> Option<Message> {
    let fault = report.fault.as_ref()?.lines().next()?;
    Some(say!(
        "That failure stands, but the judging ended early: {fault}",
        "위의 실패는 그대로 유효하지만, 채점은 도중에 끝났습니다: {fault}"
    ))
}

/// Writes a size, as in `20 bytes` or `1.4 MB`.
pub fn size(bytes: u64) -> Message {
    match bytes {
        1 => say!("1 byte", "1바이트"),
        ..10_000 => say!("{bytes} bytes", "{bytes}바이트"),
        10_000..1_000_000 => Message::of(format!("{} KB", bytes / 1024)),
        _ => Message::of(format!("{:.1} MB", bytes as f64 / f64::from(1 << 20))),
    }
}
