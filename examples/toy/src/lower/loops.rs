//! Building loops over arrays that have been converted, each to a `memref` or, with no dimensions, to its one element.

use tomlir::builtin::{AffineMap, MemRefType};
use tomlir::convert::Adaptor;
use tomlir::rewrite::Failure;
use tomlir::traits::ReturnLike;
use tomlir::{Builder, Ir, Rewrite, Type, Value};
use tomlir_dialects::{affine, arith, memref};

pub(super) fn shape(ir: &Ir, array: Value) -> Vec<i64> {
    array.ty(ir).cast::<MemRefType>(ir).map_or(Vec::new(), |buffer| buffer.shape(ir).to_vec())
}

/// An array with fewer dimensions than there are `indices` takes the last ones, and so is repeated along the first.
pub(super) fn element(b: &mut Builder<'_>, array: Value, indices: &[Value]) -> Value {
    match shape(b, array).len() {
        0 => array,
        rank => {
            let map = AffineMap::identity(b, rank as u32);
            affine::LoadOp::build(b, array, &indices[indices.len() - rank..], map).result(b)
        }
    }
}

pub(super) fn store(b: &mut Builder<'_>, value: Value, buffer: Value, indices: &[Value]) {
    let map = AffineMap::identity(b, indices.len() as u32);
    affine::StoreOp::build(b, value, buffer, indices, map);
}

/// A loop from 0 to `count`. `body` gets the index and the carried values, and gives the next ones.
fn count_to(
    b: &mut Builder<'_>,
    count: i64,
    inits: &[Value],
    body: impl FnOnce(&mut Builder<'_>, Value, &[Value]) -> Vec<Value>,
) -> affine::ForOp {
    let (lower, upper) = (AffineMap::constant(b, 0), AffineMap::constant(b, count));
    let round = |b: &mut Builder<'_>, arguments: &[Value]| {
        let next = body(b, arguments[0], &arguments[1..]);
        affine::YieldOp::build(b, &next);
    };
    affine::ForOp::builder(&[], &[], inits, lower, upper, 1).region(round).build(b)
}

/// Nests a loop for each of `sizes`. `body` gets the `outer` indices, and then those of the new loops.
pub(super) fn for_each(b: &mut Builder<'_>, sizes: &[i64], outer: &[Value], body: &dyn Fn(&mut Builder<'_>, &[Value])) {
    let Some((&size, inner_sizes)) = sizes.split_first() else { return body(b, outer) };
    count_to(b, size, &[], |b, index, _| {
        for_each(b, inner_sizes, &[outer, &[index]].concat(), body);
        Vec::new()
    });
}

/// The sum of `term` for each index below `count`.
pub(super) fn add_up(b: &mut Builder<'_>, count: i64, term: impl FnOnce(&mut Builder<'_>, Value) -> Value) -> Value {
    let zero = arith::ConstantOp::integer(b, Type::I64, 0).result(b);
    let summing = count_to(b, count, &[zero], |b, index, so_far| {
        let term = term(b, index);
        vec![arith::AddIOp::build(b, so_far[0], term).result(b)]
    });
    summing.results(b)[0]
}

/// A buffer of the type `ty` for what `array` holds. It is freed at the end of the block, unless `array` is returned.
pub(super) fn allocate(b: &mut Builder<'_>, array: Value, ty: MemRefType) -> Value {
    let buffer = memref::AllocOp::build(b, &[], &[], ty).memref(b);
    let is_returned = array.uses(b).any(|user| user.op.has_trait::<ReturnLike>(b));
    let terminator = array.parent_block(b).and_then(|block| block.last_op(b));
    if let Some(terminator) = terminator.filter(|last| last.has_trait::<ReturnLike>(b) && !is_returned) {
        memref::DeallocOp::build(&mut Builder::before(b, terminator), buffer);
    }
    buffer
}

/// Replaces the op of `result` with an array whose element at each index is what `compute` builds.
pub(super) fn tabulate(
    b: &mut Builder<'_>,
    adaptor: &Adaptor<'_>,
    result: Value,
    compute: impl Fn(&mut Builder<'_>, &[Value]) -> Value,
) -> Result<Rewrite, Failure> {
    let cx = &b.cx();
    let Some(ty) = adaptor.types().convert(result.ty(b))?.cast::<MemRefType>(cx) else {
        return Ok(compute(b, &[]).into());
    };
    let buffer = allocate(b, result, ty);
    for_each(b, ty.shape(cx), &[], &|b, indices| {
        let value = compute(b, indices);
        store(b, value, buffer, indices);
    });
    Ok(buffer.into())
}
