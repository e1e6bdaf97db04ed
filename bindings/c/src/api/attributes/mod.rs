//! The builtin attributes.

mod composite;
mod dense;
mod dense_array;
mod elements;
mod resource;
mod scalar;

use tomlir::builtin::*;

use super::prelude::*;

/// Exports, for each kind, its test, its id and its name. The id is that of the mnemonic in the core's spec.
macro_rules! kinds {
    ($($view:ident, $mnemonic:literal: $is:ident, $id:ident, $get_name:ident;)*) => {
        export!($(
            fn $is(attribute: MlirAttribute) -> bool {
                attribute.is::<$view>()
            }

            fn $id() -> MlirTypeID {
                type_id(concat!("#builtin.", $mnemonic))
            }

            fn $get_name() -> MlirStringRef {
                MlirStringRef::before_zero(concat!("builtin.", $mnemonic, "\0").as_bytes())
            }
        )*);
    };
}

kinds! {
    AffineMap, "affine_map": mlirAttributeIsAAffineMap, mlirAffineMapAttrGetTypeID, mlirAffineMapAttrGetName;
    ArrayAttr, "array": mlirAttributeIsAArray, mlirArrayAttrGetTypeID, mlirArrayAttrGetName;
    DictionaryAttr, "dictionary": mlirAttributeIsADictionary, mlirDictionaryAttrGetTypeID, mlirDictionaryAttrGetName;
    FloatAttr, "float": mlirAttributeIsAFloat, mlirFloatAttrGetTypeID, mlirFloatAttrGetName;
    IntegerAttr, "integer": mlirAttributeIsAInteger, mlirIntegerAttrGetTypeID, mlirIntegerAttrGetName;
    IntegerSet, "integer_set": mlirAttributeIsAIntegerSet, mlirIntegerSetAttrGetTypeID, mlirIntegerSetAttrGetName;
    OpaqueAttr, "opaque": mlirAttributeIsAOpaque, mlirOpaqueAttrGetTypeID, mlirOpaqueAttrGetName;
    StringAttr, "string": mlirAttributeIsAString, mlirStringAttrGetTypeID, mlirStringAttrGetName;
    SymbolRefAttr, "symbol_ref": mlirAttributeIsASymbolRef, mlirSymbolRefAttrGetTypeID, mlirSymbolRefAttrGetName;
    TypeAttr, "type": mlirAttributeIsAType, mlirTypeAttrGetTypeID, mlirTypeAttrGetName;
    UnitAttr, "unit": mlirAttributeIsAUnit, mlirUnitAttrGetTypeID, mlirUnitAttrGetName;
    StridedLayoutAttr, "strided_layout":
        mlirAttributeIsAStridedLayout, mlirStridedLayoutAttrGetTypeID, mlirStridedLayoutAttrGetName;
}

/// The `N` bytes of the number at `position` in `data`.
fn bytes_at<const N: usize>(data: &[u8], position: isize) -> [u8; N] {
    at(data.as_chunks().0, position)
}
