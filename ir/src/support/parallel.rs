//! Sharing work among threads, with results that do not depend on how they were shared.

use std::num::NonZeroUsize;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

/// Below this many ops, starting threads costs more than it saves.
pub(crate) const MIN_OPS: usize = 4096;
/// A run is this small beside all that came before it, so the threads end at about the same time.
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

type Source<'a, T> = &'a mut (dyn FnMut() -> Option<T> + Send);

/// What one thread takes its items from, a run at a time.
pub(crate) struct Runs<'a, 'b, T> {
    /// With the count of the items that were taken.
    source: &'a Mutex<(Source<'b, T>, usize)>,
    /// Which of the threads this is.
    pub(crate) thread: usize,
    threads: usize,
    run: Vec<T>,
}

impl<T> Runs<'_, '_, T> {
    /// The position of the run's first item, and the run.
    pub(crate) fn next(&mut self) -> Option<(usize, &[T])> {
        let (items, taken) = &mut *self.source.lock().ok()?;
        let (start, len) = (*taken, (*taken / self.threads / RUNS_PER_THREAD).clamp(1, LONGEST_RUN));
        self.run.clear();
        while self.run.len() < len {
            let Some(item) = items() else { break };
            self.run.push(item);
        }
        *taken += self.run.len();
        if self.run.is_empty() { None } else { Some((start, &self.run)) }
    }
}

/// Runs `work` on each of `threads`, which share `items`. Gives all that they gave, in any order.
pub(crate) fn share<T, R: Send>(
    threads: usize,
    items: Source<'_, T>,
    work: &(dyn Fn(&mut Runs<'_, '_, T>) -> Vec<R> + Sync),
) -> Vec<R> {
    let (source, results) = (Mutex::new((items, 0)), Mutex::new(Vec::new()));
    let started = AtomicUsize::new(0);
    let take_part = || {
        let thread = started.fetch_add(1, Ordering::Relaxed);
        let mut own = work(&mut Runs { source: &source, thread, threads, run: Vec::new() });
        results.lock().expect("appending does not panic").append(&mut own);
    };
    beside(threads - 1, &take_part, &mut &take_part);
    results.into_inner().expect("appending does not panic")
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
