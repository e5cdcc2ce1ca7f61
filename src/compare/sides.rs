//! The two programs that are compared, OLD and NEW, once they are built.

use anyhow::{Context, Result};

use crate::base::kit::{Checkout, Trees};
use crate::judge::{allowance, Say};
use crate::message::{say, Message};
use crate::problem::allowance::Allowance;
use crate::problem::Problem;
use crate::program::build::Build;
use crate::program::prepare::prepare;
use crate::program::submission::Submission;
use crate::program::Program;
use crate::run::scratch::Folder;
use crate::run::Runner;

#[derive(Default)]
pub struct Sides {
    pub builds: [Build; 2],
    /// The limits that each is held to.
    pub limits: [Allowance; 2],
    /// What the reader must know about how they were built.
    pub notes: Vec<Message>,
    /// What their sources show, if they are two builds of the kit.
    pub trees: Option<Trees>,
    /// The folder that OLD was written out to from git. It is only held, since an executable is run
    /// from there.
    pub written_out: Option<Folder>,
    /// Whether OLD answers the inputs that have no answer.
    pub is_old_the_reference: bool,
}

impl Sides {
    /// Builds the user's two programs, as they would be submitted.
    pub fn of_programs(
        runner: &mut Runner,
        problem: &Problem,
        submissions: [Submission; 2],
    ) -> Result<Self> {
        let mut sides = Self::default();
        sides.notes.extend(submissions[1].named_flags());
        for (index, submission) in submissions.into_iter().enumerate() {
            let (side, limits) = (
                ["OLD", "NEW"][index],
                allowance(runner, problem, &submission),
            );
            if limits != problem.allowance(submission.extra()) {
                sides.notes.push(say!(
                    "The memory of {side} is not judged: here even an empty program is past the limit.",
                    "이 컴퓨터에서는 빈 프로그램도 메모리 제한을 넘어서 {side}의 메모리는 채점하지 않습니다.",
                ));
            }
            let prepared = prepare(runner, submission, limits.limits())?;
            let mending = prepared.mending.as_ref();
            if let Some(mending) = mending.filter(|mending| mending.build.program.is_some()) {
                let changes = Message::join(&mending.changes, "; ");
                sides.notes.push(say!(
                    "{side} is timed with the changes that it needs before it is submitted: {changes}.",
                    "{side}는 제출할 수 있게 고친 사본으로 측정했습니다. 제출 전에 할 일: {changes:#}.",
                ));
            }
            (sides.builds[index], sides.limits[index]) = (prepared.into_usable(), limits);
        }
        Ok(sides)
    }

    /// Builds the kit twice: at `revision`, and as its working tree stands.
    pub fn of_the_kit(
        runner: &mut Runner,
        problem: &Problem,
        revision: &str,
        say: Say,
    ) -> Result<Self> {
        let checkout = Checkout::find(runner)?;
        let (builds, notes, trees) =
            checkout.build_both(runner, revision, problem.page.limits(), say)?;
        Ok(Self {
            builds,
            limits: [problem.page; 2],
            notes,
            trees: Some(trees),
            ..Self::default()
        })
    }

    /// Returns OLD, or the error that it does not compile.
    pub fn old(&self) -> Result<&Program> {
        let why = self.builds[0]
            .stopped
            .map(|excess| format!(": the build went {excess}"));
        let why = why.unwrap_or_default();
        let old = self.builds[0].program.as_ref();
        old.with_context(|| format!("OLD does not compile{why}; mend it, or choose another"))
    }

    /// Returns the notes on both builds, and on the limit that stopped NEW's if one did.
    pub fn notes(&self) -> Vec<Message> {
        let stopped = self.builds[1].stopped.map(|excess| {
            say!(
                "For NEW, the build went {excess}.",
                "NEW의 컴파일을 중단했습니다: {excess:#}."
            )
        });
        self.notes.iter().cloned().chain(stopped).collect()
    }
}
