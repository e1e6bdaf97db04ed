//! Making the slices of `tensor.extract_slice` and `tensor.insert_slice` more static.

use tomlir::builtin::DYNAMIC;
use tomlir::{Builder, InsertPoint, Ir, Rewrite, Value};

use super::{cast_to, join, refine_result, resized, uncast};
use crate::mixed::Mixed;
use crate::tensor::{ExtractSliceOp, InsertSliceOp, ParallelInsertSliceOp, ParallelInsertSliceOpHooks, shape};

/// The offsets, the sizes and the strides.
#[derive(Clone, PartialEq)]
struct Lists([Vec<Mixed>; 3]);

/// Reading and writing them, which is the same for all three ops.
macro_rules! lists {
    ($($op:ident),*) => {$(
        impl $op {
            fn lists(self, ir: &Ir) -> Lists {
                Lists([
                    Mixed::join(self.static_offsets(ir), self.offsets(ir)),
                    Mixed::join(self.static_sizes(ir), self.sizes(ir)),
                    Mixed::join(self.static_strides(ir), self.strides(ir)),
                ])
            }

            fn set_lists(self, ir: &mut Ir, lists: &Lists) {
                let [offsets, sizes, strides] = lists.0.each_ref().map(|list| Mixed::split(list));
                self.set_static_offsets(ir, &offsets.0);
                self.set_static_sizes(ir, &sizes.0);
                self.set_static_strides(ir, &strides.0);
                self.offsets_mut().assign(ir, &offsets.1);
                self.sizes_mut().assign(ir, &sizes.1);
                self.strides_mut().assign(ir, &strides.1);
            }
        }
    )*};
}

lists!(ExtractSliceOp, InsertSliceOp, ParallelInsertSliceOp);

impl Lists {
    /// With the constant operands made static, and the sizes of `better`, which has the elements of `part`. Gives the
    /// new shape of the part too. There is no answer if the slice then proves to be outside `whole`.
    fn refined(&self, ir: &Ir, whole: Value, part: Value, better: Value) -> Option<(Self, Vec<i64>)> {
        let [offsets, sizes, strides] = &self.0;
        let [offsets, mut new_sizes]: [Vec<_>; 2] =
            [offsets, sizes].map(|list| list.iter().map(|entry| entry.folded_from(ir, 0)).collect());
        // The part leaves out only dimensions of size 1.
        let mut wanted = shape(ir, part)?.iter().peekable();
        let is_kept = |&dimension: &usize| wanted.next_if_eq(&&sizes[dimension].number().unwrap_or(DYNAMIC)).is_some();
        let kept: Vec<_> = (0..sizes.len()).filter(is_kept).collect();
        let known: Vec<_> = kept.iter().map(|&dimension| new_sizes[dimension].number().unwrap_or(DYNAMIC)).collect();
        let new_shape = join(&known, shape(ir, better)?).filter(|_| wanted.next().is_none())?;
        for (&dimension, &size) in kept.iter().zip(&new_shape).filter(|(_, size)| **size != DYNAMIC) {
            new_sizes[dimension] = Mixed::Static(size);
        }
        let new = Self([offsets, new_sizes, strides.iter().map(|stride| stride.folded(ir)).collect()]);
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
    let (whole, part, old) = (uncast(b, op.source(b)), op.result(b), op.lists(b));
    let (new, sizes) = old.refined(b, whole, part, part).filter(|(new, _)| *new != old || whole != op.source(b))?;
    let ty = resized(b, part, &sizes)?;
    op.set_source(b, whole);
    op.set_lists(b, &new);
    Some(refine_result(b, *op, ty))
}

pub(in crate::tensor) fn simplify_insertion(op: InsertSliceOp, b: &mut Builder<'_>) -> Option<Rewrite> {
    let (whole, part, old) = (uncast(b, op.dest(b)), uncast(b, op.source(b)), op.lists(b));
    // What was inserted at just this slice is overwritten.
    let earlier = whole.defining_op(b).and_then(|earlier| b.cast::<InsertSliceOp>(earlier));
    if let Some(before) = earlier.filter(|it| it.lists(b) == old && whole == op.dest(b)).map(|it| it.dest(b))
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
    op.set_lists(b, &new);
    Some(refine_result(b, *op, whole_type))
}

impl ParallelInsertSliceOpHooks for ParallelInsertSliceOp {
    fn canonicalize(self, b: &mut Builder<'_>) -> Option<Rewrite> {
        let (part, old) = (uncast(b, self.source(b)), self.lists(b));
        let (new, sizes) = old.refined(b, self.dest(b), self.source(b), part).filter(|(new, _)| *new != old)?;
        let (ty, terminator) = (resized(b, part, &sizes)?, self.parent_op(b)?);
        // The op around it holds nothing but insertions.
        b.set_insert_point(InsertPoint::Before(terminator));
        let part = cast_to(b, part, ty);
        self.set_source(b, part);
        self.set_lists(b, &new);
        Some(Rewrite::DONE)
    }
}
