//! All that is particular to an operating system. Each one provides:
//!
//! - a [`ProcessTree`](super::watch::ProcessTree);
//! - `Host::start(files)`, which makes the scratch folder, and makes sure that an interruption
//!   ends the run in hand and removes that folder before this process ends;
//! - `Host::second(files, scratch)`, whose run ends when this process does, at the latest;
//! - `Host::run(job, files)`, which has [`watch`](super::watch::watch) called, in a place where
//!   the judge's own memory cannot be charged to the program;
//! - `serve_if_keeper()`, which does not return in a process that `Host::start` started;
//! - `largest_stack_mb()`, the most that a program gets whose stack the kit does not link;
//! - `CPU_STEP`, the resolution of a run's CPU time;
//! - `stack_flag(megabytes, msvc)`, the linker's flag for a large stack, where one is needed.

#[cfg_attr(unix, path = "unix/mod.rs")]
#[cfg_attr(windows, path = "windows/mod.rs")]
mod native;

pub use native::{largest_stack_mb, serve_if_keeper, stack_flag, Host, CPU_STEP};
