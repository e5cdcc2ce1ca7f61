//! Handles Ctrl-C and similar signals. The keeper, which is the process that watches over the runs,
//! cleans up first. Only then does the signal end this process.
//!
//! That takes only calls that a signal handler may make, so it needs no thread.

use std::os::fd::{AsRawFd, BorrowedFd};
use std::sync::atomic::{AtomicI32, Ordering::SeqCst};
use std::{mem, ptr};

use libc::{c_int, sigaction, SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use rustix::io::retry_on_intr;
use rustix::process::{waitpid, Pid, WaitOptions};
use signal_hook::low_level::emulate_default_handler;

/// The signal that has come, or 0.
static CAUGHT: AtomicI32 = AtomicI32::new(0);
const NOT_YET: i32 = 0;
const GONE: i32 = -1;
/// The first keeper, or one of those two, and the socket to it.
static KEEPER: AtomicI32 = AtomicI32::new(NOT_YET);
static SOCKET: AtomicI32 = AtomicI32::new(0);

/// Starts to catch the signals. From now on, one that comes waits for [`arm`].
pub fn catch() {
    for signal in [SIGINT, SIGTERM, SIGQUIT, SIGHUP] {
        // SAFETY: zero is a valid `sigaction`, and `interrupted` makes only system calls.
        unsafe {
            let mut action: sigaction = mem::zeroed();
            sigaction(signal, ptr::null(), &mut action);
            let is_under_nohup = signal == SIGHUP && action.sa_sigaction == libc::SIG_IGN;
            if !is_under_nohup {
                action.sa_sigaction = interrupted as extern "C" fn(c_int) as usize;
                action.sa_flags = libc::SA_RESTART;
                sigaction(signal, &action, ptr::null_mut());
            }
        }
    }
}

/// Makes a signal dismiss this `keeper` before it ends the process. `socket` must stay open until
/// [`disarm`].
pub fn arm(socket: BorrowedFd, keeper: Pid) {
    SOCKET.store(socket.as_raw_fd(), SeqCst);
    KEEPER.store(keeper.as_raw_nonzero().get(), SeqCst);
    if let signal @ 1.. = CAUGHT.load(SeqCst) {
        interrupted(signal);
    }
}

/// Notes that the keeper has gone, so that a signal has nothing to wait for.
pub fn disarm() {
    KEEPER.store(GONE, SeqCst);
    // If another thread is in the handler, this one must not end the process in another way.
    if let signal @ 1.. = CAUGHT.load(SeqCst) {
        interrupted(signal);
    }
}

extern "C" fn interrupted(signal: c_int) {
    CAUGHT.store(signal, SeqCst);
    match KEEPER.load(SeqCst) {
        NOT_YET => return,
        GONE => {}
        keeper => {
            // SAFETY: the socket is open while there is a keeper: see `arm`.
            let socket = unsafe { BorrowedFd::borrow_raw(SOCKET.load(SeqCst)) };
            Pid::from_raw(keeper)
                .into_iter()
                .for_each(|keeper| dismiss(socket, keeper));
        }
    }
    let _ = emulate_default_handler(signal);
}

/// Tells the keeper to go, and returns when it has cleaned up and gone.
pub fn dismiss(socket: BorrowedFd, keeper: Pid) {
    // SAFETY: it takes no pointer.
    unsafe { libc::shutdown(socket.as_raw_fd(), libc::SHUT_RDWR) };
    let _ = retry_on_intr(|| waitpid(Some(keeper), WaitOptions::empty()));
}
