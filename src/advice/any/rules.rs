//! Explains failures that come from the judge's rules, on any problem. The program works when the
//! user runs it, so the verdict alone would be a riddle.

use super::super::seen::JudgedSource;
use super::signs::{self, Stage};
use crate::escape::code;
use crate::judge::{Grader, Report};
use crate::message::{say, Message};
use crate::problem::cases::Case;
use crate::problem::verdict::Verdict;
use crate::program::complaints::complaints;
use crate::program::language::Kind::Java;
use crate::program::language::FIRST_HEAP;
use crate::program::source::{Place, Source};
use crate::run::Runner;

pub fn explain(
    runner: &mut Runner,
    judged: JudgedSource,
    grader: &Grader,
    report: &Report,
) -> Option<Message> {
    let (source, warnings) = (judged.source, report.messages.text());
    let rule = |messages: &str| signs::meaning(Stage::Rule, messages, Some(source));
    if report.verdict == Verdict::CompileError {
        report.build_stopped.is_none().then_some(())?;
        let rule = rule(&warnings).or_else(|| newer_standard(runner, judged));
        return rule.or_else(|| first_complaint(source, &warnings));
    }
    let failure = report.failure()?;
    let (case, texts) = (&failure.case, failure.texts.as_ref()?);
    let is_right =
        case.answer.is_some() && texts.output.text().trim() == texts.expected.text().trim();
    match report.verdict {
        Verdict::MemoryLimit if source.language.runs_on_a_jvm() => {
            garbage(runner, judged, grader, case)
        }
        Verdict::RuntimeError if is_right && warnings.contains("[-Wmain") => Some(say!(
            "The output is right, but `void main` leaves the exit code to chance, and any but 0 is \
             a runtime error: write `int main`.",
            "출력은 맞았습니다. 하지만 `void main`은 종료 코드가 정해지지 않고, 0이 아니면 런타임 \
             에러가 됩니다. `int main`으로 고치세요.",
        )),
        _ => rule(&texts.stderr.text()).or_else(|| freopen(runner, judged, report)),
    }
}

/// Quotes the line of the compiler's first error. The later ones may only follow from that.
fn first_complaint(source: &Source, messages: &str) -> Option<Message> {
    let mut places = complaints(messages).flat_map(|error| source.places_in(error.text));
    let Place { name, text } = places.next()?;
    let text = code(if text.trim().is_empty() { "…" } else { &text });
    Some(say!(
        "The compiler's first complaint is about {name}, {text}. The mistake is there, or before it.",
        "컴파일러가 처음 지적한 곳은 {name:#} {text}입니다. 그 줄이나 그 앞을 살펴보세요.",
    ))
}

/// Names a newer standard, but only if the source builds with it.
fn newer_standard(runner: &mut Runner, judged: JudgedSource) -> Option<Message> {
    let JudgedSource { source, tools, .. } = judged;
    let flag = tools
        .compiler
        .newer
        .as_ref()
        .filter(|_| tools.flags.is_empty())?;
    let build = tools
        .with(&[flag])
        .build_unchecked(runner, &source.text, judged.limits);
    build.ok()?.program?;
    Some(match source.language.kind == Java {
        true => say!(
            "It uses something newer than Java 11, which the judge has. It builds with \
             `--build-flags={flag}`.",
            "백준의 Java 11에는 없는 기능을 썼습니다. `--build-flags={flag}` 옵션을 주면 \
             컴파일됩니다.",
        ),
        false => say!(
            "It needs a newer standard than the usual one: it builds with `--build-flags={flag}`. \
             Choose that version when you submit, if the judge offers it.",
            "더 최신 표준이 필요한 코드입니다. `--build-flags={flag}` 옵션을 주면 컴파일됩니다. \
             백준에 그 버전이 있다면 제출할 때도 골라 주세요.",
        ),
    })
}

/// Blames garbage for an MLE, but only if the case fits the limit with a heap that starts small.
fn garbage(
    runner: &mut Runner,
    judged: JudgedSource,
    grader: &Grader,
    case: &Case,
) -> Option<Message> {
    let mut program = judged.program?.clone();
    *program
        .command
        .iter_mut()
        .find(|word| *word == FIRST_HEAP)? = "-Xms16m".into();
    let outcome = grader.run(runner, &program, case, |_| false).ok()?;
    let live = outcome
        .usage
        .memory_kib
        .filter(|_| outcome.verdict != Verdict::MemoryLimit)?
        / 1024;
    Some(say!(
        "Garbage counts, not only live data: with the judge's `{FIRST_HEAP}`, none is collected \
         until 273 MB are used. With a small heap this case takes {live} MB. Make fewer objects: \
         change one array and undo the change, instead of copying it.",
        "다 쓴 객체도 메모리 사용량에 들어갑니다. 백준은 `{FIRST_HEAP}` 옵션을 써서 273 MB가 찰 때까지 \
         가비지 컬렉션을 하지 않습니다. 힙을 작게 주면 이 테스트는 {live} MB면 됩니다. 배열을 \
         복사하지 말고 하나를 고쳤다가 되돌리는 식으로 객체를 덜 만드세요.",
    ))
}

/// Blames `freopen`, but only if the call survives the preprocessor and no input makes a difference.
fn freopen(runner: &mut Runner, judged: JudgedSource, report: &Report) -> Option<Message> {
    let outputs = report
        .all()
        .filter_map(|case| Some(case.texts.as_ref()?.output.text()));
    let is_deaf = Vec::from_iter(outputs)
        .windows(2)
        .all(|pair| pair[0] == pair[1]);
    let is_there = |bytes: &[u8]| bytes.windows(7).any(|word| word == b"freopen");
    (judged.source.language.is_c_or_cpp() && is_deaf && is_there(&judged.source.text))
        .then_some(())?;
    let (job, _copy) = judged.program?.job(runner).ok()?;
    is_there(&std::fs::read(job.program).ok()?).then(|| {
        say!(
        "It calls `freopen`, but the judge uses standard input and output, and has no such file. \
         Delete the call, or put it under `#ifndef ONLINE_JUDGE`.",
        "`freopen`이 남아 있습니다. 백준에는 그 파일이 없고 표준 입출력만 씁니다. 그 줄을 \
         지우거나 `#ifndef ONLINE_JUDGE`로 감싸세요.",
    )
    })
}
