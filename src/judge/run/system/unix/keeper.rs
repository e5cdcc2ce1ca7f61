//! The process that starts the runs.

use std::io;
use std::os::unix::net::UnixStream;

use rustix::process::{setpgid, Pid};

use super::tree::Family;
use super::{census, receive, send};
use crate::judge::run::watch::watch;
use crate::judge::run::Workplace;

pub struct Keeper {
    pub judge: Pid,
    /// During a run it has nothing to read, until the judge has gone.
    pub socket: UnixStream,
    /// It gets a byte whenever a child ends.
    pub doorbell: UnixStream,
    pub core: census::Core,
}

/// Runs each job that comes over `socket`, and exits when that is closed.
pub fn serve(socket: UnixStream, judge: Pid, workplace: Workplace) -> ! {
    let answer_all = || -> io::Result<()> {
        // In a group of its own, it is awake while Ctrl-Z holds the judge.
        setpgid(None, None)?;
        census::adopt_orphans();
        let (doorbell, button) = UnixStream::pair()?;
        signal_hook::low_level::pipe::register(signal_hook::consts::SIGCHLD, button)?;
        let keeper = Keeper {
            judge,
            socket,
            doorbell,
            core: census::Core::current(),
        };
        loop {
            let job = receive(&keeper.socket)?;
            let run = watch::<Family>(&job, &workplace, &keeper);
            send(&keeper.socket, &run.map_err(|error| format!("{error:#}")))?;
        }
    };
    let _ = answer_all();
    drop(workplace);
    // The judge's buffers and exit handlers are not this process's to run.
    signal_hook::low_level::exit(0)
}
