//! Splitting and merging dimensions: `memref.expand_shape` and `memref.collapse_shape`.
//!
//! Each dimension of the *collapsed* shape stands for a *group*: a run of dimensions of the *expanded* one.

use std::ops::Range;

use tomlir::builtin::{ArrayAttr, DYNAMIC, IntegerAttr, MemRefType};
use tomlir::{Attribute, Builder, Context, Fold, Ir, Op, Result, Rewrite};

use super::layout::{Strided, dynamic_count, has_identity_layout, may_equal, multiply};
use super::{
    CollapseShapeOp, CollapseShapeOpConstants, CollapseShapeOpHooks, ExpandShapeOp, ExpandShapeOpConstants,
    ExpandShapeOpHooks, canonicalize,
};

pub(super) type Group = Range<usize>;

/// The groups that `lists` spells, if they turn `collapsed` into `expanded`, or else why not.
pub(super) fn groups(
    cx: &Context,
    lists: ArrayAttr,
    collapsed: &[i64],
    expanded: &[i64],
) -> Result<Vec<Group>, String> {
    let lists = lists.elements(cx);
    if lists.len() != collapsed.len() {
        return Err(format!(
            "invalid number of reassociation groups: found {}, expected {}",
            lists.len(),
            collapsed.len()
        ));
    }
    let mut groups = Vec::with_capacity(lists.len());
    let mut end = 0;
    for (dimension, (&list, &size)) in lists.iter().zip(collapsed).enumerate() {
        let group = group_from(cx, list, end, expanded.len())?;
        verify_group_size(dimension, size, &expanded[group.clone()])?;
        end = group.end;
        groups.push(group);
    }
    if collapsed.is_empty() && expanded.iter().any(|&size| size != 1) {
        return Err("rank 0 memrefs can only be extended/collapsed with/from ones".to_owned());
    }
    if !collapsed.is_empty() && end != expanded.len() {
        return Err(format!(
            "expanded rank ({}) inconsistent with number of reassociation indices ({end})",
            expanded.len()
        ));
    }
    Ok(groups)
}

/// The group that `list` spells, which must begin at `start` and stay below `rank`.
fn group_from(cx: &Context, list: Attribute, start: usize, rank: usize) -> Result<Group, String> {
    let indices = list.cast::<ArrayAttr>(cx).map(|list| list.elements(cx)).unwrap_or_default();
    for (next, index) in (start..).zip(indices) {
        if index.cast::<IntegerAttr>(cx).and_then(|index| index.value(cx).to_u64()) != Some(next as u64) {
            return Err("reassociation indices must be contiguous".to_owned());
        }
        if next >= rank {
            return Err(format!("reassociation index {next} is out of bounds"));
        }
    }
    Ok(start..start + indices.len())
}

fn verify_group_size(dimension: usize, size: i64, group: &[i64]) -> Result<(), String> {
    if (size == DYNAMIC) != group.contains(&DYNAMIC) {
        return Err(format!(
            "collapsed dim ({dimension}) must be dynamic if and only if reassociation group is dynamic"
        ));
    }
    let product = group.iter().fold(1, |product: i128, &size| product.saturating_mul(size.into()));
    if size != DYNAMIC && product != size.into() {
        return Err(format!("collapsed dim size ({size}) must equal reassociation group size ({product})"));
    }
    Ok(())
}

/// Within a group the new dimensions are row-major, over the stride of the one that they replace.
pub(super) fn expanded_layout(collapsed: Strided, groups: &[Group], shape: &[i64]) -> Strided {
    let mut strides = vec![1; shape.len()];
    for (group, mut stride) in groups.iter().zip(collapsed.strides) {
        for dimension in group.clone().rev() {
            strides[dimension] = stride;
            stride = multiply(stride, shape[dimension]);
        }
    }
    Strided { offset: collapsed.offset, strides }
}

/// `None` if some group is known not to be contiguous.
pub(super) fn collapsed_layout(expanded: Strided, groups: &[Group], shape: &[i64]) -> Option<Strided> {
    let stride = |group: &Group| merged_stride(&shape[group.clone()], &expanded.strides[group.clone()]);
    Some(Strided { offset: expanded.offset, strides: groups.iter().map(stride).collect::<Option<_>>()? })
}

/// The stride of one dimension in place of these. That of a dimension of size one means nothing.
fn merged_stride(sizes: &[i64], strides: &[i64]) -> Option<i64> {
    let innermost = sizes.iter().rposition(|&size| size != 1).unwrap_or(0);
    // A dynamic size may turn out to be one, which would leave the stride to a dimension further out.
    let merged = if innermost > 0 && sizes[innermost] == DYNAMIC { DYNAMIC } else { *strides.get(innermost)? };
    let mut contiguous = merged;
    for outer in (0..innermost).rev() {
        contiguous = multiply(contiguous, sizes[outer + 1]);
        if sizes[outer] != 1 && !may_equal(contiguous, strides[outer]) {
            return None;
        }
    }
    Some(merged)
}

/// What `source` becomes in `shape`. The identity layout stays, and `relayout` says what any other becomes.
pub(super) fn reshaped(
    cx: &Context,
    source: MemRefType,
    shape: &[i64],
    relayout: impl FnOnce(Strided) -> Option<Strided>,
) -> Option<MemRefType> {
    if has_identity_layout(cx, source) {
        return MemRefType::try_new(cx, shape, source.element_type(cx), None, source.memory_space(cx)).ok();
    }
    relayout(Strided::of(cx, source)?)?.to_type(cx, shape, source).ok()
}

