//! Ctrl-C and its like: the keeper cleans up, and only then does the signal end this process.
//!
//! That takes only calls that a signal handler may make, so it needs no thread. The program that
//! called [`crate::run()`] gets its own handlers back afterwards.

use std::os::fd::{AsRawFd, BorrowedFd};
use std::sync::atomic::{AtomicBool, AtomicI32, Ordering::SeqCst};
use std::{mem, ptr};

use libc::{c_int, sigaction, SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use rustix::io::retry_on_intr;
use rustix::process::{waitpid, Pid, WaitOptions};
use signal_hook::low_level::emulate_default_handler;

static ARE_INSTALLED: AtomicBool = AtomicBool::new(false);
/// The signal that has come, or 0.
static CAUGHT: AtomicI32 = AtomicI32::new(0);
/// The keeper, or 0 while there is none, and the socket to it.
static KEEPER: AtomicI32 = AtomicI32::new(0);
static SOCKET: AtomicI32 = AtomicI32::new(0);

/// While it lives, the kit's handler stands in place of these.
pub struct Handlers(Vec<(c_int, sigaction)>);

impl Handlers {
    /// `None` if another runner has them. This one's keeper then cleans up just after the end.
    pub fn install() -> Option<Self> {
        if ARE_INSTALLED.swap(true, SeqCst) {
            return None;
        }
        let mut replaced = Vec::new();
        for signal in [SIGINT, SIGTERM, SIGQUIT, SIGHUP] {
            // SAFETY: zero is a valid `sigaction`, and `interrupted` makes only system calls.
            unsafe {
                let (mut old, mut new): (sigaction, sigaction) = mem::zeroed();
                sigaction(signal, ptr::null(), &mut old);
                let is_under_nohup = signal == SIGHUP && old.sa_sigaction == libc::SIG_IGN;
                if !is_under_nohup {
                    new.sa_sigaction = interrupted as extern "C" fn(c_int) as usize;
                    new.sa_flags = libc::SA_RESTART;
                    sigaction(signal, &new, ptr::null_mut());
                    replaced.push((signal, old));
                }
            }
        }
        Some(Self(replaced))
    }

    /// A signal waits until this is called. `socket` must stay open as long as `self` lives.
    pub fn arm(&self, socket: BorrowedFd, keeper: Pid) {
        SOCKET.store(socket.as_raw_fd(), SeqCst);
        KEEPER.store(keeper.as_raw_nonzero().get(), SeqCst);
        if let signal @ 1.. = CAUGHT.load(SeqCst) {
            interrupted(signal);
        }
    }
}

impl Drop for Handlers {
    fn drop(&mut self) {
        for (signal, old) in &self.0 {
            // SAFETY: the action is the one that was there before.
            unsafe { sigaction(*signal, old, ptr::null_mut()) };
        }
        KEEPER.store(0, SeqCst);
        // If another thread is in the handler, this one must not end the process in another way.
        if let signal @ 1.. = CAUGHT.load(SeqCst) {
            let _ = emulate_default_handler(signal);
        }
        ARE_INSTALLED.store(false, SeqCst);
    }
}

extern "C" fn interrupted(signal: c_int) {
    CAUGHT.store(signal, SeqCst);
    if let Some(keeper) = Pid::from_raw(KEEPER.load(SeqCst)) {
        // SAFETY: the socket is open while there is a keeper: see `arm`.
        dismiss(
            unsafe { BorrowedFd::borrow_raw(SOCKET.load(SeqCst)) },
            keeper,
        );
        let _ = emulate_default_handler(signal);
    }
}

/// Returns when the keeper has cleaned up and gone.
pub fn dismiss(socket: BorrowedFd, keeper: Pid) {
    // SAFETY: it takes no pointer.
    unsafe { libc::shutdown(socket.as_raw_fd(), libc::SHUT_RDWR) };
    let _ = retry_on_intr(|| waitpid(Some(keeper), WaitOptions::empty()));
}
