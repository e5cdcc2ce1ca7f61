//! Carries out one call of `compare`, from what was asked to all that was found.

use anyhow::{ensure, Context, Result};

use super::comparison::Comparison;
use super::contest::{Choice, Plan};
use super::findings::{Finding, Findings};
use super::sides::Sides;
use super::solvers::{matches, Kit};
use super::track::compare;
use crate::judge::hunt::Hunt;
use crate::judge::{judge, Grader, Printer};
use crate::message::{say, Message};
use crate::problem::verdict::Verdict;
use crate::problem::Problem;
use crate::program::helper::Role;
use crate::program::Program;
use crate::run::Runner;
use crate::Size;

pub struct Request<'a> {
    grader: Grader,
    /// The case to time.
    timed: Choice,
    /// Whether the user chose that case, with `-n`.
    is_chosen: bool,
    /// The one solver to compare, where the sides are two builds of the kit.
    solver: Option<&'a str>,
    threshold_percent: f64,
}

impl<'a> Request<'a> {
    /// Checks what was asked, and makes the request. `n` is the size to time.
    pub fn new(
        mut grader: Grader,
        n: Option<Size>,
        solver: Option<&'a str>,
        threshold_percent: f64,
    ) -> Result<Self> {
        let Problem { cases, is_9663, .. } = &mut grader.problem;
        ensure!(
            *is_9663 || n.is_none(),
            "-n is for 9663 only, and these are not known to be its cases"
        );
        if *is_9663 {
            cases.sort_by_key(|case| case.n);
        }
        let timed = match n.map(|n| n.get() as u64) {
            None if *is_9663 => Choice::Case(cases.len()),
            None => Choice::Longest,
            n => {
                let index = cases.iter().position(|case| case.n == n);
                let missing = "no case has that N: -n is above --max-n, or --cases lacks it";
                Choice::Case(index.context(missing)? + 1)
            }
        };
        Ok(Self {
            grader,
            timed,
            is_chosen: n.is_some(),
            solver,
            threshold_percent,
        })
    }

    pub fn grader(&self) -> &Grader {
        &self.grader
    }

    /// Runs the comparison, and returns all that it found. `say` is told how far it has got.
    pub fn find(
        &mut self,
        runner: &mut Runner,
        sides: Sides,
        say: &(dyn Fn(Message) + Sync),
    ) -> Result<Findings> {
        let Sides {
            builds: [old, new],
            mut notes,
            trees,
            written_out: _kept_until_the_end,
        } = sides;
        let why = old
            .stopped
            .map(|excess| format!(": the build went {excess}"))
            .unwrap_or_default();
        let old = old
            .program
            .with_context(|| format!("OLD does not compile{why}; mend it, or choose another"))?;
        notes.extend(new.stopped.map(|excess| {
            say!(
                "For NEW, the build went {excess}.",
                "NEW의 컴파일을 중단했습니다: {excess:#}."
            )
        }));

        let (mut hunt, fixed_cases) = (None, self.grader.problem.cases.len());
        let each = match (new.program, trees) {
            (None, _) => vec![Finding::of_programs(
                &self.grader.problem,
                Comparison::NewDoesNotBuild,
            )],
            (Some(new), None) => {
                let comparison;
                (comparison, hunt) = self.compare_programs(runner, [old, new], say)?;
                vec![Finding::of_programs(&self.grader.problem, comparison)]
            }
            (Some(new), Some(trees)) => {
                let old = Kit::ask(runner, old, &trees.modules).context("OLD writes no bundle")?;
                let new = Kit::ask(runner, new, &trees.modules).context("NEW writes no bundle")?;
                let mut each = Vec::new();
                for mut one in matches(&[old, new], self.solver, &trees.edited)? {
                    let comparison =
                        one.play(runner, &self.grader, self.plan(), self.is_chosen, say)?;
                    each.push(Finding::of_solver(one.solver, one.notes, comparison));
                }
                each
            }
        };
        Ok(Findings {
            threshold_percent: self.threshold_percent,
            notes,
            each,
            fixed_cases,
            hunt,
        })
    }

    /// Compares two programs of the user's. OLD answers the inputs that nothing else does, and NEW
    /// must pass the generated ones before it is timed.
    fn compare_programs(
        &mut self,
        runner: &mut Runner,
        programs: [Program; 2],
        say: &(dyn Fn(Message) + Sync),
    ) -> Result<(Comparison, Option<Hunt>)> {
        if self.grader.lacks_answers() {
            say(say!("asking OLD for the answers", "OLD로 정답 구하는 중"));
            let mut program = programs[0].clone();
            program.limits = Role::Reference.limits();
            let (title, name) = ("OLD, which is the reference,".into(), "OLD".into());
            self.grader.take_reference(
                runner,
                Printer {
                    title,
                    name,
                    program,
                },
            )?;
        }
        let mut hunt = None;
        if self.grader.generators.count() > 0 {
            let new = programs[1].clone().into();
            let report = judge(runner, &new, &self.grader, true, &mut |_| Ok(()), say)?;
            if let Some(case) = report.first_failure().cloned() {
                let comparison = match case.verdict {
                    Verdict::TimeLimit => Comparison::NewTooSlow(case, None),
                    _ => Comparison::NewFails(case),
                };
                return Ok((comparison, report.hunt));
            }
            hunt = report.hunt;
        }
        // The samples are mostly too small to time, so the largest generated input joins them.
        if self.timed == Choice::Longest {
            let largest = hunt.iter().map(|hunt| hunt.example.case.clone());
            self.grader.problem.cases.extend(largest);
        }
        Ok((
            compare(runner, &programs, &self.grader, self.plan(), say)?,
            hunt,
        ))
    }

    fn plan(&self) -> Plan {
        Plan {
            cases: self.grader.problem.cases.len(),
            timed: self.timed,
            threshold: self.threshold_percent / 100.0,
        }
    }
}
