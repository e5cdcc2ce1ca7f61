//! Counts one shard on several threads.

use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;

use anyhow::{ensure, Context, Result};

use super::shard::{scatter, Shard};
use crate::{Size, Solver};

/// Unless the user says how many threads to use, they take no more memory than this.
const BUDGET_MB: usize = 2000;
/// What each further thread reserves for its stack, and for a heap of its own.
const THREAD_MB: usize = 66;

/// Counts one shard on `threads` threads, or on as many cores as the memory allows.
///
/// `advance` is told each fraction of the work as it is done.
pub fn count_shard(
    size: Size,
    solver: Solver,
    shard: Shard,
    threads: Option<usize>,
    advance: impl Fn(f64) + Sync,
) -> Result<u64> {
    let pieces = (solver.entry().pieces)(size.get());
    let (Range { start, end }, piece) = (shard.of(pieces.len()), scatter(pieces.len()));
    // Runs are handed out one by one, so no thread idles while another has a queue.
    let next = AtomicU64::new(start);
    let work = || {
        let (mut counter, mut solutions) = (pieces.counter(), 0);
        loop {
            let from = next.fetch_add(pieces.run_len(), Ordering::Relaxed);
            if from >= end {
                return solutions;
            }
            let to = end.min(from + pieces.run_len());
            solutions += (from..to).map(|turn| counter(piece(turn))).sum::<u64>();
            advance((to - from) as f64 / (end - start) as f64);
        }
    };
    let cores = || thread::available_parallelism().map_or(1, usize::from);
    let threads = threads.unwrap_or_else(|| within_budget(cores(), pieces.megabytes()));
    let threads = with_room(threads, pieces.megabytes());
    ensure!(
        threads > 0,
        "there is too little memory, even for --threads 1; raise `ulimit -v`, or use --solver simd"
    );
    thread::scope(|scope| {
        let start = |_| thread::Builder::new().spawn_scoped(scope, work);
        let others: Vec<_> = (1..threads)
            .map(start)
            .collect::<Result<_, _>>()
            .inspect_err(|_| next.store(end, Ordering::Relaxed))
            .context("cannot start the threads; try fewer with --threads")?;
        let own = work();
        let theirs = others.into_iter().map(|thread| thread.join().ok());
        Ok(own + theirs.sum::<Option<u64>>().context("a thread failed")?)
    })
}

pub(super) fn within_budget(cores: usize, megabytes_each: usize) -> usize {
    cores.min(BUDGET_MB / megabytes_each)
}

/// Returns how many of `threads` the system has room for. A thread that ran out of memory would
/// abort the process.
fn with_room(threads: usize, megabytes_each: usize) -> usize {
    let reserve = |thread: usize| {
        let (mut room, own) = (Vec::<u8>::new(), if thread == 0 { 0 } else { THREAD_MB });
        room.try_reserve_exact((megabytes_each + own) << 20).ok()?;
        Some(std::hint::black_box(room))
    };
    Vec::from_iter((0..threads).map_while(reserve)).len()
}
