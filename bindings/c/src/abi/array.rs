//! Pointers to several things, whose number is passed beside them.

use std::ffi::c_void;

use super::{OrMisuse, misuse};

/// A `const T *`.
#[repr(transparent)]
#[derive(Clone, Copy)]
pub(crate) struct Array<T>(*const T);

// SAFETY: it only ever gives out `&[T]`.
unsafe impl<T: Sync> Send for Array<T> {}
// SAFETY: as for `Send`.
unsafe impl<T: Sync> Sync for Array<T> {}

impl<T> Array<T> {
    pub(crate) fn of(items: &[T]) -> Self {
        Self(items.as_ptr())
    }

    pub(crate) fn address(self) -> usize {
        self.0.addr()
    }

    /// Its items. With none, the pointer may be null.
    pub(crate) fn items<'a>(self, count: impl TryInto<usize>) -> &'a [T] {
        match count.try_into().ok().or_misuse("a count is negative") {
            0 => &[],
            _ if self.0.is_null() => misuse("an array is null"),
            // SAFETY: the caller says that it has this many, and leaves them alone during the call.
            count => unsafe { std::slice::from_raw_parts(self.0, count) },
        }
    }
}

impl<T> Default for Array<T> {
    fn default() -> Self {
        Self(std::ptr::null())
    }
}

/// A `const void *`.
pub(crate) type Bytes = Array<u8>;

/// A `const char *`.
pub(crate) type Chars = Array<u8>;

/// A `void *` that is only read.
pub(crate) type MutBytes = Array<u8>;

/// A `T *`, which may be yet to be initialised.
#[repr(transparent)]
#[derive(Clone, Copy)]
pub(crate) struct MutArray<T>(*mut T);

impl<T: Copy> MutArray<T> {
    pub(crate) fn items<'a>(self, count: impl TryInto<usize>) -> &'a [T] {
        Array(self.0).items(count)
    }

    /// Writes `items` at its start.
    pub(crate) fn fill(self, items: &[T]) {
        match items.len() {
            0 => {}
            _ if self.0.is_null() => misuse("an array is null"),
            // SAFETY: each function that fills an array says how much room the caller must give it.
            count => unsafe { self.0.copy_from(items.as_ptr(), count) },
        }
    }
}

unsafe extern "C" {
    fn realloc(pointer: *mut c_void, size: usize) -> *mut c_void;
    fn free(pointer: *mut c_void);
}

/// A count and an array, as an `MlirOperationState` has them. The array is from `malloc`, as in MLIR, since some
/// clients fill in the struct themselves.
#[repr(C)]
#[derive(Clone, Copy)]
pub(crate) struct GrowingArray<T> {
    count: isize,
    items: *mut T,
}

impl<T: Copy> GrowingArray<T> {
    pub(crate) fn extend(&mut self, more: &[T]) {
        let count = Array(self.items).items(self.count).len();
        if more.is_empty() {
            return;
        }
        // SAFETY: the array is null or from `malloc`. The size cannot overflow, since both parts are in memory.
        let grown = unsafe { realloc(self.items.cast(), (count + more.len()) * size_of::<T>()) }.cast::<T>();
        assert!(!grown.is_null(), "out of memory");
        // SAFETY: there is now room for `more` after the first `count` items.
        unsafe { grown.add(count).copy_from(more.as_ptr(), more.len()) };
        *self = Self { count: (count + more.len()) as isize, items: grown };
    }

    /// Gives its items, and leaves it empty.
    pub(crate) fn take(&mut self) -> Vec<T> {
        let Self { count, items } = std::mem::take(self);
        let taken = Array(items).items(count).to_vec();
        // SAFETY: the array is null or from `malloc`, and this was the pointer to it.
        unsafe { free(items.cast()) };
        taken
    }
}

impl<T> Default for GrowingArray<T> {
    fn default() -> Self {
        Self { count: 0, items: std::ptr::null_mut() }
    }
}
