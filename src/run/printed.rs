//! Holds what a run has printed on stdout, for as long as anything needs it.

use std::fs::File;
use std::io::{self, Cursor, Read, Seek};
use std::sync::Arc;

use anyhow::{Context, Result};

use super::scratch::{unwritable, Folder, Scratch};

/// An output of up to this many bytes is held in memory. A longer one goes to a file, so that the
/// judge stays small.
const LONGEST_IN_MEMORY: u64 = 1 << 18;
const FILE: &str = "stdout";

/// The output of one run. A clone shares the bytes.
#[derive(Clone)]
pub enum Printed {
    InMemory(Arc<[u8]>),
    InFile { folder: Arc<Folder>, size: u64 },
}

impl Default for Printed {
    fn default() -> Self {
        Self::InMemory(Arc::default())
    }
}

impl Printed {
    /// Copies all of `file`, which the next run will write over.
    pub(super) fn copy_of(mut file: &File, scratch: &mut Scratch) -> Result<Self> {
        let size = file.metadata()?.len();
        file.rewind()?;
        if size <= LONGEST_IN_MEMORY {
            let mut bytes = vec![0; size as usize];
            file.read_exact(&mut bytes)?;
            return Ok(Self::InMemory(bytes.into()));
        }
        let folder = Arc::new(scratch.folder()?);
        File::create(folder.path().join(FILE))
            .and_then(|mut copy| io::copy(&mut file, &mut copy))
            .with_context(unwritable)?;
        Ok(Self::InFile { folder, size })
    }

    /// Reads it from the start, byte for byte.
    pub fn open(&self) -> io::Result<Box<dyn Read>> {
        Ok(match self {
            Self::InMemory(bytes) => Box::new(Cursor::new(bytes.clone())),
            Self::InFile { folder, .. } => Box::new(File::open(folder.path().join(FILE))?),
        })
    }

    /// Returns its size in bytes.
    pub fn size(&self) -> u64 {
        match self {
            Self::InMemory(bytes) => bytes.len() as u64,
            Self::InFile { size, .. } => *size,
        }
    }
}
