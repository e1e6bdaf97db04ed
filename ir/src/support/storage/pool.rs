//! Many short lists in one vector, so that none needs an allocation of its own.
//!
//! A list's capacity follows from its length: exact up to four items, a power of two beyond. So
//! pushing is amortised O(1), and a freed run is reused by the next list of its class.

use std::ops::{Index, IndexMut, Range};

use super::{Shift, assert_room};

/// A run in a [`Pool`]. It must not be used after it was freed or resized.
#[derive(Clone, Copy, Default)]
pub(crate) struct List {
    start: u32,
    len: u32,
}

impl List {
    fn new(start: usize, len: usize) -> Self {
        assert_room(start + 2 * len);
        Self { start: start as u32, len: len as u32 }
    }

    pub(crate) fn len(self) -> usize {
        self.len as usize
    }

    pub(crate) fn range(self) -> Range<usize> {
        self.start as usize..self.start as usize + self.len()
    }
}

impl Shift<List> {
    pub(crate) fn list(self, list: List) -> List {
        List { start: self.index(list.start), ..list }
    }
}

const EXACT_CLASSES: usize = 4;

/// The size class of a list that is not empty, and its capacity.
#[inline]
fn class(len: usize) -> (usize, usize) {
    if len <= EXACT_CLASSES {
        return (len - 1, len);
    }
    let capacity = len.next_power_of_two();
    (EXACT_CLASSES + (capacity / (2 * EXACT_CLASSES)).ilog2() as usize, capacity)
}

pub(crate) struct Pool<T> {
    items: Vec<T>,
    free_by_class: Vec<Vec<u32>>,
}

impl<T> Default for Pool<T> {
    fn default() -> Self {
        Self { items: Vec::new(), free_by_class: Vec::new() }
    }
}

impl<T: Copy> Pool<T> {
    pub(crate) fn with_same_capacity(&self) -> Self {
        Self { items: super::spare_capacity(&self.items), free_by_class: Vec::new() }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn insert(&mut self, items: &[T]) -> List {
        self.insert_with(items.len(), |index| items[index])
    }

    /// A list of what `item` gives for each index, in turn.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn insert_with(&mut self, len: usize, mut item: impl FnMut(usize) -> T) -> List {
        if len == 0 {
            return List::default();
        }
        if len > EXACT_CLASSES {
            return self.insert_long(len, &mut item);
        }
        if let Some(list) = self.reuse(len) {
            for (index, place) in self[list].iter_mut().enumerate() {
                *place = item(index);
            }
            return list;
        }
        let list = List::new(self.items.len(), len);
        // One by one, since the list is shorter than a call to `memcpy` is long.
        for index in 0..len {
            self.items.push(item(index));
        }
        list
    }

    fn has_free(&self, len: usize) -> bool {
        self.free_by_class.get(class(len).0).is_some_and(|free| !free.is_empty())
    }

    /// A freed run for `len` items.
    #[inline]
    fn reuse(&mut self, len: usize) -> Option<List> {
        let start = self.free_by_class.get_mut(class(len).0)?.pop()?;
        Some(List { start, len: len as u32 })
    }

    fn insert_long(&mut self, len: usize, item: &mut dyn FnMut(usize) -> T) -> List {
        if let Some(list) = self.reuse(len) {
            for index in 0..len {
                self[list][index] = item(index);
            }
            return list;
        }
        let start = self.items.len();
        for index in 0..class(len).1 {
            self.items.push(if index < len { item(index) } else { self.items[start] });
        }
        List::new(start, len)
    }

    /// Appends `item` to `list`. The last list of the pool grows where it is.
    #[inline]
    pub(crate) fn push(&mut self, list: List, item: T) -> List {
        let (start, len) = (if list.len == 0 { self.items.len() } else { list.start as usize }, list.len());
        if len >= EXACT_CLASSES || start + len != self.items.len() || self.has_free(len + 1) {
            return self.splice(list, len..len, &[item]);
        }
        self.items.push(item);
        List::new(start, len + 1)
    }

    #[inline]
    pub(crate) fn remove(&mut self, list: List) {
        if list.len == 0 {
            return;
        }
        let (class, _) = class(list.len());
        if self.free_by_class.len() <= class {
            self.free_by_class.resize_with(class + 1, Vec::new);
        }
        self.free_by_class[class].push(list.start);
    }

    /// Whether `list` stays where it is when its length becomes `len`.
    pub(crate) fn stays_in_place(list: List, len: usize) -> bool {
        list.len > 0 && len > 0 && class(list.len()) == class(len)
    }

    /// Replaces `range` of `list` with `items`.
    pub(crate) fn splice(&mut self, list: List, range: Range<usize>, items: &[T]) -> List {
        let len = list.len() - range.len() + items.len();
        if !Self::stays_in_place(list, len) {
            let old = &self[list];
            let whole = [&old[..range.start], items, &old[range.end..]].concat();
            self.remove(list);
            return self.insert(&whole);
        }
        let run = &mut self.items[list.start as usize..];
        run.copy_within(range.end..list.len(), range.start + items.len());
        run[range.start..][..items.len()].copy_from_slice(items);
        List { start: list.start, len: len as u32 }
    }

    /// What [`append`](Self::append) will do to lists.
    pub(crate) fn end(&self) -> Shift<List> {
        Shift::new(self.items.len())
    }

    /// Gives the new items. The runs that `other` had freed are not used again.
    pub(crate) fn append(&mut self, other: &Self) -> &mut [T] {
        let start = self.items.len();
        assert_room(start + other.items.len());
        self.items.extend_from_slice(&other.items);
        &mut self.items[start..]
    }

    /// Every run, by absolute position.
    pub(super) fn items(&self) -> &[T] {
        &self.items
    }

    pub(super) fn items_mut(&mut self) -> &mut [T] {
        &mut self.items
    }
}

impl<T> Index<List> for Pool<T> {
    type Output = [T];

    fn index(&self, list: List) -> &[T] {
        &self.items[list.range()]
    }
}

impl<T> IndexMut<List> for Pool<T> {
    fn index_mut(&mut self, list: List) -> &mut [T] {
        &mut self.items[list.range()]
    }
}
