//! Answering questions about a memref from its type, or from the op that made it.

use tomlir::builtin::{DYNAMIC, MemRefType};
use tomlir::{Builder, InsertPoint, Ir, Rewrite, Type, Value};

use crate::arith::{ConstantOp, IndexCastOp};
use crate::memref::casts::cast_source;
use crate::memref::layout::Strided;
use crate::memref::{DimOp, ExtractStridedMetadataOp, LoadOp, ReshapeOp};

/// The offset, the sizes and the strides of a strided type, in the order of `memref.extract_strided_metadata`.
pub(super) fn static_metadata(ir: &Ir, ty: MemRefType) -> Option<Vec<i64>> {
    let Strided { offset, strides } = Strided::of(ir, ty)?;
    Some([&[offset], ty.shape(ir), &strides].concat())
}

pub(in crate::memref) fn simplify_extraction(op: ExtractStridedMetadataOp, b: &mut Builder<'_>) -> Option<Rewrite> {
    let mut rewrite = None;
    for (number, index) in static_metadata(b, op.source_type(b))?.into_iter().zip(1..) {
        let result = op.results(b)[index];
        if number != DYNAMIC && result.is_used(b) {
            let constant = ConstantOp::index(b, number).result(b);
            result.replace_uses_with(b, constant);
            rewrite = Some(Rewrite::DONE);
        }
    }
    let is_strided = |source: &Value| source.ty(b).cast(b).is_some_and(|ty| Strided::of(b, ty).is_some());
    if let Some(source) = cast_source(b, op.source(b)).filter(is_strided) {
        op.set_source(b, source);
        rewrite = Some(Rewrite::DONE);
    }
    rewrite
}

/// A size of a `memref.reshape` is read from its shape, right where the reshape reads that.
pub(in crate::memref) fn load_reshaped_size(op: DimOp, b: &mut Builder<'_>) -> Option<Rewrite> {
    let (reshape, index) = (b.cast::<ReshapeOp>(op.source(b).defining_op(b)?)?, op.index(b));
    let (block, shape) = (reshape.parent_block(b)?, reshape.shape(b));
    // The load must not run where the `memref.dim` would not, unless it is sure to be in bounds.
    let length = shape.ty(b).cast::<MemRefType>(b)?.shape(b)[0];
    let is_in_bounds = index.constant_i64(b).is_some_and(|index| (0..length).contains(&index));
    let is_available = match index.defining_op(b) {
        Some(definition) if definition.parent_block(b) == Some(block) => definition.comes_before(b, reshape),
        _ => op.parent_block(b) == Some(block) || is_defined_around(b, index, reshape),
    };
    if !is_available || !(is_in_bounds || op.parent_block(b) == Some(block)) {
        return None;
    }
    b.set_insert_point(InsertPoint::After(*reshape));
    let size = LoadOp::build(b, shape, &[index]).result(b);
    Some(if size.ty(b) == Type::INDEX { size.into() } else { IndexCastOp::build(b, size, Type::INDEX).into() })
}

/// Whether `value` comes from a region around that of `op`.
fn is_defined_around(ir: &Ir, value: Value, op: ReshapeOp) -> bool {
    let regions = value.parent_region(ir).zip(op.parent_region(ir));
    regions.is_some_and(|(outer, inner)| outer != inner && outer.contains(ir, inner))
}
