//! Holds all that one call of `compare` has to report.

use super::comparison::{Comparison, Slowed};
use crate::escape::visible;
use crate::judge::outcome::{common_likeness, Outcome};
use crate::judge::Report;
use crate::message::{say, Message};
use crate::problem::verdict::Verdict;
use crate::problem::Problem;
use crate::run::limits::milliseconds;

pub struct Findings {
    pub threshold_percent: f64,
    /// What the reader must know about how the two were built.
    pub notes: Vec<Message>,
    /// There is one finding, or with `--base` one for each solver.
    pub each: Vec<Finding>,
    /// The report on NEW, if it is a program of the user's and was built.
    pub report: Option<Report>,
}

pub struct Finding {
    pub solver: Option<String>,
    /// What the reader must know about this comparison.
    pub notes: Vec<Message>,
    pub comparison: Comparison,
}

impl Findings {
    /// Returns the worst finding. Among several that are as bad, it is the first.
    pub fn worst(&self) -> &Finding {
        let worst = self
            .each
            .iter()
            .rev()
            .max_by_key(|finding| finding.comparison.standing());
        worst.unwrap_or(&self.each[0])
    }
}

impl Finding {
    /// Makes the finding for the user's two programs.
    pub fn of_programs(
        problem: &Problem,
        comparison: Comparison,
        is_old_the_reference: bool,
    ) -> Self {
        let failure = comparison.failure();
        let fails_at_once = failure
            .zip(problem.cases.first())
            .is_some_and(|(failure, first)| failure.case.name == first.name);
        let mut notes = Vec::new();
        if fails_at_once && problem.is_9663 && problem.place.is_none() {
            notes.push(say!(
                "These are the cases of 9663. For another problem, give its own with `--cases DIR`.",
                "9663번 테스트로 채점한 결과입니다. 다른 문제라면 `--cases 폴더`로 그 문제의 테스트를 \
                 알려 주세요.",
            ));
        }
        let rests_on_old = |failure: &Outcome| {
            let is_refused = matches!(
                failure.verdict,
                Verdict::WrongAnswer | Verdict::PresentationError
            );
            is_old_the_reference && is_refused && failure.case.is_answered_by_a_reference()
        };
        if failure.is_some_and(rests_on_old) {
            notes.push(say!(
                "The expected output is only OLD's, so either may be the wrong one. To know which, give `--reference`.",
                "정답으로 쓴 것은 OLD의 출력이라서 어느 쪽이 틀렸는지는 알 수 없습니다. 가리려면 `--reference`를 주세요.",
            ));
        }
        let likeness = common_likeness(failure).filter(|_| !problem.is_9663);
        notes.extend(likeness.and_then(|likeness| likeness.remark(problem.terms.has_one_answer)));
        let slowed = comparison
            .timing()
            .into_iter()
            .flat_map(|timing| &timing.slowed);
        notes.extend(slowed.map(on_a_slowed_case));
        notes.extend(on_the_timing(&comparison));
        Self {
            solver: None,
            notes,
            comparison,
        }
    }

    pub fn of_solver(solver: String, mut notes: Vec<Message>, comparison: Comparison) -> Self {
        notes.extend(on_the_timing(&comparison));
        Self {
            solver: Some(solver),
            notes,
            comparison,
        }
    }
}

fn on_a_slowed_case(slowed: &Slowed) -> Message {
    let name = visible(&slowed.name);
    let [old, new] = [slowed.old, slowed.new].map(milliseconds);
    let times = new / old.max(0.001);
    say!(
        "Case {name} has become much slower: it takes {times:.0} times as long, {new:.1} ms against {old:.1} ms.",
        "{name} 테스트가 {old:.1} ms에서 {new:.1} ms로, {times:.0}배쯤 느려졌습니다.",
    )
}

fn on_the_timing(comparison: &Comparison) -> Vec<Message> {
    let mut notes = Vec::new();
    let Some(timing) = comparison.timing() else {
        return notes;
    };
    if let Comparison::OldRunsOut(..) = comparison {
        notes.push(say!(
            "These times are of a smaller case, which OLD finishes too. They do not decide the result.",
            "위 시간은 OLD도 끝낼 수 있는 더 작은 테스트에서 잰 것이고, 판정에는 쓰지 않습니다.",
        ));
    }
    if timing.by_wall_clock {
        notes.push(say!(
            "These are wall times: this system cannot measure such runs in CPU time.",
            "이 시스템에서는 CPU 시간을 충분히 정밀하게 잴 수 없어서 실제 경과 시간을 썼습니다.",
        ));
    }
    if let Some(ratio) = timing.wall_surprise() {
        let [old, new] = [&timing.old, &timing.new].map(|side| milliseconds(side.median_wall));
        notes.push(say!(
            "In wall time NEW/OLD is {ratio:.3}: {new:.1} ms against {old:.1} ms. One of them \
             sleeps or waits, which CPU time does not show.",
            "실제 경과 시간으로는 NEW {new:.1} ms, OLD {old:.1} ms(NEW/OLD {ratio:.3})입니다. \
             한쪽이 sleep 등으로 기다리는데, 그 시간은 CPU 시간에 잡히지 않습니다.",
        ));
    }
    notes
}
