//! `compare --base`: the solvers of two builds of the kit. Each build is asked what it has,
//! since this one may be older or newer than both.

use anyhow::{ensure, Context, Result};

use super::contest::Plan;
use super::revision::{output, Checkout};
use super::track::{same_executable, Contestant};
use super::{Entry, Event, Report, Session};
use crate::escape::{quoted, visible};
use crate::judge::cases::built_in;
use crate::judge::language::RUST;
use crate::judge::limits::Limits;
use crate::judge::program::Program;
use crate::judge::run::Runner;
use crate::judge::submission::{Source, Submission};
use crate::judge::verdict::Verdict;
use crate::judge::{self, judge, Trial};

struct Kit {
    program: Program,
    default: String,
    solvers: Vec<String>,
}

impl Session<'_> {
    /// Compares `only`, or else the default and every solver whose bundle has changed.
    pub fn solvers(&mut self, revision: &str, only: Option<&str>) -> Result<Report> {
        let checkout = Checkout::find(self.runner)?;
        let (old, new, mut notes) = checkout.build_both(revision, self)?;
        let Some([old, new]) = self.both(old, new, &mut notes)? else {
            return Ok(Report::compile_error(notes));
        };
        let old = Kit::ask(self.runner, old).context("OLD does not list its solvers")?;
        let new = Kit::ask(self.runner, new).context("NEW does not list its solvers")?;
        if let Some(name) = only {
            let (name, known) = (quoted(name), new.solvers.join(", "));
            ensure!(
                new.has(only),
                "the working tree has no solver {name}; it has {known}"
            );
        }
        let mut entries = Vec::from_iter(self.solver(&old, &new, only, self.plan(), true)?);
        if only.is_none() {
            // `textbook` would take minutes at N=14, so the others get a size that is quick.
            let plan = Plan {
                size: self.size,
                ..self.plan()
            };
            let same_default = old.default == new.default;
            for name in new
                .solvers
                .iter()
                .filter(|name| !same_default || **name != new.default)
            {
                entries.extend(self.solver(&old, &new, Some(name), plan, false)?);
            }
            let gone = old.solvers.iter().filter(|name| !new.has(Some(name)));
            notes.extend(gone.map(|name| format!("NEW no longer has the solver {name}.")));
        }
        Ok(Report { notes, entries })
    }

    /// `None` if its bundle is as it was, unless it is wanted `anyway`.
    fn solver(
        &mut self,
        old: &Kit,
        new: &Kit,
        name: Option<&str>,
        plan: Plan,
        anyway: bool,
    ) -> Result<Option<Entry>> {
        let rival = name.filter(|_| old.has(name));
        let bundle = new
            .bundle(self.runner, name)
            .context("NEW writes no bundle")?;
        let changed = rival != name || old.bundle(self.runner, name).ok().as_ref() != Some(&bundle);
        if !changed && !anyway {
            return Ok(None);
        }
        let mut entry = Entry {
            solver: Some(name.unwrap_or(&new.default).to_owned()),
            ..Entry::default()
        };
        if rival != name {
            let note = format!(
                "OLD lacks it, so it is timed against OLD's default, {}.",
                old.default
            );
            entry.notes.push(note);
        } else if name.is_none() && old.default != new.default {
            entry
                .notes
                .push(format!("It is the default. OLD's was {}.", old.default));
        }
        let limits = Limits::PROBLEM.unless(self.given);
        let sides = [(old, rival), (new, name)].map(|(kit, name)| Contestant {
            program: kit.program.with(&choice(name)),
            limits,
        });
        entry.comparison = self.race(sides, same_executable(&old.program, &new.program), plan)?;
        if changed && entry.verdict() == Verdict::Accepted {
            self.check_bundle(bundle, limits, &mut entry)?;
        }
        Ok(Some(entry))
    }

    fn check_bundle(&mut self, bundle: String, limits: Limits, entry: &mut Entry) -> Result<()> {
        self.say("checking the bundle");
        let source = Submission::Source(Source::new(&RUST, bundle.into_bytes()));
        let cases = &built_in()[..self.max_n];
        let trial = Trial {
            cases,
            limits,
            fail_fast: true,
        };
        let mut report = judge(self.runner, &source, &trial, &mut |event| {
            if let judge::Event::Built(messages) = event {
                (self.show)(Event::Built(messages));
            }
            Ok(())
        })?;
        entry.compile_error = report.verdict == Verdict::CompileError;
        entry.comparison.new_failure = report.outcomes.pop().filter(|case| !case.passed());
        entry.notes.push(match report.verdict {
            Verdict::Accepted => "Its bundle has changed, and compiles and passes.".to_owned(),
            _ => "It passes inside the kit, but its bundle, which is what is submitted, fails."
                .to_owned(),
        });
        Ok(())
    }
}

impl Kit {
    /// Every release's short help has a line `--solver … [default: a] [possible values: a, b]`.
    fn ask(runner: &mut Runner, program: Program) -> Result<Self> {
        let help = Self::call(runner, &program, &["-h"])?;
        let line = help
            .lines()
            .find(|line| line.trim().starts_with("--solver"));
        let field = |label: &str| {
            let value = line?.split_once(label)?.1.split_once(']')?.0;
            Some(visible(value))
        };
        let fields = field("[default: ").zip(field("[possible values: "));
        let (default, solvers) = fields.context("`nqueen -h` names none")?;
        let solvers = solvers.split(", ").map(String::from).collect();
        Ok(Self {
            program,
            default,
            solvers,
        })
    }

    /// `None` stands for the default.
    fn has(&self, name: Option<&str>) -> bool {
        name.is_none_or(|name| self.solvers.iter().any(|known| known == name))
    }

    fn bundle(&self, runner: &mut Runner, name: Option<&str>) -> Result<String> {
        Self::call(runner, &self.program.with(&["bundle"]), &choice(name))
    }

    fn call(runner: &mut Runner, program: &Program, arguments: &[&str]) -> Result<String> {
        let job = program.with(arguments).job(runner, Limits::PROBLEM)?;
        output(runner, &job.env("NO_COLOR", "1"))
    }
}

fn choice(name: Option<&str>) -> Vec<&str> {
    name.map_or(Vec::new(), |name| vec!["--solver", name])
}
