//! Strings and type ids.

use std::collections::BTreeMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::Mutex;

use super::prelude::*;

/// Only its address counts.
#[repr(C)]
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct MlirTypeID(usize);

type MlirTypeIDAllocator = Handle<Mutex<Vec<Owned<u64>>>>;

/// The id of a kind of op, type or attribute, which is the same in all contexts. `name` has a type's or an attribute's
/// sigil.
pub(crate) fn type_id(name: &str) -> MlirTypeID {
    static IDS: Mutex<BTreeMap<String, Owned<u64>>> = Mutex::new(BTreeMap::new());
    MlirTypeID(lock(&IDS).entry(name.to_owned()).or_insert_with(|| Handle::new(0).take()).handle().address())
}

/// Spreads an address, whose low bits are always the same.
pub(crate) fn hash_value(address: usize) -> usize {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(address) as usize
}

export!(
    fn mlirStringRefCreateFromCString(text: CString) -> MlirStringRef {
        MlirStringRef::of(text.bytes())
    }

    fn mlirStringRefEqual(left: MlirStringRef, right: MlirStringRef) -> bool {
        left.bytes() == right.bytes()
    }

    fn mlirTypeIDCreate(address: Bytes) -> MlirTypeID {
        MlirTypeID(address.address())
    }

    fn mlirTypeIDEqual(left: MlirTypeID, right: MlirTypeID) -> bool {
        left == right
    }

    fn mlirTypeIDHashValue(id: MlirTypeID) -> usize {
        hash_value(id.0)
    }

    fn mlirTypeIDAllocatorCreate() -> MlirTypeIDAllocator {
        Handle::new(Mutex::default())
    }

    fn mlirTypeIDAllocatorDestroy(allocator: MlirTypeIDAllocator) {
        allocator.destroy();
    }

    fn mlirTypeIDAllocatorAllocateTypeID(allocator: MlirTypeIDAllocator) -> MlirTypeID {
        let id = Handle::new(0);
        lock(allocator.get()).push(id.take());
        MlirTypeID(id.address())
    }
);
