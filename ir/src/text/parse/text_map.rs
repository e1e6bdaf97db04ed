//! A map whose keys are slices of the text.

use foldhash::fast::RandomState;

use crate::support::storage::{HashIndex, KeyHash, assert_room};

/// A `HashMap` would read each key again when it grows, and they lie all over a large text.
pub(super) struct TextMap<'a, T> {
    entries: Vec<(&'a [u8], T)>,
    index: HashIndex,
    hasher: RandomState,
}

impl<T> Default for TextMap<'_, T> {
    fn default() -> Self {
        Self { entries: Vec::new(), index: HashIndex::default(), hasher: RandomState::default() }
    }
}

impl<'a, T: Copy> TextMap<'a, T> {
    pub(super) fn len(&self) -> usize {
        self.entries.len()
    }

    pub(super) fn get(&self, key: &[u8]) -> Option<T> {
        self.position(KeyHash::new(&self.hasher, key), key).map(|position| self.entries[position].1)
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = (&'a [u8], T)> {
        self.entries.iter().copied()
    }

    pub(super) fn insert(&mut self, key: &'a [u8], value: T) {
        let hash = KeyHash::new(&self.hasher, key);
        if let Some(position) = self.position(hash, key) {
            self.entries[position].1 = value;
        } else {
            assert_room(self.entries.len());
            self.index.add(hash, self.entries.len() as u32);
            self.entries.push((key, value));
        }
    }

    fn position(&self, hash: KeyHash, key: &[u8]) -> Option<usize> {
        self.index.find(hash, &|id| self.entries[id as usize].0 == key).map(|id| id as usize)
    }
}
