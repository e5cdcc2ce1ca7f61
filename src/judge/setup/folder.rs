//! Reads the folder that `--problem` names, which is in testcase.ac's form, and fills in a
//! [`Setup`] from it.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{bail, ensure, Result};

use super::super::checker::Order;
use super::metadata::{Metadata, METADATA};
use super::{number, Setup};
use crate::escape::{shown, visible};
use crate::message::say;
use crate::problem::allowance::Denied;
use crate::problem::cases::{self, Case, Loaded, Text};
use crate::program::helper::{Helper, Role};
use crate::program::language::Language;

const CHECKER: &str = "checker.cpp";
const VALIDATOR: &str = "validator.cpp";
/// A file whose name starts with one of these has another use, and is not a fixed input.
const OTHER_FILES: [&str; 8] = [
    "correct",
    "rejected",
    "generator",
    "singlegen",
    "checker",
    "validator",
    "testlib",
    METADATA,
];
/// Each language that the format has and the kit runs: its tag, the extension that stands for it,
/// the kit's name for it, and the flag for its standard.
const TAGS: [(&str, &str, &str, Option<&str>); 13] = [
    ("cpp23", "cpp", "cpp", Some("-std=gnu++2b")),
    ("cpp20", "", "cpp", Some("-std=gnu++2a")),
    ("cpp17", "", "cpp", None),
    ("cpp14", "", "cpp", Some("-std=gnu++14")),
    ("c11", "c", "c", Some("-std=gnu11")),
    ("c99", "", "c", None),
    ("python3", "py", "python", None),
    ("pypy3", "", "pypy", None),
    ("java", "java", "java", None),
    ("nodejs", "js", "node", None),
    ("golang", "go", "go", None),
    ("kotlin", "kt", "kotlin", None),
    ("rust2021", "rs", "rust", None),
];

struct Folder {
    path: PathBuf,
    /// The names of its files, in order, without the backups.
    names: Vec<String>,
    /// Its backups and archives.
    copies: Vec<PathBuf>,
    metadata: Metadata,
}

/// Fills in whatever `setup` lacks from the problem that is `named`, by its folder or its number.
pub fn fill_in(setup: &mut Setup, named: &Path) -> Result<()> {
    let folder = Folder::named(named)?;
    ensure!(
        folder.starting_with("interactor").next().is_none(),
        "{} is an interactive problem, and the kit cannot hold a dialogue with a program",
        shown(&folder.path)
    );
    folder.give_the_rule(setup)?;
    if !setup.has(Role::Reference) {
        folder.give_helpers(setup, Role::Reference, "correct")?;
    }
    if !setup.has(Role::Generator) {
        folder.give_helpers(setup, Role::Generator, "generator")?;
        folder.give_helpers(setup, Role::Validator, VALIDATOR)?;
    }
    if setup.cases.is_none() {
        folder.give_cases(setup)?;
    }
    if setup.lacks_answers() {
        setup.terms.notes.push(say!(
            "This problem's folder has no reference to answer its inputs. Give a right solution with `--reference`.",
            "이 문제의 폴더에는 입력의 정답을 구해 줄 코드가 없습니다. 맞는 풀이를 `--reference`로 알려 주세요."
        ));
    }
    folder.give_limits(setup)
}

impl Folder {
    /// Reads the folder of that `name`. A number is looked up, unless it names a problem's folder.
    fn named(name: &Path) -> Result<Self> {
        let folder = Self::read(name);
        let is_a_problem = folder.as_ref().map_or(name.is_dir(), Self::is_a_problem);
        match number::is_a_number(name) && !is_a_problem {
            true => Self::read(&number::find(name)?),
            false => folder,
        }
    }

    fn read(path: &Path) -> Result<Self> {
        number::ensure_no_link_dangles(path)?;
        let files = cases::files_in(path)?.into_iter();
        let (copies, files): (Vec<_>, Vec<_>) = files.partition(|file| cases::is_a_copy(file));
        let name = |file: &PathBuf| {
            file.file_name()
                .unwrap_or_default()
                .to_string_lossy()
                .into_owned()
        };
        Ok(Self {
            path: path.to_owned(),
            names: files.iter().map(name).collect(),
            copies,
            metadata: Metadata::read(path)?,
        })
    }

    /// Returns whether it has any file of a problem's. A folder of the user's solutions has none.
    fn is_a_problem(&self) -> bool {
        self.names
            .iter()
            .any(|name| has_another_use(name) || is_an_input(name))
    }

    fn has(&self, name: &str) -> bool {
        self.names.iter().any(|own| own == name)
    }

    /// Lists the files whose names begin with `start`, without the notes.
    fn starting_with(&self, start: &'static str) -> impl Iterator<Item = &String> {
        let is_a_note = |name: &str| name.ends_with(".md") || name.ends_with(".txt");
        self.names
            .iter()
            .filter(move |name| name.starts_with(start) && !is_a_note(name))
    }

    fn text(&self, name: &str) -> Option<Text> {
        self.has(name).then(|| Text::File(self.path.join(name)))
    }

    /// Gives `setup` the checker, unless the user has given a rule.
    fn give_the_rule(&self, setup: &mut Setup) -> Result<()> {
        if setup.tolerance.is_some() || setup.has(Role::Checker) {
            return Ok(());
        }
        let is_special = self.metadata.flag("isSpecialJudge");
        if self.has(CHECKER) {
            setup.helpers.push(self.helper(Role::Checker, CHECKER)?);
            setup.checker_order.get_or_insert(Order::OutputFirst);
            return Ok(());
        }
        ensure!(
            is_special != Some(true),
            "{} has a special judge but no {CHECKER}. If it is interactive, the kit cannot \
             judge it; if it has several right answers, give `--checker` or `--tolerance`",
            shown(&self.path)
        );
        setup.terms.has_one_answer = is_special == Some(false);
        Ok(())
    }

