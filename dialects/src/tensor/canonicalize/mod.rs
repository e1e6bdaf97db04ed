//! The canonicalizations of `tensor` that `patterns.toml` cannot state.
//!
//! Most move constants, and what a cast has forgotten, into a type. The users of a result then get a `tensor.cast`
//! back to its old type, which they may fold in turn.

pub(super) mod reshapes;
pub(super) mod slices;

use tomlir::builtin::{DYNAMIC, RankedTensorType};
use tomlir::{Builder, InsertPoint, Ir, Mapping, MutableOperands, Op, Rewrite, Type, Value};

use super::speculation::claims_nothing_new;
use super::{CastOp, EmptyOp, EmptyOpHooks, ExtractOp, GenerateOp, GenerateOpHooks, PadOp, shape};
use crate::arith::lanes::source;
use crate::mixed::Mixed;

/// The type of `tensor` with other sizes. One that has an encoding stays as it is, since that may depend on them.
fn resized(ir: &Ir, tensor: Value, sizes: &[i64]) -> Option<Type> {
    let ty = tensor.ty(ir).cast::<RankedTensorType>(ir)?;
    (ty.encoding(ir).is_none() || ty.shape(ir) == sizes).then(|| ty.with_shape(ir, sizes).ok().map(Type::from))?
}

/// What `tensor` was cast from, if that has a type that says more. Else `tensor` itself.
fn uncast(ir: &Ir, tensor: Value) -> Value {
    let is_plain = |value: Value| value.ty(ir).cast::<RankedTensorType>(ir).is_some_and(|ty| ty.encoding(ir).is_none());
    let says_more = |&before: &Value| {
        is_plain(before) && is_plain(tensor) && before.ty(ir) != tensor.ty(ir) && claims_nothing_new(ir, before, tensor)
    };
    source::<CastOp>(ir, tensor).map(|cast| cast.source(ir)).filter(says_more).unwrap_or(tensor)
}

/// The sizes that either list knows, unless they disagree.
fn join(left: &[i64], right: &[i64]) -> Option<Vec<i64>> {
    let size = |(&a, &b): (&i64, &i64)| if a == DYNAMIC { Some(b) } else { (b == DYNAMIC || a == b).then_some(a) };
    left.iter().zip(right).map(size).collect()
}

fn cast_to(b: &mut Builder<'_>, tensor: Value, ty: Type) -> Value {
    if tensor.ty(b) == ty { tensor } else { CastOp::build(b, tensor, ty).dest(b) }
}

/// Gives the one result of `op` the type `ty`, and its users a cast back.
fn refine_result(b: &mut Builder<'_>, op: Op, ty: Type) -> Rewrite {
    let result = op.results(b)[0];
    let old = result.ty(b);
    if old != ty {
        result.set_type(b, ty);
        b.set_insert_point(InsertPoint::After(op));
        let cast = CastOp::build(b, result, old);
        let dest = cast.dest(b);
        result.replace_uses_if(b, dest, |_, found| found.op != *cast);
    }
    Rewrite::DONE
}

/// Moves the constants among `sizes`, of which there is one for each `?` of the result, into its type.
fn fold_constant_sizes(b: &mut Builder<'_>, sizes: MutableOperands) -> Option<Rewrite> {
    let result = sizes.op().results(b)[0];
    let old = Mixed::join(shape(b, result)?, sizes.values(b));
    let new: Vec<_> = old.iter().map(|size| size.folded_from(b, 0)).collect();
    let (numbers, operands) = (new != old).then(|| Mixed::split(&new))?;
    let ty = resized(b, result, &numbers)?;
    sizes.assign(b, &operands);
    Some(refine_result(b, sizes.op(), ty))
}

impl EmptyOpHooks for EmptyOp {
    fn canonicalize(self, b: &mut Builder<'_>) -> Option<Rewrite> {
        fold_constant_sizes(b, self.dynamic_sizes_mut())
    }
}

impl GenerateOpHooks for GenerateOp {
    fn canonicalize(self, b: &mut Builder<'_>) -> Option<Rewrite> {
        fold_constant_sizes(b, self.dynamic_extents_mut())
    }
}

/// Computes just the element that is read of a `tensor.generate`, if its body has no effects and no regions.
pub(super) fn extract_generated(op: ExtractOp, b: &mut Builder<'_>) -> Option<Rewrite> {
    let generate = source::<GenerateOp>(b, op.tensor(b))?;
    let body = generate.body(b).entry(b)?;
    let ops: Vec<_> = body.ops(b).collect();
    let (last, others) = ops.split_last()?;
    // In a graph region the body could read the tensor that it makes.
    let is_simple = |inner: &Op| {
        inner.has_no_effects(b) && inner.regions(b).is_empty() && !inner.operands(b).contains(&op.tensor(b))
    };
    if !ops.iter().all(is_simple) {
        return None;
    }
    let mut mapping = Mapping::default();
    body.arguments(b).iter().zip(op.indices(b)).for_each(|(&argument, &index)| mapping.map_value(argument, index));
    for inner in others {
        let copy = inner.clone_with(b, &mut mapping);
        b.insert(copy);
    }
    Some(mapping.value(last.operands(b)[0]).into())
}

pub(super) fn simplify_pad(op: PadOp, b: &mut Builder<'_>) -> Option<Rewrite> {
    let (input, result) = (uncast(b, op.source(b)), op.result(b));
    let old = [Mixed::join(op.static_low(b), op.low(b)), Mixed::join(op.static_high(b), op.high(b))];
    let new = old.each_ref().map(|list| list.iter().map(|entry| entry.folded_from(b, 0)).collect::<Vec<_>>());
    let [(static_low, low), (static_high, high)] = new.each_ref().map(|list| Mixed::split(list));
    let padded = |(dimension, &size): (usize, &i64)| {
        let parts = [static_low[dimension], size, static_high[dimension]];
        if parts.contains(&DYNAMIC) { Some(DYNAMIC) } else { parts.into_iter().try_fold(0, i64::checked_add) }
    };
    let inferred: Vec<_> = shape(b, input)?.iter().enumerate().map(padded).collect::<Option<_>>()?;
    let ty = resized(b, result, &join(&inferred, shape(b, result)?)?)?;
    if !op.nofold(b) && static_low.iter().chain(&static_high).all(|&amount| amount == 0) {
        let old_type = result.ty(b);
        return (input != result).then(|| cast_to(b, input, old_type).into());
    } else if new == old && input == op.source(b) {
        return None;
    }
    op.set_source(b, input);
    op.set_static_low(b, &static_low);
    op.set_static_high(b, &static_high);
    op.low_mut().assign(b, &low);
    op.high_mut().assign(b, &high);
    Some(refine_result(b, *op, ty))
}
