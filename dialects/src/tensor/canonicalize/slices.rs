//! Making the slices of `tensor.extract_slice` and `tensor.insert_slice` more static.

use tomlir::builtin::DYNAMIC;
use tomlir::{Builder, InsertPoint, Ir, Rewrite, Value};

use super::{cast_to, join, refine_result, resized, uncast};
use crate::mixed::Mixed;
use crate::slice::{Slice, slice_accessors};
use crate::tensor::{ExtractSliceOp, InsertSliceOp, ParallelInsertSliceOp, ParallelInsertSliceOpHooks, shape};

slice_accessors!(ExtractSliceOp, InsertSliceOp, ParallelInsertSliceOp);

impl Slice {
    /// With the constant operands made static, and the sizes of `better`, which has the elements of `part`. Gives the
    /// new shape of the part too. There is no answer if the slice then proves to be outside `whole`.
    fn refined(&self, ir: &Ir, whole: Value, part: Value, better: Value) -> Option<(Self, Vec<i64>)> {
        let (sizes, Self([offsets, mut new_sizes, strides])) = (&self.0[1], self.folded(ir));
        // The part leaves out only dimensions of size 1.
        let mut wanted = shape(ir, part)?.iter().peekable();
        let is_kept = |&dimension: &usize| wanted.next_if_eq(&&sizes[dimension].number().unwrap_or(DYNAMIC)).is_some();
        let kept: Vec<_> = (0..sizes.len()).filter(is_kept).collect();
        let known: Vec<_> = kept.iter().map(|&dimension| new_sizes[dimension].number().unwrap_or(DYNAMIC)).collect();
        let new_shape = join(&known, shape(ir, better)?).filter(|_| wanted.next().is_none())?;
        for (&dimension, &size) in kept.iter().zip(&new_shape).filter(|(_, size)| **size != DYNAMIC) {
            new_sizes[dimension] = Mixed::Static(size);
        }
        let new = Self([offsets, new_sizes, strides]);
        (!new.overruns(shape(ir, whole)?)).then_some((new, new_shape))
    }

    /// Whether its numbers show it to leave a tensor of this shape.
    fn overruns(&self, shape: &[i64]) -> bool {
        shape.iter().enumerate().filter(|(_, limit)| **limit != DYNAMIC).any(|(dimension, &limit)| {
            match self.0.each_ref().map(|list| list[dimension].number().map(i128::from)) {
                [Some(offset), ..] if offset >= limit.into() => true,
                [Some(offset), Some(size), Some(stride)] => {
                    !(0..limit.into()).contains(&(offset + (size - 1) * stride))
                }
                _ => false,
            }
        })
    }
}

pub(in crate::tensor) fn simplify_extraction(op: ExtractSliceOp, b: &mut Builder<'_>) -> Option<Rewrite> {
    let (whole, part, old) = (uncast(b, op.source(b)), op.result(b), op.slice(b));
    let (new, sizes) = old.refined(b, whole, part, part).filter(|(new, _)| *new != old || whole != op.source(b))?;
    let ty = resized(b, part, &sizes)?;
    op.set_source(b, whole);
    op.set_slice(b, &new);
    Some(refine_result(b, *op, ty))
}

pub(in crate::tensor) fn simplify_insertion(op: InsertSliceOp, b: &mut Builder<'_>) -> Option<Rewrite> {
    let (whole, part, old) = (uncast(b, op.dest(b)), uncast(b, op.source(b)), op.slice(b));
    // What was inserted at just this slice is overwritten.
    let earlier = whole.defining_op(b).and_then(|earlier| b.cast::<InsertSliceOp>(earlier));
    if let Some(before) = earlier.filter(|it| it.slice(b) == old && whole == op.dest(b)).map(|it| it.dest(b))
        && before != whole
        && before != op.result(b)
    {
        op.set_dest(b, before);
        return Some(Rewrite::DONE);
    }
    let (new, sizes) =
        old.refined(b, whole, op.source(b), part).filter(|(new, _)| *new != old || whole != op.dest(b))?;
    let (part_type, whole_type) = (resized(b, part, &sizes)?, whole.ty(b));
    let part = cast_to(b, part, part_type);
    op.set_source(b, part);
    op.set_dest(b, whole);
    op.set_slice(b, &new);
    Some(refine_result(b, *op, whole_type))
}

impl ParallelInsertSliceOpHooks for ParallelInsertSliceOp {
    fn canonicalize(self, b: &mut Builder<'_>) -> Option<Rewrite> {
        let (part, old) = (uncast(b, self.source(b)), self.slice(b));
        let (new, sizes) = old.refined(b, self.dest(b), self.source(b), part).filter(|(new, _)| *new != old)?;
        let (ty, terminator) = (resized(b, part, &sizes)?, self.parent_op(b)?);
        // The op around it holds nothing but insertions.
        b.set_insert_point(InsertPoint::Before(terminator));
        let part = cast_to(b, part, ty);
        self.set_source(b, part);
        self.set_slice(b, &new);
        Some(Rewrite::DONE)
    }
}
