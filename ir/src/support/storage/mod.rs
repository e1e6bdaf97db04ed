//! The containers under an [`Ir`](crate::Ir) and a [`Context`](crate::Context). They know nothing of ops.

mod arena;
mod hash_index;
mod pool;
mod shift;
mod uses;

pub(crate) use arena::{Arena, Handle, Key, Link, handle};
pub(crate) use hash_index::{HashIndex, KeyHash};
pub(crate) use pool::{List, Pool};
pub(crate) use shift::Shift;
pub(crate) use uses::{FirstUse, UseLists};

fn spare_capacity<T>(items: &[T]) -> Vec<T> {
    Vec::with_capacity(items.len() + items.len() / 2)
}

pub(crate) fn assert_room(len: usize) {
    assert!(len < u32::MAX as usize, "an IR holds under 2^32 items of a kind");
}
