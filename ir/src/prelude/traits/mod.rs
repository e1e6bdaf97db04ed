//! The traits of the prelude, for [`Op::has_trait`](crate::Op::has_trait).

mod captures;
mod constant;
mod structure;
mod symbols;
mod types;

#[cfg(feature = "passes")]
pub(crate) use types::broadcast;
pub(crate) use types::shapes_agree;

tomlir_macros::prelude!(traits);
