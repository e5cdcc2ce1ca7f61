//! What to change in a Java source before the judge takes it.

use crate::escape::code;
use crate::judge::Report;
use crate::message::{say, Message};
use crate::program::mend::Change;

/// `report` is of the mended copy.
pub fn changes(changes: &[Change], report: &Report) -> Message {
    let mut advice = say!(
        "The judge needs a class Main in no package. Before you submit:",
        "채점기는 package 없이 Main 클래스만 받습니다. 제출하기 전에 고치세요:",
    );
    for change in changes {
        let (line, from, to) = (change.line, code(&change.from), code(&change.to));
        let korean = match change.to.is_empty() {
            true => format!("{line}번째 줄: {from} 삭제"),
            false => format!("{line}번째 줄: {from} → {to}"),
        };
        advice = advice.and("\n  ", &say!("{change}", "{korean}"));
    }
    let [verdict, _, korean] = report.verdict.names();
    let (passed, run) = (report.passed(), report.outcomes.len());
    let fate = say!(
        "With that changed it gets {verdict}: {passed} of the {run} cases that ran passed.",
        "이렇게 고치면 결과는 \"{korean}\"이고, 실행한 {run}개 중 {passed}개를 통과합니다.",
    );
    advice.and("\n", &fate)
}
