//! Reads the folder that `--problem` names, which is in testcase.ac's form, and fills in a
//! [`Setup`] from it.

use std::fs::{self, File};
use std::io;
use std::path::Path;
use std::time::Duration;

use anyhow::{bail, ensure, Context, Result};
use yaml_rust2::{Yaml, YamlLoader};

use super::checker::Order;
use super::setup::Setup;
use crate::escape::{shown, visible};
use crate::problem::cases::{self, Case, Loaded, Text};
use crate::program::helper::{Helper, Role};
use crate::program::language::Language;
use crate::text::clean;

const METADATA: &str = "metadata.yaml";
const LONGEST_METADATA: u64 = 1 << 20;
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

struct Folder<'a> {
    path: &'a Path,
    /// The names of its files, in order.
    names: Vec<String>,
    metadata: Yaml,
}

/// Fills in whatever `setup` lacks from the problem in the folder `path`.
pub fn fill_in(setup: &mut Setup, path: &Path) -> Result<()> {
    let (folder, name) = (Folder::read(path)?, shown(path));
    ensure!(
        folder.starting_with("interactor").next().is_none(),
        "{name} is an interactive problem, and the kit cannot hold a dialogue with a program"
    );

    if setup.tolerance.is_none() && !setup.has(Role::Checker) {
        if folder.has("checker.cpp") {
            setup
                .helpers
                .push(folder.helper(Role::Checker, "checker.cpp")?);
            setup.checker_order.get_or_insert(Order::OutputFirst);
            setup.checker_needs_answers = true;
        }
        ensure!(
            setup.has(Role::Checker) || folder.metadata["isSpecialJudge"].as_bool() != Some(true),
            "{name} has a special judge but no checker.cpp. If it is interactive, the kit cannot \
             judge it; if it has several right answers, give `--checker` or `--tolerance`"
        );
    }
    if !setup.has(Role::Reference) {
        setup.helpers.extend(folder.reference()?);
    }
    if !setup.has(Role::Generator) {
        for file in folder.starting_with("generator") {
            setup.helpers.push(folder.helper(Role::Generator, file)?);
        }
    }
    if setup.cases.is_none() {
        let loaded = folder.cases()?;
        for file in folder
            .starting_with("singlegen")
            .filter(|file| !file.ends_with(".out"))
        {
            let answer = folder.text(&format!("{file}.out"));
            setup
                .single_generators
                .push((folder.helper(Role::Generator, file)?, answer));
        }
        ensure!(
            !loaded.cases.is_empty() || !setup.single_generators.is_empty() || setup.has(Role::Generator),
            "{name} has no input and no generator. If it is interactive, the kit cannot judge it; if \
             not, give the folder of one problem, such as testcase/boj/1000, or add `--cases` or `--generator`"
        );
        setup.cases = Some((loaded, path.to_owned()));
    }
    let time = folder
        .limit("timeLimitMs", 3_600_000)?
        .map(Duration::from_millis);
    setup.limits.cpu = setup.limits.cpu.or(time);
    setup.limits.memory_mb = setup
        .limits
        .memory_mb
        .or(folder.limit("memoryLimitMb", 1 << 20)?);
    Ok(())
}

impl<'a> Folder<'a> {
    fn read(path: &'a Path) -> Result<Self> {
        let mut names = Vec::new();
        for entry in
            fs::read_dir(path).with_context(|| format!("cannot read the folder {}", shown(path)))?
        {
            let entry = entry?;
            let name = entry.file_name().to_string_lossy().into_owned();
            names.extend((!name.starts_with('.') && !entry.path().is_dir()).then_some(name));
        }
        names.sort();
        let file = path.join(METADATA);
        let metadata = match file.is_file() {
            true => read_yaml(&file).with_context(|| format!("cannot read {}", shown(&file)))?,
            false => Yaml::Null,
        };
        Ok(Self {
            path,
            names,
            metadata,
        })
    }

    fn has(&self, name: &str) -> bool {
        self.names.iter().any(|own| own == name)
    }

    fn starting_with(&self, start: &'static str) -> impl Iterator<Item = &String> {
        self.names
            .iter()
            .filter(move |name| name.starts_with(start))
    }

    fn text(&self, name: &str) -> Option<Text> {
        self.has(name).then(|| Text::File(self.path.join(name)))
    }

    /// Reads a limit of up to `most`. One that is 0, or is not there, is not known.
    fn limit(&self, key: &str, most: u64) -> Result<Option<u64>> {
        match self.metadata[key] {
            Yaml::BadValue | Yaml::Null | Yaml::Integer(0) => Ok(None),
            Yaml::Integer(limit @ 1..) if limit as u64 <= most => Ok(Some(limit as u64)),
            _ => bail!(
                "{key} in {} must be a whole number up to {most}",
                shown(self.path.join(METADATA))
            ),
        }
    }

    /// Returns the first right solution that is in a language of the kit's.
    fn reference(&self) -> Result<Option<Helper>> {
        let all = self
            .starting_with("correct")
            .map(|name| self.helper(Role::Reference, name));
        all.min_by_key(Result::is_err).transpose()
    }

    fn helper(&self, role: Role, name: &str) -> Result<Helper> {
        let helper = Helper::new(role, self.path.join(name));
        let (given, extension) = (
            self.metadata["codes"][name].as_str(),
            name.rsplit('.').next(),
        );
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
            language: Language::named(language),
            standard,
            ..helper
        })
    }

    /// Reads the fixed inputs. The answer to `X.in` is `X.out`, if there is one.
    fn cases(&self) -> Result<Loaded> {
        let is_known = |name: &str| {
            OTHER_FILES.iter().any(|start| name.starts_with(start)) || name.ends_with(".md")
        };
        let mut loaded = Loaded::default();
        if self.metadata["outputOnly"].as_bool() == Some(true) {
            loaded
                .cases
                .push(Case::new("no input".into(), Text::BuiltIn(""), None)?);
        }
        for name in self.names.iter().filter(|name| !is_known(name)) {
            let path = self.path.join(name);
            if name.contains(".in") {
                let answer = self.text(&name.replacen(".in", ".out", 1));
                loaded.cases.push(Case::new(
                    name.replacen(".in", "", 1),
                    Text::File(path),
                    answer,
                )?);
            } else if name.contains(".out") && self.has(&name.replacen(".out", ".in", 1)) {
                continue;
            } else if name.starts_with("testcase") && !name.contains(".out") {
                loaded
                    .cases
                    .push(Case::new(name.clone(), Text::File(path), None)?);
            } else {
                loaded.unused.push(path);
            }
        }
        cases::sort(&mut loaded.cases);
        // The samples come first, since they are small and the user knows them.
        loaded
            .cases
            .sort_by_key(|case| !case.name.starts_with("sample"));
        Ok(loaded)
    }
}

fn read_yaml(file: &Path) -> Result<Yaml> {
    ensure!(
        file.metadata()?.len() <= LONGEST_METADATA,
        "it is over 1 MB"
    );
    let text = io::read_to_string(clean(File::open(file)?))?;
    let document = YamlLoader::load_from_str(&text)?
        .into_iter()
        .next()
        .unwrap_or(Yaml::Null);
    ensure!(
        document.is_hash() || document.is_null(),
        "it must have lines such as `timeLimitMs: 2000`"
    );
    Ok(document)
}
