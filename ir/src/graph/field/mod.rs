//! An op's declared fields: which of its operands and results each is, what Rust value an
//! attribute stands for, and what the relations say about types.

mod assemble;
mod bulk;
mod encoding;
mod groups;
mod mutable;
mod types;

pub use assemble::OpBuilder;
pub(crate) use assemble::ensure_terminator;
#[cfg(feature = "passes")]
pub(crate) use bulk::retain_operands;
pub use encoding::{attribute, attribute_handle, set_attribute};
pub(crate) use groups::Groups;
pub use groups::{nested_operands, operand_range, operands, regions_from, results, successors_from};
pub use mutable::MutableOperands;
pub(crate) use mutable::grow_last_result_group;
pub(crate) use types::{TypeList, leaving_terminators, place_types};