/// Whether the number of its elements decides all the sizes and strides of a memref of this type.
fn has_fixed_form(cx: &Context, ty: MemRefType) -> bool {
    has_identity_layout(cx, ty) && dynamic_count(ty.shape(cx)) <= 1 && !ty.shape(cx).contains(&0)
}

fn verify_result(ir: &Ir, op: Op, adjective: &str, needed: MemRefType, found: MemRefType) -> Result<()> {
    if needed != found {
        let (needed, found) = (needed.display(ir), found.display(ir));
        return Err(op.error(ir, format_args!("expected {adjective} type to be '{needed}' but found '{found}'")));
    }
    Ok(())
}

impl ExpandShapeOp {
    /// How `output_shape` disagrees with the result's type, if it does.
    fn output_shape_fault(self, ir: &Ir) -> Option<String> {
        let (shape, output) = (self.result_type(ir).shape(ir), self.static_output_shape(ir));
        if output.len() != shape.len() {
            return Some(format!(
                "expected number of static shape bounds to be equal to the output rank ({}) but found {} \
                 inputs instead",
                shape.len(),
                output.len()
            ));
        }
        let (needed, given) = (dynamic_count(output), self.output_shape(ir).len());
        if needed != given {
            return Some(format!(
                "mismatch in dynamic dims in output_shape and static_output_shape: static_output_shape has {needed} \
                 dynamic dims while output_shape has {given} values"
            ));
        }
        let position = shape.iter().zip(output).position(|(&size, &given)| size != DYNAMIC && size != given)?;
        Some(format!("invalid output shape provided at pos {position}"))
    }
}

impl ExpandShapeOpHooks for ExpandShapeOp {
    fn canonicalize(self, b: &mut Builder<'_>) -> Option<Rewrite> {
        canonicalize::reassociation::simplify_expand(self, b)
    }

    fn verify(self, ir: &Ir) -> Result<()> {
        let (source, result) = (self.src_type(ir), self.result_type(ir));
        let (collapsed, expanded) = (source.shape(ir), result.shape(ir));
        let (from, to) = (collapsed.len(), expanded.len());
        if from > to {
            let message =
                format!("has source rank {from} and result rank {to}. This is not an expansion ({from} > {to}).");
            return Err(self.error(ir, message));
        }
        let groups = groups(ir, self.reassociation(ir), collapsed, expanded).map_err(|fault| self.error(ir, fault))?;
        let needed = reshaped(ir, source, expanded, |layout| Some(expanded_layout(layout, &groups, expanded)));
        let needed = needed.ok_or_else(|| self.error(ir, "invalid source layout map"))?;
        verify_result(ir, *self, "expanded", needed, result)?;
        self.output_shape_fault(ir).map_or(Ok(()), |fault| Err(self.error(ir, fault)))
    }

    /// It undoes a collapse to its own type, unless two dynamic sizes could be split otherwise.
    fn fold(self, ir: &mut Ir, _: ExpandShapeOpConstants) -> Option<Fold> {
        let (source, result) = (self.src(ir), self.result_type(ir));
        if source.ty(ir) == *result {
            return Some(source.into());
        }
        let inner = ir.cast::<CollapseShapeOp>(source.defining_op(ir)?)?;
        let groups = groups(ir, self.reassociation(ir), self.src_type(ir).shape(ir), result.shape(ir)).ok()?;
        let is_forced = groups.into_iter().all(|group| dynamic_count(&result.shape(ir)[group]) <= 1);
        let is_inverse = inner.reassociation(ir) == self.reassociation(ir) || has_fixed_form(ir, result);
        (inner.src_type(ir) == result && is_inverse && is_forced).then(|| inner.src(ir).into())
    }
}

impl CollapseShapeOpHooks for CollapseShapeOp {
    fn canonicalize(self, b: &mut Builder<'_>) -> Option<Rewrite> {
        canonicalize::reassociation::simplify_collapse(self, b)
    }

    fn verify(self, ir: &Ir) -> Result<()> {
        let (source, result) = (self.src_type(ir), self.result_type(ir));
        let (expanded, collapsed) = (source.shape(ir), result.shape(ir));
        let (from, to) = (expanded.len(), collapsed.len());
        if from < to {
            let message =
                format!("has source rank {from} and result rank {to}. This is not a collapse ({from} < {to}).");
            return Err(self.error(ir, message));
        }
        let groups = groups(ir, self.reassociation(ir), collapsed, expanded).map_err(|fault| self.error(ir, fault))?;
        let needed = reshaped(ir, source, collapsed, |layout| collapsed_layout(layout, &groups, expanded));
        let needed =
            needed.ok_or_else(|| self.error(ir, "invalid source layout map or collapsing non-contiguous dims"))?;
        verify_result(ir, *self, "collapsed", needed, result)
    }

    fn fold(self, ir: &mut Ir, _: CollapseShapeOpConstants) -> Option<Fold> {
        let (source, result) = (self.src(ir), self.result_type(ir));
        if source.ty(ir) == *result {
            return Some(source.into());
        }
        let inner = ir.cast::<ExpandShapeOp>(source.defining_op(ir)?)?;
        let is_inverse = inner.reassociation(ir) == self.reassociation(ir) || has_fixed_form(ir, result);
        (inner.src_type(ir) == result && is_inverse).then(|| inner.src(ir).into())
    }
}
