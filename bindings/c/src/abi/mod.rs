//! The boundary with C, and the only module with `unsafe`.
//!
//! Its types wrap the pointers that a caller passes, and have methods that follow them. Those are sound because the
//! caller keeps MLIR's contract, which no code here can check:
//!
//! - A handle is null, or this library gave it out and what it stands for has not been destroyed.
//! - An array or a string is as long as the caller says, and does not change during the call.
//! - A callback returns. It does not unwind, and does not `longjmp`.
//!
//! The rest of the crate must in turn keep no borrowed array or string beyond the call, and use no handle that it has
//! destroyed. What can be checked is: a null, an index or a kind that is wrong is a [`misuse`].

#![allow(unsafe_code)]

mod array;
mod export;
mod handle;
mod string;

pub(crate) use array::{Array, Bytes, Chars, GrowingArray, MutArray, MutBytes};
#[cfg(test)]
pub(crate) use export::{Declaration, Declarations};
pub(crate) use export::{OrMisuse, export, guard, misuse};
pub(crate) use handle::{Handle, Owned, Pointer, UserData};
pub(crate) use string::{CString, MlirStringCallback, MlirStringRef};

/// Success or failure.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub(crate) struct MlirLogicalResult(i8);

impl MlirLogicalResult {
    pub(crate) fn is_success(self) -> bool {
        self.0 != 0
    }
}

impl From<bool> for MlirLogicalResult {
    fn from(is_success: bool) -> Self {
        Self(is_success.into())
    }
}
