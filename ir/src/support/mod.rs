//! Containers, numbers, diagnostics and threads. Nothing here knows what a type or an op is.

pub(crate) mod bytes;
pub(crate) mod diagnostic;
pub mod number;
pub(crate) mod parallel;
pub(crate) mod sort;
pub(crate) mod storage;
