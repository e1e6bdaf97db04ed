//! The exported functions. Each module here is one header, as `headers.rs` lists them.
//!
//! A function does what MLIR's of its name does, so it has a doc comment only where there is more to say.

mod affine_expr;
mod affine_map;
mod attributes;
mod diagnostics;
mod integer_set;
mod ir;
mod load;
mod pass;
mod shipped;
mod support;
mod types;

use crate::abi::OrMisuse;

/// What the modules here all use.
mod prelude {
    pub(super) use std::ffi::c_int;

    pub(super) use super::ir::MlirNamedAttribute;
    pub(super) use super::support::{MlirTypeID, hash_value, type_id};
    pub(super) use super::{at, nth, unsigned};
    pub(super) use crate::abi::*;
    pub(super) use crate::host::*;
}

/// The item at a position that C gave.
fn nth<T>(items: impl IntoIterator<Item = T>, position: isize) -> T {
    let found = usize::try_from(position).ok().and_then(|position| items.into_iter().nth(position));
    found.or_misuse("the position is out of range")
}

/// As [`nth`], in a slice.
fn at<T: Copy>(items: &[T], position: isize) -> T {
    *nth(items, position)
}

/// A count or a position that C gave as a signed number.
fn unsigned<T: TryFrom<isize>>(number: isize) -> T {
    T::try_from(number).ok().or_misuse("a count or a position is out of range")
}
