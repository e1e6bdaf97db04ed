//! Attributes of one value.

use tomlir::builtin::*;
use tomlir::number::{Float, Integer};
use tomlir::{Attribute, Diagnostic, Location, Type};

use crate::api::prelude::*;

fn float(location: MlirLocation, ty: MlirType, value: f64) -> MlirAttribute {
    let (cx, ty) = ty.open();
    let kind = ty.float_kind(&cx).ok_or_else(|| Diagnostic::error("expected floating point type"));
    cx.wrap_checked(location, kind.map(|kind| FloatAttr::of(&cx, Float::from_f64(kind, value))))
}

/// The low 64 bits of an integer, which `extend` has widened from the width of its type.
fn word(attribute: MlirAttribute, extend: fn(&Integer, u32) -> Integer) -> [u8; 8] {
    let mut bytes = [0; 8];
    attribute.read_as(|integer: IntegerAttr, cx| {
        extend(&integer.value(cx), integer.ty(cx).bit_width(cx).unwrap_or(64)).write_le_bytes(&mut bytes);
    });
    bytes
}

export!(
    fn mlirAttributeGetNull() -> MlirAttribute {
        Ref::NULL
    }

    fn mlirAttributeIsALocation(attribute: MlirAttribute) -> bool {
        attribute.read(|attribute, cx| Location::from_attribute(cx, attribute).is_some())
    }

    fn mlirAffineMapAttrGet(map: MlirAffineMap) -> MlirAttribute {
        map
    }

    fn mlirAffineMapAttrGetValue(attribute: MlirAttribute) -> MlirAffineMap {
        attribute.read_as(|_: AffineMap, _| attribute)
    }

    fn mlirIntegerSetAttrGet(set: MlirIntegerSet) -> MlirAttribute {
        set
    }

    fn mlirIntegerSetAttrGetValue(attribute: MlirAttribute) -> MlirIntegerSet {
        attribute.read_as(|_: IntegerSet, _| attribute)
    }

    fn mlirFloatAttrDoubleGet(_context: MlirContext, type_: MlirType, value: f64) -> MlirAttribute {
        float(Ref::NULL, type_, value)
    }

    fn mlirFloatAttrDoubleGetChecked(location: MlirLocation, type_: MlirType, value: f64) -> MlirAttribute {
        float(location, type_, value)
    }

    fn mlirFloatAttrGetValueDouble(attribute: MlirAttribute) -> f64 {
        attribute.read_as(|float: FloatAttr, cx| float.value(cx).to_f64())
    }

    fn mlirIntegerAttrGet(type_: MlirType, value: i64) -> MlirAttribute {
        let (cx, ty) = type_.open();
        let is_signed = ty.cast::<IntegerType>(&cx).is_some_and(|ty| ty.signedness(&cx) == Signedness::Signed);
        // As in MLIR, only a signed type of over 64 bits takes the sign of `value` into its high bits.
        let value = if is_signed { Integer::from(value) } else { Integer::from(value.cast_unsigned()) };
        cx.wrap_valid(IntegerAttr::try_new(&cx, ty, value))
    }

    fn mlirIntegerAttrGetValueInt(attribute: MlirAttribute) -> i64 {
        i64::from_le_bytes(word(attribute, Integer::wrap_signed))
    }

    fn mlirIntegerAttrGetValueSInt(attribute: MlirAttribute) -> i64 {
        i64::from_le_bytes(word(attribute, Integer::wrap_signed))
    }

    fn mlirIntegerAttrGetValueUInt(attribute: MlirAttribute) -> u64 {
        u64::from_le_bytes(word(attribute, Integer::wrap_unsigned))
    }

    fn mlirAttributeIsABool(attribute: MlirAttribute) -> bool {
        attribute.read(|attribute, _| matches!(attribute, Attribute::TRUE | Attribute::FALSE))
    }

    fn mlirBoolAttrGet(context: MlirContext, value: c_int) -> MlirAttribute {
        context.lock().wrap(value != 0)
    }

    fn mlirBoolAttrGetValue(attribute: MlirAttribute) -> bool {
        attribute.read_as(|integer: IntegerAttr, cx| !integer.value(cx).is_zero())
    }

    fn mlirOpaqueAttrGet(
        context: MlirContext,
        dialect: MlirStringRef,
        length: isize,
        data: Chars,
        type_: MlirType,
    ) -> MlirAttribute {
        let cx = context.lock();
        let ty = cx.get_optional(type_).unwrap_or(Type::NONE);
        cx.wrap_valid(OpaqueAttr::try_new(&cx, &dialect.text(), data.items(length), &[], ty))
    }

    fn mlirOpaqueAttrGetDialectNamespace(attribute: MlirAttribute) -> MlirStringRef {
        attribute.read_as(|opaque: OpaqueAttr, cx| cx.lend(opaque.namespace(cx)))
    }

    fn mlirOpaqueAttrGetData(attribute: MlirAttribute) -> MlirStringRef {
        attribute.read_as(|opaque: OpaqueAttr, cx| cx.lend(opaque.body(cx)))
    }

    fn mlirStringAttrGet(context: MlirContext, text: MlirStringRef) -> MlirAttribute {
        let cx = context.lock();
        cx.wrap(cx.string(text))
    }

    fn mlirStringAttrTypedGet(type_: MlirType, text: MlirStringRef) -> MlirAttribute {
        type_.read(|ty, cx| cx.wrap(StringAttr::new(cx, text.bytes(), Some(ty))))
    }

    fn mlirStringAttrGetValue(attribute: MlirAttribute) -> MlirStringRef {
        attribute.read_as(|string: StringAttr, cx| cx.lend(string.bytes(cx)))
    }

    fn mlirTypeAttrGet(type_: MlirType) -> MlirAttribute {
        type_.read(|ty, cx| cx.wrap(TypeAttr::new(cx, ty)))
    }

    fn mlirTypeAttrGetValue(attribute: MlirAttribute) -> MlirType {
        attribute.read_as(|attribute: TypeAttr, cx| cx.wrap(attribute.value(cx)))
    }

    fn mlirUnitAttrGet(context: MlirContext) -> MlirAttribute {
        context.lock().wrap(Attribute::UNIT)
    }

    /// The spelling is MLIR's.
    fn mlirDisctinctAttrCreate(referenced: MlirAttribute) -> MlirAttribute {
        referenced.read(|referenced, cx| cx.wrap(DistinctAttr::fresh(cx, referenced)))
    }
);
