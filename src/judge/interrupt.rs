//! Ctrl-C and its kin. A signal only leaves a mark, so that the run in hand is killed and the
//! temporary folders are removed before this process ends.

use std::ffi::c_int;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock};

use signal_hook::consts;

#[cfg(unix)]
const SIGNALS: &[c_int] = &[
    consts::SIGINT,
    consts::SIGTERM,
    consts::SIGQUIT,
    consts::SIGHUP,
];
#[cfg(not(unix))]
const SIGNALS: &[c_int] = &[consts::SIGINT, consts::SIGTERM];

/// The signal that came, or 0.
static MARK: OnceLock<Arc<AtomicUsize>> = OnceLock::new();

/// From now on, a signal is only noted.
pub fn postpone() -> std::io::Result<()> {
    for &signal in SIGNALS {
        let mark = Arc::clone(MARK.get_or_init(Arc::default));
        signal_hook::flag::register_usize(signal, mark, signal as usize)?;
    }
    Ok(())
}

pub fn pending() -> Option<c_int> {
    let signal = MARK.get()?.load(Ordering::SeqCst);
    (signal != 0).then_some(signal as c_int)
}

/// Ends the process as the postponed signal would have, if there is one.
pub fn deliver() {
    if let Some(signal) = pending() {
        let _ = signal_hook::low_level::emulate_default_handler(signal);
    }
}
