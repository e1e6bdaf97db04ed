//! Where the items of one container are once it was appended to another.

use std::marker::PhantomData;

/// How many items of type `T` came before them.
pub(crate) struct Shift<T>(u32, PhantomData<fn() -> T>);

impl<T> Shift<T> {
    pub(super) fn new(len: usize) -> Self {
        Self(len as u32, PhantomData)
    }

    /// `u32::MAX` stands for no item, and stays as it is.
    #[inline]
    pub(super) fn index(self, index: u32) -> u32 {
        index.saturating_add(self.0)
    }
}

impl<T> Copy for Shift<T> {}

impl<T> Clone for Shift<T> {
    fn clone(&self) -> Self {
        *self
    }
}
