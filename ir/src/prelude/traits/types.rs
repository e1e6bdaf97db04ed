//! Traits about the types of an op's operands and results.

use smallvec::SmallVec;

use super::*;
use crate::context::{Context, Type};
use crate::graph::field::TypeList;
use crate::graph::{Ir, Op, Value};
use crate::prelude::builtin::{DYNAMIC, FloatType, VectorType, could_be_equal, spell_sizes};
use crate::prelude::interfaces::ShapedType;
use crate::support::diagnostic::Result;

type Shape = SmallVec<[i64; 8]>;

impl ElementwiseHooks for Elementwise {
    fn verify(ir: &Ir, op: Op) -> Result<()> {
        let is_scalar = |value: &Value| value.ty(ir).is_constant();
        if op.operands(ir).iter().all(is_scalar) && op.results(ir).iter().all(is_scalar) {
            return Ok(());
        }
        let (mut all, results) = (containers(ir, op.operands(ir)), containers(ir, op.results(ir)));
        let fault = match (all.first().copied(), results.len()) {
            (None, 0) => return Ok(()),
            (None, _) => "if a result is non-scalar, then at least one operand must be non-scalar",
            (_, 0) => "if an operand is non-scalar, then there must be at least one non-scalar result",
            (_, count) if count < op.results(ir).len() => {
                "if an operand is non-scalar, then all results must be non-scalar"
            }
            (Some(first), _) => {
                all.extend_from_slice(&results);
                if all.iter().all(|ty| std::ptr::eq(ty.def(ir), first.def(ir))) && shapes_agree(ir, &all) {
                    return Ok(());
                }
                "all non-scalar operands/results must have the same shape and base type"
            }
        };
        Err(op.error(ir, fault))
    }
}

/// Whether none of the types is shaped, or all are and could have the same shape at run time.
pub(crate) fn shapes_agree(cx: &Context, types: &[Type]) -> bool {
    let (mut kind, mut merged, mut previous) = (None, None::<Shape>, None);
    for &ty in types {
        if previous.replace(ty) == Some(ty) {
            continue;
        }
        let shaped = ty.cast::<ShapedType>(cx);
        let scalable_dims = ty.cast::<VectorType>(cx).map_or(&[][..], |vector| vector.scalable_dims(cx));
        if *kind.get_or_insert((shaped.is_some(), scalable_dims)) != (shaped.is_some(), scalable_dims) {
            return false;
        }
        let Some(shape) = shaped.and_then(|shaped| shaped.shape(cx)) else { continue };
        let merged = merged.get_or_insert_with(|| shape.into());
        if !could_be_equal(merged, shape) {
            return false;
        }
        // `DYNAMIC` is below every size.
        for (merged, &size) in merged.iter_mut().zip(shape) {
            *merged = size.max(*merged);
        }
    }
    true
}

/// Those types of `values` that are vectors or tensors.
fn containers(ir: &Ir, values: &[Value]) -> TypeList {
    values.iter().map(|value| value.ty(ir)).filter(|ty| ty.is_vector_or_tensor(ir)).collect()
}

impl ResultsBroadcastableShapeHooks for ResultsBroadcastableShape {
    fn verify(ir: &Ir, op: Op) -> Result<()> {
        let types = [&containers(ir, op.operands(ir))[..], &containers(ir, op.results(ir))].concat();
        if types.iter().any(|ty| ty.is_tensor(ir) != types[0].is_tensor(ir)) {
            return Err(op.error(ir, "cannot broadcast vector with tensor"));
        }
        let shape = |ty: Type| ty.cast::<ShapedType>(ir)?.shape(ir);
        let Some(expected) = op.operand_types(ir).filter_map(shape).try_fold(Shape::new(), broadcast) else {
            return Err(op.error(ir, "operands don't have broadcast-compatible shapes"));
        };
        // An operand of unknown rank may add leading dimensions.
        let tail = |found: &'_ [i64]| found.len().saturating_sub(expected.len());
        let mut results = op.result_types(ir).filter_map(shape);
        let Some(found) = results.find(|found| !could_be_equal(&expected, &found[tail(found)..])) else {
            return Ok(());
        };
        let (found, expected) = (spell_sizes(found, "x"), spell_sizes(&expected, "x"));
        let fault = "not broadcast compatible with broadcasted operands's shapes";
        Err(op.error(ir, format_args!("result type '{found}' {fault} '{expected}'")))
    }
}

/// Sizes are matched from the last. A size of 1 stretches to the other, and so may an unknown one.
pub(crate) fn broadcast(mut shape: Shape, other: &[i64]) -> Option<Shape> {
    shape.insert_from_slice(0, &other[..other.len().saturating_sub(shape.len())]);
    for (size, &other) in shape.iter_mut().rev().zip(other.iter().rev()) {
        *size = match (*size, other) {
            (1, size) | (size, 1) => size,
            (DYNAMIC, size) | (size, DYNAMIC) => size,
            (size, other) => (size == other).then_some(size)?,
        };
    }
    Some(shape)
}

/// Implements traits that ask the same of each operand or result, or of its elements.
macro_rules! each_scalar {
    ($($hooks:ident for $name:ident: $values:ident, $holds:expr, $message:literal;)*) => {$(
        impl $hooks for $name {
            fn verify(ir: &Ir, op: Op) -> Result<()> {
                if all_scalars(ir, op.$values(ir), $holds) { Ok(()) } else { Err(op.error(ir, $message)) }
            }
        }
    )*};
}

each_scalar! {
    ResultsAreBoolLikeHooks for ResultsAreBoolLike: results, is_bool, "requires a bool result type";
    ResultsAreFloatLikeHooks for ResultsAreFloatLike: results, is_float, "requires a floating point type";
    ResultsAreSignlessIntegerLikeHooks for ResultsAreSignlessIntegerLike:
        results, is_signless_or_index, "requires an integer or index type";
    OperandsAreFloatLikeHooks for OperandsAreFloatLike: operands, is_float, "requires a float type";
    OperandsAreSignlessIntegerLikeHooks for OperandsAreSignlessIntegerLike:
        operands, is_signless_or_index, "requires an integer or index type";
}

/// The elements of a tensor can be vectors in turn.
fn all_scalars(ir: &Ir, values: &[Value], holds: fn(&Context, Type) -> bool) -> bool {
    values.iter().all(|value| holds(ir, scalar_of(ir, value.ty(ir))))
}

fn scalar_of(cx: &Context, mut ty: Type) -> Type {
    while ty.is_vector_or_tensor(cx) {
        ty = ty.element_type_or_self(cx);
    }
    ty
}

fn is_bool(_: &Context, ty: Type) -> bool {
    ty == Type::I1
}

fn is_float(cx: &Context, ty: Type) -> bool {
    ty.is::<FloatType>(cx)
}

fn is_signless_or_index(cx: &Context, ty: Type) -> bool {
    ty == Type::INDEX || ty.is_signless_integer(cx)
}
