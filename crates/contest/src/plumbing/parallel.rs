//! Plain threads, for the commands that use every core.

use super::order;
use std::{
    num::NonZeroUsize,
    panic,
    sync::{Mutex, MutexGuard, PoisonError},
    thread::{self, ScopedJoinHandle},
};

/// `asked`, else the number of cores.
pub fn workers(asked: Option<NonZeroUsize>) -> usize {
    const MOST: usize = 256;
    let cores = || thread::available_parallelism().ok();
    asked.or_else(cores).map_or(1, NonZeroUsize::get).min(MOST)
}

/// Runs `work` once on each of `count` threads.
pub fn on_workers<T: Send>(count: usize, work: impl Fn() -> T + Sync) -> Vec<T> {
    thread::scope(|scope| {
        let workers: Vec<_> = (0..count).map(|_| scope.spawn(&work)).collect();
        workers.into_iter().map(join).collect()
    })
}

/// Waits for a thread's result. A panic ends the whole process, so there always is one.
pub fn join<T>(thread: ScopedJoinHandle<T>) -> T {
    thread
        .join()
        .unwrap_or_else(|cause| panic::resume_unwind(cause))
}

/// Applies `work` to each item on up to `count` threads. The results are in the items' order.
pub fn map<T: Sync, R: Send>(count: usize, items: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    let queue = Mutex::new(items.iter().enumerate());
    let drain = || {
        let taken = std::iter::from_fn(|| lock(&queue).next());
        taken
            .map(|(index, item)| (index, work(item)))
            .collect::<Vec<_>>()
    };
    let mut results: Vec<_> = on_workers(count.min(items.len()), drain)
        .into_iter()
        .flatten()
        .collect();
    order::sort_by_key(&mut results, |&(index, _)| index);
    results.into_iter().map(|(_, result)| result).collect()
}

/// Locks a mutex. A panic ends the whole process, so poisoning tells nothing.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
