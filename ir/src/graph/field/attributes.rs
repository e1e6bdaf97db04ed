//! Reading and setting a declared attribute as the Rust value that it stands for.

use super::groups::def_of;
use crate::context::def::{AttributeId, Encoding};
use crate::context::{FromParam, Param};
use crate::graph::{Ir, Op};

/// The Rust value of the attribute in `slot`, or of its default.
pub fn attribute(ir: &Ir, op: Op, slot: AttributeId) -> Param<'_> {
    let field = &def_of(ir, op).attributes[slot];
    match op.slots(ir)[slot].or_else(|| op.name(ir).info(ir).default(ir, slot)) {
        Some(attr) => field.encoding.decode(ir, attr),
        None if matches!(field.encoding, Encoding::Unit) => Param::Int(0),
        None => Param::Absent,
    }
}

/// The same for an attribute whose Rust value is a handle.
pub fn attribute_handle<T: for<'p> FromParam<'p>>(ir: &Ir, op: Op, slot: AttributeId) -> T {
    match op.slots(ir)[slot] {
        // Not dropped, since that would be a call.
        Some(attr) => T::from_param(&std::mem::ManuallyDrop::new(Param::Attr(attr))),
        None => attribute(ir, op, slot).value(),
    }
}

pub fn set_attribute(ir: &mut Ir, op: Op, slot: AttributeId, value: Param<'_>) {
    let attr = def_of(ir, op).attributes[slot].encoding.encode(ir, value);
    op.set_slot(ir, slot, attr);
}
