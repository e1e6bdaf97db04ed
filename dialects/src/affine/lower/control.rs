//! Ops with regions. Their blocks move to the new op, and get its terminator.

use tomlir::text::limits::INTEGER_BITS;
use tomlir::{Block, Builder, Ir, Op, Region, Result, Type, Value};

use super::{expand, index, reduce};
use crate::affine::extremum::Extremum;
use crate::affine::{ExecuteRegionOp, ForOp, IfOp, ParallelOp, YieldOp};
use crate::arith::{AndIOp, AtomicRMWKind, CmpIPredicate, ConstantOp};
use crate::scf;

pub(super) fn lower(b: &mut Builder<'_>, op: Op) -> Option<Vec<Value>> {
    let lowered = if let Some(op) = b.cast(op) {
        lower_for(b, op)
    } else if let Some(op) = b.cast(op) {
        lower_if(b, op)
    } else if let Some(op) = b.cast(op) {
        lower_execute_region(b, op)
    } else {
        return b.cast(op).map(|op| lower_parallel(b, op));
    };
    for position in 0..op.regions(b).len() {
        let (from, to) = (op.regions(b)[position], lowered.regions(b)[position]);
        move_blocks(b, from, to, |b, values| *scf::YieldOp::build(b, values));
    }
    Some(lowered.results(b).to_vec())
}

/// Makes the blocks of `from` the only ones of `to`, with what `finish` builds for each `affine.yield`.
fn move_blocks(ir: &mut Ir, from: Region, to: Region, mut finish: impl FnMut(&mut Builder<'_>, &[Value]) -> Op) {
    if let Some(placeholder) = to.entry(ir) {
        placeholder.erase(ir).expect("nothing uses a new block");
    }
    from.move_blocks_to(ir, to);
    let yields: Vec<_> = to.blocks(ir).filter_map(|block: Block| ir.cast::<YieldOp>(block.last_op(ir)?)).collect();
    for terminator in yields {
        let values = terminator.operands(ir).to_vec();
        finish(&mut Builder::before(ir, *terminator), &values);
        terminator.erase(ir).expect("a yield has no results");
    }
}

fn lower_for(b: &mut Builder<'_>, op: ForOp) -> Op {
    let (lower, upper, step, inits) = (op.lower(b), op.upper(b), op.step(b), op.inits(b).to_vec());
    let (lower, upper) = (expand::extremum(b, &lower, Extremum::Max), expand::extremum(b, &upper, Extremum::Min));
    let step = index(b, step);
    *scf::ForOp::build(b, lower, upper, step, &inits)
}

fn lower_if(b: &mut Builder<'_>, op: IfOp) -> Op {
    let (constraints, zero) = (op.constraints(b), index(b, 0));
    let mut all = None;
    for (constraint, is_equality) in op.condition(b).conditions(b).collect::<Vec<_>>() {
        let value = expand::expression(b, constraint, &constraints);
        let holds = expand::compare(b, if is_equality { CmpIPredicate::Eq } else { CmpIPredicate::Sge }, value, zero);
        all = Some(all.map_or(holds, |all| AndIOp::build(b, all, holds).result(b)));
    }
    let condition = all.unwrap_or_else(|| ConstantOp::integer(b, Type::I1, 1).result(b));
    let types: Vec<_> = op.result_types(b).collect();
    *scf::IfOp::build(b, condition, &types)
}

fn lower_execute_region(b: &mut Builder<'_>, op: ExecuteRegionOp) -> Op {
    let entry = op.region(b).entry(b).expect("the verifier demands a block");
    for position in (0..entry.arguments(b).len()).rev() {
        let (argument, memref) = (entry.arguments(b)[position], op.memref_captures(b)[position]);
        argument.replace_uses_with(b, memref);
        entry.erase_argument(b, position).expect("its uses are gone");
    }
    let types: Vec<_> = op.result_types(b).collect();
    *scf::ExecuteRegionOp::build(b, &types)
}

pub(super) fn check_parallel(ir: &Ir, op: ParallelOp) -> Result<()> {
    if op.step_sizes(ir).any(|step| step <= 0) {
        return Err(op.error(ir, "cannot be lowered with a step that is not positive"));
    }
    // A reduction may start from the greatest value of its type.
    if op.result_types(ir).any(|ty| ty.bit_width(ir) > Some(INTEGER_BITS)) {
        return Err(op.error(ir, format_args!("cannot be lowered with a result of over {INTEGER_BITS} bits")));
    }
    Ok(())
}

fn lower_parallel(b: &mut Builder<'_>, op: ParallelOp) -> Vec<Value> {
    let (mut lower, mut upper) = (Vec::new(), Vec::new());
    let [(starts, lower_map), (ends, upper_map)] = [op.lower(b), op.upper(b)]
        .map(|bounds| (bounds.results(b).map(<[_]>::to_vec).collect::<Vec<_>>(), bounds.applied()));
    for (start, end) in starts.iter().zip(&ends) {
        lower.push(expand::extremum_of(b, start, &lower_map, Extremum::Max));
        upper.push(expand::extremum_of(b, end, &upper_map, Extremum::Min));
    }
    let mut steps: Vec<_> = op.step_sizes(b).collect::<Vec<_>>().into_iter().map(|step| index(b, step)).collect();
    let body = op.region(b);
    // With no dimensions the body runs once, but `scf.parallel` needs one.
    if let Some(block) = body.entry(b).filter(|_| steps.is_empty()) {
        (lower, upper, steps) = (vec![index(b, 0)], vec![index(b, 1)], vec![index(b, 1)]);
        let location = b.location();
        block.add_argument(b, Type::INDEX, location);
    }
    let reductions: Vec<(AtomicRMWKind, Type)> = op.reduction_kinds(b).zip(op.result_types(b)).collect();
    let inits: Vec<_> = reductions.iter().map(|&(kind, ty)| reduce::identity(b, kind, ty)).collect();
    let lowered = scf::ParallelOp::build(b, &lower, &upper, &steps, &inits);
    let region = lowered.regions(b)[0];
    move_blocks(b, body, region, |b, values| reduce::terminator(b, &reductions, values));
    lowered.results(b).to_vec()
}
