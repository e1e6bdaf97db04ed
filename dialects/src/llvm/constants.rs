//! Constants: which attribute suits which type, and the op for what a folder gives.

use tomlir::builtin::{
    ArrayAttr, DenseElementsAttr, FloatAttr, IntegerAttr, IntegerType, SparseElementsAttr, StringAttr, SymbolRefAttr,
    VectorType,
};
use tomlir::interfaces::{ImplicitConstantImpl, ShapedType, TypedAttr};
use tomlir::{Attribute, Builder, Context, Ir, Op, Result, Type};

use super::types::is_compatible;
use super::*;
use crate::elements::elements_type;

impl LlvmDialectHooks for LlvmDialect {
    fn materialize_constant(b: &mut Builder<'_>, value: Attribute, ty: Type) -> Option<Op> {
        if !is_compatible(b, ty) {
            None
        } else if value.is::<UndefAttr>(b) {
            Some(UndefOp::build(b, ty).into())
        } else if value.is::<PoisonAttr>(b) {
            Some(PoisonOp::build(b, ty).into())
        } else if value.is::<ZeroAttr>(b) {
            Some(ZeroOp::build(b, ty).into())
        } else if let Some(symbol) = value.cast::<SymbolRefAttr>(b) {
            let name = symbol.as_flat(b)?.to_owned();
            ty.is::<LLVMPointerType>(b).then(|| AddressOfOp::build(b, &name, ty).into())
        } else {
            misfit(b, value, ty).is_none().then(|| ConstantOp::build(b, value, ty).into())
        }
    }
}

impl ImplicitConstantImpl for UndefOp {
    fn constant(self, ir: &Ir) -> Attribute {
        UndefAttr::new(ir).into()
    }
}

impl ImplicitConstantImpl for PoisonOp {
    fn constant(self, ir: &Ir) -> Attribute {
        PoisonAttr::new(ir).into()
    }
}

impl ImplicitConstantImpl for ZeroOp {
    fn constant(self, ir: &Ir) -> Attribute {
        ZeroAttr::new(ir).into()
    }
}

impl ConstantOpHooks for ConstantOp {
    fn verify(self, ir: &Ir) -> Result<()> {
        misfit(ir, self.value(ir), self.res(ir).ty(ir)).map_or(Ok(()), |fault| Err(self.error(ir, fault)))
    }
}

pub(super) fn string_type(cx: &Context, string: StringAttr) -> Type {
    LLVMArrayType::new(cx, Type::I8, string.bytes(cx).len() as u64).into()
}

/// Whether `value` is known to be zero throughout.
pub(super) fn is_zero(cx: &Context, value: Attribute) -> bool {
    if let Some(dense) = value.cast::<DenseElementsAttr>(cx) {
        dense.data(cx).iter().all(|&byte| byte == 0)
    } else if let Some(sparse) = value.cast::<SparseElementsAttr>(cx) {
        is_zero(cx, sparse.values(cx))
    } else if let Some(array) = value.cast::<ArrayAttr>(cx) {
        array.elements(cx).iter().all(|&element| is_zero(cx, element))
    } else {
        value.cast::<IntegerAttr>(cx).is_some_and(|integer| integer.value(cx).is_zero())
            || value.cast::<FloatAttr>(cx).is_some_and(|float| float.value(cx).is_zero())
    }
}

/// Why `value` cannot be a constant of type `ty`.
fn misfit(cx: &Context, value: Attribute, ty: Type) -> Option<String> {
    if let Some(string) = value.cast::<StringAttr>(cx) {
        let count = string.bytes(cx).len();
        (string_type(cx, string) != ty)
            .then(|| format!("expected array type of {count} i8 elements for the string constant"))
    } else if let Some(structure) = ty.cast(cx) {
        struct_misfit(cx, value, structure)
    } else if ty.is::<LLVMTargetExtType>(cx) {
        Some("does not support target extension type.".to_owned())
    } else if value.is::<IntegerAttr>(cx) {
        (!ty.is::<IntegerType>(cx)).then(|| "expected integer type".to_owned())
    } else if let Some(float) = value.cast::<FloatAttr>(cx) {
        float_misfit(cx, float.ty(cx).into(), Elements::of(cx, ty).ty)
    } else if let Some(shaped) = elements_type(cx, value) {
        elements_misfit(cx, value, shaped, ty)
    } else if let Some(parts) = value.cast::<ArrayAttr>(cx) {
        let Some(array) = ty.cast(cx) else {
            return Some("expected array or struct type for array attribute".to_owned());
        };
        array_misfit(cx, parts.elements(cx), array, 0)
    } else {
        Some("only supports integer, float, string or elements attributes".to_owned())
    }
}

