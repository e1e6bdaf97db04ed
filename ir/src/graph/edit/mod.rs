//! Edits that span several ops or blocks, as methods on the handles.
//!
//! An edit that fails has changed nothing, and none recurses on the nesting of regions.

mod blocks;
mod clone;
pub(crate) mod rebuild;
mod replace;
mod transfer;

pub use clone::Mapping;
