//! Finds out whether NEW is still right, and whether it is really faster than OLD.

pub mod comparison;
mod contest;
pub mod decision;
pub mod findings;
mod sides;
mod solvers;
mod timer;

use anyhow::{ensure, Context, Result};

use crate::base::solvers::{matches, Kit};
use crate::judge::{Grader, Say};
use crate::problem::Problem;
use crate::run::Runner;
use crate::Size;
use comparison::Comparison;
use contest::Contest;
use findings::{Finding, Findings};
pub use sides::Sides;
use timer::Choice;

/// What the user has asked of `compare`.
pub struct Request<'a> {
    /// On 9663, the size to time.
    pub n: Option<Size>,
    /// The one solver to compare, where the sides are two builds of the kit.
    pub solver: Option<&'a str>,
    pub threshold_percent: f64,
}

impl Request<'_> {
    /// Fails if the size to time is not among the cases of `problem`.
    pub fn check(&self, problem: &Problem) -> Result<()> {
        self.choice(problem).map(drop)
    }

    fn choice(&self, problem: &Problem) -> Result<Choice> {
        let Some(n) = self.n.map(|n| n.get() as u64) else {
            return Ok(match problem.is_9663 {
                true => Choice::Case(problem.cases.len() - 1),
                false => Choice::Longest,
            });
        };
        ensure!(
            problem.is_9663,
            "-n is for 9663 only, and these are not known to be its cases"
        );
        let index = problem.cases.iter().position(|case| case.n == Some(n));
        let missing = "no case has that N: -n is above --max-n, or --cases lacks it";
        Ok(Choice::Case(index.context(missing)?))
    }
}

/// Compares the two `sides`, and returns all that it found.
pub fn compare(
    runner: &mut Runner,
    sides: &Sides,
    grader: &Grader,
    request: &Request,
    say: Say,
) -> Result<Findings> {
    let mut findings = Findings {
        threshold_percent: request.threshold_percent,
        notes: sides.notes(),
        each: Vec::new(),
        report: None,
    };
    let contest = Contest {
        grader,
        limits: sides.limits,
        choice: request.choice(&grader.problem)?,
        threshold: request.threshold_percent / 100.0,
        say,
    };
    let (old, Some(new)) = (sides.old()?, &sides.builds[1].program) else {
        findings.each.push(Finding::of_programs(
            &grader.problem,
            Comparison::NewDoesNotBuild,
            false,
        ));
        return Ok(findings);
    };
    let Some(trees) = &sides.trees else {
        let (comparison, report) = contest.run(runner, [old, new])?;
        findings.each.push(Finding::of_programs(
            &grader.problem,
            comparison,
            sides.is_old_the_reference,
        ));
        findings.report = Some(report);
        return Ok(findings);
    };
    let old = Kit::ask(runner, old.clone(), &trees.modules).context("OLD writes no bundle")?;
    let new = Kit::ask(runner, new.clone(), &trees.modules).context("NEW writes no bundle")?;
    for mut one in matches(&[old, new], request.solver, &trees.edited)? {
        // Unless it was asked for, a solver is timed on a quick size: `textbook` would take minutes.
        let choice = match one.is_chief || request.n.is_some() {
            true => contest.choice,
            false => Choice::Quick,
        };
        let comparison = solvers::play(runner, &mut one, Contest { choice, ..contest })?;
        findings
            .each
            .push(Finding::of_solver(one.solver, one.notes, comparison));
    }
    Ok(findings)
}
