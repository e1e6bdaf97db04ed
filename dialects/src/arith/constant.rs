//! What `arith.constant` may hold, and the name of its result.

use std::fmt::Write;

use tomlir::builtin::{
    DenseElementsAttr, DenseResourceElementsAttr, DenseStringElementsAttr, FloatAttr, IntegerAttr, IntegerType,
    Signedness, SparseElementsAttr, VectorType,
};
use tomlir::{Attribute, Context, Ir, Result, Type};

use super::{ConstantOp, ConstantOpHooks};

/// Why `value`, of type `ty`, cannot be a constant.
pub(super) fn fault(cx: &Context, value: Attribute, ty: Type) -> Option<&'static str> {
    if ty.cast::<IntegerType>(cx).is_some_and(|ty| ty.signedness(cx) != Signedness::Signless) {
        return Some("integer return type must be signless");
    }
    if value.is::<IntegerAttr>(cx) || value.is::<FloatAttr>(cx) {
        return None;
    }
    let is_splat = if let Some(dense) = value.cast::<DenseElementsAttr>(cx) {
        dense.is_splat(cx)
    } else if let Some(dense) = value.cast::<DenseStringElementsAttr>(cx) {
        dense.strings(cx).len() == 1
    } else if value.is::<SparseElementsAttr>(cx) || value.is::<DenseResourceElementsAttr>(cx) {
        false
    } else {
        return Some("value must be an integer, float, or elements attribute");
    };
    let is_scalable = ty.cast::<VectorType>(cx).is_some_and(|ty| !ty.scalable_dims(cx).is_empty());
    // The spelling is mlir-opt's, which tests match.
    (is_scalable && !is_splat)
        .then_some("intializing scalable vectors with elements attribute is not supported unless it's a vector splat")
}

impl ConstantOpHooks for ConstantOp {
    fn verify(self, ir: &Ir) -> Result<()> {
        match fault(ir, self.value(ir).into(), self.result(ir).ty(ir)) {
            Some(fault) => Err(self.error(ir, fault)),
            None => Ok(()),
        }
    }

    fn result_name(self, ir: &Ir, _: usize, name: &mut String) {
        let Some(integer) = Attribute::from(self.value(ir)).cast::<IntegerAttr>(ir) else {
            return name.push_str("cst");
        };
        let value = integer.value(ir);
        // Writing to a `String` cannot fail.
        let _ = match integer.ty(ir).cast::<IntegerType>(ir).map(|ty| ty.width(ir)) {
            Some(1) => write!(name, "{}", !value.is_zero()),
            Some(width) => write!(name, "c{value}_i{width}"),
            None => write!(name, "c{value}"),
        };
    }
}