    /// Gives `setup` a helper for each file whose name begins with `start`. One in a language that
    /// the kit lacks is named as unused, unless there is no other.
    fn give_helpers(&self, setup: &mut Setup, role: Role, start: &'static str) -> Result<()> {
        let helpers = Vec::from_iter(
            self.starting_with(start)
                .map(|name| self.helper(role, name)),
        );
        let helpers = match helpers.iter().any(Result::is_ok) {
            true if role == Role::Reference => helpers.into_iter().flatten().collect(),
            true => setup.without_faults(helpers),
            false => helpers.into_iter().collect::<Result<_>>()?,
        };
        setup.helpers.extend(helpers);
        Ok(())
    }

    fn give_cases(&self, setup: &mut Setup) -> Result<()> {
        let loaded = self.cases()?;
        for file in self
            .starting_with("singlegen")
            .filter(|file| !file.ends_with(".out"))
        {
            let (helper, answer) = (
                self.helper(Role::Generator, file)?,
                self.text(&format!("{file}.out")),
            );
            setup.single_generators.push((helper, answer));
        }
        ensure!(
            !loaded.cases.is_empty() || !setup.single_generators.is_empty() || setup.has(Role::Generator),
            "{} has no input and no generator. If it is interactive, the kit cannot judge it; if \
             not, give the folder of one problem, such as testcase/boj/1000, or add `--cases` or `--generator`",
            shown(&self.path)
        );
        setup.cases = Some(loaded);
        Ok(())
    }

    /// Gives `setup` the limits that it lacks. Only Baekjoon adds a language's extra to them.
    fn give_limits(&self, setup: &mut Setup) -> Result<()> {
        let (limits, metadata) = (&mut setup.terms.limits, &self.metadata);
        let time = metadata.limit("timeLimitMs", 3_600_000)?;
        limits.cpu = limits.cpu.or(time.map(Duration::from_millis));
        limits.memory_mb = limits
            .memory_mb
            .or(metadata.limit("memoryLimitMb", 1 << 20)?);
        if number::is_another_judges(&self.path) {
            setup.terms.denied = Denied {
                time: true,
                memory: true,
            };
        }
        Ok(())
    }

    fn helper(&self, role: Role, name: &str) -> Result<Helper> {
        let helper = Helper::new(role, self.path.join(name));
        let (given, extension) = (self.metadata.language_of(name), name.rsplit('.').next());
        let row = TAGS.iter().find(|(tag, usual, ..)| match given {
            Some(given) => given == *tag,
            None => extension == Some(usual),
        });
        let Some(&(_, _, language, standard)) = row else {
            let language = match given.or(extension) {
                Some("cs" | "csharp") => "C#".to_owned(),
                other => format!("`{}`", visible(other.unwrap_or_default())),
            };
            let option = if role == Role::Reference {
                "--reference"
            } else {
                "--generator"
            };
            bail!(
                "{} is in {language}, which the kit does not run; give another with `{option}`",
                helper.title()
            );
        };
        Ok(Helper {
            is_users: false,
            language: Language::named(language),
            standard,
            ..helper
        })
    }

    /// Reads the fixed inputs. The answer to `X.in` is `X.out`, if there is one.
    fn cases(&self) -> Result<Loaded> {
        let mut loaded = Loaded {
            place: Some(self.path.clone()),
            unused: self.copies.clone(),
            ..Loaded::default()
        };
        if self.metadata.flag("outputOnly") == Some(true) {
            loaded
                .cases
                .push(Case::new("no input".into(), Text::BuiltIn(""), None)?);
        }
        let mut answers = Vec::new();
        for name in self.names.iter().filter(|name| is_an_input(name)) {
            let (input, answer) = (
                Text::File(self.path.join(name)),
                name.replacen(".in", ".out", 1),
            );
            let text = self.text(&answer).filter(|_| answer != *name);
            loaded
                .cases
                .push(Case::new(name.replacen(".in", "", 1), input, text)?);
            answers.push(answer);
        }
        let is_known = |name: &String| {
            has_another_use(name)
                || is_an_input(name)
                || answers.contains(name)
                || cases::is_a_note_or_code(name)
        };
        let unknown = self.names.iter().filter(|name| !is_known(name));
        loaded
            .unused
            .extend(unknown.map(|name| self.path.join(name)));
        cases::sort(&mut loaded.cases);
        // The samples come first, since they are small and the user knows them.
        loaded
            .cases
            .sort_by_key(|case| !case.name.starts_with("sample"));
        Ok(loaded)
    }
}

fn has_another_use(name: &str) -> bool {
    OTHER_FILES.iter().any(|start| name.starts_with(start))
}

/// Returns whether a file is named as a fixed input is: as in `1.in`, `1.in.txt` or `testcase_1.txt`.
fn is_an_input(name: &str) -> bool {
    let has_the_ending = |ending| name.split('.').skip(1).any(|part| part == ending);
    let is_named_so = match has_the_ending("in") {
        true => cases::is_plainly_an_input(name),
        false => name.starts_with("testcase") && !has_the_ending("out"),
    };
    is_named_so && !has_another_use(name) && !cases::is_a_note_or_code(name)
}
