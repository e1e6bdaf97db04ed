//! Reading and resizing many runs of an op's operands at once.
//!
//! Finding one list of a `VariadicOfVariadic` field costs as much as the lists before it, so going
//! through a large switch one case at a time would be quadratic.

use std::ops::Range;

use super::groups::{Groups, def_of, operand_range, sizes};
use crate::context::def::{Arity, OperandId, Sizing};
use crate::graph::{Ir, Op, Value};
use crate::prelude::builtin::DenseArrayAttr;

/// The positions of each list of the nested field at index `field`.
pub(super) fn list_ranges(ir: &Ir, op: Op, field: OperandId) -> impl Iterator<Item = Range<usize>> {
    let mut rest = operand_range(ir, op, field);
    sizes(ir, op.slots(ir)[def_of(ir, op).sizes_slot(field)]).iter().map(move |&len| {
        let start = rest.start;
        rest.start = rest.end.min(start.saturating_add(len.max(0) as usize));
        start..rest.start
    })
}

/// Removes each operand whose entry in `is_kept` is false, and keeps all segment sizes right.
#[cfg_attr(not(feature = "passes"), expect(dead_code))]
pub(crate) fn retain_operands(ir: &mut Ir, op: Op, is_kept: &[bool]) {
    store_sizes(ir, op, &|range| is_kept[range].iter().filter(|&&kept| kept).count(), None);
    let kept: Vec<Value> = op.operands(ir).iter().zip(is_kept).filter(|pair| *pair.1).map(|pair| *pair.0).collect();
    op.splice_operands(ir, 0..is_kept.len(), &kept);
}

/// Replaces each operand with its entry in `parts`, and keeps all segment sizes right.
#[cfg(feature = "conversion")]
pub(crate) fn expand_operands(ir: &mut Ir, op: Op, parts: &[&[Value]]) {
    store_sizes(ir, op, &|range| parts[range].iter().map(|values| values.len()).sum(), None);
    op.splice_operands(ir, 0..parts.len(), &parts.concat());
}

/// Makes all segment sizes right for operands that are about to be added or removed at `position`.
pub(super) fn resize_groups(ir: &mut Ir, op: Op, position: usize, growth: isize) {
    let removed_end = position + growth.min(0).unsigned_abs();
    let kept_in = |range: Range<usize>| range.len() - (range.start.max(position)..range.end.min(removed_end)).len();
    store_sizes(ir, op, &kept_in, (growth > 0).then_some((position, growth.unsigned_abs())));
}

/// Gives each field and list the length that `kept_in` says. `added` is a position and a count.
fn store_sizes(ir: &mut Ir, op: Op, kept_in: &dyn Fn(Range<usize>) -> usize, added: Option<(usize, usize)>) {
    let Some(def) = op.def(ir) else { return };
    let (position, count) = added.unwrap_or_default();
    let mut growing = None;
    for (index, range) in Groups::of_operands(ir, op, def).enumerate() {
        if count > 0 && def.operands[index].arity != Arity::Single && (range.start..=range.end).contains(&position) {
            growing = Some(index);
        }
    }
    let mut new_sizes = Vec::new();
    for (index, field) in def.operands.iter().enumerate() {
        let Arity::Nested(slot) = field.arity else { continue };
        let (mut lengths, mut last_reached) = (Vec::new(), 0);
        for range in list_ranges(ir, op, OperandId(index)) {
            last_reached = if range.start <= position { lengths.len() } else { last_reached };
            lengths.push(kept_in(range));
        }
        if growing == Some(index) {
            lengths.resize(lengths.len().max(1), 0);
            lengths[last_reached] += count;
        }
        new_sizes.push((slot, DenseArrayAttr::of_sizes(ir, lengths)));
    }
    if let Sizing::Segments(slot) = def.operand_sizing {
        let length = |(index, range)| kept_in(range) + if growing == Some(index) { count } else { 0 };
        new_sizes.push((slot, DenseArrayAttr::of_sizes(ir, Groups::of_operands(ir, op, def).enumerate().map(length))));
    }
    for &(slot, lengths) in &new_sizes {
        op.set_slot(ir, slot, Some(lengths.into()));
    }
}
