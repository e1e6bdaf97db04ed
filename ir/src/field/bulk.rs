//! Reading and shrinking many runs of an op's operands at once.
//!
//! Finding one list of a `VariadicOfVariadic` field costs as much as the lists before it, so going
//! through a large switch one case at a time would be quadratic.

use std::ops::Range;

use super::groups::{Groups, operand_range, sizes};
use crate::builtin::DenseArrayAttr;
use crate::def::{Arity, Sizing};
use crate::{Ir, Op, Value};

/// The positions of each list of the nested field at index `field`, whose lengths are in `slot`.
pub(super) fn list_ranges(ir: &Ir, op: Op, field: usize, slot: usize) -> impl Iterator<Item = Range<usize>> {
    let mut rest = operand_range(ir, op, field);
    sizes(ir, op.slots(ir)[slot]).iter().map(move |&len| {
        let start = rest.start;
        rest.start = rest.end.min(start.saturating_add(len.max(0) as usize));
        start..rest.start
    })
}

/// Removes each operand whose entry in `is_kept` is false, and keeps all segment sizes right.
#[cfg_attr(not(feature = "passes"), expect(dead_code))]
pub(crate) fn retain_operands(ir: &mut Ir, op: Op, is_kept: &[bool]) {
    let kept_in = |range: Range<usize>| is_kept[range].iter().filter(|&&kept| kept).count();
    let mut new_sizes = Vec::new();
    if let Some(def) = op.def(ir) {
        if let Sizing::Segments(slot) = def.operand_sizing {
            new_sizes.push((slot, DenseArrayAttr::of_sizes(ir, Groups::of_operands(ir, op, def).map(kept_in))));
        }
        for (index, field) in def.operands.iter().enumerate() {
            if let Arity::Nested { sizes: slot } = field.arity {
                new_sizes.push((slot, DenseArrayAttr::of_sizes(ir, list_ranges(ir, op, index, slot).map(kept_in))));
            }
        }
    }
    let kept: Vec<Value> = op.operands(ir).iter().zip(is_kept).filter(|pair| *pair.1).map(|pair| *pair.0).collect();
    op.splice_operands(ir, 0..is_kept.len(), &kept);
    new_sizes.into_iter().for_each(|(slot, lengths)| op.set_slot(ir, slot, Some(lengths.into())));
}
