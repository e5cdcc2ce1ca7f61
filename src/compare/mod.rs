//! Is NEW still right, and is it really faster than OLD?

pub mod decision;
pub mod revision;

use std::time::{Duration, Instant};

use anyhow::Result;

use crate::judge::cases::{built_in, Case};
use crate::judge::limits::Usage;
use crate::judge::program::Program;
use crate::judge::verdict::Verdict;
use crate::judge::{judge, Outcome};
use crate::Size;
use decision::{median, Estimate};

#[derive(Clone, Copy, PartialEq)]
pub enum Side {
    Old,
    New,
}

pub enum Comparison {
    Timed(Timing),
    Failed(Box<Failure>),
}

/// A case that one of the programs did not pass.
pub struct Failure {
    pub side: Side,
    pub case: String,
    pub outcome: Outcome,
}

pub struct Timing {
    pub old: Summary,
    pub new: Summary,
    pub pairs: usize,
    pub estimate: Estimate,
}

pub struct Summary {
    pub median: Duration,
    pub peak_kib: Option<u64>,
}

/// Checks both programs, then times them on `size`. `threshold` is a fraction, such as 0.05.
pub fn compare(
    [old, new]: [&Program; 2],
    size: Size,
    threshold: f64,
    status: impl Fn(String),
) -> Result<Comparison> {
    let run = |side, case: &Case| -> Result<Result<Usage, Box<Failure>>> {
        let program = if side == Side::Old { old } else { new };
        let outcome = judge(program, case, program.default_limits())?;
        Ok(match outcome.verdict {
            Verdict::Accepted => Ok(outcome.usage),
            _ => Err(Box::new(Failure {
                side,
                case: case.name.clone(),
                outcome,
            })),
        })
    };

    // OLD may be too slow for the sizes that are not timed. The checks are the warm-up too.
    let cases = built_in();
    for (side, cases) in [(Side::New, &cases[..]), (Side::Old, &cases[..size.get()])] {
        for case in cases {
            status(format!("checking answers: case {}", case.name));
            if let Err(failure) = run(side, case)? {
                return Ok(Comparison::Failed(failure));
            }
        }
    }

    #[cfg(target_os = "linux")]
    stay_on_this_core();
    let (mut usages, mut ratios) = ([Vec::new(), Vec::new()], Vec::new());
    let start = Instant::now();
    // Going first may help or hurt, so the sides take turns at it.
    let mut order = [Side::Old, Side::New];
    loop {
        let mut times = [0.0; 2];
        for side in order {
            let usage = match run(side, &cases[size.get() - 1])? {
                Ok(usage) => usage,
                Err(failure) => return Ok(Comparison::Failed(failure)),
            };
            times[side as usize] = usage.time().max(Duration::from_micros(1)).as_secs_f64();
            usages[side as usize].push(usage);
        }
        order.reverse();
        ratios.push(times[Side::New as usize] / times[Side::Old as usize]);

        let (pairs, estimate) = (ratios.len(), Estimate::of(&ratios));
        if estimate.is_enough(threshold, pairs, start.elapsed()) {
            let [old, new] = usages.map(summarise);
            return Ok(Comparison::Timed(Timing {
                old,
                new,
                pairs,
                estimate,
            }));
        }
        status(format!(
            "timing: after pair {pairs}, NEW/OLD is {:.3}",
            estimate.ratio
        ));
    }
}

/// Runs inherit this. Cores differ from moment to moment, so sharing one narrows the interval.
#[cfg(target_os = "linux")]
fn stay_on_this_core() {
    // SAFETY: all zero is the empty set, the core is checked to fit it, and its size is passed.
    unsafe {
        let (mut set, core) = (std::mem::zeroed(), libc::sched_getcpu());
        if (0..libc::CPU_SETSIZE).contains(&core) {
            libc::CPU_SET(core as usize, &mut set);
            libc::sched_setaffinity(0, size_of_val(&set), &set);
        }
    }
}

fn summarise(usages: Vec<Usage>) -> Summary {
    let mut seconds = Vec::from_iter(usages.iter().map(|usage| usage.time().as_secs_f64()));
    Summary {
        median: Duration::from_secs_f64(median(&mut seconds)),
        peak_kib: usages.iter().filter_map(|usage| usage.memory_kib).max(),
    }
}
