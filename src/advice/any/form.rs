//! Says what to change in a source so that the judge will take it.

use crate::judge::Report;
use crate::message::{say, Message};
use crate::program::language::Kind;
use crate::program::prepare::Mending;

/// Lists the changes, and says how the mended copy did in its `report`.
pub fn changes(mending: &Mending, report: &Report) -> Message {
    let rule = match mending.copy.language().is_some_and(|language| language.kind == Kind::Java) {
        true => say!(
            "The judge needs a class Main in no package. Before you submit:",
            "백준에 낼 때는 package 없이 클래스 이름을 Main으로 해야 합니다. 제출하기 전에 고치세요:",
        ),
        false => say!(
            "The judge takes one file, with no crates, in the edition that you choose. So:",
            "백준에는 크레이트 없이 파일 하나를, 맞는 에디션을 골라 내야 합니다. 이렇게 하세요:",
        ),
    };
    let (verdict, passed, run) = (
        report.verdict.code(),
        report.all().filter(|case| case.passed()).count(),
        report.all().count(),
    );
    let fate = match run {
        0 => say!(
            "With that changed it still does not compile.",
            "그렇게 해도 아직 컴파일 에러가 납니다."
        ),
        _ => say!(
            "With that changed it gets {verdict}: {passed} of the {run} cases that ran passed.",
            "그렇게 하면 결과는 {verdict}이고, 실행한 {run}개 중 {passed}개를 통과합니다.",
        ),
    };
    rule.and("\n  ", &Message::join(&mending.changes, "\n  "))
        .and("\n", &fate)
}
