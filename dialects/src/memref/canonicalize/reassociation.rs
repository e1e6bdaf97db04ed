//! Simplifying `memref.expand_shape` and `memref.collapse_shape`: two in a row become one, and casts move past them.

use tomlir::builtin::{ArrayAttr, DYNAMIC, IntegerAttr, MemRefType};
use tomlir::{Attribute, Builder, Context, Ir, Op, Rewrite, Type, Value};

use super::{refine_result, replace_with_cast};
use crate::arith::MulIOp;
use crate::memref::casts::more_static_source;
use crate::memref::layout::{dynamic_count, has_identity_layout, multiply};
use crate::memref::reassociation::{Group, collapsed_layout, expanded_layout, groups, reshaped};
use crate::memref::{CollapseShapeOp, ExpandShapeOp};
use crate::mixed::Mixed;

/// Either op.
struct Reshape {
    op: Op,
    source: Value,
    from: MemRefType,
    to: MemRefType,
    groups: Vec<Group>,
    expands: bool,
}

impl Reshape {
    fn of(ir: &Ir, op: Op) -> Option<Self> {
        let expansion = ir.cast::<ExpandShapeOp>(op).map(|op| op.reassociation(ir));
        let lists = expansion.or_else(|| Some(ir.cast::<CollapseShapeOp>(op)?.reassociation(ir)))?;
        let (source, expands) = (op.operands(ir)[0], expansion.is_some());
        let (from, to) = (source.ty(ir).cast::<MemRefType>(ir)?, op.results(ir)[0].ty(ir).cast::<MemRefType>(ir)?);
        let (collapsed, expanded) = if expands { (from, to) } else { (to, from) };
        let groups = groups(ir, lists, collapsed.shape(ir), expanded.shape(ir)).ok()?;
        Some(Self { op, source, from, to, groups, expands })
    }

    /// The reshape that gives this one its source, if all three types have the identity layout.
    fn previous(&self, ir: &Ir) -> Option<Self> {
        let inner = Self::of(ir, self.source.defining_op(ir)?)?;
        let is_plain = [inner.from, self.from, self.to].into_iter().all(|ty| has_identity_layout(ir, ty));
        // In a graph region a reshape can be of itself.
        (is_plain && inner.op != self.op).then_some(inner)
    }
}

fn reassociation(cx: &Context, groups: &[Group]) -> ArrayAttr {
    let index = |dimension: usize| Attribute::from(IntegerAttr::new(cx, Type::I64, dimension as i64));
    let list = |group: &Group| Attribute::from(ArrayAttr::new(cx, &group.clone().map(index).collect::<Vec<_>>()));
    ArrayAttr::new(cx, &groups.iter().map(list).collect::<Vec<_>>())
}

/// The groups of two steps as one. `coarse` groups the dimensions that `fine` has a group for.
fn composed(coarse: &[Group], fine: &[Group]) -> Option<Vec<Group>> {
    let span = |group: &Group| Some(fine[group.clone()].first()?.start..fine[group.clone()].last()?.end);
    coarse.iter().map(span).collect()
}

/// For each group of `coarse`, the run of groups of `fine` that covers the same dimensions.
fn refinement(coarse: &[Group], fine: &[Group]) -> Option<Vec<Group>> {
    if coarse.is_empty() {
        return Some(Vec::new());
    }
    let mut start = 0;
    let run = |group: &Group| {
        let end = start + 1 + fine[start..].iter().position(|part| part.end == group.end)?;
        Some(std::mem::replace(&mut start, end)..end)
    };
    coarse.iter().map(run).collect()
}

/// Groups of `expanded` that multiply to the sizes of `collapsed`. Each has at most one `?`, and ones join the next.
fn grouping(expanded: &[i64], collapsed: &[i64]) -> Option<Vec<Group>> {
    let (mut groups, mut start) = (Vec::new(), 0);
    for (dimension, &size) in collapsed.iter().enumerate() {
        let (rest, later) = (&expanded[start..], &collapsed[dimension + 1..]);
        let end = if later.is_empty() {
            expanded.len()
        } else if size == DYNAMIC {
            // It takes what the later sizes leave over.
            let wanted = product(later);
            start + (1..=rest.len().checked_sub(later.len())?).rfind(|&taken| product(&rest[taken..]) == wanted)?
        } else {
            start + (1..=rest.len()).find(|&taken| product(&rest[..taken]) == size)?
        };
        (end > start && product(&expanded[start..end]) == size).then_some(())?;
        groups.push(std::mem::replace(&mut start, end)..end);
    }
    let is_forced = dynamic_count(expanded) <= 1 && dynamic_count(collapsed) <= 1 && !expanded.contains(&0);
    is_forced.then_some(groups)
}

fn product(sizes: &[i64]) -> i64 {
    sizes.iter().copied().fold(1, multiply)
}

