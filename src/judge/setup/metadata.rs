//! Reads `metadata.yaml`, in which a problem's folder has its limits and its programs' languages.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{bail, ensure, Context, Result};
use yaml_rust2::parser::{Event, Parser};
use yaml_rust2::{Yaml, YamlLoader};

use crate::escape::shown;
use crate::text::clean;

pub const METADATA: &str = "metadata.yaml";
const LONGEST: u64 = 1 << 20;
/// The deepest nesting that is read. The reader goes one call deeper for each level.
const DEEPEST: usize = 20;
/// The most aliases that are read. Each is a copy, so a few lines of them can fill the memory.
const MOST_ALIASES: usize = 8;

pub struct Metadata {
    file: PathBuf,
    document: Yaml,
}

impl Metadata {
    /// Reads the metadata in `folder`. With no such file, nothing is known.
    pub fn read(folder: &Path) -> Result<Self> {
        let file = folder.join(METADATA);
        let document = match file.is_file() {
            true => read_yaml(&file).with_context(|| format!("cannot read {}", shown(&file)))?,
            false => Yaml::Null,
        };
        Ok(Self { file, document })
    }

    /// Reads a limit of up to `most`. One that is 0, or is not there, is not known.
    pub fn limit(&self, key: &str, most: u64) -> Result<Option<u64>> {
        match self.document[key] {
            Yaml::BadValue | Yaml::Null | Yaml::Integer(0) => Ok(None),
            Yaml::Integer(limit @ 1..) if limit as u64 <= most => Ok(Some(limit as u64)),
            _ => bail!(
                "{key} in {} must be a whole number up to {most}",
                shown(&self.file)
            ),
        }
    }

    /// Reads a key that is `true` or `false`.
    pub fn flag(&self, key: &str) -> Option<bool> {
        self.document[key].as_bool()
    }

    /// Returns the tag of the language that it gives for the file with that `name`, if any.
    pub fn language_of(&self, name: &str) -> Option<&str> {
        self.document["codes"][name].as_str()
    }
}

fn read_yaml(file: &Path) -> Result<Yaml> {
    ensure!(file.metadata()?.len() <= LONGEST, "it is over 1 MB");
    let text = io::read_to_string(clean(File::open(file)?))?;
    ensure_it_is_plain(&text)?;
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

/// Fails if `text` is nested too deeply, or has too many aliases.
fn ensure_it_is_plain(text: &str) -> Result<()> {
    let (mut parser, mut depth, mut aliases) = (Parser::new_from_str(text), 0, 0);
    loop {
        match parser.next_token()?.0 {
            Event::SequenceStart(..) | Event::MappingStart(..) => depth += 1,
            Event::SequenceEnd | Event::MappingEnd => depth -= 1,
            Event::Alias(_) => aliases += 1,
            Event::StreamEnd => return Ok(()),
            _ => {}
        }
        ensure!(depth <= DEEPEST, "it is nested over {DEEPEST} deep");
        ensure!(
            aliases <= MOST_ALIASES,
            "it has over {MOST_ALIASES} aliases"
        );
    }
}
