//! Simplifying `memref.subview` and `memref.reinterpret_cast`.

use tomlir::builtin::{DYNAMIC, MemRefType};
use tomlir::{Builder, Ir, Rewrite, Value};

use super::metadata::static_metadata;
use super::{refine_result, replace_with_cast};
use crate::memref::casts::more_static_source;
use crate::memref::layout::Strided;
use crate::memref::window::{Window, are_reduced_strides};
use crate::memref::{ExtractStridedMetadataOp, ReinterpretCastOp, SubviewOp};
use crate::mixed::Mixed;
use crate::slice::{Slice, slice_accessors};

slice_accessors!(SubviewOp, ReinterpretCastOp);

pub(in crate::memref) fn simplify_subview(op: SubviewOp, b: &mut Builder<'_>) -> Option<Rewrite> {
    let (source, slice) = (op.source(b), op.slice(b));
    let mut folded = slice.folded(b);
    // As in mlir-opt, a stride of zero stays an operand.
    folded.0[2]
        .iter_mut()
        .zip(&slice.0[2])
        .filter(|(new, _)| **new == Mixed::Static(0))
        .for_each(|(new, old)| *new = *old);
    Some(folded)
        .filter(|folded| *folded != slice)
        .and_then(|folded| rebase(op, b, source, &folded))
        .or_else(|| more_static_source(b, source).and_then(|source| rebase(op, b, source, &slice)))
        .or_else(|| drop_whole_view(op, b))
}

/// Makes `op` the window `slice` into `source`, which must come to the same as now. Declines if that shows it to be
/// out of bounds, since the op would no longer verify.
fn rebase(op: SubviewOp, ir: &mut Ir, source: Value, slice: &Slice) -> Option<Rewrite> {
    let (source_type, [offsets, sizes, strides]) = (source.ty(ir).cast::<MemRefType>(ir)?, slice.numbers());
    let window = Window { offsets: &offsets, sizes: &sizes, strides: &strides };
    let (full, kept) = (window.layout(&Strided::of(ir, source_type)?), kept_dimensions(op, ir)?);
    let reduce = |numbers: &[i64]| -> Vec<i64> { kept.iter().map(|&dimension| numbers[dimension]).collect() };
    let layout = Strided { offset: full.offset, strides: reduce(&full.strides) };
    if window.overrun(source_type.shape(ir)).is_some() || !are_reduced_strides(&sizes, &full.strides, &layout.strides) {
        return None;
    }
    let rewrite = refine_result(ir, *op, layout.to_type(ir, &reduce(&sizes), source_type).ok()?)?;
    op.set_source(ir, source);
    op.set_slice(ir, slice);
    Some(rewrite)
}

/// The dimensions of the source that the result has. Of several that are alike, the first are the ones left out.
fn kept_dimensions(op: SubviewOp, ir: &Ir) -> Option<Vec<usize>> {
    let (window, result) = (op.window(ir), op.result_type(ir));
    let (full, reduced) = (window.layout(&Strided::of(ir, op.source_type(ir))?), Strided::of(ir, result)?);
    let mut wanted = result.shape(ir).iter().zip(&reduced.strides).rev().peekable();
    let mut kept = Vec::new();
    for (dimension, given) in window.sizes.iter().zip(&full.strides).enumerate().rev() {
        match wanted.next_if_eq(&given) {
            Some(_) => kept.push(dimension),
            None if *given.0 == 1 => {}
            None => return None,
        }
    }
    kept.reverse();
    wanted.next().is_none().then_some(kept)
}

/// A window that shows all of its source is at most a cast.
fn drop_whole_view(op: SubviewOp, b: &mut Builder<'_>) -> Option<Rewrite> {
    let (source, window) = (op.source(b), op.window(b));
    let has_all_sizes = window.sizes == op.source_type(b).shape(b) && !window.sizes.contains(&DYNAMIC);
    let is_whole = window.offsets.iter().all(|&it| it == 0) && window.strides.iter().all(|&it| it == 1);
    (is_whole && has_all_sizes).then(|| replace_with_cast(b, *op, source))?
}

pub(in crate::memref) fn simplify_reinterpret_cast(op: ReinterpretCastOp, b: &mut Builder<'_>) -> Option<Rewrite> {
    drop_identical_view(op, b).or_else(|| undo_extraction(op, b)).or_else(|| fold_constant_operands(op, b))
}

fn drop_identical_view(op: ReinterpretCastOp, ir: &Ir) -> Option<Rewrite> {
    let (source, result) = (op.source(ir), op.result_type(ir));
    let is_same = source.ty(ir) == *result && source.defining_op(ir) != Some(*op);
    (is_same && !static_metadata(ir, result)?.contains(&DYNAMIC)).then(|| source.into())
}

/// Takes the memref itself in place of its base buffer. If it is put together just as it was, that is at most a cast.
fn undo_extraction(op: ReinterpretCastOp, b: &mut Builder<'_>) -> Option<Rewrite> {
    let extraction = b.cast::<ExtractStridedMetadataOp>(op.source(b).defining_op(b)?)?;
    let whole = extraction.source(b);
    if whole.defining_op(b).is_some_and(|it| it == *op || it == *extraction) {
        return None;
    }
    let parts = static_metadata(b, extraction.source_type(b))?.into_iter().zip(&extraction.results(b)[1..]);
    let parts =
        parts.map(|(number, &value)| if number == DYNAMIC { Mixed::Dynamic(value) } else { Mixed::Static(number) });
    let is_as_before = parts.eq(op.slice(b).folded(b).0.concat());
    is_as_before.then(|| replace_with_cast(b, *op, whole)).flatten().or_else(|| {
        op.set_source(b, whole);
        Some(Rewrite::DONE)
    })
}

fn fold_constant_operands(op: ReinterpretCastOp, ir: &mut Ir) -> Option<Rewrite> {
    let old = op.slice(ir);
    let new = Some(old.folded(ir)).filter(|new| *new != old)?;
    let [offsets, sizes, strides] = new.numbers();
    let ty = Strided { offset: offsets[0], strides }.to_type(ir, &sizes, op.result_type(ir)).ok()?;
    let rewrite = refine_result(ir, *op, ty)?;
    op.set_slice(ir, &new);
    Some(rewrite)
}
