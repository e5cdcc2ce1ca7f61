//! Shares work among several runners, one for each core.

use std::panic::resume_unwind;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::OnceLock;
use std::thread;

use anyhow::Result;

use super::Runner;

/// The most runs that go on at once. More could fill a laptop's memory.
const MOST_AT_ONCE: usize = 8;

/// Says whether a run has others beside it, which may slow it down or use the same files.
#[derive(Clone, Copy, PartialEq)]
pub enum Company {
    Alone,
    Shared,
}

impl Runner {
    /// Calls `work` with the numbers from 0 up to `count`, several at a time, until it returns
    /// `false` or fails. Of several errors, that of the least number is returned.
    fn side_by_side(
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

    /// Calls `work` on each of `items` in order, until it fails or `has_time` refuses the index of
    /// the next. Returns the results before that point, and the failure if there was one.
    ///
    /// While `company` is shared, the items are worked on side by side, and a failure counts only
    /// if it happens again alone. If it does not, the runs disturb each other, so `company` is
    /// changed and the rest are done one at a time.
    pub fn try_each<T: Sync, U: Send + Sync, F: Send + Sync>(
        &mut self,
        items: &[T],
        company: &mut Company,
        has_time: impl Fn(usize) -> bool + Sync,
        work: impl Fn(&mut Runner, &T, Company) -> Result<U, F> + Sync,
    ) -> Result<(Vec<U>, Option<F>)> {
        let shared = Vec::from_iter(items.iter().map(|_| OnceLock::new()));
        if *company == Company::Shared && items.len() > 1 {
            self.side_by_side(items.len(), &|runner, index| {
                let result = || work(runner, &items[index], Company::Shared);
                Ok(has_time(index) && shared[index].get_or_init(result).is_ok())
            })?;
        }
        let mut results = Vec::new();
        for (index, shared) in shared.into_iter().map(OnceLock::into_inner).enumerate() {
            let has_failed_in_company = matches!(shared, Some(Err(_)));
            let result = match shared {
                Some(Ok(result)) => Ok(result),
                None if !has_time(index) => break,
                _ => work(self, &items[index], Company::Alone),
            };
            match result {
                Ok(result) => results.push(result),
                Err(failure) => return Ok((results, Some(failure))),
            }
            if has_failed_in_company {
                *company = Company::Alone;
            }
        }
        Ok((results, None))
    }

    /// Returns what `work` makes of each of `items`, as [`Self::map`] does. An error counts only if
    /// it happens again alone.
    pub fn map_patiently<T: Sync, U: Send + Sync>(
        &mut self,
        items: &[T],
        work: impl Fn(&mut Runner, &T) -> Result<U> + Sync,
    ) -> Result<Vec<U>> {
        let work = |runner: &mut Runner, item: &T, _| work(runner, item);
        let (results, error) = self.try_each(items, &mut Company::Shared, |_| true, work)?;
        error.map_or(Ok(results), Err)
    }
}
