//! Shares work among several runners, one for each core.

use std::panic::resume_unwind;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::OnceLock;
use std::thread;

use anyhow::Result;

use super::Runner;

/// The most runs that go on at once. More could fill a laptop's memory.
const MOST_AT_ONCE: usize = 8;

impl Runner {
    /// Calls `work` with the numbers from 0 up to `count`, several at a time, until it returns
    /// `false` or fails. Of several errors, that of the least number is returned.
    pub fn side_by_side(
        &mut self,
        count: usize,
        work: &(dyn Fn(&mut Runner, usize) -> Result<bool> + Sync),
    ) -> Result<()> {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let others = cores.min(count).clamp(1, MOST_AT_ONCE) - 1;
        while self.crew.len() < others {
            let second = self.second()?;
            self.crew.push(second);
        }
        let next = AtomicUsize::new(0);
        let keep_working = |runner: &mut Runner| loop {
            let number = next
                .fetch_update(Relaxed, Relaxed, |next| (next < count).then(|| next + 1))
                .ok()?;
            let result = work(runner, number);
            if !matches!(result, Ok(true)) {
                next.store(count, Relaxed);
                return Some((number, result.err()?));
            }
        };
        let mut crew = std::mem::take(&mut self.crew);
        let first_error = thread::scope(|scope| {
            let threads = crew.iter_mut().take(others);
            let threads =
                Vec::from_iter(threads.map(|runner| scope.spawn(|| keep_working(runner))));
            let own = keep_working(self);
            let theirs = threads
                .into_iter()
                .map(|thread| thread.join().unwrap_or_else(|panic| resume_unwind(panic)));
            theirs
                .chain([own])
                .flatten()
                .min_by_key(|(number, _)| *number)
        });
        self.crew = crew;
        first_error.map_or(Ok(()), |(_, error)| Err(error))
    }

    /// Returns what `work` makes of each of `items`, in their order.
    pub fn map<T: Sync, U: Send + Sync>(
        &mut self,
        items: &[T],
        work: impl Fn(&mut Runner, &T) -> Result<U> + Sync,
    ) -> Result<Vec<U>> {
        let results = Vec::from_iter(items.iter().map(|_| OnceLock::new()));
        self.side_by_side(items.len(), &|runner, number| {
            Ok(results[number].set(work(runner, &items[number])?).is_ok())
        })?;
        Ok(results
            .into_iter()
            .filter_map(OnceLock::into_inner)
            .collect())
    }
}
