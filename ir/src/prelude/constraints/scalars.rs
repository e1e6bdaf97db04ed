//! Constraints on the types that have no shape.

use hashbrown::HashSet;

use super::*;
use crate::context::{Context, Type};
use crate::prelude::builtin::{ComplexType, FloatType, IntegerType, OpaqueType, Signedness, TupleType};
use crate::support::number::FloatKind;

checks! {
    AnyIntOfWidthsHooks for AnyIntOfWidths(cx: &Context, ty: IntegerType, widths: &[i64]) =
        widths.contains(&ty.width(cx).into());
    AnySignlessIntegerHooks for AnySignlessInteger(cx: &Context, ty: IntegerType) =
        ty.signedness(cx) == Signedness::Signless;
    AnySignedIntegerHooks for AnySignedInteger(cx: &Context, ty: IntegerType) =
        ty.signedness(cx) == Signedness::Signed;
    AnyUnsignedIntegerHooks for AnyUnsignedInteger(cx: &Context, ty: IntegerType) =
        ty.signedness(cx) == Signedness::Unsigned;
    FloatOfWidthsHooks for FloatOfWidths(cx: &Context, ty: FloatType, widths: &[i64]) =
        widths.iter().any(|&width| usual_float(width) == Some(ty.kind(cx)));
    ComplexHooks for Complex(cx: &Context, ty: ComplexType, element: Check<Type>) = element(cx, ty.element_type(cx));
    TupleOfHooks for TupleOf(cx: &Context, ty: TupleType, element: Check<Type>) =
        ty.types(cx).iter().all(|&ty| element(cx, ty));
}

macro_rules! integers {
    ($($hooks:ident for $name:ident: $signedness:ident;)*) => {$(
        impl $hooks for $name {
            fn check(cx: &Context, ty: IntegerType, width: i64) -> bool {
                i64::from(ty.width(cx)) == width && ty.signedness(cx) == Signedness::$signedness
            }

            #[inline]
            fn build(cx: &Context, width: i64) -> Type {
                integer(cx, width, Signedness::$signedness)
            }
        }
    )*};
}

integers! {
    IHooks for I: Signless;
    SIHooks for SI: Signed;
    UIHooks for UI: Unsigned;
}

fn integer(cx: &Context, width: i64, signedness: Signedness) -> Type {
    match (signedness, width) {
        (Signedness::Signless, 1) => Type::I1,
        (Signedness::Signless, 8) => Type::I8,
        (Signedness::Signless, 16) => Type::I16,
        (Signedness::Signless, 32) => Type::I32,
        (Signedness::Signless, 64) => Type::I64,
        _ => {
            let ty = u32::try_from(width).ok().and_then(|width| IntegerType::try_new(cx, width, signedness).ok());
            ty.map_or(Type::NONE, Type::from)
        }
    }
}

impl IndexHooks for Index {
    #[inline]
    fn build(_: &Context) -> Type {
        Type::INDEX
    }
}

impl FHooks for F {
    fn check(cx: &Context, ty: FloatType, width: i64) -> bool {
        usual_float(width) == Some(ty.kind(cx))
    }

    fn build(cx: &Context, width: i64) -> Type {
        float(cx, usual_float(width))
    }
}

impl FloatNamedHooks for FloatNamed {
    fn check(cx: &Context, ty: FloatType, name: &str) -> bool {
        ty.kind(cx).name() == name
    }

    fn build(cx: &Context, name: &str) -> Type {
        float(cx, FloatKind::from_name(name))
    }
}

/// The kind that is called after its width alone.
fn usual_float(width: i64) -> Option<FloatKind> {
    match width {
        16 => Some(FloatKind::F16),
        32 => Some(FloatKind::F32),
        64 => Some(FloatKind::F64),
        80 => Some(FloatKind::F80),
        128 => Some(FloatKind::F128),
        _ => None,
    }
}

fn float(cx: &Context, kind: Option<FloatKind>) -> Type {
    match kind {
        Some(FloatKind::F32) => Type::F32,
        Some(FloatKind::F64) => Type::F64,
        Some(kind) => FloatType::new(cx, kind).into(),
        None => Type::NONE,
    }
}

impl NestedTupleOfHooks for NestedTupleOf {
    fn check(cx: &Context, ty: TupleType, element: Check<Type>) -> bool {
        // Tuples that share parts can stand for a tree of exponential size.
        let (mut pending, mut seen) = (ty.types(cx).to_vec(), HashSet::new());
        while let Some(ty) = pending.pop() {
            match ty.cast::<TupleType>(cx) {
                Some(tuple) if seen.insert(ty) => pending.extend_from_slice(tuple.types(cx)),
                None if !element(cx, ty) => return false,
                _ => {}
            }
        }
        true
    }
}

impl OpaqueTypeNamedHooks for OpaqueTypeNamed {
    fn check(cx: &Context, ty: OpaqueType, dialect: &str, name: &str) -> bool {
        ty.namespace(cx) == dialect && ty.body(cx) == name.as_bytes()
    }

    fn build(cx: &Context, dialect: &str, name: &str) -> Type {
        OpaqueType::try_new(cx, dialect, name.as_bytes(), &[]).map_or(Type::NONE, Type::from)
    }
}
