//! Pointers to one thing.

use std::ffi::c_void;

use super::OrMisuse;

/// What C knows as a struct of one pointer. Two are equal if their pointers are.
#[repr(C)]
pub(crate) struct Handle<T>(*const T);

// SAFETY: it gives out `&T` on any thread, and any thread may destroy it, as with an `Arc<T>`.
unsafe impl<T: Send + Sync> Send for Handle<T> {}
// SAFETY: as for `Send`.
unsafe impl<T: Send + Sync> Sync for Handle<T> {}

impl<T: Send + Sync> Handle<T> {
    /// A handle that C owns, until it is [taken](Self::take).
    pub(crate) fn new(value: T) -> Self {
        Self(Box::into_raw(Box::new(value)))
    }

    /// A handle that holds for as long as `value` stays where it is.
    pub(crate) fn to(value: &T) -> Self {
        Self(value)
    }

    /// What it points to, unless it is null.
    pub(crate) fn try_get<'a>(self) -> Option<&'a T> {
        // SAFETY: a handle comes from `new` or `to`, and the caller uses it only while that value lives. No `&mut T`
        // is ever made.
        unsafe { self.0.as_ref() }
    }

    pub(crate) fn get<'a>(self) -> &'a T {
        self.try_get().or_misuse("a handle is null")
    }

    /// Takes over a handle from [`new`](Self::new). The value stays where it is.
    pub(crate) fn take(self) -> Owned<T> {
        Owned(self)
    }

    /// Drops the value of a handle from [`new`](Self::new), unless it is null.
    pub(crate) fn destroy(self) {
        drop(self.take());
    }
}

impl<T> Handle<T> {
    pub(crate) const NULL: Self = Self(std::ptr::null());

    pub(crate) fn non_null(self) -> Option<Self> {
        (!self.0.is_null()).then_some(self)
    }

    pub(crate) fn address(self) -> usize {
        self.0.addr()
    }
}

impl<T> Clone for Handle<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Handle<T> {}

impl<T> PartialEq for Handle<T> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<T> Default for Handle<T> {
    fn default() -> Self {
        Self::NULL
    }
}

/// Owns what a handle points to. A `Box` would do, but for its claim that no other pointer leads there.
pub(crate) struct Owned<T>(Handle<T>);

impl<T> Owned<T> {
    pub(crate) fn handle(&self) -> Handle<T> {
        self.0
    }
}

impl<T> Drop for Owned<T> {
    fn drop(&mut self) {
        if let Some(Handle(pointer)) = self.0.non_null() {
            // SAFETY: it came from `Box::into_raw` in `Handle::new`, and the API gives each such handle up once.
            drop(unsafe { Box::from_raw(pointer.cast_mut()) });
        }
    }
}

/// A `void *` that only goes back to the caller's callbacks.
#[repr(transparent)]
#[derive(Clone, Copy)]
pub(crate) struct UserData(*mut c_void);

// SAFETY: nothing here follows the pointer. Whether a callback may run on another thread is the caller's business.
unsafe impl Send for UserData {}
// SAFETY: as for `Send`.
unsafe impl Sync for UserData {}

/// A `T *` whose value the function changes.
#[repr(transparent)]
#[derive(Clone, Copy)]
pub(crate) struct Pointer<T>(*mut T);

impl<T> Pointer<T> {
    pub(crate) fn get<'a>(self) -> &'a mut T {
        // SAFETY: the caller lends it for the call, and each function asks for it once.
        unsafe { self.0.as_mut() }.or_misuse("a pointer is null")
    }
}
