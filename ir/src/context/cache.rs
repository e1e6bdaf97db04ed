//! A direct-mapped cache in front of an interner. A hit takes no lock and no full hash.
//!
//! An entry is only a candidate: the interner compares the item before it trusts one.

use std::hash::Hasher;
use std::num::NonZeroU32;
use std::sync::atomic::{AtomicU64, Ordering};

const SLOTS: usize = 1 << 13;

/// A hash that looks at only a little of a long key, and takes no random seed. Where two keys
/// collide, one just misses the cache.
#[derive(Clone, Copy, Default)]
pub(crate) struct QuickHash(u64);

impl Hasher for QuickHash {
    fn write(&mut self, bytes: &[u8]) {
        let last = bytes.last_chunk().map(|&last| u64::from_le_bytes(last));
        self.write_u64(last.unwrap_or_else(|| bytes.iter().fold(0, |word, &byte| word << 8 | u64::from(byte))));
        bytes.as_chunks().0.iter().take(4).for_each(|&word| self.write_u64(u64::from_le_bytes(word)));
    }

    fn write_u64(&mut self, word: u64) {
        self.0 = (self.0.rotate_left(23) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    }

    fn write_u32(&mut self, word: u32) {
        self.write_u64(word.into());
    }

    fn write_usize(&mut self, word: usize) {
        self.write_u64(word as u64);
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

/// Each slot has the high half of a hash above an id, or is 0.
pub(super) struct LookupCache(Box<[AtomicU64; SLOTS]>);

const HIGH_HALF: u64 = u64::MAX << 32;

impl Default for LookupCache {
    fn default() -> Self {
        Self(Box::new([const { AtomicU64::new(0) }; SLOTS]))
    }
}

impl LookupCache {
    /// The id that was last inserted with this hash, or with one like it.
    pub(super) fn get(&self, quick_hash: QuickHash) -> Option<NonZeroU32> {
        let entry = self.slot(quick_hash).load(Ordering::Acquire);
        NonZeroU32::new(entry as u32).filter(|_| (entry ^ quick_hash.0) & HIGH_HALF == 0)
    }

    pub(super) fn insert(&self, quick_hash: QuickHash, id: NonZeroU32) {
        self.slot(quick_hash).store(quick_hash.0 & HIGH_HALF | u64::from(id.get()), Ordering::Release);
    }

    fn slot(&self, quick_hash: QuickHash) -> &AtomicU64 {
        &self.0[(quick_hash.0 >> (u64::BITS - SLOTS.ilog2())) as usize]
    }
}
