//! Explains how the wrong outputs differ from the answers, and why a program may print nothing.

use super::super::cause::Cause;
use super::super::seen::{first_with, JudgedSource, Seen};
use crate::escape::code;
use crate::judge::Report;
use crate::message::{say, Message};
use crate::problem::check::Likeness;
use crate::problem::verdict::Verdict;
use crate::problem::Problem;
use crate::run::Runner;

pub fn explain(
    runner: &mut Runner,
    judged: Option<JudgedSource>,
    problem: &Problem,
    report: &Report,
    all: &[Seen],
) -> Option<Cause> {
    let case = first_with(all, &[Verdict::WrongAnswer])?;
    if let Some(words) = judged.and_then(|judged| no_value(judged, case)) {
        return Some(words.into());
    }
    let likeness = report.likeness()?;
    let remark = likeness.remark(problem.terms.has_one_answer)?;
    Some(match likeness {
        Likeness::Nothing => match judged.and_then(|judged| silence(runner, judged, case)) {
            Some(reason) => remark.and(" ", &reason).into(),
            None => remark.into(),
        },
        Likeness::TextBefore | Likeness::TextAfter => remark.into(),
        // On 9663 there is more to say of a wrong number.
        _ if case.size.is_some() => return None,
        _ if likeness.is_a_fault() => remark.into(),
        _ => Cause::aside(remark),
    })
}

/// Tells of an output that has the language's word for a missing value. That word must be neither in
/// the answer nor in a string of the source, where it would be meant.
fn no_value(JudgedSource { source, .. }: JudgedSource, case: &Seen) -> Option<Message> {
    let (output, answer) = (
        case.output().text(),
        case.text(|texts| &texts.expected).text(),
    );
    let is_a_slip = |word: &&str| {
        let quoted = ["\"", "'", "`"].map(|mark| format!("{mark}{word}"));
        output.split_whitespace().any(|token| token == *word)
            && !answer.contains(word)
            && !case.text(|texts| &texts.input).text().contains(word)
            && !source.has(&quoted.each_ref().map(String::as_str))
    };
    let word = ["None", "undefined", "null"].into_iter().find(is_a_slip)?;
    Some(say!(
        "It prints `{word}`: a function returns nothing, or a value was never set. Check that the function \
         whose result is printed has a `return` on every path.",
        "`{word}` 값을 출력합니다. 함수가 아무것도 돌려주지 않았거나 값을 넣은 적이 없는 경우입니다. 결과를 \
         출력하는 함수가 어느 경우에나 `return`으로 값을 돌려주는지 확인하세요.",
    ))
}

/// Says what was seen of a program that prints nothing in `case`.
fn silence(runner: &mut Runner, judged: JudgedSource, case: &Seen) -> Option<Message> {
    let source = judged.source;
    if source.has(&["BufferedWriter", "PrintWriter"])
        && !source.has(&["flush", "close", "true", "try", ".use"])
    {
        return Some(say!(
            "It has a buffered writer, but no call of `flush()`.",
            "버퍼를 쓰는 writer가 있는데 `flush()`를 부르지 않습니다.",
        ));
    }
    let coverage = judged.count_lines(runner, case)?;
    let names = Vec::from_iter(coverage.never_called().map(|function| &function.name[..]));
    if names.contains(&"solution") {
        return Some(say!(
            "`solution` is never called. Programmers calls it for you, but here the program itself must read \
             the input, call it and print the result.",
            "`solution` 함수가 한 번도 불리지 않습니다. 프로그래머스와 달리 백준에서는 직접 입력을 읽고, 함수를 \
             부르고, 결과를 출력해야 합니다.",
        ));
    }
    let at = case.at();
    let names = Vec::from_iter(names.into_iter().take(3).map(code)).join(", ");
    (!names.is_empty()).then(|| {
        say!(
            "Nothing calls {names} {at}.",
            "{at:#} {names} 함수가 한 번도 불리지 않습니다."
        )
    })
}
