//! What `arith.constant` may hold, and the name of its result.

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
        let width = integer.ty(ir).cast::<IntegerType>(ir).map(|ty| ty.width(ir));
        if width == Some(1) {
            return name.push_str(if value.is_zero() { "false" } else { "true" });
        }
        name.push('c');
        match value.to_i64() {
            Some(small) => name.push_str(itoa::Buffer::new().format(small)),
            None => name.push_str(&value.to_string()),
        }
        if let Some(width) = width {
            name.push_str("_i");
            name.push_str(itoa::Buffer::new().format(width));
        }
    }
}
