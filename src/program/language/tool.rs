//! A compiler or an interpreter, and how it is called.

use std::ffi::OsString;

use anyhow::{Context, Result};

pub struct Tool {
    /// The commands that may start it, the best first.
    commands: &'static [&'static str],
    /// What to install to get it.
    pub package: &'static str,
}

/// One call of a tool. No word of it comes from the user, so even a `.cmd` file is safe to call.
pub struct Invocation {
    pub tool: Tool,
    /// With a space between each two.
    pub arguments: &'static str,
    /// The flags that go before them, given the memory limit in MB.
    pub sized: fn(u64) -> Vec<String>,
}

impl Tool {
    pub const fn new(commands: &'static [&'static str], package: &'static str) -> Self {
        Self { commands, package }
    }

    pub fn name(&self) -> &'static str {
        self.commands[0].split(' ').next().unwrap_or_default()
    }
}

impl Invocation {
    pub const fn new(tool: Tool, arguments: &'static str) -> Self {
        Self {
            tool,
            arguments,
            sized: |_| Vec::new(),
        }
    }

    /// The tool's path, then its arguments.
    pub fn command(&self, memory_mb: u64) -> Result<Vec<OsString>> {
        let find = |command: &&str| {
            let mut words = command.split(' ');
            let path = which::which(words.next()?).ok()?;
            let path = std::path::absolute(path).ok()?.into_os_string();
            Some([vec![path], words.map(OsString::from).collect()].concat())
        };
        let mut command = self.tool.commands.iter().find_map(find).with_context(|| {
            let (name, package) = (self.tool.name(), self.tool.package);
            format!("cannot find {name}; install {package}, or check PATH")
        })?;
        command.extend((self.sized)(memory_mb).into_iter().map(OsString::from));
        command.extend(self.arguments.split(' ').map(OsString::from));
        Ok(command)
    }
}
