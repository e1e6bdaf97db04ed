//! An append-only set whose items are read by index, with no lock.
//!
//! Equal items get one id, on any thread, and an item never moves.

use std::hash::Hash;
use std::num::NonZeroU32;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

use foldhash::fast::RandomState;

use super::cache::{LookupCache, QuickHash};
use crate::support::storage::{HashIndex, KeyHash};

const SHARDS: usize = 16;

/// The place of an item in an [`Interner`], counted from one so that `Option<Id>` is four bytes.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Id(NonZeroU32);

impl Id {
    pub(crate) const fn from_index(index: usize) -> Self {
        assert!(index < u32::MAX as usize, "a context holds under 2^32 items");
        Self(NonZeroU32::MIN.saturating_add(index as u32))
    }

    /// Never zero.
    pub(crate) const fn get(self) -> u32 {
        self.0.get()
    }

    pub(crate) const fn index(self) -> usize {
        self.0.get() as usize - 1
    }
}

impl std::fmt::Debug for Id {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.index().fmt(f)
    }
}

/// A place for the id of one item, outside the interner's index. It is set at most once.
#[derive(Default)]
pub(crate) struct IdCell(AtomicU32);

impl IdCell {
    fn get(&self) -> Option<Id> {
        NonZeroU32::new(self.0.load(Ordering::Acquire)).map(Id)
    }

    /// Says whether it was empty.
    fn fill(&self, id: Id) -> bool {
        // Even an exchange that fails takes the cache line from the threads that read it.
        self.get().is_none() && self.0.compare_exchange(0, id.get(), Ordering::Release, Ordering::Relaxed).is_ok()
    }
}

/// In cache lines of its own, so that writing it does not slow the threads that read what is beside it.
#[repr(align(128))]
struct CachePadded<T>(T);

pub(crate) struct Interner<T> {
    cache: LookupCache,
    items: CachePadded<boxcar::Vec<T>>,
    /// The index, divided by hash, so that threads seldom wait for one another.
    shards: [CachePadded<Mutex<HashIndex>>; SHARDS],
    hasher: RandomState,
}

impl<T> Default for Interner<T> {
    fn default() -> Self {
        Self {
            cache: LookupCache::default(),
            items: CachePadded(boxcar::Vec::new()),
            shards: std::array::from_fn(|_| CachePadded(Mutex::default())),
            hasher: RandomState::default(),
        }
    }
}

impl<T> Interner<T> {
    /// Its items, in the order of their ids.
    pub(crate) fn into_items(self) -> impl Iterator<Item = T> {
        self.items.0.into_iter()
    }

    pub(crate) fn get(&self, id: Id) -> &T {
        self.items.0.get(id.index()).expect("a handle is used with the context that made it")
    }

    /// The item that `matches`, if it is in the cache. This takes no lock.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn find_cached(&self, quick_hash: QuickHash, matches: impl Fn(&T) -> bool) -> Option<Id> {
        self.cache.get(quick_hash).map(Id).filter(|&id| matches(self.get(id)))
    }

    pub(crate) fn add_to_cache(&self, quick_hash: QuickHash, id: Id) -> Id {
        self.cache.insert(quick_hash, id.0);
        id
    }

    pub(crate) fn hash(&self, key: impl Hash) -> KeyHash {
        KeyHash::new(&self.hasher, key)
    }

    pub(crate) fn find(&self, hash: KeyHash, matches: impl Fn(&T) -> bool) -> Option<Id> {
        self.find_in(&self.lock(hash), hash, matches)
    }

    fn find_in(&self, ids: &HashIndex, hash: KeyHash, matches: impl Fn(&T) -> bool) -> Option<Id> {
        let id = |index| Id::from_index(index as usize);
        ids.find(hash, &|index| matches(self.get(id(index)))).map(id)
    }

    /// As [`find`](Self::find), for an item that was [added](Self::insert_near) with `cell`.
    pub(crate) fn find_near(&self, cell: Option<&IdCell>, hash: KeyHash, matches: impl Fn(&T) -> bool) -> Option<Id> {
        self.find_by_cell(cell, &matches, || self.find(hash, &matches))
    }

    /// An empty `cell` shows that the index has none of its items either.
    fn find_by_cell(
        &self,
        cell: Option<&IdCell>,
        matches: impl Fn(&T) -> bool,
        find_in_index: impl FnOnce() -> Option<Id>,
    ) -> Option<Id> {
        match cell.map(IdCell::get) {
            Some(None) => None,
            Some(Some(first)) if matches(self.get(first)) => Some(first),
            _ => find_in_index(),
        }
    }

    /// The id of the item that equals `item`, which is added if there is none.
    pub(crate) fn insert(&self, hash: KeyHash, item: T) -> Id
    where
        T: PartialEq,
    {
        self.insert_near(None, hash, item)
    }

    /// As [`insert`](Self::insert), but the first item of a `cell` is kept there and not in the index. Equal items
    /// must come with the same cell.
    #[inline]
    pub(crate) fn insert_near(&self, cell: Option<&IdCell>, hash: KeyHash, item: T) -> Id
    where
        T: PartialEq,
    {
        // Equal items have one hash, so this keeps out any other thread that would add the same.
        let mut ids = self.lock(hash);
        let is_same = |other: &T| *other == item;
        if let Some(id) = self.find_by_cell(cell, is_same, || self.find_in(&ids, hash, is_same)) {
            return id;
        }
        let id = Id::from_index(self.items.0.push(item));
        if !cell.is_some_and(|cell| cell.fill(id)) {
            ids.add(hash, id.index() as u32);
        }
        id
    }

    fn lock(&self, hash: KeyHash) -> MutexGuard<'_, HashIndex> {
        // An insertion is one step, so the table is whole even after a panic.
        self.shards[hash.shard(SHARDS)].0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
