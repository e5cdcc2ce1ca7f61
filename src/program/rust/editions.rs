//! Checks that a library of an older edition means the same in the binary's, which a bundle gives it.
//!
//! rustc has lints that say where a later edition would change a meaning. So the library is checked in
//! its own edition with those turned on, and the first that fires is the reason to refuse it.

use std::path::{self, Path};
use std::{fs, io};

use anyhow::{bail, ensure, Result};
use serde::Deserialize;

use super::super::build::Toolchain;
use super::super::environment::confined;
use super::super::language::RUST;
use crate::bundle::{Bundle, Edition, Libraries, Library};
use crate::escape::{shown, visible};
use crate::run::excerpt::Detail;
use crate::run::{Job, Run, Runner};

/// These lints are about no change of meaning. The bundle itself takes care of all but the first.
const HARMLESS: [&str; 3] = [
    "unsafe_op_in_unsafe_fn",
    "keyword_idents_2024",
    "edition_2024_expr_fragment_specifier",
];

/// Fails if a library in `bundle` would mean something else in the bundle's `edition`.
pub fn ensure_they_mean_the_same(
    runner: &mut Runner,
    rustc: &Toolchain,
    libraries: &Libraries,
    bundle: &Bundle,
    edition: Edition,
) -> Result<()> {
    for index in bundle.conditions.iter().filter_map(|(library, _)| *library) {
        let library = &libraries.all[index];
        let Some(older) = library.edition.filter(|&own| own != edition) else {
            continue;
        };
        let folder = runner.folder()?;
        let mut check = Check {
            runner,
            rustc,
            folder: folder.path(),
            edition,
        };
        let run = check.library(libraries, index)?;
        check.ensure_no_lint_fired(library, &run, &|file, line| Some((file.into(), line)))?;

        // A macro is linted only where it is used, so the whole bundle is checked in that edition too.
        let is_its_own = |file: &Path| {
            library
                .root
                .parent()
                .is_some_and(|folder| file.starts_with(folder))
        };
        let mut texts = bundle
            .origins
            .files
            .iter()
            .filter(|(file, _)| is_its_own(file));
        if texts.any(|(_, text)| text.contains("macro_export")) {
            let run = check.bundle(bundle, older)?;
            check.ensure_no_lint_fired(library, &run, &|_, line| {
                let (file, line) = bundle
                    .origins
                    .of(line)
                    .filter(|(file, _)| is_its_own(file))?;
                Some((shown(file), line))
            })?;
        }
    }
    Ok(())
}

/// Turns the file and the line that rustc names into the library's, or into `None` if they are not in it.
type Locate<'a> = &'a dyn Fn(&str, usize) -> Option<(String, usize)>;

/// Calls rustc in `folder`, with the lints for every edition up to `edition`.
struct Check<'a> {
    runner: &'a mut Runner,
    rustc: &'a Toolchain,
    folder: &'a Path,
    edition: Edition,
}

impl Check<'_> {
    /// Checks the library with that `index`, after those that it depends on. One of those may fail
    /// and yet not be used.
    fn library(&mut self, libraries: &Libraries, index: usize) -> Result<Run> {
        let library = &libraries.all[index];
        let file_of = |index: usize| format!("lib{}-{index}.rmeta", libraries.all[index].name);
        let mut job = self.job(library.edition.unwrap_or(self.edition));
        for used in &library.dependencies {
            if !self.folder.join(file_of(used.index)).exists() {
                self.library(libraries, used.index)?;
            }
            job = job.args([format!("--extern={}={}", used.name, file_of(used.index))]);
        }
        let job = job
            .args([
                "--crate-type=lib",
                "--crate-name",
                &library.name,
                "-L.",
                "-o",
            ])
            .args([file_of(index)])
            .args([format!("-Cmetadata={index}")])
            .args([path::absolute(&library.root)?]);
        self.runner.run(&job, io::empty())
    }

    fn bundle(&mut self, bundle: &Bundle, older: Edition) -> Result<Run> {
        // The bundle has `expr_2021` where the library had `expr`, so that is changed back.
        fs::write(
            self.folder.join(RUST.file),
            bundle.text.replace("expr_2021", "expr"),
        )?;
        self.runner
            .run(&self.job(older).args([RUST.file]), io::empty())
    }

    fn job(&self, own: Edition) -> Job {
        let later = [Edition::USUAL, Edition::NEWEST]
            .map(Edition::year)
            .into_iter();
        let later = later.filter(|&year| own.year() < year && year <= self.edition.year());
        let mut job = Job::new(&self.rustc.compiler.path, RUST.build_limits)
            .args([
                own.0,
                "-O",
                "--emit=metadata",
                "--cap-lints=allow",
                "--error-format=json",
            ])
            .args(later.map(|year| format!("--force-warn=rust-{year}-compatibility")));
        job.detail = Detail::Whole;
        confined(job, self.folder)
    }

    fn ensure_no_lint_fired(&self, library: &Library, run: &Run, locate: Locate) -> Result<()> {
        let (name, edition) = (visible(&library.name), self.edition);
        let messages = run.stderr.text();
        let messages = Vec::from_iter(
            messages
                .lines()
                .flat_map(serde_json::from_str::<Diagnostic>),
        );
        let error = messages
            .iter()
            .find(|one| one.level == "error")
            .map(|one| visible(&one.message));
        ensure!(
            run.has_ended_well() && run.stderr.is_whole(),
            "cannot tell whether the library {name} means the same in {edition}, which the binary has; give both \
             the same edition\nIn the library's edition, rustc says: {}",
            error.unwrap_or("too much to read".into())
        );
        for Diagnostic {
            code,
            message,
            spans,
            ..
        } in &messages
        {
            let is_a_change = code
                .as_ref()
                .is_some_and(|lint| !HARMLESS.contains(&&*lint.code));
            let place = spans
                .iter()
                .find_map(|span| locate(&span.file_name, span.line_start));
            if let Some((file, line)) = place.filter(|_| is_a_change) {
                bail!(
                    "{}, line {line}: the library {name} may mean something else in {edition}, which the binary has: \
                     {}; run `cargo fix --edition` on the library, or give both the same edition",
                    visible(file),
                    visible(message)
                );
            }
        }
        Ok(())
    }
}

/// One message of rustc's, as `--error-format=json` has it.
#[derive(Deserialize)]
struct Diagnostic {
    level: String,
    message: String,
    code: Option<Lint>,
    spans: Vec<Span>,
}

#[derive(Deserialize)]
struct Lint {
    code: String,
}

#[derive(Deserialize)]
struct Span {
    file_name: String,
    line_start: usize,
}
