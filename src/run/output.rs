//! Receives what a run prints on stdout and stderr. Both are pipes, because opening `/dev/stdout`
//! would empty a file.

use std::fs::File;
use std::io::Write;

use anyhow::{Context, Result};

use super::excerpt::{Detail, Excerpt};
use super::limits::OUTPUT_MB;
use super::scratch::unwritable;

#[derive(Clone, Copy)]
pub enum Stream {
    Stdout,
    Stderr,
}

pub struct Output<'a> {
    stdout: &'a File,
    pub stdout_bytes: u64,
    pub stderr: Excerpt,
}

impl<'a> Output<'a> {
    pub fn new(stdout: &'a File, detail: Detail) -> Self {
        Self {
            stdout,
            stdout_bytes: 0,
            stderr: Excerpt::empty(detail),
        }
    }

    /// Stores standard output up to its limit, and both ends of standard error.
    pub fn take(&mut self, stream: Stream, bytes: &[u8]) -> Result<()> {
        match stream {
            Stream::Stderr => self.stderr.write_all(bytes)?,
            Stream::Stdout => {
                self.stdout_bytes += bytes.len() as u64;
                if self.stdout_bytes <= OUTPUT_MB << 20 {
                    self.stdout.write_all(bytes).with_context(unwritable)?;
                }
            }
        }
        Ok(())
    }
}
