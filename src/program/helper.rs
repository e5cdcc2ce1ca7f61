//! A program that serves the judging and is not judged itself, such as a reference or a generator.

use std::ffi::OsString;
use std::fmt;
use std::path::{self, PathBuf};

use anyhow::{bail, Result};

use super::build::{Build, Toolchain};
use super::language::{Kind, Language, PYTHONS_PATH};
use super::prepare::prepare;
use super::submission::Submission;
use super::Program;
use crate::escape::shown;
use crate::run::limits::Limits;
use crate::run::Runner;

/// Where testcase.ac's repository keeps `testlib.h`.
const TESTLIB_FOLDER: &str = "third_party/testlib";
/// This variable tells `start.py` and `start.js` where a helper of the user's may import from.
const IMPORTS: &str = "NQUEEN_IMPORTS";
/// These flags stop a validator whose own arithmetic overflows. It could else take a product that has
/// wrapped round for a small one, and accept an input that breaks its rule.
const STOP_AT_OVERFLOW: [&str; 2] = [
    "-fsanitize=signed-integer-overflow",
    "-fsanitize-undefined-trap-on-error",
];

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Checker,
    Reference,
    Generator,
    /// A validator is built to run backwards, so that it prints an input.
    Validator,
}

#[derive(Clone)]
pub struct Helper {
    pub role: Role,
    pub path: PathBuf,
    /// Whether the user has named it. Otherwise it is from a problem's folder.
    pub is_users: bool,
    /// The helper's language, if its extension does not say it.
    pub language: Option<&'static Language>,
    /// The flag for the standard of C or C++ that it was written in, if that is known.
    pub standard: Option<&'static str>,
    /// Headers that take the place of those that it would find, each with its name.
    pub stand_ins: &'static [(&'static str, &'static str)],
}

/// The error of a helper whose source the compiler refuses.
#[derive(Debug)]
pub struct DoesNotCompile {
    title: String,
    messages: String,
}

impl fmt::Display for DoesNotCompile {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} does not compile\n{}", self.title, self.messages)
    }
}

impl std::error::Error for DoesNotCompile {}

/// The ways to build a helper, in the order in which they are tried.
#[derive(Clone, Copy)]
enum Way {
    /// It is built as the judge would build it. That standard builds in half the time of C++23, and
    /// older compilers have it.
    Usual,
    /// It is built in its own standard, which this flag names.
    InStandard(&'static str),
    /// It is Java, and is built with the classes that lie beside it.
    WithNeighbours,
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
    /// Makes a helper of a program that the user has named.
    pub fn new(role: Role, path: PathBuf) -> Self {
        Self {
            role,
            path,
            is_users: true,
            language: None,
            standard: None,
            stand_ins: &[],
        }
    }

    /// Returns what an error calls it, as in `the checker check.py`.
    pub fn title(&self) -> String {
        let role = match self.role {
            Role::Checker => "checker",
            Role::Reference => "reference",
            Role::Generator => "generator",
            Role::Validator => "validator",
        };
        format!("the {role} {}", shown(&self.path))
    }

    /// Builds it in the first way that works.
    pub fn build(&self, runner: &mut Runner) -> Result<Program> {
        let usual = self.submission(runner, Way::Usual)?;
        let kind = usual.language().map(|language| language.kind);
        let other_way = match kind {
            Some(Kind::Java) if self.is_users => Some(Way::WithNeighbours),
            _ => self.standard.map(Way::InStandard),
        };
        let other = other_way
            .map(|way| self.submission(runner, way))
            .transpose()?;
        let build = match other {
            Some(other) if self.is_kept(&other) => self.prepare(runner, other)?,
            _ => match (self.prepare(runner, usual)?, other) {
                // An error here means that the compiler lacks that standard, so the first one stands.
                (failed @ Build { program: None, .. }, Some(other)) => {
                    self.prepare(runner, other).unwrap_or(failed)
                }
                (build, _) => build,
            },
        };
        let mut program = self.program_of(build)?;
        let imports = self.imports(runner, kind)?;
        program
            .variables
            .extend(imports.map(|places| (IMPORTS, places)));
        Ok(program)
    }

    fn submission(&self, runner: &mut Runner, way: Way) -> Result<Submission> {
        let submission = Submission::open(runner, &self.path, self.language, "make it executable")?;
        let folders = self.header_folders()?;
        Ok(submission.with_tools(|tools| {
            let mut tools = self.for_its_role(tools).for_a_helper(&folders);
            tools.beside = self.stand_ins;
            match way {
                Way::Usual => tools,
                Way::InStandard(flag) => tools.with(&[flag]),
                Way::WithNeighbours => {
                    let folder = folders[0].to_string_lossy();
                    tools.with(&["-d", ".", "-sourcepath", &folder]).uncached()
                }
            }
        }))
    }

    /// Returns `tools` with the flags for its role. Most build C++ sooner, but a reference keeps the
    /// judge's, since its time counts.
    fn for_its_role(&self, tools: &Toolchain) -> Toolchain {
        match (tools.language.kind, self.role) {
            (Kind::Cpp, Role::Checker | Role::Generator) => tools.with(&tools.compiler.quick),
            (Kind::Cpp, Role::Validator) => {
                tools.with(&tools.compiler.quick).with(&STOP_AT_OVERFLOW)
            }
            _ => tools.clone(),
        }
    }

    /// Returns whether the cache holds the build of `submission`.
    fn is_kept(&self, submission: &Submission) -> bool {
        let Submission::Source(source, tools) = submission else {
            return false;
        };
        tools
            .key(&source.text, self.role.limits())
            .is_some_and(|key| key.is_kept())
    }

    fn prepare(&self, runner: &mut Runner, submission: Submission) -> Result<Build> {
        Ok(prepare(runner, submission, self.role.limits())?.into_usable())
    }

    /// Returns the program of `build`, or the reason why it has none.
    fn program_of(&self, build: Build) -> Result<Program> {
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
            None => bail!(DoesNotCompile { title, messages }),
        }
    }

    /// Returns where a script of the user's may import from, one place to a line. It is never
    /// submitted, so it gets the files beside it and the packages that are installed.
    fn imports(&self, runner: &mut Runner, kind: Option<Kind>) -> Result<Option<OsString>> {
        let file = path::absolute(&self.path)?;
        Ok(match kind.filter(|_| self.is_users) {
            Some(Kind::Python) => {
                let mut places = file.with_file_name("").into_os_string();
                for (_, installed) in PYTHONS_PATH.find(runner).unwrap_or_default().variables {
                    places.push(format!("\n{installed}"));
                }
                Some(places)
            }
            Some(Kind::Node) => Some(file.into()),
            _ => None,
        })
    }

    /// Lists where its headers may lie: beside it, and where testcase.ac keeps testlib.
    fn header_folders(&self) -> Result<Vec<PathBuf>> {
        let file = path::absolute(&self.path)?;
        let beside = file.parent().unwrap_or(&file);
        let mut above = beside.ancestors().map(|folder| folder.join(TESTLIB_FOLDER));
        let testlib = above.find(|folder| folder.is_dir());
        Ok([beside.to_owned()].into_iter().chain(testlib).collect())
    }
}
