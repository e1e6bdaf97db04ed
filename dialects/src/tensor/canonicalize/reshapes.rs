//! Merging a `tensor.expand_shape` or a `tensor.collapse_shape` with the one before it.

use tomlir::builtin::{ArrayAttr, IntegerAttr, RankedTensorType};
use tomlir::{Attribute, Builder, Ir, Op, Rewrite, Type, Value};

use crate::arith::lanes::source;
use crate::tensor::{CollapseShapeOp, ExpandShapeOp};

/// The number of dimensions in each group. That says all, since the groups list the dimensions in order.
fn lengths(ir: &Ir, reassociation: ArrayAttr) -> Vec<usize> {
    let length = |group: &Attribute| group.cast::<ArrayAttr>(ir).map_or(0, |group| group.elements(ir).len());
    reassociation.elements(ir).iter().map(length).collect()
}

fn reassociation(ir: &Ir, lengths: &[usize]) -> ArrayAttr {
    let mut dimensions = (0_i64..).map(|dimension| IntegerAttr::new(ir, Type::I64, dimension).into());
    let group = |&length: &usize| ArrayAttr::new(ir, &dimensions.by_ref().take(length).collect::<Vec<_>>()).into();
    ArrayAttr::new(ir, &lengths.iter().map(group).collect::<Vec<_>>())
}

/// Groups the groups of `fine` as `coarse` says.
fn compose(ir: &Ir, coarse: ArrayAttr, fine: ArrayAttr) -> ArrayAttr {
    let mut fine = lengths(ir, fine).into_iter();
    let merged: Vec<_> = lengths(ir, coarse).into_iter().map(|count| fine.by_ref().take(count).sum()).collect();
    reassociation(ir, &merged)
}

/// How `expanded` collapses to `collapsed`, if it does. A size of 1 goes with the next size, or at the end with the last.
fn infer_lengths(expanded: &[i64], collapsed: &[i64]) -> Option<Vec<usize>> {
    let (mut sizes, mut lengths) = (expanded.iter(), Vec::new());
    for &wanted in collapsed {
        let (mut product, mut length) = (*sizes.next()?, 1);
        while product != wanted {
            (product, length) = (product.checked_mul(*sizes.next()?)?, length + 1);
        }
        lengths.push(length);
    }
    if let Some(last) = lengths.last_mut() {
        *last += sizes.len();
    }
    sizes.all(|&size| size == 1).then_some(lengths)
}

/// Replaces `op` with one reshape of `input`, which has its elements, if both shapes are static.
fn reshape_once(b: &mut Builder<'_>, op: Op, input: Value) -> Option<Rewrite> {
    let static_shape = |value: Value| {
        let ty = value.ty(b).cast::<RankedTensorType>(b).filter(|ty| ty.encoding(b).is_none())?;
        ty.shape(b).iter().all(|&size| size > 0).then(|| ty.shape(b).to_vec())
    };
    let (result, ty) = (op.results(b)[0], op.results(b)[0].ty(b));
    let (from, to) = (static_shape(input)?, static_shape(result)?);
    if from.len() > to.len() {
        let groups = reassociation(b, &infer_lengths(&from, &to)?);
        Some(CollapseShapeOp::build(b, input, groups, ty).into())
    } else {
        let groups = reassociation(b, &infer_lengths(&to, &from).filter(|_| from.len() < to.len())?);
        Some(ExpandShapeOp::build(b, input, &[], groups, &to, ty).into())
    }
}

pub(in crate::tensor) fn merge_expansion(op: ExpandShapeOp, b: &mut Builder<'_>) -> Option<Rewrite> {
    let Some(inner) = source::<ExpandShapeOp>(b, op.src(b)) else {
        return reshape_once(b, *op, source::<CollapseShapeOp>(b, op.src(b))?.src(b));
    };
    // In a graph region, reshapes that keep the rank can form a cycle.
    let input = Some(inner.src(b)).filter(|input| input.ty(b) != op.src(b).ty(b))?;
    let groups = compose(b, inner.reassociation(b), op.reassociation(b));
    op.set_src(b, input);
    op.set_reassociation(b, groups);
    Some(Rewrite::DONE)
}

pub(in crate::tensor) fn merge_collapse(op: CollapseShapeOp, b: &mut Builder<'_>) -> Option<Rewrite> {
    let Some(inner) = source::<CollapseShapeOp>(b, op.src(b)) else {
        return reshape_once(b, *op, source::<ExpandShapeOp>(b, op.src(b))?.src(b));
    };
    let input = Some(inner.src(b)).filter(|input| input.ty(b) != op.src(b).ty(b))?;
    let groups = compose(b, op.reassociation(b), inner.reassociation(b));
    op.set_src(b, input);
    op.set_reassociation(b, groups);
    Some(Rewrite::DONE)
}
