//! Finding the ids of items that are stored elsewhere, by their hashes.
//!
//! A table of many constants or names does not fit in the processor's cache, and most look-ups are for an item that is
//! then added. With linear probing, and each hash beside its id, both steps touch one place in memory. `hashbrown` keeps
//! its tags apart, and touches two.

use std::hash::{BuildHasher, Hash};

use foldhash::fast::RandomState;

const FEWEST_SLOTS: usize = 16;
const EMPTY: u64 = u64::MAX;

/// Kept beside each id, so that growing the table and most misses never touch the items.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct KeyHash(u32);

impl KeyHash {
    pub(crate) fn new(hasher: &RandomState, key: impl Hash) -> Self {
        Self((hasher.hash_one(key).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> u32::BITS) as u32)
    }

    /// Which of `count` indexes it belongs to. That takes the low bits, and its place in the index the high ones.
    pub(crate) fn shard(self, count: usize) -> usize {
        self.0 as usize % count
    }
}

/// A slot has a hash above an id. At least a quarter of them are empty.
#[derive(Default)]
pub(crate) struct HashIndex {
    slots: Vec<u64>,
    len: usize,
}

impl HashIndex {
    /// The id of the item that has this hash, and `matches`.
    pub(crate) fn find(&self, hash: KeyHash, matches: &dyn Fn(u32) -> bool) -> Option<u32> {
        let mut position = self.home(hash.0);
        while let Some(&slot) = self.slots.get(position).filter(|&&slot| slot != EMPTY) {
            let (other, id) = ((slot >> u32::BITS) as u32, slot as u32);
            if other == hash.0 && matches(id) {
                return Some(id);
            }
            position = self.after(position);
        }
        None
    }

    /// Adds an item that is not there. Its `id` is below `u32::MAX`.
    pub(crate) fn add(&mut self, hash: KeyHash, id: u32) {
        self.len += 1;
        if 4 * self.len > 3 * self.slots.len() {
            self.grow();
        }
        self.place(u64::from(hash.0) << u32::BITS | u64::from(id));
    }

    #[cold]
    fn grow(&mut self) {
        let larger = vec![EMPTY; FEWEST_SLOTS.max(2 * self.slots.len())];
        for slot in std::mem::replace(&mut self.slots, larger) {
            if slot != EMPTY {
                self.place(slot);
            }
        }
    }

    fn place(&mut self, slot: u64) {
        let mut position = self.home((slot >> u32::BITS) as u32);
        while self.slots[position] != EMPTY {
            position = self.after(position);
        }
        self.slots[position] = slot;
    }

    /// It rises with the hash, so growing writes the new slots in order.
    fn home(&self, hash: u32) -> usize {
        ((u128::from(hash) * self.slots.len() as u128) >> u32::BITS) as usize
    }

    fn after(&self, position: usize) -> usize {
        (position + 1) & (self.slots.len() - 1)
    }
}
