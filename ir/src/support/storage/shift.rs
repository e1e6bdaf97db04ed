//! Renumbering the items of one container, when it is appended to another.

use std::marker::PhantomData;

/// How many items of type `T` came before them.
#[derive(Clone, Copy)]
pub(crate) struct Shift<T>(u32, PhantomData<fn() -> T>);

impl<T> Shift<T> {
    pub(super) fn new(len: usize) -> Self {
        Self(len as u32, PhantomData)
    }

    /// `u32::MAX` stands for no item, and stays as it is.
    pub(super) fn index(self, index: u32) -> u32 {
        index.saturating_add(self.0)
    }
}
