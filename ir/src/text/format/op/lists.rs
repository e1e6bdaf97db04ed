//! Where the parts of an op are gathered. The buffers serve op after op, so reading one allocates nothing.

use std::ops::Range;

use crate::context::Type;
use crate::context::def::{OperandId, RangeId, RegionId, SuccessorId, Values};
use crate::graph::{Block, Region};
use crate::text::{Argument, Operand};

/// What was read of an op so far, besides its attributes.
#[derive(Default)]
pub(crate) struct ParsedFields {
    pub(super) operands: Lists<Values, Operand>,
    pub(super) types: Lists<Values, Type>,

    pub(super) arguments: Lists<RangeId, Argument>,
    /// By region, where a relation gives them.
    pub(super) argument_types: Lists<RegionId, Type>,
    /// These two have `None` for what `regions` and `successors` read.
    pub(super) regions: Lists<Option<RegionId>, Region>,
    pub(super) successors: Lists<Option<SuccessorId>, Block>,
    /// The integers of the mixed list at hand, or the lengths of the lists in a list.
    pub(super) integers: Vec<i64>,
    /// Buffers for the ops in its regions to reuse.
    pub(super) inner: Option<Box<ParsedFields>>,
}

impl ParsedFields {
    pub(super) fn clear(&mut self) {
        self.operands.clear();
        self.types.clear();
        self.arguments.clear();
        self.argument_types.clear();
        self.regions.clear();
        self.successors.clear();
        self.integers.clear();
    }
}

pub(super) trait Key: Copy {
    /// A small number.
    fn index(self) -> usize;
}

macro_rules! id_keys {
    ($($id:ident)*) => {$(
        impl Key for $id {
            fn index(self) -> usize {
                self.0
            }
        }
    )*};
}

id_keys!(RangeId RegionId SuccessorId);

impl<Id: Key> Key for Option<Id> {
    fn index(self) -> usize {
        self.map_or(0, |id| id.index() + 1)
    }
}

impl Key for Values {
    fn index(self) -> usize {
        match self {
            Self::Operands => 0,
            Self::Results => 1,
            Self::Operand(field) => 2 * field.0 + 2,
            Self::Result(field) => 2 * field.0 + 3,
        }
    }
}

#[derive(Clone, Copy, Default)]
struct Entry {
    /// The entry is valid only while this equals the round of its lists, so clearing them takes O(1).
    round: u64,
    start: u32,
    end: u32,
}

/// Several lists in one buffer. The items of one key must be added with no others in between.
pub(super) struct Lists<K, T> {
    items: Vec<T>,
    entries: Vec<Entry>,
    round: u64,
    key: std::marker::PhantomData<K>,
}

impl<K, T> Default for Lists<K, T> {
    fn default() -> Self {
        Self { items: Vec::new(), entries: Vec::new(), round: 1, key: std::marker::PhantomData }
    }
}

impl<K: Key, T: Copy> Lists<K, T> {
    fn clear(&mut self) {
        self.items.clear();
        self.round += 1;
    }

    fn entry(&mut self, key: K) -> &mut Entry {
        if self.entries.len() <= key.index() {
            self.make_room(key.index());
        }
        &mut self.entries[key.index()]
    }

    #[cold]
    fn make_room(&mut self, index: usize) {
        self.entries.resize(index + 1, Entry::default());
    }

    #[inline(always)]
    pub(super) fn push(&mut self, key: K, item: T) {
        let (round, position) = (self.round, self.items.len() as u32);
        self.items.push(item);
        let entry = self.entry(key);
        let start = if entry.round == round && entry.end == position { entry.start } else { position };
        *entry = Entry { round, start, end: position + 1 };
    }

    /// Replaces the list of `key`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn set(&mut self, key: K, items: impl IntoIterator<Item = T>) {
        let start = self.items.len();
        // Unlike `extend`, this needs no set-up, and the lists are short.
        for item in items {
            self.items.push(item);
        }
        self.set_range(key, start..self.items.len());
    }

    fn set_range(&mut self, key: K, range: Range<usize>) {
        *self.entry(key) = Entry { round: self.round, start: range.start as u32, end: range.end as u32 };
    }

    pub(super) fn is_empty(&self) -> bool {
        self.items.is_empty()
    }

    fn range(&self, key: K) -> Option<Range<usize>> {
        let entry = self.entries.get(key.index()).filter(|entry| entry.round == self.round)?;
        Some(entry.start as usize..entry.end as usize)
    }

    /// Whether anything, if only an empty list, was pushed or set.
    pub(super) fn has(&self, key: K) -> bool {
        self.range(key).is_some()
    }

    /// `None` unless it [has](Self::has) the key.
    pub(super) fn find(&self, key: K) -> Option<&[T]> {
        self.range(key).map(|range| &self.items[range])
    }

    pub(super) fn get(&self, key: K) -> &[T] {
        self.find(key).unwrap_or_default()
    }

    pub(super) fn len(&self, key: K) -> usize {
        self.range(key).map_or(0, |range| range.end - range.start)
    }

    /// Makes consecutive stretches of the list of `whole` the lists of `parts`, as far as it goes.
    pub(super) fn share(&mut self, whole: K, parts: impl Iterator<Item = (K, usize)>) {
        let Some(mut rest) = self.range(whole) else { return };
        for (key, len) in parts {
            let end = rest.start + len.min(rest.len());
            self.set_range(key, rest.start..end);
            rest.start = end;
        }
    }
}

impl<T: Copy> Lists<Values, T> {
    /// The list of all operands, or else those of the `fields` joined.
    pub(super) fn of_all_operands(&self, fields: usize) -> Vec<T> {
        let mut all = self.get(Values::Operands).to_vec();
        if !self.has(Values::Operands) {
            for field in (0..fields).map(OperandId) {
                all.extend_from_slice(self.get(Values::Operand(field)));
            }
        }
        all
    }
}
