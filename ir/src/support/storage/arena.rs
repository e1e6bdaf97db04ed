//! A vector whose slots are reused, behind handles with a generation.
//!
//! Removing an item raises the generation of its slot, so an old handle never reaches the next item there.

use std::marker::PhantomData;
use std::num::NonZeroU32;
use std::ops::{Index, IndexMut};

use super::{Shift, assert_room};

/// A slot, and how many times it had been freed when the key was given out.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Key {
    pub(crate) index: u32,
    generation: NonZeroU32,
}

impl Key {
    /// For a place that is written before it is read.
    #[cfg(feature = "passes")]
    pub(super) const UNSET: Self = Self { index: u32::MAX, generation: NonZeroU32::MAX };
}

pub(crate) trait Handle: Copy {
    const NOUN: &str;
    fn from_key(key: Key) -> Self;
    fn key(self) -> Key;

    /// A dense number for side tables, below the arena's [`Arena::slot_count`].
    fn index(self) -> usize {
        self.key().index as usize
    }

    fn link(self) -> Link<Self> {
        Link(self.key().index, PhantomData)
    }
}

macro_rules! handle {
    ($(#[$doc:meta])* $name:ident, $noun:literal) => {
        $(#[$doc])*
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name($crate::support::storage::Key);

        impl $crate::support::storage::Handle for $name {
            const NOUN: &str = $noun;

            #[inline]
            fn from_key(key: $crate::support::storage::Key) -> Self {
                Self(key)
            }

            #[inline]
            fn key(self) -> $crate::support::storage::Key {
                self.0
            }
        }

        impl std::fmt::Debug for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                write!(f, "{}#{}", $noun, self.0.index)
            }
        }
    };
}
pub(crate) use handle;

/// An optional handle in half the size, for links that the IR itself keeps up to date.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Link<H>(u32, PhantomData<H>);

impl<H: Handle> Link<H> {
    pub(crate) const NONE: Self = Self(u32::MAX, PhantomData);

    pub(crate) fn is_none(self) -> bool {
        self.0 == u32::MAX
    }
}

impl<H: Handle> From<Option<H>> for Link<H> {
    fn from(handle: Option<H>) -> Self {
        handle.map_or(Self::NONE, H::link)
    }
}

impl<H: Handle> Shift<H> {
    pub(crate) fn link(self, link: Link<H>) -> Link<H> {
        Link(self.index(link.0), PhantomData)
    }

    pub(crate) fn handle(self, handle: H) -> H {
        H::from_key(Key { index: self.index(handle.key().index), ..handle.key() })
    }
}

pub(crate) struct Arena<H, T> {
    slots: Vec<(NonZeroU32, T)>,
    free: Vec<u32>,
    handle: PhantomData<H>,
}

impl<H, T> Default for Arena<H, T> {
    fn default() -> Self {
        Self { slots: Vec::new(), free: Vec::new(), handle: PhantomData }
    }
}

impl<H: Handle, T> Arena<H, T> {
    /// An empty arena with room for half as much again as this one holds.
    pub(crate) fn with_same_capacity(&self) -> Self {
        Self { slots: super::spare_capacity(&self.slots), ..Self::default() }
    }

    pub(crate) fn insert(&mut self, item: T) -> H {
        if let Some(index) = self.free.pop() {
            let slot = &mut self.slots[index as usize];
            slot.1 = item;
            return H::from_key(Key { index, generation: slot.0 });
        }
        assert_room(self.slots.len());
        let key = Key { index: self.slots.len() as u32, generation: NonZeroU32::MIN };
        self.slots.push((key.generation, item));
        H::from_key(key)
    }

    pub(crate) fn remove(&mut self, handle: H) {
        self.check(handle);
        let generation = &mut self.slots[handle.index()].0;
        *generation = generation.saturating_add(1);
        // A slot whose count has run out is retired, so an old handle never matches again.
        if *generation != NonZeroU32::MAX {
            self.free.push(handle.key().index);
        }
    }

    pub(crate) fn contains(&self, handle: H) -> bool {
        self.slots.get(handle.index()).is_some_and(|slot| slot.0 == handle.key().generation)
    }

    pub(crate) fn resolve(&self, link: Link<H>) -> Option<H> {
        let slot = self.slots.get(link.0 as usize)?;
        Some(H::from_key(Key { index: link.0, generation: slot.0 }))
    }

    pub(crate) fn follow(&self, link: Link<H>) -> Option<&T> {
        self.slots.get(link.0 as usize).map(|slot| &slot.1)
    }

    pub(crate) fn follow_mut(&mut self, link: Link<H>) -> Option<&mut T> {
        self.slots.get_mut(link.0 as usize).map(|slot| &mut slot.1)
    }

    pub(crate) fn check(&self, handle: H) {
        if !self.contains(handle) {
            stale(H::NOUN);
        }
    }

    /// What [`append`](Self::append) will do to handles.
    pub(crate) fn end(&self) -> Shift<H> {
        Shift::new(self.slots.len())
    }

    pub(crate) fn append(&mut self, other: &Self, moved: impl Fn(&T) -> T) {
        let shift = self.end();
        assert_room(self.slots.len() + other.slots.len());
        self.free.extend(other.free.iter().map(|&index| shift.index(index)));
        self.slots.extend(other.slots.iter().map(|(generation, item)| (*generation, moved(item))));
    }

    /// How many items it holds, counting retired slots too.
    #[cfg(feature = "passes")]
    pub(crate) fn occupied(&self) -> usize {
        self.slots.len() - self.free.len()
    }

    pub(crate) fn slot_count(&self) -> usize {
        self.slots.len()
    }
}

#[cold]
fn stale(noun: &str) -> ! {
    panic!("stale handle: this {noun} was erased, or belongs to another IR")
}

impl<H: Handle, T> Index<H> for Arena<H, T> {
    type Output = T;

    fn index(&self, handle: H) -> &T {
        match self.slots.get(handle.index()) {
            Some((generation, item)) if *generation == handle.key().generation => item,
            _ => stale(H::NOUN),
        }
    }
}

impl<H: Handle, T> IndexMut<H> for Arena<H, T> {
    fn index_mut(&mut self, handle: H) -> &mut T {
        match self.slots.get_mut(handle.index()) {
            Some((generation, item)) if *generation == handle.key().generation => item,
            _ => stale(H::NOUN),
        }
    }
}
