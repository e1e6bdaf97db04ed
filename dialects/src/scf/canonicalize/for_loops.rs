//! Simplifying `scf.for`.

use tomlir::interfaces::LoopLikeImpl;
use tomlir::{Ir, Rewrite};

use super::passed_values::{self, Channel};
use super::{is_defined_inside, is_idle, replace_with_body, terminator, uses_own_result, yielded};
use crate::scf::ForOp;

pub(in crate::scf) fn simplify(op: ForOp, ir: &mut Ir) -> Option<Rewrite> {
    if uses_own_result(ir, *op) {
        return None;
    }
    drop_trivial_loop(op, ir).or_else(|| simplify_iter_args(op, ir))
}

/// Replaces a loop of no trips, of one trip, or of trips that only yield values from outside.
fn drop_trivial_loop(op: ForOp, ir: &mut Ir) -> Option<Rewrite> {
    // With such a step the loop is undefined, unless its body never runs.
    let has_bad_step = op.constant_bound(ir, op.step(ir)).is_some_and(|step| step <= 0);
    let (region, trips) = (op.region(ir), if has_bad_step { 0 } else { LoopLikeImpl::trip_count(op, ir)? });
    if trips == 0 {
        return Some(Rewrite::values(op.init_args(ir)));
    }
    if trips > 1 && (!is_idle(ir, region) || yielded(ir, region).into_iter().any(|it| is_defined_inside(ir, it, *op))) {
        return None;
    }
    let first = [&[op.lower_bound(ir)], op.init_args(ir)].concat();
    replace_with_body(ir, *op, region.entry(ir)?, &first)
}

fn simplify_iter_args(op: ForOp, ir: &mut Ir) -> Option<Rewrite> {
    let (region, width) = (op.region(ir), Some(op.finals(ir).len()).filter(|&width| width > 0)?);
    let carried = Channel { width, senders: vec![*op, terminator(ir, region)?], region: Some(region), exit: Some(*op) };
    passed_values::simplify(ir, *op, &[carried])
}
