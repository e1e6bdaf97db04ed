//! Dense elements. The core's data is MLIR's, except that it has a byte for each `i1`, where MLIR has a bit.

use tomlir::builtin::*;
use tomlir::interfaces::ShapedType;
use tomlir::{Attribute, Context, Diagnostic, Result, Type};

use super::bytes_at;
use super::elements::{dense_element, element_size, scalar_size};
use crate::api::prelude::*;

fn from_data(ty: MlirType, data: &[u8]) -> MlirAttribute {
    ty.read_as(|ty: ShapedType, cx| cx.wrap_valid(DenseElementsAttr::try_new(cx, ty, data)))
}

/// Appends the bytes of `element`, which must be a number of type `ty`. A complex one is an array of its parts.
fn push_number(element: Attribute, ty: Type, data: &mut Vec<u8>, cx: &Context) -> Result<()> {
    if let (Some(complex), Some(parts)) = (ty.cast::<ComplexType>(cx), element.cast::<ArrayAttr>(cx))
        && parts.elements(cx).len() == 2
    {
        return parts.elements(cx).iter().try_for_each(|&part| push_number(part, complex.element_type(cx), data, cx));
    }
    let bits = match (element.cast::<IntegerAttr>(cx), element.cast::<FloatAttr>(cx)) {
        (Some(integer), _) if integer.ty(cx) == ty => integer.value(cx),
        (_, Some(float)) if Type::from(float.ty(cx)) == ty => float.bits(cx),
        _ => return Err(Diagnostic::error(format!("{} is not of type '{}'", element.display(cx), ty.display(cx)))),
    };
    let start = data.len();
    data.resize(start + scalar_size(ty, cx), 0);
    bits.write_le_bytes(&mut data[start..]);
    Ok(())
}

fn from_attributes(ty: MlirType, elements: &[MlirAttribute]) -> MlirAttribute {
    ty.read_as(|ty: ShapedType, cx| {
        let (element_type, mut data) = (ty.element_type(cx), Vec::new());
        if !element_type.is_number(cx) && !element_type.is::<ComplexType>(cx) {
            return from_strings(ty, elements.iter().map(|&it| cx.attribute_as::<StringAttr>(it).bytes(cx)), cx);
        }
        let pushed = elements.iter().try_for_each(|&element| push_number(cx.get(element), element_type, &mut data, cx));
        cx.wrap_valid(pushed.and_then(|()| DenseElementsAttr::try_new(cx, ty, &data)))
    })
}

fn from_strings<'a>(ty: ShapedType, strings: impl Iterator<Item = &'a [u8]>, cx: &Locked) -> MlirAttribute {
    let strings: Vec<Attribute> = strings.map(|bytes| StringAttr::new(cx, bytes, None).into()).collect();
    cx.wrap_valid(DenseStringElementsAttr::try_new(cx, ty, &strings))
}

fn has_bits(ty: ShapedType, cx: &Context) -> bool {
    ty.element_type(cx).bit_width(cx) == Some(1)
}

/// The core's data for a buffer of MLIR's that has one element or all of them.
fn unpack(ty: ShapedType, buffer: &[u8], cx: &Context) -> Option<Vec<u8>> {
    let count = usize::try_from(ty.element_count(cx)?).ok()?;
    let bit = |position: usize| buffer[position / 8] >> (position % 8) & 1;
    match buffer {
        [0 | 0xff] => Some(vec![bit(0)]),
        _ => (buffer.len() == count.div_ceil(8)).then(|| (0..count).map(bit).collect()),
    }
}

/// The bytes of the number at `position`.
fn element<const N: usize>(attribute: MlirAttribute, position: isize) -> [u8; N] {
    attribute.read_as(|dense: DenseElementsAttr, cx| {
        let size = element_size(dense.ty(cx).element_type(cx), cx);
        if size != N {
            misuse(format_args!("the elements have {size} bytes, not {N}"));
        }
        bytes_at(dense.data(cx), if dense.is_splat(cx) { 0 } else { position })
    })
}

fn string(attribute: MlirAttribute, position: isize) -> MlirStringRef {
    let (cx, attribute) = attribute.open();
    let string = dense_element(attribute, position, &cx).cast::<StringAttr>(&cx);
    cx.lend(string.or_misuse("the elements are not strings").bytes(&cx))
}

