//! Makes the one file to submit from the user's Rust, or gives the reason why there is none.
//!
//! `bundle`, `judge` and `compare` all come here, so none takes what another refuses. Cargo says what
//! a package is, and rustc which files are the source and whether the bundle builds.

mod complaint;
mod editions;
mod forms;
mod libraries;
mod metadata;
mod package;
mod settings;

use std::path::{self, Path, PathBuf};
use std::{fs, io};

use anyhow::{bail, Result};

use super::build::{Build, Toolchain};
use super::environment::confined;
use super::flags;
use super::language::RUST;
use super::source::Source;
use crate::bundle::{Bundle, Edition, NotRust};
use crate::escape::shown;
use crate::run::excerpt::Excerpt;
use crate::run::limits::Limits;
use crate::run::{Job, Runner};
pub use forms::{to_judge, to_write, ToWrite};
pub use metadata::MANIFEST;
pub use package::{is_a_package, Root};

/// One file of Rust, and what came of building it.
pub struct Built {
    pub source: Source,
    /// The rustc that built it, set to its edition.
    pub tools: Toolchain,
    pub build: Build,
}

impl Built {
    /// Builds the root file alone, as if the user had pasted it.
    fn as_it_stands(
        runner: &mut Runner,
        root: &Root,
        tools: Toolchain,
        limits: Limits,
    ) -> Result<Self> {
        let source = Source::read(&root.file, &RUST)?;
        let build = tools.build_unchecked(runner, &source.text, limits)?;
        Ok(Self {
            build: build.of(&source),
            source,
            tools,
        })
    }
}

/// Lists the files that the Rust program at `path` is made of, as far as its `mod` lines show.
pub fn sources(runner: &mut Runner, path: &Path) -> Result<Vec<PathBuf>> {
    let rustc = Toolchain::find(runner, &RUST)?;
    let root = Root::of(runner, &rustc, path)?;
    let tools = rustc.for_edition(root.edition.unwrap_or(Edition::USUAL));
    let mut listed = Vec::new();
    let bundle = Bundle::of(&root.file, &root.libraries, &mut |file| {
        listed.extend(files_read(runner, &tools, file)?);
        Ok(listed.clone())
    })?;
    Ok(bundle
        .sources()
        .flat_map(fs::canonicalize)
        .chain(listed)
        .collect())
}

/// The file to submit, as it was built.
struct Bundled {
    built: Built,
    /// Whether it is more than the root file as it stands.
    differs: bool,
    /// Why it does not build, if it does not.
    fault: Option<String>,
}

/// Makes and builds the one file to submit. Its edition is the root's, or else the first that
/// builds it. If none does, that is a compile error. What would build, but act otherwise than the
/// original, is refused.
fn file_to_submit(
    runner: &mut Runner,
    root: &Root,
    rustc: &Toolchain,
    limits: Limits,
) -> Result<Bundled> {
    let first = in_edition(
        runner,
        root,
        rustc,
        root.edition.unwrap_or(Edition::USUAL),
        limits,
    )?;
    if first.fault.is_none() || first.built.build.stopped.is_some() {
        return Ok(first);
    }
    for &edition in Edition::OTHERS.iter().filter(|_| root.edition.is_none()) {
        let other = in_edition(runner, root, rustc, edition, limits)?;
        if other.fault.is_none() {
            return Ok(other);
        }
    }
    first.built.tools.check(runner, limits)?;
    Ok(first)
}

fn in_edition(
    runner: &mut Runner,
    root: &Root,
    rustc: &Toolchain,
    edition: Edition,
    limits: Limits,
) -> Result<Bundled> {
    let (tools, mut listed) = (rustc.clone().for_edition(edition), Vec::new());
    // A first try without rustc refuses at once what is too large, or is no file.
    let bundle = Bundle::of(&root.file, &root.libraries, &mut |_| Ok(Vec::new())).and_then(|_| {
        Bundle::of(&root.file, &root.libraries, &mut |file| {
            listed.extend(files_read(runner, &tools, file)?);
            Ok(listed.clone())
        })
    });
    let bundle = match bundle {
        Err(error) if error.is::<NotRust>() => {
            return unreadable(runner, root, tools, error.to_string(), limits)
        }
        bundle => bundle?,
    };
    if let Some(settings) = &root.settings {
        for (library, conditions) in &bundle.conditions {
            let member = library.map_or(&settings.own, |index| &settings.of_libraries[index]);
            settings::ensure_they_do_not_matter(runner, settings, member, &tools, conditions)?;
        }
    }

    editions::ensure_they_mean_the_same(runner, rustc, &root.libraries, &bundle, edition)?;

    let build = tools.build_unchecked(runner, bundle.text.as_bytes(), limits)?;
    let fault = match (&build.program, build.stopped) {
        (Some(_), _) => ensure_whole(&bundle, &listed).map(|()| None)?,
        (_, Some(excess)) => Some(format!("the bundle's build went {excess}")),
        _ => Some(complaint::first_error(
            &build.messages.text(),
            &bundle,
            root,
        )),
    };
    let differs = bundle.differs();
    let source = Source::of_bundle(bundle, &root.file, edition);
    Ok(Bundled {
        built: Built {
            build: build.of(&source),
            source,
            tools,
        },
        differs,
        fault,
    })
}

/// Makes the compile error for a file with a bracket or a quote that is not closed. If that file is
/// the root, rustc says it best.
fn unreadable(
    runner: &mut Runner,
    root: &Root,
    tools: Toolchain,
    fault: String,
    limits: Limits,
) -> Result<Bundled> {
    let mut built = Built::as_it_stands(runner, root, tools, limits)?;
    if built.build.program.take().is_some() || !fault.starts_with(&shown(&root.file)) {
        built.build.messages = Excerpt::start(format!("error: {fault}").as_bytes())?;
    }
    Ok(Bundled {
        built,
        differs: false,
        fault: Some(fault),
    })
}

/// Returns the real paths of the files that rustc reads for `root`. It lists them even where
/// proconio is missing.
fn files_read(runner: &mut Runner, tools: &Toolchain, root: &Path) -> Result<Vec<PathBuf>> {
    let folder = runner.folder()?;
    let own = ["-O", "--crate-name=Main", "--emit=dep-info=files"];
    let own = tools
        .compiler
        .flags
        .iter()
        .chain(&own)
        .map(ToString::to_string);
    let job = Job::new(&tools.compiler.path, RUST.build_limits)
        .args(flags::merge(own.collect(), &tools.flags))
        .args([path::absolute(root)?]);
    runner.run(&confined(job, folder.path()), io::empty())?;
    // It is a makefile, with a line `PATH:` for each.
    let rules = fs::read_to_string(folder.path().join("files")).unwrap_or_default();
    let paths = rules.lines().filter_map(|line| line.strip_suffix(':'));
    Ok(paths
        .flat_map(|path| fs::canonicalize(path.replace("\\ ", " ")))
        .collect())
}

/// Fails if one of the files that rustc `listed` is not in the bundle.
fn ensure_whole(bundle: &Bundle, listed: &[PathBuf]) -> Result<()> {
    let taken = Vec::from_iter(bundle.sources().flat_map(fs::canonicalize));
    match (listed.iter().find(|file| !taken.contains(file)), bundle.obstacles.first()) {
        (None, _) => Ok(()),
        (Some(_), Some(obstacle)) => bail!(obstacle.to_string()),
        (Some(file), None) => bail!(
            "rustc reads {}, which the bundle lacks: a macro or a condition chooses that module; give it \
             a plain `mod` line",
            shown(file)
        ),
    }
}
