//! Sharing ops among threads, with results that do not depend on how they were shared.

use std::num::NonZeroUsize;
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
    pub(crate) fn worth_starting(self, ir: &Ir, ops: impl Iterator<Item = Op> + Clone) -> Option<usize> {
        if self == Self::ONE || ops.clone().nth(1).is_none() {
            return None;
        }
        ops.flat_map(|op| op.walk(ir)).nth(MIN_OPS)?;
        let limit = match self {
            Self::Available => thread::available_parallelism().ok()?,
            Self::AtMost(limit) => limit,
        };
        Some(limit.get()).filter(|&count| count > 1)
    }
}

/// What `work` gives for runs of `items`, joined in their order.
pub(crate) fn flat_map<I: Sync, T: Send>(threads: usize, items: &[I], work: impl Fn(&[I]) -> Vec<T> + Sync) -> Vec<T> {
    let shares: Vec<_> = items.chunks(items.len().div_ceil(threads.saturating_mul(SHARES_PER_THREAD))).collect();
    let next = AtomicUsize::new(0);
    let take_shares = || -> Vec<_> {
        let claimed = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        claimed.map_while(|index| Some((index, work(shares.get(index)?)))).collect()
    };
    let mut done = thread::scope(|scope| {
        // Where a thread cannot be started, the others take its shares.
        let start = |_| thread::Builder::new().spawn_scoped(scope, take_shares).ok();
        let others: Vec<_> = (1..threads.min(shares.len())).map_while(start).collect();
        let mut done = take_shares();
        for other in others {
            done.extend(other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        }
        done
    });
    crate::sort::by_key(&mut done, |share| share.0);
    done.into_iter().flat_map(|share| share.1).collect()
}
