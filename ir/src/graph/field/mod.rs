//! An op's declared fields: which of its operands and results each is, what Rust value an
//! attribute stands for, and what the relations say about types.
//!
//! An edit through a field keeps the op's segment sizes right. Finding a field's values stays in bounds even
//! for an op that does not verify.

mod assemble;
mod attributes;
mod bulk;
mod groups;
mod infer;
mod mutable;
mod types;

pub(crate) use crate::context::rule::TypeList;
pub use assemble::OpBuilder;
pub(crate) use assemble::ensure_terminator;
pub use attributes::{attribute, attribute_handle, set_attribute};
#[cfg(feature = "conversion")]
pub(crate) use bulk::expand_operands;
#[cfg(feature = "passes")]
pub(crate) use bulk::retain_operands;
pub(crate) use groups::Groups;
pub use groups::{nested_operands, operand, operand_range, operands, regions_from, result, results, successors_from};
pub use mutable::MutableOperands;
pub(crate) use mutable::{grow_last_result_group, shrink_result_group};
pub(crate) use types::{leaving_terminators, place_types};
