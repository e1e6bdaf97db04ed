//! Sharing work among threads, with results that do not depend on how they were shared.

use std::num::NonZeroUsize;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use crate::{Ir, Op};

/// Below this many ops, starting threads costs more than it saves.
const MIN_OPS: usize = 4096;
/// Small shares even out ops of different sizes.
const SHARES_PER_THREAD: usize = 32;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Threads {
    Available,
    AtMost(NonZeroUsize),
}

impl Threads {
    pub(crate) const ONE: Self = Self::AtMost(NonZeroUsize::MIN);

    /// How many threads to use for `ops` and what is in them, if more than one.
    #[inline]
    pub(crate) fn worth_starting(self, ir: &Ir, ops: impl Iterator<Item = Op> + Clone) -> Option<usize> {
        if self == Self::ONE || ops.clone().nth(1).is_none() {
            return None;
        }
        ops.flat_map(|op| op.walk(ir)).nth(MIN_OPS)?;
        Some(self.count()).filter(|&count| count > 1)
    }

    pub(crate) fn count(self) -> usize {
        match self {
            Self::Available => thread::available_parallelism().map_or(1, NonZeroUsize::get),
            Self::AtMost(limit) => limit.get(),
        }
    }
}

/// What a thread gives. Its panic goes on in this one.
pub(crate) fn finish<T>(thread: thread::ScopedJoinHandle<'_, T>) -> T {
    thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}

/// Runs both, at the same time if a thread can be started.
pub(crate) fn both(jobs: [Box<dyn FnOnce() + Send + '_>; 2]) {
    let jobs = jobs.map(|job| Mutex::new(Some(job)));
    share_out(jobs.len(), jobs.len(), &|index| {
        let job = jobs[index].lock().ok().and_then(|mut job| job.take());
        job.expect("one thread has each share")();
    });
}

/// What `work` gives for runs of `items`, joined in their order.
pub(crate) fn flat_map<I: Sync, T: Send>(threads: usize, items: &[I], work: impl Fn(&[I]) -> Vec<T> + Sync) -> Vec<T> {
    let size = items.len().div_ceil(threads.saturating_mul(SHARES_PER_THREAD));
    let mut done = Vec::new();
    done.resize_with(items.len().div_ceil(size), Mutex::default);
    share_out(threads, done.len(), &|share| {
        let results = work(&items[share * size..items.len().min((share + 1) * size)]);
        *done[share].lock().expect("one thread has each share") = results;
    });
    let mut all = Vec::new();
    for share in &mut done {
        all.append(share.get_mut().expect("one thread has each share"));
    }
    all
}

/// Calls `work` once for each number below `shares`. It is not generic, since starting threads is slow to compile.
fn share_out(threads: usize, shares: usize, work: &(dyn Fn(usize) + Sync)) {
    let next = AtomicUsize::new(0);
    let take_shares = || {
        while let Some(share) = Some(next.fetch_add(1, Ordering::Relaxed)).filter(|&share| share < shares) {
            work(share);
        }
    };
    thread::scope(|scope| {
        // Where a thread cannot be started, the others take its shares.
        let start = |_| thread::Builder::new().spawn_scoped(scope, take_shares).ok();
        let others: Vec<_> = (1..threads.min(shares)).map_while(start).collect();
        take_shares();
        for other in others {
            finish(other);
        }
    });
}