fn has_elements(attribute: MlirAttribute, is_wanted: fn(Type, &Context) -> bool) -> bool {
    let (cx, attribute) = attribute.open();
    attribute.cast::<DenseElementsAttr>(&cx).is_some_and(|dense| is_wanted(dense.ty(&cx).element_type(&cx), &cx))
}

export!(
    fn mlirAttributeIsADenseElements(attribute: MlirAttribute) -> bool {
        attribute.is::<DenseElementsAttr>() || attribute.is::<DenseStringElementsAttr>()
    }

    fn mlirAttributeIsADenseIntElements(attribute: MlirAttribute) -> bool {
        has_elements(attribute, |ty, cx| ty == Type::INDEX || ty.is::<IntegerType>(cx))
    }

    fn mlirAttributeIsADenseFPElements(attribute: MlirAttribute) -> bool {
        has_elements(attribute, Type::is::<FloatType>)
    }

    fn mlirDenseIntOrFPElementsAttrGetTypeID() -> MlirTypeID {
        type_id("#builtin.dense_elements")
    }

    fn mlirDenseElementsAttrGet(type_: MlirType, count: isize, elements: Array<MlirAttribute>) -> MlirAttribute {
        from_attributes(type_, elements.items(count))
    }

    fn mlirDenseElementsAttrSplatGet(type_: MlirType, element: MlirAttribute) -> MlirAttribute {
        from_attributes(type_, &[element])
    }

    /// Null, with no diagnostic, if the buffer has neither one element nor all.
    fn mlirDenseElementsAttrRawBufferGet(type_: MlirType, size: usize, buffer: Bytes) -> MlirAttribute {
        type_.read_as(|ty: ShapedType, cx| {
            let make = |data: &[u8]| DenseElementsAttr::try_new(cx, ty, data).ok();
            let buffer = buffer.items(size);
            cx.wrap_or_null(if has_bits(ty, cx) {
                unpack(ty, buffer, cx).and_then(|it| make(&it))
            } else {
                make(buffer)
            })
        })
    }

    fn mlirDenseElementsAttrGetRawData(attribute: MlirAttribute) -> Bytes {
        attribute.read_as(|dense: DenseElementsAttr, cx| {
            let pack = |bits: &[u8]| bits.iter().rfold(0, |byte, bit| byte << 1 | bit);
            let packed: Vec<u8> = match dense.data(cx) {
                data if !has_bits(dense.ty(cx), cx) => return Array::of(data),
                [only] => vec![only * 0xff],
                bits => bits.chunks(8).map(pack).collect(),
            };
            Array::of(cx.lend(packed).bytes())
        })
    }

    fn mlirDenseElementsAttrBoolSplatGet(type_: MlirType, element: bool) -> MlirAttribute {
        from_data(type_, &[element.into()])
    }

    fn mlirDenseElementsAttrBoolGet(type_: MlirType, count: isize, elements: Array<c_int>) -> MlirAttribute {
        from_data(type_, &elements.items(count).iter().map(|&element| u8::from(element != 0)).collect::<Vec<_>>())
    }

    fn mlirDenseElementsAttrStringGet(
        type_: MlirType,
        count: isize,
        strings: MutArray<MlirStringRef>,
    ) -> MlirAttribute {
        type_.read_as(|ty, cx| from_strings(ty, strings.items(count).iter().map(|string| string.bytes()), cx))
    }

    fn mlirDenseElementsAttrReshapeGet(attribute: MlirAttribute, type_: MlirType) -> MlirAttribute {
        let (cx, elements) = attribute.open();
        match elements.cast::<DenseStringElementsAttr>(&cx) {
            Some(strings) => cx.wrap_valid(strings.with_ty(&cx, cx.type_as::<ShapedType>(type_))),
            None => cx.wrap_valid(cx.attribute_as::<DenseElementsAttr>(attribute).reshape(&cx, cx.get(type_))),
        }
    }

    fn mlirDenseElementsAttrIsSplat(attribute: MlirAttribute) -> bool {
        attribute.read(|elements, cx| match elements.cast::<DenseStringElementsAttr>(cx) {
            Some(strings) => strings.strings(cx).len() == 1,
            None => cx.attribute_as::<DenseElementsAttr>(attribute).is_splat(cx),
        })
    }

    fn mlirDenseElementsAttrGetSplatValue(attribute: MlirAttribute) -> MlirAttribute {
        attribute.read(|attribute, cx| cx.wrap(dense_element(attribute, 0, cx)))
    }

    fn mlirDenseElementsAttrGetBoolSplatValue(attribute: MlirAttribute) -> c_int {
        (element(attribute, 0) != [0]).into()
    }

    fn mlirDenseElementsAttrGetBoolValue(attribute: MlirAttribute, position: isize) -> bool {
        element(attribute, position) != [0]
    }

    fn mlirDenseElementsAttrGetStringSplatValue(attribute: MlirAttribute) -> MlirStringRef {
        string(attribute, 0)
    }

    fn mlirDenseElementsAttrGetStringValue(attribute: MlirAttribute, position: isize) -> MlirStringRef {
        string(attribute, position)
    }
);