/// A float may stand for its bits, as an integer.
fn float_misfit(cx: &Context, float: Type, ty: Type) -> Option<String> {
    if ty.float_kind(cx).is_some() {
        return (ty != float).then(|| "attribute and type have different float semantics".to_owned());
    }
    let width = float.bit_width(cx)?;
    (ty.cast::<IntegerType>(cx)?.width(cx) != width).then(|| format!("expected integer type of width {width}"))
}

/// What nested arrays and vectors hold in the end.
struct Elements {
    ty: Type,
    count: u64,
    is_scalable: bool,
}

impl Elements {
    fn of(cx: &Context, mut ty: Type) -> Self {
        let mut count = 1_u64;
        while let Some(array) = ty.cast::<LLVMArrayType>(cx) {
            (ty, count) = (array.element_type(cx), count.saturating_mul(array.num_elements(cx)));
        }
        let Some(vector) = ty.cast::<VectorType>(cx) else { return Self { ty, count, is_scalable: false } };
        let count = vector.shape(cx).iter().fold(count, |count, size| count.saturating_mul(size.unsigned_abs()));
        Self { ty: vector.element_type(cx), count, is_scalable: !vector.scalable_dims(cx).is_empty() }
    }
}

fn elements_misfit(cx: &Context, value: Attribute, shaped: ShapedType, ty: Type) -> Option<String> {
    let (elements, given) = (Elements::of(cx, ty), shaped.element_type(cx));
    let count = shaped.element_count(cx).map_or(u64::MAX, i64::unsigned_abs);
    if elements.is_scalable {
        let is_splat = value.cast::<DenseElementsAttr>(cx).is_some_and(|dense| dense.is_splat(cx));
        (!is_splat).then(|| "scalable vector type requires a splat attribute".to_owned())
    } else if elements.ty == ty {
        Some("expected vector or array type".to_owned())
    } else if elements.count != count {
        Some(format!("type and attribute have a different number of elements: {} vs. {count}", elements.count))
    } else if given.float_kind(cx).is_some() {
        float_misfit(cx, given, elements.ty)
    } else {
        (given.is::<IntegerType>(cx) && !elements.ty.is::<IntegerType>(cx))
            .then(|| "expected integer element type for integer elements attribute".to_owned())
    }
}

fn struct_misfit(cx: &Context, value: Attribute, structure: LLVMStructType) -> Option<String> {
    let Some(parts) = value.cast::<ArrayAttr>(cx) else {
        return Some("expected array attribute for struct type".to_owned());
    };
    let (parts, fields) = (parts.elements(cx), structure.written_body(cx));
    if parts.len() != fields.len() {
        return Some(format!("expected array attribute of size {}", fields.len()));
    }
    parts.iter().zip(fields).enumerate().find_map(|(index, (&part, &field))| {
        if !field.is::<IntegerType>(cx) && field.float_kind(cx).is_none() {
            Some("expected struct element types to be floating point type or integer type".to_owned())
        } else if !part.is::<IntegerAttr>(cx) && !part.is::<FloatAttr>(cx) {
            Some("expected element of array attribute to be floating point or integer".to_owned())
        } else {
            (part.cast::<TypedAttr>(cx)?.ty(cx) != field)
                .then(|| format!("struct element at index {index} is of wrong type"))
        }
    })
}

/// Nested array attributes are only for arrays of structs, which an elements attribute cannot give.
fn array_misfit(cx: &Context, parts: &[Attribute], array: LLVMArrayType, dimension: usize) -> Option<String> {
    let (found, count, element) = (parts.len(), array.num_elements(cx), array.element_type(cx));
    if found as u64 != count {
        let sizes = format_args!("in dimension {dimension}: {found} vs. {count}");
        return Some(format!("array attribute size does not match array type size {sizes}"));
    } else if !element.is::<LLVMArrayType>(cx) && !element.is::<LLVMStructType>(cx) {
        return Some("for array with an array attribute must have a struct element type".to_owned());
    }
    let mut given = parts.iter().enumerate().filter(|(_, part)| !part.is::<ZeroAttr>(cx) && !part.is::<UndefAttr>(cx));
    let expected = "must be a zero, or undef, or array attribute";
    given.find_map(|(index, part)| match (part.cast::<ArrayAttr>(cx), element.cast::<LLVMStructType>(cx)) {
        (Some(inner), None) => array_misfit(cx, inner.elements(cx), element.cast(cx)?, dimension + 1),
        (Some(inner), Some(structure)) => {
            let (found, count) = (inner.elements(cx).len(), structure.written_body(cx).len());
            let subject = format_args!("nested array attribute size for struct element at index {index}");
            (found != count).then(|| format!("{subject} must match struct size: {found} vs. {count}"))
        }
        (None, None) => {
            Some(format!("nested attribute for sub-array in dimension {dimension} at index {index} {expected}"))
        }
        (None, Some(_)) => Some(format!("nested attribute for struct element at index {index} {expected}")),
    })
}
