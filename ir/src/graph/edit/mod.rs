//! Edits that span several ops or blocks, as methods on the handles.
//!
//! An edit that fails has changed nothing, and none recurses on the nesting of regions.

mod blocks;
mod clone;
mod replace;
mod symbol_text;
mod symbols;

pub(crate) use symbols::scope_of;

pub use clone::Mapping;
#[cfg(feature = "passes")]
pub(crate) use symbols::SymbolRefs;