/// Builds the reshape of `source` to `to`, which has the identity layout, if these groups make a valid one.
/// `sizes` gives the output shape of an expansion.
fn build(
    b: &mut Builder<'_>,
    (source, to): (Value, MemRefType),
    new_groups: &[Group],
    sizes: impl FnOnce(&mut Builder<'_>) -> Vec<Mixed>,
) -> Option<Rewrite> {
    let (from, lists) = (source.ty(b).cast::<MemRefType>(b)?, reassociation(b, new_groups));
    if from.rank(b) > to.rank(b) {
        groups(b, lists, to.shape(b), from.shape(b)).ok()?;
        return Some(CollapseShapeOp::build(b, source, lists, to).into());
    }
    groups(b, lists, from.shape(b), to.shape(b)).ok()?;
    let (numbers, operands) = Mixed::split(&sizes(b));
    Some(ExpandShapeOp::build(b, source, &operands, lists, &numbers, to).into())
}

fn output_shape(ir: &Ir, op: ExpandShapeOp) -> Vec<Mixed> {
    Mixed::join(op.static_output_shape(ir), op.output_shape(ir))
}

pub(in crate::memref) fn simplify_collapse(op: CollapseShapeOp, b: &mut Builder<'_>) -> Option<Rewrite> {
    let outer = Reshape::of(b, *op)?;
    match outer.previous(b) {
        Some(inner) if inner.expands => collapse_of_expand(&outer, &inner, b),
        Some(inner) => build(b, (inner.source, outer.to), &composed(&outer.groups, &inner.groups)?, |_| Vec::new()),
        None => collapse_before_cast(op, &outer, b),
    }
}

/// Where the groups of one lie within those of the other, only the difference is left to do.
fn collapse_of_expand(outer: &Reshape, inner: &Reshape, b: &mut Builder<'_>) -> Option<Rewrite> {
    let ends = (inner.source, outer.to);
    if inner.from.rank(b) > outer.to.rank(b) {
        return build(b, ends, &refinement(&outer.groups, &inner.groups)?, |_| Vec::new());
    }
    let groups = refinement(&inner.groups, &outer.groups)?;
    if inner.from.rank(b) == outer.to.rank(b) {
        return replace_with_cast(b, outer.op, inner.source);
    }
    let sizes = output_shape(b, b.cast(inner.op)?);
    let merge = |b: &mut Builder<'_>, group: &Group| merged_size(b, &sizes[group.clone()]);
    build(b, ends, &groups, |b| outer.groups.iter().map(|group| merge(b, group)).collect())
}

fn merged_size(b: &mut Builder<'_>, sizes: &[Mixed]) -> Mixed {
    let (numbers, operands) = Mixed::split(sizes);
    let factor = numbers.iter().filter(|&&number| number != DYNAMIC).fold(1_i64, |all, &size| all.wrapping_mul(size));
    let Some(dynamic) = operands.into_iter().reduce(|all, size| MulIOp::build(b, all, size).result(b)) else {
        return Mixed::Static(factor);
    };
    if factor == 1 {
        return Mixed::Dynamic(dynamic);
    }
    let factor = Mixed::Static(factor).to_value(b);
    Mixed::Dynamic(MulIOp::build(b, dynamic, factor).result(b))
}

fn collapse_before_cast(op: CollapseShapeOp, reshape: &Reshape, ir: &mut Ir) -> Option<Rewrite> {
    let source = more_static_source(ir, reshape.source)?;
    let from = source.ty(ir).cast::<MemRefType>(ir)?;
    let size = |sizes: &[i64]| if sizes.contains(&DYNAMIC) { DYNAMIC } else { product(sizes) };
    let shape: Vec<i64> = reshape.groups.iter().map(|group| size(&from.shape(ir)[group.clone()])).collect();
    groups(ir, op.reassociation(ir), &shape, from.shape(ir)).ok()?;
    let ty = reshaped(ir, from, &shape, |layout| collapsed_layout(layout, &reshape.groups, from.shape(ir)))?;
    let rewrite = refine_result(ir, *op, ty)?;
    op.set_src(ir, source);
    Some(rewrite)
}

pub(in crate::memref) fn simplify_expand(op: ExpandShapeOp, b: &mut Builder<'_>) -> Option<Rewrite> {
    let outer = Reshape::of(b, *op)?;
    let Some(inner) = outer.previous(b) else { return expand_before_cast(op, &outer, b) };
    let groups = if inner.expands { composed(&inner.groups, &outer.groups) } else { regrouping(b, &outer, &inner) };
    build(b, (inner.source, outer.to), &groups?, |b| output_shape(b, op))
}

/// The groups of a collapse and then an expansion as one step, if it splits each group only finer, or only coarser.
fn regrouping(ir: &Ir, outer: &Reshape, inner: &Reshape) -> Option<Vec<Group>> {
    let (mut long, mut short) = ((inner.from.shape(ir), &inner.groups), (outer.to.shape(ir), &outer.groups));
    if long.0.len() == short.0.len() {
        return None;
    } else if long.0.len() < short.0.len() {
        (long, short) = (short, long);
    }
    if long.1.is_empty() {
        return grouping(long.0, short.0);
    }
    let mut groups = Vec::new();
    for (fine, coarse) in long.1.iter().zip(short.1) {
        let parts = grouping(&long.0[fine.clone()], &short.0[coarse.clone()])?;
        groups.extend(parts.into_iter().map(|part| fine.start + part.start..fine.start + part.end));
    }
    Some(groups)
}

fn expand_before_cast(op: ExpandShapeOp, reshape: &Reshape, ir: &mut Ir) -> Option<Rewrite> {
    let source = more_static_source(ir, reshape.source)?;
    let from = source.ty(ir).cast::<MemRefType>(ir)?;
    let sizes: Vec<Mixed> = output_shape(ir, op).into_iter().map(|size| size.folded_from(ir, 0)).collect();
    let (shape, operands) = Mixed::split(&sizes);
    groups(ir, op.reassociation(ir), from.shape(ir), &shape).ok()?;
    let ty = reshaped(ir, from, &shape, |layout| Some(expanded_layout(layout, &reshape.groups, &shape)))?;
    let rewrite = refine_result(ir, *op, ty)?;
    op.set_src(ir, source);
    op.set_static_output_shape(ir, &shape);
    op.output_shape_mut().assign(ir, &operands);
    Some(rewrite)
}
