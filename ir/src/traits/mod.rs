//! The traits of the prelude, for [`Op::has_trait`](crate::Op::has_trait).
//!
//! Their hooks use no typed accessor, so they are safe on any op.

mod structure;
mod symbols;
mod types;

pub(crate) use types::shapes_agree;

tomlir_macros::prelude!(traits);
