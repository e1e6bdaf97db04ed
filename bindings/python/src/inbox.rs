//! A queue that is nearly always empty.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

/// Every call on a context looks into two of these, so finding one empty takes one load, which a channel does not.
pub(crate) struct Inbox<T> {
    is_empty: AtomicBool,
    items: Mutex<Vec<T>>,
}

impl<T> Inbox<T> {
    pub(crate) fn new() -> Self {
        Self { is_empty: AtomicBool::new(true), items: Mutex::default() }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.is_empty.load(Ordering::Relaxed)
    }

    pub(crate) fn push(&self, item: T) {
        let mut items = self.lock();
        items.push(item);
        self.is_empty.store(false, Ordering::Relaxed);
    }

    /// All its items, the oldest first.
    pub(crate) fn take(&self) -> Vec<T> {
        let mut items = self.lock();
        self.is_empty.store(true, Ordering::Relaxed);
        std::mem::take(&mut items)
    }

    fn lock(&self) -> MutexGuard<'_, Vec<T>> {
        self.items.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
