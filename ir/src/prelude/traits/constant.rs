//! Reading the value of a `ConstantLike` op, and building one.

use crate::context::{Attribute, Type};
use crate::graph::{Builder, Ir, Op, Value};
use crate::prelude::builtin::IntegerAttr;
use crate::prelude::interfaces::{ImplicitConstant, TypedAttr};

impl Value {
    /// The constant that it is, if it is the result of a `ConstantLike` op.
    pub fn constant(self, ir: &Ir) -> Option<Attribute> {
        self.defining_op(ir)?.constant_value(ir)
    }

    /// The [constant](Self::constant) that it is, if that is an integer which fits.
    pub fn constant_i64(self, ir: &Ir) -> Option<i64> {
        self.constant(ir)?.cast::<IntegerAttr>(ir)?.to_i64(ir)
    }
}

impl Op {
    /// The value of a `ConstantLike` op: its attribute `value`, or else its first that has a type, or else its first.
    pub(crate) fn constant_value(self, ir: &Ir) -> Option<Attribute> {
        if !self.core_traits(ir).constant_like {
            return None;
        }
        let slots = self.slots(ir);
        if let [only] = *slots {
            return only;
        } else if slots.is_empty() {
            return ir.cast::<ImplicitConstant>(self).map(|op| op.constant(ir));
        } else if let Some(slot) = self.def(ir)?.attributes.iter().position(|field| field.name == "value") {
            return slots[slot];
        }
        let has_type =
            |attribute: &Attribute| attribute.cast::<TypedAttr>(ir).is_some_and(|it| it.ty(ir) != Type::NONE);
        let mut attributes = slots.iter().flatten().copied();
        attributes.clone().find(has_type).or_else(|| attributes.next())
    }

    /// Builds a constant of type `ty` with the `materialize_constant` hook of this op's dialect.
    pub fn materialize_constant(self, b: &mut Builder<'_>, value: Attribute, ty: Type) -> Option<Value> {
        let dialect = self.name(b).dialect(b);
        let mut parts = b.dialect_defs().iter().filter(|def| def.name == dialect);
        let materialize = parts.find_map(|def| def.hooks.materialize_constant)?;
        b.attempt(|b| materialize(b, value, ty)?.results(b).first().copied().filter(|result| result.ty(b) == ty))
    }
}
