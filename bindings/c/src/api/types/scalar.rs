//! Integers, floats, `index`, `none` and complex numbers.

use tomlir::Type;
use tomlir::builtin::{ComplexType, FloatType, IntegerType, Signedness};
use tomlir::number::FloatKind;

use crate::api::prelude::*;

fn integer(context: MlirContext, width: u32, signedness: Signedness) -> MlirType {
    let cx = context.lock();
    cx.wrap_valid(IntegerType::try_new(&cx, width, signedness))
}

fn signedness(ty: MlirType) -> Signedness {
    ty.read_as(|ty: IntegerType, cx| ty.signedness(cx))
}

export!(
    fn mlirIntegerTypeGet(context: MlirContext, width: u32) -> MlirType {
        integer(context, width, Signedness::Signless)
    }

    fn mlirIntegerTypeSignedGet(context: MlirContext, width: u32) -> MlirType {
        integer(context, width, Signedness::Signed)
    }

    fn mlirIntegerTypeUnsignedGet(context: MlirContext, width: u32) -> MlirType {
        integer(context, width, Signedness::Unsigned)
    }

    fn mlirIntegerTypeGetWidth(type_: MlirType) -> u32 {
        type_.read_as(|ty: IntegerType, cx| ty.width(cx))
    }

    fn mlirIntegerTypeIsSignless(type_: MlirType) -> bool {
        signedness(type_) == Signedness::Signless
    }

    fn mlirIntegerTypeIsSigned(type_: MlirType) -> bool {
        signedness(type_) == Signedness::Signed
    }

    fn mlirIntegerTypeIsUnsigned(type_: MlirType) -> bool {
        signedness(type_) == Signedness::Unsigned
    }

    fn mlirIndexTypeGet(context: MlirContext) -> MlirType {
        context.lock().wrap(Type::INDEX)
    }

    fn mlirNoneTypeGet(context: MlirContext) -> MlirType {
        context.lock().wrap(Type::NONE)
    }

    fn mlirComplexTypeGet(element: MlirType) -> MlirType {
        element.read(|element, cx| cx.wrap_valid(ComplexType::try_new(cx, element)))
    }

    fn mlirComplexTypeGetElementType(type_: MlirType) -> MlirType {
        type_.read_as(|ty: ComplexType, cx| cx.wrap(ty.element_type(cx)))
    }

    fn mlirTypeIsAFloat(type_: MlirType) -> bool {
        type_.is::<FloatType>()
    }

    fn mlirFloatTypeGetWidth(type_: MlirType) -> u32 {
        type_.read_as(|ty: FloatType, cx| ty.kind(cx).width())
    }
);

/// The core has one float type with a kind, where MLIR has a type for each kind.
macro_rules! floats {
    ($($kind:ident, $name:literal: $is:ident, $get:ident, $id:ident, $get_name:ident;)*) => {
        export!($(
            fn $is(type_: MlirType) -> bool {
                type_.read(|ty, cx| ty.float_kind(cx) == Some(FloatKind::$kind))
            }

            fn $get(context: MlirContext) -> MlirType {
                let cx = context.lock();
                cx.wrap(FloatType::new(&cx, FloatKind::$kind))
            }

            fn $id() -> MlirTypeID {
                type_id(FloatKind::$kind.name())
            }

            fn $get_name() -> MlirStringRef {
                $name.into()
            }
        )*);
    };
}

floats! {
    F4E2M1FN, c"builtin.f4E2M1FN": mlirTypeIsAFloat4E2M1FN, mlirFloat4E2M1FNTypeGet,
        mlirFloat4E2M1FNTypeGetTypeID, mlirFloat4E2M1FNTypeGetName;
    F6E2M3FN, c"builtin.f6E2M3FN": mlirTypeIsAFloat6E2M3FN, mlirFloat6E2M3FNTypeGet,
        mlirFloat6E2M3FNTypeGetTypeID, mlirFloat6E2M3FNTypeGetName;
    F6E3M2FN, c"builtin.f6E3M2FN": mlirTypeIsAFloat6E3M2FN, mlirFloat6E3M2FNTypeGet,
        mlirFloat6E3M2FNTypeGetTypeID, mlirFloat6E3M2FNTypeGetName;
    F8E5M2, c"builtin.f8E5M2": mlirTypeIsAFloat8E5M2, mlirFloat8E5M2TypeGet,
        mlirFloat8E5M2TypeGetTypeID, mlirFloat8E5M2TypeGetName;
    F8E4M3, c"builtin.f8E4M3": mlirTypeIsAFloat8E4M3, mlirFloat8E4M3TypeGet,
        mlirFloat8E4M3TypeGetTypeID, mlirFloat8E4M3TypeGetName;
    F8E4M3FN, c"builtin.f8E4M3FN": mlirTypeIsAFloat8E4M3FN, mlirFloat8E4M3FNTypeGet,
        mlirFloat8E4M3FNTypeGetTypeID, mlirFloat8E4M3FNTypeGetName;
    F8E5M2FNUZ, c"builtin.f8E5M2FNUZ": mlirTypeIsAFloat8E5M2FNUZ, mlirFloat8E5M2FNUZTypeGet,
        mlirFloat8E5M2FNUZTypeGetTypeID, mlirFloat8E5M2FNUZTypeGetName;
    F8E4M3FNUZ, c"builtin.f8E4M3FNUZ": mlirTypeIsAFloat8E4M3FNUZ, mlirFloat8E4M3FNUZTypeGet,
        mlirFloat8E4M3FNUZTypeGetTypeID, mlirFloat8E4M3FNUZTypeGetName;
    F8E4M3B11FNUZ, c"builtin.f8E4M3B11FNUZ": mlirTypeIsAFloat8E4M3B11FNUZ, mlirFloat8E4M3B11FNUZTypeGet,
        mlirFloat8E4M3B11FNUZTypeGetTypeID, mlirFloat8E4M3B11FNUZTypeGetName;
    F8E3M4, c"builtin.f8E3M4": mlirTypeIsAFloat8E3M4, mlirFloat8E3M4TypeGet,
        mlirFloat8E3M4TypeGetTypeID, mlirFloat8E3M4TypeGetName;
    F8E8M0FNU, c"builtin.f8E8M0FNU": mlirTypeIsAFloat8E8M0FNU, mlirFloat8E8M0FNUTypeGet,
        mlirFloat8E8M0FNUTypeGetTypeID, mlirFloat8E8M0FNUTypeGetName;
    BF16, c"builtin.bf16": mlirTypeIsABF16, mlirBF16TypeGet, mlirBFloat16TypeGetTypeID, mlirBF16TypeGetName;
    F16, c"builtin.f16": mlirTypeIsAF16, mlirF16TypeGet, mlirFloat16TypeGetTypeID, mlirF16TypeGetName;
    F32, c"builtin.f32": mlirTypeIsAF32, mlirF32TypeGet, mlirFloat32TypeGetTypeID, mlirF32TypeGetName;
    F64, c"builtin.f64": mlirTypeIsAF64, mlirF64TypeGet, mlirFloat64TypeGetTypeID, mlirF64TypeGetName;
    TF32, c"builtin.tf32": mlirTypeIsATF32, mlirTF32TypeGet, mlirFloatTF32TypeGetTypeID, mlirTF32TypeGetName;
}
