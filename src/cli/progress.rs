//! A progress line on stderr. It appears only on a terminal, and only after a second.

use std::fmt::Write;
use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use indicatif::{HumanDuration, ProgressBar, ProgressDrawTarget, ProgressState, ProgressStyle};

const DELAY: Duration = Duration::from_secs(1);
const TICK: Duration = Duration::from_millis(200);
/// The bar's length: fine enough for one piece of the count for N=27.
const UNITS: u64 = 1 << 60;

/// Dropping it clears the line.
pub struct Progress {
    bar: ProgressBar,
    drawer: Option<(Sender<()>, JoinHandle<()>)>,
}

impl Progress {
    /// A bar with the time left, for work that reports to [`Self::advance`].
    pub fn bar() -> Self {
        Self::start("{elapsed_precise} {bar:30} {percent:>2}%  {left}")
    }

    /// A line of words, for work of unknown length that reports to [`Self::say`].
    pub fn status() -> Self {
        Self::start("{elapsed_precise} {wide_msg}")
    }

    fn start(template: &str) -> Self {
        let style = ProgressStyle::with_template(template).expect("the templates are fixed");
        let bar = ProgressBar::with_draw_target(Some(UNITS), ProgressDrawTarget::hidden());
        bar.set_style(style.with_key("left", time_left));
        let drawer = io::stderr().is_terminal().then(|| {
            let (stop, stopped) = mpsc::channel();
            let bar = bar.clone();
            let runs_for = move |time| stopped.recv_timeout(time) == Err(RecvTimeoutError::Timeout);
            let draw = move || {
                if runs_for(DELAY) {
                    bar.set_draw_target(ProgressDrawTarget::stderr());
                    while runs_for(TICK) {
                        bar.tick();
                    }
                }
            };
            (stop, thread::spawn(draw))
        });
        Self { bar, drawer }
    }

    pub fn say(&self, status: String) {
        self.bar.set_message(status);
    }

    /// Notes that a further `fraction` of the work is done.
    pub fn advance(&self, fraction: f64) {
        self.bar.inc((fraction * UNITS as f64) as u64);
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some((stop, drawer)) = self.drawer.take() {
            drop(stop);
            let _ = drawer.join();
        }
        self.bar.finish_and_clear();
    }
}

/// From the mean rate since the start, which is steadier than the recent one.
fn time_left(state: &ProgressState, out: &mut dyn Write) {
    let left_per_done = UNITS.saturating_sub(state.pos()) as f64 / state.pos() as f64;
    let _ = match Duration::try_from_secs_f64(state.elapsed().as_secs_f64() * left_per_done) {
        Ok(left) => write!(out, "about {} left", HumanDuration(left)),
        Err(_) => write!(out, "estimating the time left"),
    };
}
