//! Sharing work among threads, with results that do not depend on how they were shared.

use std::num::NonZeroUsize;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

/// Below this many ops, starting threads costs more than it saves.
pub(crate) const MIN_OPS: usize = 4096;
/// A run is at most this fraction of each thread's share so far, so the threads end at about the same time.
const RUNS_PER_THREAD: usize = 16;
/// Going along a run brings its ops into the cache. They must stay there until they are used.
const LONGEST_RUN: usize = 1024;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Threads {
    Available,
    AtMost(NonZeroUsize),
}

impl Threads {
    pub(crate) const ONE: Self = Self::AtMost(NonZeroUsize::MIN);

    pub(crate) fn count(self) -> usize {
        match self {
            Self::Available => thread::available_parallelism().map_or(1, NonZeroUsize::get),
            Self::AtMost(limit) => limit.get(),
        }
    }
}

/// Cuts `items` into runs, which `threads` take as they come free, and gives the result of `work` for each run
/// in the order of the items. Each thread has a state of its own, which `start` makes from the thread's number.
pub(crate) fn map_runs<T, State, R: Send>(
    threads: usize,
    items: &mut (dyn Iterator<Item = T> + Send),
    start: &(dyn Fn(usize) -> State + Sync),
    work: &(dyn Fn(&mut State, &[T]) -> R + Sync),
) -> Vec<R> {
    let (source, results, started) = (Mutex::new((items, 0)), Mutex::new(Vec::new()), AtomicUsize::new(0));
    let next_run = || {
        let (items, taken) = &mut *source.lock().ok()?;
        let run: Vec<T> = items.take((*taken / threads / RUNS_PER_THREAD).clamp(1, LONGEST_RUN)).collect();
        *taken += run.len();
        (!run.is_empty()).then_some((*taken, run))
    };
    let take_runs = || {
        let mut state = start(started.fetch_add(1, Ordering::Relaxed));
        while let Some((end, run)) = next_run() {
            let result = work(&mut state, &run);
            results.lock().expect("pushing does not panic").push((end, result));
        }
    };
    beside(threads - 1, &take_runs, &mut &take_runs);
    let mut results = results.into_inner().expect("pushing does not panic");
    super::sort::by_key(&mut results, |run| run.0);
    results.into_iter().map(|run| run.1).collect()
}

/// Runs `own` on this thread, and `help` on up to `helpers` others: as many as can be started.
///
/// It is not generic, since starting threads is slow to compile.
pub(crate) fn beside(helpers: usize, help: &(dyn Fn() + Sync), own: &mut dyn FnMut()) {
    thread::scope(|scope| {
        let mut started = Vec::new();
        for _ in 0..helpers {
            let Ok(helper) = thread::Builder::new().spawn_scoped(scope, help) else { break };
            started.push(helper);
        }
        own();
        while let Some(helper) = started.pop() {
            helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
        }
    });
}