/// Exports, for each type of number, those of four functions that MLIR has for it.
macro_rules! numbers {
    ($($number:ty: $(get $get:ident)? $(at $at:ident)? $(splat $splat:ident, $splat_value:ident)?;)*) => {
        export!($(
            $(fn $get(type_: MlirType, count: isize, elements: Array<$number>) -> MlirAttribute {
                from_data(type_, &elements.items(count).iter().flat_map(|it| it.to_le_bytes()).collect::<Vec<_>>())
            })?

            $(fn $at(attribute: MlirAttribute, position: isize) -> $number {
                <$number>::from_le_bytes(element(attribute, position))
            })?

            $(fn $splat(type_: MlirType, element: $number) -> MlirAttribute {
                from_data(type_, &element.to_le_bytes())
            }

            fn $splat_value(attribute: MlirAttribute) -> $number {
                <$number>::from_le_bytes(element(attribute, 0))
            })?
        )*);
    };
}

numbers! {
    u8: get mlirDenseElementsAttrUInt8Get at mlirDenseElementsAttrGetUInt8Value
        splat mlirDenseElementsAttrUInt8SplatGet, mlirDenseElementsAttrGetUInt8SplatValue;
    i8: get mlirDenseElementsAttrInt8Get at mlirDenseElementsAttrGetInt8Value
        splat mlirDenseElementsAttrInt8SplatGet, mlirDenseElementsAttrGetInt8SplatValue;
    u16: get mlirDenseElementsAttrUInt16Get at mlirDenseElementsAttrGetUInt16Value;
    i16: get mlirDenseElementsAttrInt16Get at mlirDenseElementsAttrGetInt16Value;
    u32: get mlirDenseElementsAttrUInt32Get at mlirDenseElementsAttrGetUInt32Value
        splat mlirDenseElementsAttrUInt32SplatGet, mlirDenseElementsAttrGetUInt32SplatValue;
    i32: get mlirDenseElementsAttrInt32Get at mlirDenseElementsAttrGetInt32Value
        splat mlirDenseElementsAttrInt32SplatGet, mlirDenseElementsAttrGetInt32SplatValue;
    u64: get mlirDenseElementsAttrUInt64Get at mlirDenseElementsAttrGetUInt64Value
        splat mlirDenseElementsAttrUInt64SplatGet, mlirDenseElementsAttrGetUInt64SplatValue;
    i64: get mlirDenseElementsAttrInt64Get at mlirDenseElementsAttrGetInt64Value
        splat mlirDenseElementsAttrInt64SplatGet, mlirDenseElementsAttrGetInt64SplatValue;
    f32: get mlirDenseElementsAttrFloatGet at mlirDenseElementsAttrGetFloatValue
        splat mlirDenseElementsAttrFloatSplatGet, mlirDenseElementsAttrGetFloatSplatValue;
    f64: get mlirDenseElementsAttrDoubleGet at mlirDenseElementsAttrGetDoubleValue
        splat mlirDenseElementsAttrDoubleSplatGet, mlirDenseElementsAttrGetDoubleSplatValue;
    u16: get mlirDenseElementsAttrBFloat16Get;
    u16: get mlirDenseElementsAttrFloat16Get;
    u64: at mlirDenseElementsAttrGetIndexValue;
}
