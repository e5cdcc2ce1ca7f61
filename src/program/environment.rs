//! Sets the environment variables of a build and of a run. The judge has none of the user's.

use std::path::Path;

use crate::run::Job;

/// These variables are passed on, since a tool needs them to find its own parts on one system or
/// another.
const PASSED_ON: &[&str] = if cfg!(windows) {
    &[
        "PATH",
        "PATHEXT",
        "ComSpec",
        "SystemDrive",
        "SystemRoot",
        "ProgramData",
        "ProgramFiles",
        "ProgramFiles(x86)",
    ]
} else {
    &["PATH", "LD_LIBRARY_PATH", "DEVELOPER_DIR", "SDKROOT"]
};
const LOCALE: &str = if cfg!(target_os = "macos") {
    "en_US.UTF-8"
} else {
    "C.UTF-8"
};

/// Makes `job` run in `folder`, which is also its home and takes its temporary files. It gets
/// hardly any of the user's variables.
pub fn confined(job: Job, folder: &Path) -> Job {
    let mut job = job.inside(folder).env("LC_ALL", LOCALE);
    job.inherits = false;
    for name in ["HOME", "USERPROFILE", "TMPDIR", "TMP", "TEMP"] {
        job = job.env(name, folder);
    }
    for name in PASSED_ON {
        if let Some(value) = std::env::var_os(name) {
            job = job.env(name, value);
        }
    }
    job
}
