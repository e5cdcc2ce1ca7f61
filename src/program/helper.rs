//! A program that serves the judging and is not judged itself: a checker, a reference or a generator.

use std::path::{self, PathBuf};

use anyhow::{bail, Result};

use super::build::Build;
use super::language::Language;
use super::prepare::prepare;
use super::submission::Submission;
use super::Program;
use crate::escape::shown;
use crate::run::limits::Limits;
use crate::run::Runner;

/// Where testcase.ac's repository keeps `testlib.h`.
const TESTLIB_FOLDER: &str = "third_party/testlib";

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Checker,
    Reference,
    Generator,
}

#[derive(Clone)]
pub struct Helper {
    pub role: Role,
    pub path: PathBuf,
    /// The helper's language, if its extension does not say it.
    pub language: Option<&'static Language>,
    /// The flag for the standard of C or C++ that it was written in, if that is known.
    pub standard: Option<&'static str>,
}

impl Role {
    /// Returns the limits of one run. A reference may be a slow brute force.
    pub fn limits(self) -> Limits {
        let seconds = if self == Self::Reference { 60 } else { 10 };
        Limits {
            lenient: false,
            ..Limits::new(seconds, 2048)
        }
    }
}

impl Helper {
    pub fn new(role: Role, path: PathBuf) -> Self {
        Self {
            role,
            path,
            language: None,
            standard: None,
        }
    }

    /// Returns what an error calls it, as in `the checker check.py`.
    pub fn title(&self) -> String {
        let role = match self.role {
            Role::Checker => "checker",
            Role::Reference => "reference",
            Role::Generator => "generator",
        };
        format!("the {role} {}", shown(&self.path))
    }

    /// Builds it. The kit's usual standard is tried before its own, since older compilers have it,
    /// and it builds in half the time of C++23.
    pub fn build(&self, runner: &mut Runner) -> Result<Program> {
        let mut build = self.build_as(runner, None)?;
        if build.program.is_none() && self.standard.is_some() {
            build = self.build_as(runner, self.standard)?;
        }
        let (title, messages) = (self.title(), build.messages.messages(40).join("\n"));
        let lacks_testlib = ["testlib.h: No such file", "'testlib.h' file not found"]
            .iter()
            .any(|words| messages.contains(words));
        match build.program {
            Some(program) => Ok(program),
            None if lacks_testlib => bail!(
                "{title} needs testlib.h; put it in the same folder, or in {TESTLIB_FOLDER} of a \
                 folder above, where testcase.ac's repository has it"
            ),
            None => bail!("{title} does not compile\n{messages}"),
        }
    }

    fn build_as(&self, runner: &mut Runner, standard: Option<&str>) -> Result<Build> {
        let mut submission =
            Submission::open(runner, &self.path, self.language, "make it executable")?;
        if submission.language().is_some_and(Language::is_c_or_cpp) {
            let mut flags = Vec::from_iter(standard.map(String::from));
            // A generator runs for moments, and optimising testlib takes seconds.
            flags.extend((self.role == Role::Generator).then(|| "-O0".to_owned()));
            for folder in self.header_folders()? {
                flags.extend(["-I".to_owned(), folder.display().to_string()]);
            }
            submission = submission.with_flags(&flags)?;
        }
        Ok(prepare(runner, submission, self.role.limits())?.into_usable())
    }

    /// Lists where its headers may lie: beside it, and where testcase.ac keeps testlib.
    fn header_folders(&self) -> Result<Vec<PathBuf>> {
        let beside = path::absolute(&self.path)?.with_file_name("");
        let mut above = beside.ancestors().map(|folder| folder.join(TESTLIB_FOLDER));
        let testlib = above.find(|folder| folder.is_dir());
        Ok([beside.clone()].into_iter().chain(testlib).collect())
    }
}
