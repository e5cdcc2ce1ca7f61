//! The process that starts the runs.
//!
//! It is a new copy of this executable, which [`crate::run()`] sends here before it does anything else.

use std::ffi::OsString;
use std::fs::File;
use std::io;
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::os::unix::fs::MetadataExt;
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};

use signal_hook::consts::{SIGCHLD, SIGHUP, SIGINT, SIGPIPE, SIGQUIT, SIGTERM};

use super::tree::{Family, Post};
use super::{census, receive, send};
use crate::run::watch::watch;
use crate::run::{scratch::Folder, Files};

/// In a keeper, this variable names the socket that is its stderr. Any other value is ignored.
const MARK: &str = "NQUEEN_KEEPER";

/// Starts a keeper. Its three standard streams carry `socket` and the two files.
pub fn spawn(socket: UnixStream, files: &Files) -> io::Result<Child> {
    Command::new(std::env::current_exe()?)
        .env(MARK, name_of(socket.as_fd())?)
        .stdin(files.stdin.try_clone()?)
        .stdout(files.stdout.try_clone()?)
        .stderr(OwnedFd::from(socket))
        .process_group(0) // so it is awake while Ctrl-Z holds the judge
        .spawn()
}

pub fn serve_if_keeper() {
    let names_stderr =
        |mark: OsString| name_of(io::stderr().as_fd()).is_ok_and(|name| mark == *name);
    if std::env::var_os(MARK).is_some_and(names_stderr) {
        std::env::remove_var(MARK);
        let _ = serve();
        std::process::exit(2); // it ends only by an error: the closed socket
    }
}

/// Returns what tells an open file from any other, in every process that has it.
fn name_of(file: BorrowedFd) -> io::Result<String> {
    let metadata = File::from(file.try_clone_to_owned()?).metadata()?;
    Ok(format!("{}:{}", metadata.dev(), metadata.ino()))
}

/// Runs each job that comes over the socket, until that is closed.
fn serve() -> io::Result<()> {
    let files = Files {
        stdin: File::from(io::stdin().as_fd().try_clone_to_owned()?),
        stdout: File::from(io::stdout().as_fd().try_clone_to_owned()?),
    };
    // Each of these signals only wakes the keeper, so that it lives to clean up.
    let (doorbell, button) = UnixStream::pair()?;
    for signal in [SIGCHLD, SIGHUP, SIGINT, SIGPIPE, SIGQUIT, SIGTERM] {
        signal_hook::low_level::pipe::register(signal, button.try_clone()?)?;
    }
    census::adopt_orphans();
    let post = Post {
        judge: rustix::process::getppid().ok_or(io::ErrorKind::NotFound)?,
        socket: UnixStream::from(io::stderr().as_fd().try_clone_to_owned()?),
        doorbell,
        core: census::Core::current(),
    };
    let _scratch = Folder::adopt(receive::<OsString>(&post.socket)?.into());
    send(&post.socket, &"ready")?;
    loop {
        let run = watch::<Family>(&receive(&post.socket)?, &files, &post);
        send(&post.socket, &run.map_err(|error| format!("{error:#}")))?;
    }
}
