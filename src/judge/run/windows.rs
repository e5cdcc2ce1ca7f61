//! A run is one process, of which only the wall time is known.

use std::io;
use std::process::{Child, Command, ExitStatus};
use std::time::Duration;

use super::TICK;

pub const UNMEASURED: Option<&str> = Some(
    "On this system CPU time and memory are not measured: times are wall times, \
     and the memory limit is not checked.",
);

pub fn spawn(command: &mut Command) -> io::Result<Child> {
    command.spawn()
}

/// Waits for `child`, and kills it as soon as `observe` returns false.
pub fn supervise(
    mut child: Child,
    mut observe: impl FnMut(Option<Duration>, Option<u64>) -> bool,
) -> io::Result<ExitStatus> {
    loop {
        let status = child.try_wait()?;
        let within_limits = observe(None, None);
        match status {
            Some(status) => return Ok(status),
            None if !within_limits => child.kill()?,
            None => {}
        }
        // The pause is the error of the wall time, so it is a small part of a tick.
        std::thread::sleep(TICK / 50);
    }
}
