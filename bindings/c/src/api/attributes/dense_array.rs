//! Flat lists of numbers. The core keeps each in a word: an integer by its value, and a float by its bits.

use tomlir::Type;
use tomlir::builtin::DenseArrayAttr;

use crate::api::prelude::*;

export!(
    fn mlirDenseArrayAttrGetTypeID() -> MlirTypeID {
        type_id("#builtin.dense_array")
    }

    fn mlirDenseArrayGetNumElements(attribute: MlirAttribute) -> isize {
        attribute.read_as(|array: DenseArrayAttr, cx| array.len(cx) as isize)
    }
);

macro_rules! arrays {
    ($($element:ident: $is:ident, $get:ident($given:ty, $store:expr), $at:ident($read:ty, $load:expr);)*) => {
        export!($(
            fn $is(attribute: MlirAttribute) -> bool {
                let (cx, attribute) = attribute.open();
                attribute.cast::<DenseArrayAttr>(&cx).is_some_and(|array| array.element_type(&cx) == Type::$element)
            }

            fn $get(context: MlirContext, count: isize, values: Array<$given>) -> MlirAttribute {
                let (cx, store): (_, fn($given) -> i64) = (context.lock(), $store);
                let words: Vec<i64> = values.items(count).iter().copied().map(store).collect();
                cx.wrap(DenseArrayAttr::new(&cx, Type::$element, &words))
            }

            fn $at(attribute: MlirAttribute, position: isize) -> $read {
                let load: fn(i64) -> $read = $load;
                attribute.read_as(|array: DenseArrayAttr, cx| load(at(array.words(cx), position)))
            }
        )*);
    };
}

arrays! {
    I1: mlirAttributeIsADenseBoolArray, mlirDenseBoolArrayGet(c_int, |value| (value != 0).into()),
        mlirDenseBoolArrayGetElement(bool, |word| word != 0);
    I8: mlirAttributeIsADenseI8Array, mlirDenseI8ArrayGet(i8, i64::from),
        mlirDenseI8ArrayGetElement(i8, |word| word as i8);
    I16: mlirAttributeIsADenseI16Array, mlirDenseI16ArrayGet(i16, i64::from),
        mlirDenseI16ArrayGetElement(i16, |word| word as i16);
    I32: mlirAttributeIsADenseI32Array, mlirDenseI32ArrayGet(i32, i64::from),
        mlirDenseI32ArrayGetElement(i32, |word| word as i32);
    I64: mlirAttributeIsADenseI64Array, mlirDenseI64ArrayGet(i64, i64::from),
        mlirDenseI64ArrayGetElement(i64, i64::from);
    F32: mlirAttributeIsADenseF32Array, mlirDenseF32ArrayGet(f32, |value| value.to_bits().into()),
        mlirDenseF32ArrayGetElement(f32, |word| f32::from_bits(word as u32));
    F64: mlirAttributeIsADenseF64Array, mlirDenseF64ArrayGet(f64, |value| value.to_bits().cast_signed()),
        mlirDenseF64ArrayGetElement(f64, |word| f64::from_bits(word.cast_unsigned()));
}
