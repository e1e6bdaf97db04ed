//! The builtin types.

mod composite;
mod scalar;
mod shaped;

use tomlir::builtin::*;

use super::prelude::*;

/// Exports, for each kind, its test, its id and its name. The id is that of the mnemonic in the core's spec.
macro_rules! kinds {
    ($($view:ident, $mnemonic:literal, $name:literal: $is:ident, $id:ident, $get_name:ident;)*) => {
        export!($(
            fn $is(type_: MlirType) -> bool {
                type_.is::<$view>()
            }

            fn $id() -> MlirTypeID {
                type_id(concat!("!builtin.", $mnemonic))
            }

            fn $get_name() -> MlirStringRef {
                $name.into()
            }
        )*);
    };
}

kinds! {
    IntegerType, "integer", c"builtin.integer": mlirTypeIsAInteger, mlirIntegerTypeGetTypeID, mlirIntegerTypeGetName;
    IndexType, "index", c"builtin.index": mlirTypeIsAIndex, mlirIndexTypeGetTypeID, mlirIndexTypeGetName;
    NoneType, "none", c"builtin.none": mlirTypeIsANone, mlirNoneTypeGetTypeID, mlirNoneTypeGetName;
    ComplexType, "complex", c"builtin.complex": mlirTypeIsAComplex, mlirComplexTypeGetTypeID, mlirComplexTypeGetName;
    VectorType, "vector", c"builtin.vector": mlirTypeIsAVector, mlirVectorTypeGetTypeID, mlirVectorTypeGetName;
    RankedTensorType, "ranked_tensor", c"builtin.tensor":
        mlirTypeIsARankedTensor, mlirRankedTensorTypeGetTypeID, mlirRankedTensorTypeGetName;
    UnrankedTensorType, "unranked_tensor", c"builtin.unranked_tensor":
        mlirTypeIsAUnrankedTensor, mlirUnrankedTensorTypeGetTypeID, mlirUnrankedTensorTypeGetName;
    MemRefType, "memref", c"builtin.memref": mlirTypeIsAMemRef, mlirMemRefTypeGetTypeID, mlirMemRefTypeGetName;
    UnrankedMemRefType, "unranked_memref", c"builtin.unranked_memref":
        mlirTypeIsAUnrankedMemRef, mlirUnrankedMemRefTypeGetTypeID, mlirUnrankedMemRefTypeGetName;
    TupleType, "tuple", c"builtin.tuple": mlirTypeIsATuple, mlirTupleTypeGetTypeID, mlirTupleTypeGetName;
    FunctionType, "function", c"builtin.function":
        mlirTypeIsAFunction, mlirFunctionTypeGetTypeID, mlirFunctionTypeGetName;
    OpaqueType, "opaque", c"builtin.opaque": mlirTypeIsAOpaque, mlirOpaqueTypeGetTypeID, mlirOpaqueTypeGetName;
}
