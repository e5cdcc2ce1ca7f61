//! Runs one program on one case, and grades its output.

use anyhow::Result;

use super::makers::generated::{Answers, Generated, Round};
use super::makers::large::Large;
use super::makers::references::References;
use super::outcome::{Outcome, Texts};
use super::rule::Rule;
use crate::message::Message;
use crate::problem::cases::{Case, Origin};
use crate::problem::verdict::Verdict;
use crate::problem::Problem;
use crate::program::cache::Key;
use crate::program::Program;
use crate::run::excerpt::{Detail, Excerpt};
use crate::run::{Run, Runner};

/// A problem, with the helpers that make its further cases and rule on an output. It is finished
/// before any program is judged, and gives every program the same cases.
pub struct Grader {
    pub problem: Problem,
    pub(super) rule: Rule,
    pub(super) references: Option<References>,
    pub(super) generated: Generated,
    pub(super) large: Option<Large>,
}

impl Grader {
    /// Makes a grader with no helpers, which is enough to report a program that does not build.
    pub fn without_helpers(problem: Problem) -> Self {
        Self {
            problem,
            rule: Rule::default(),
            references: None,
            generated: Generated::default(),
            large: None,
        }
    }

    /// Returns whether a pass here is a pass on the judge: the cases are all that the problem can
    /// have, and no rule is looser than its own.
    pub fn is_all_of_its_problem(&self) -> bool {
        self.problem.is_complete() && self.rule.is_exact()
    }

    /// Returns how many of the fixed cases run before the generated inputs. The large ones at the end
    /// wait, so that a short counter-example is found sooner.
    pub(super) fn early_cases(&self) -> usize {
        let (cases, has_generators) = (&self.problem.cases, self.generated.has_generators());
        let late = cases
            .iter()
            .rev()
            .take_while(|case| has_generators && waits(case));
        cases.len() - late.count()
    }

    /// Returns `case` with an answer that may be held against a program. An answer in a file is
    /// taken as it is.
    pub fn with_a_sure_answer(&self, runner: &mut Runner, case: &Case) -> Result<Case> {
        match &self.references {
            Some(references) if case.is_answered_by_a_reference() => {
                references.answer_surely(runner, &self.rule, case)
            }
            _ => Ok(case.clone()),
        }
    }

    /// Returns the round of generated cases with that `index`.
    pub(super) fn round(&self, runner: &mut Runner, index: usize) -> Result<Round> {
        self.generated.round(runner, index, self)
    }

    /// Runs `program` on `case`, and takes the answer on trust. The texts are kept if `keep` says
    /// so of the verdict.
    pub fn run(
        &self,
        runner: &mut Runner,
        program: &Program,
        case: &Case,
        keep: impl Fn(Verdict) -> bool,
    ) -> Result<Outcome> {
        let run = self.execute(runner, program, case)?;
        self.grade(runner, program, case, &run, &keep)
    }

    /// Runs as [`Self::run`] does, but makes sure of a reference's answer before it refuses an
    /// output. Nothing else may be running.
    pub(super) fn run_surely(
        &self,
        runner: &mut Runner,
        program: &Program,
        case: &Case,
        keep: impl Fn(Verdict) -> bool,
    ) -> Result<Outcome> {
        let run = self.execute(runner, program, case)?;
        let outcome = self.grade(runner, program, case, &run, &keep)?;
        if !(outcome.failed() && run.has_ended_well() && case.is_answered_by_a_reference()) {
            return Ok(outcome);
        }
        let case = self.with_a_sure_answer(runner, case)?;
        self.grade(runner, program, &case, &run, &keep)
    }

    /// Returns whether the references disagree on `case`, which shows that the validator has missed
    /// a rule that its input breaks.
    pub(super) fn is_disputed(&self, runner: &mut Runner, case: &Case) -> Result<bool> {
        let references = self.references.as_ref();
        references.map_or(Ok(false), |all| all.dispute(runner, &self.rule, case))
    }

    fn execute(&self, runner: &mut Runner, program: &Program, case: &Case) -> Result<Run> {
        let (mut job, _copy) = program.job(runner)?;
        job.detail = self.detail();
        runner.run(&job, case.input.open()?)
    }

    fn grade(
        &self,
        runner: &mut Runner,
        program: &Program,
        case: &Case,
        run: &Run,
        keep: &dyn Fn(Verdict) -> bool,
    ) -> Result<Outcome> {
        let (verdict, reason) = match (run.excess, &run.crash) {
            (Some(excess), _) => (excess.into(), Some(self.problem.page.explain(excess))),
            (None, Some(crash)) => (Verdict::RuntimeError, Some(Message::of(crash))),
            (None, None) => self
                .rule
                .check(runner, case, &run.stdout, &self.problem.cases)?,
        };
        let texts = keep(verdict).then(|| self.texts(program, case, run, verdict));
        Ok(Outcome {
            case: case.clone(),
            verdict,
            usage: run.usage,
            reason,
            texts: texts.transpose()?.map(Box::new),
        })
    }

    fn texts(&self, program: &Program, case: &Case, run: &Run, verdict: Verdict) -> Result<Texts> {
        let of_the_case = |text| match self.detail() {
            Detail::Brief => Excerpt::start(text),
            Detail::Whole => Excerpt::of(text, Detail::Whole),
        };
        Ok(Texts {
            input: of_the_case(case.input.open()?)?,
            expected: of_the_case(case.open_answer()?)?,
            output: Excerpt::of(run.stdout.open()?, self.detail())?,
            stderr: program.with_users_places(run.stderr.clone()),
            likeness: match verdict {
                Verdict::WrongAnswer => self.rule.likeness(case, &run.stdout)?,
                _ => None,
            },
        })
    }

    fn detail(&self) -> Detail {
        match self.problem.is_single {
            true => Detail::Whole,
            false => Detail::Brief,
        }
    }
}

impl Answers for Grader {
    fn answer(&self, runner: &mut Runner, case: Case) -> Result<Case> {
        match &self.references {
            Some(references) => references.answer(runner, &self.rule, &case),
            None => Ok(case),
        }
    }

    fn key(&self) -> Option<Key> {
        self.references.as_ref()?.key()
    }
}

/// Returns whether a fixed `case` waits for the generated inputs. One that `--save` has kept never does.
pub(super) fn waits(case: &Case) -> bool {
    case.is_large() && case.origin != Origin::Kept
}
