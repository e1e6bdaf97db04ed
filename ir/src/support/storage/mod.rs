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

/// An empty vector that need not grow to hold about as many items.
///
/// Its memory was last read by another thread, as a rule. Zeroing it takes it out of the other core's cache at once,
/// where the first store to each cache line would otherwise wait for it.
fn spare_capacity<T>(items: &[T]) -> Vec<T> {
    let mut spare = Vec::with_capacity(items.len() + items.len() / 2);
    spare.spare_capacity_mut()[..items.len()].fill_with(std::mem::MaybeUninit::zeroed);
    spare
}

pub(crate) fn assert_room(len: usize) {
    assert!(len < u32::MAX as usize, "an IR holds under 2^32 items of a kind");
}
