//! Writes a generated file for `-o FILE`, without losing anything of the user's.
//!
//! The last line of what is generated is a comment with a checksum of the rest. A file whose
//! checksum still holds can be made again, so it may be replaced. An edited one may not.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{ensure, Context, Result};

use crate::escape::shown;

/// The most bytes that are read of an existing file. No generated file is this long.
const LONGEST: u64 = 8 << 20;

#[derive(clap::Args)]
pub struct OutputArgs {
    /// Write to FILE instead of standard output
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// Overwrite FILE even if this command did not write it, or it was edited since
    #[arg(long, requires = "output")]
    force: bool,
}

/// How the file's language opens and closes a comment.
pub type Comment = (&'static str, &'static str);
pub const SLASHES: Comment = ("//", "");
pub const HASH: Comment = ("#", "");
pub const XML: Comment = ("<!--", " -->");

/// What `-o` has written, and what it has replaced.
pub struct Saved {
    pub bytes: usize,
    pub replaced: Replaced,
}

pub enum Replaced {
    Nothing,
    /// The file is as the same command made it, and this is its text.
    Unedited(String),
    ByForce,
}

impl OutputArgs {
    /// Prints or saves `text`, which `nqueen COMMAND` made.
    pub fn write(
        &self,
        command: &str,
        text: &str,
        (open, close): Comment,
    ) -> Result<Option<Saved>> {
        let text = format!("{text}{open} {}{close}\n", stamp(command, text));
        let Some(path) = &self.output else {
            io::stdout().write_all(text.as_bytes())?;
            return Ok(None);
        };
        let replaced = self
            .save(path, command, &text)
            .with_context(|| format!("cannot write {}", shown(path)))?;
        Ok(Some(Saved {
            bytes: text.len(),
            replaced,
        }))
    }

    fn save(&self, path: &Path, command: &str, text: &str) -> Result<Replaced> {
        let existing = match fs::metadata(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            result => Some(result?),
        };
        let Some(existing) = existing else {
            let file = beside(path, text)?;
            file.persist_noclobber(path)
                .map_err(|failure| failure.error)?;
            return Ok(Replaced::Nothing);
        };
        ensure!(
            existing.is_file(),
            "it is not a regular file; give -o a file's name"
        );
        let unedited = match text_if_unedited(path, command) {
            Err(_) if self.force => None,
            text => text?,
        };
        ensure!(
            self.force || unedited.is_some(),
            "it exists, and is not an unedited {command}; choose another name, or add --force"
        );
        let path = fs::canonicalize(path)?; // a link stays a link
        let file = beside(&path, text)?;
        file.as_file().set_permissions(existing.permissions())?;
        file.persist(path).map_err(|failure| failure.error)?;
        Ok(unedited.map_or(Replaced::ByForce, Replaced::Unedited))
    }
}

/// Writes `text` to a temporary file that one rename turns into `path`, so that no half file is
/// ever left.
fn beside(path: &Path, text: &str) -> Result<tempfile::NamedTempFile> {
    let folder = path
        .parent()
        .filter(|folder| !folder.as_os_str().is_empty());
    let folder = folder.unwrap_or(Path::new("."));
    ensure!(folder.is_dir(), "there is no folder {}", shown(folder));
    let mut file = tempfile::Builder::new().make_in(folder, |name| File::create_new(name))?;
    file.as_file_mut().write_all(text.as_bytes())?;
    Ok(file)
}

fn text_if_unedited(path: &Path, command: &str) -> io::Result<Option<String>> {
    let mut text = Vec::new();
    File::open(path)?.take(LONGEST).read_to_end(&mut text)?;
    let (text, _, _) = encoding_rs::UTF_8.decode(&text);
    let parts = text.trim_end().rsplit_once('\n');
    let holds = parts.is_some_and(|(body, last)| {
        last.trim_end_matches(XML.1)
            .ends_with(&stamp(command, body))
    });
    Ok(holds.then(|| text.into_owned()))
}

/// Returns the words that mark a file as made by `command`. The checksum is FNV-1a. It skips line
/// ends, which git and editors change unasked.
fn stamp(command: &str, text: &str) -> String {
    let bytes = text.bytes().filter(|byte| !b"\r\n".contains(byte));
    let checksum = bytes.fold(0x811c_9dc5_u32, |hash, byte| {
        (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193)
    });
    format!("Made by `nqueen {command}`, checksum {checksum:08x}.")
}
