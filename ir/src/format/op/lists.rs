//! Several short lists in one buffer, so that reading a usual op allocates nothing.

use std::ops::Range;

use smallvec::SmallVec;

/// The items of one key must be added with no others in between.
pub(super) struct Lists<Key, T> {
    items: SmallVec<[T; 6]>,
    ranges: SmallVec<[(Key, Range<u32>); 4]>,
}

impl<Key, T> Default for Lists<Key, T> {
    #[inline]
    fn default() -> Self {
        Self { items: SmallVec::new(), ranges: SmallVec::new() }
    }
}

impl<Key: Copy + PartialEq, T: Copy> Lists<Key, T> {
    #[inline]
    pub(super) fn push(&mut self, key: Key, item: T) {
        let end = self.items.len() as u32;
        self.items.push(item);
        match self.ranges.last_mut() {
            Some((last, range)) if *last == key => range.end += 1,
            _ => self.ranges.push((key, end..end + 1)),
        }
    }

    /// Replaces the list of `key`.
    #[inline]
    pub(super) fn set(&mut self, key: Key, items: impl IntoIterator<Item = T>) {
        let start = self.items.len() as u32;
        // Unlike `extend`, this needs no set-up, and the lists are short.
        items.into_iter().for_each(|item| self.items.push(item));
        self.ranges.push((key, start..self.items.len() as u32));
    }

    #[inline]
    pub(super) fn is_empty(&self) -> bool {
        self.items.is_empty()
    }

    #[inline]
    fn range(&self, key: Key) -> Option<Range<usize>> {
        let (_, range) = self.ranges.iter().rfind(|entry| entry.0 == key)?;
        Some(range.start as usize..range.end as usize)
    }

    /// `None` if nothing was pushed or set.
    #[inline]
    pub(super) fn find(&self, key: Key) -> Option<&[T]> {
        self.range(key).map(|range| &self.items[range])
    }

    #[inline]
    pub(super) fn get(&self, key: Key) -> &[T] {
        self.find(key).unwrap_or_default()
    }

    /// Makes consecutive stretches of the list of `whole` the lists of `parts`, as far as it goes.
    pub(super) fn share(&mut self, whole: Key, parts: impl Iterator<Item = (Key, usize)>) {
        let Some(mut rest) = self.range(whole) else { return };
        for (key, len) in parts {
            let end = rest.start + len.min(rest.len());
            self.ranges.push((key, rest.start as u32..end as u32));
            rest.start = end;
        }
    }
}
