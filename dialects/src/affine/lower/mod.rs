//! The `lower-affine` pass.
//!
//! Ops are lowered outside in, each after folding it. Their results are replaced only at the end,
//! so that a loop bound or a condition can still compose the `affine.apply`s that feed it.

mod control;
mod expand;
mod memory;
mod reduce;

use std::collections::{HashMap, HashSet};

use tomlir::pass::Pass;
use tomlir::{Builder, Dominance, Ir, Op, OpName, OpState, Result, Type, Value};

use super::applied::Applied;
use super::extremum::Extremum;
use super::{ApplyOp, DelinearizeIndexOp, DmaStartOp, DmaWaitOp, ExecuteRegionOp, ForOp, IfOp, LinearizeIndexOp};
use super::{LoadOp, MaxOp, MinOp, ParallelOp, PrefetchOp, StoreOp, VectorLoadOp, VectorStoreOp};
use crate::arith::ConstantOp;

/// Replaces affine ops with those of `scf`, `arith` and `memref`, which must be loaded.
///
/// `affine.vector_load` and `affine.vector_store` have no counterpart there. As in MLIR they become
/// `vector.load` and `vector.store`, which are unregistered ops unless such a dialect is loaded.
#[derive(Clone, Copy, Default, Debug)]
pub struct LowerAffine;

impl Pass for LowerAffine {
    fn name(&self) -> &str {
        "lower-affine"
    }

    fn summary(&self) -> &str {
        "Replace affine ops with scf, arith and memref ops"
    }

    fn is_local(&self) -> bool {
        true
    }

    fn run(&self, ir: &mut Ir, root: Op) -> Result<()> {
        let is_lowered = |op: &Op| op.name(ir).as_str(ir).starts_with("affine.") && has_lowering(ir, *op);
        let ops: Vec<Op> = root.walk(ir).skip(1).filter(is_lowered).collect();
        check(ir, &ops)?;
        let unreachable = unreachable_ops(ir, root);
        let lower = |&op: &Op| {
            let lower = if unreachable.contains(&op) { lower_unreachable } else { fold_or_lower };
            lower(&mut Builder::before(ir, op), op)
        };
        let lowered: Vec<_> = ops.iter().map(lower).collect();

        let mut replaced = HashMap::with_capacity(ops.len());
        for (&op, values) in ops.iter().zip(lowered) {
            for (index, value) in values.into_iter().enumerate() {
                replace(ir, op, index, value, &mut replaced);
            }
        }
        ops.into_iter().rev().try_for_each(|op| op.erase(ir))?;
        root.repair_nested(ir);
        Ok(())
    }
}

/// Whether `op` is of this dialect, and not just of its name. A yield goes with the op around it.
fn has_lowering(ir: &Ir, op: Op) -> bool {
    is_any!(ir, op, ApplyOp | MinOp | MaxOp | DelinearizeIndexOp | LinearizeIndexOp)
        || is_any!(ir, op, LoadOp | StoreOp | VectorLoadOp | VectorStoreOp | PrefetchOp | DmaStartOp | DmaWaitOp)
        || is_any!(ir, op, ForOp | ParallelOp | IfOp | ExecuteRegionOp)
}

/// The ops in blocks that cannot be reached, at any depth.
fn unreachable_ops(ir: &Ir, root: Op) -> HashSet<Op> {
    let (mut dominance, mut found) = (Dominance::default(), HashSet::new());
    for op in root.walk(ir) {
        for block in op.regions(ir).iter().flat_map(|region| region.blocks(ir).skip(1)) {
            if !found.contains(&op) && !dominance.is_reachable(ir, block) {
                found.extend(block.ops(ir).flat_map(|op| op.walk(ir)));
            }
        }
    }
    found
}

/// Refuses what cannot be lowered, before anything has changed.
fn check(ir: &Ir, ops: &[Op]) -> Result<()> {
    let is_loaded = |name| OpName::registered(ir, name).is_some();
    if let Some(first) = ops.first().filter(|_| !is_loaded("scf.for") || !is_loaded("memref.load")) {
        return Err(first.error(ir, "cannot be lowered without the scf and memref dialects"));
    }
    for &op in ops {
        ir.cast(op).map_or(Ok(()), |op| control::check_parallel(ir, op))?;
        memory::check_dma(ir, op)?;
    }
    Ok(())
}

fn fold_or_lower(b: &mut Builder<'_>, op: Op) -> Vec<Value> {
    op.fold_to_values(b).unwrap_or_else(|| lower(b, op))
}

/// In an unreachable block an op may use a value before its definition, but the ops in the regions
/// there may not. So nothing is folded, and an operand reaches other ops only through a cast.
fn lower_unreachable(b: &mut Builder<'_>, op: Op) -> Vec<Value> {
    let operands = op.operands(b).to_vec();
    let pass_on = |b: &mut Builder<'_>, value: Value| {
        let is_entry_argument = value.parent_region(b).is_some_and(|region| region.arguments(b).contains(&value));
        let ty = value.ty(b);
        if is_entry_argument { value } else { reduce::unrealized(b, &[value], ty) }
    };
    if op.is::<ExecuteRegionOp>(b) {
        for (index, &memref) in operands.iter().enumerate() {
            let memref = pass_on(b, memref);
            op.set_operand(b, index, memref);
        }
    }
    let (values, operands) = (lower(b, op), HashSet::<Value>::from_iter(operands));
    values.into_iter().map(|value| if operands.contains(&value) { pass_on(b, value) } else { value }).collect()
}

/// Builds the code for `op`, and returns the values for its results.
fn lower(b: &mut Builder<'_>, op: Op) -> Vec<Value> {
    let lowered = lower_index(b, op).or_else(|| memory::lower(b, op)).or_else(|| control::lower(b, op));
    lowered.expect("the op was chosen for having a lowering")
}

fn lower_index(b: &mut Builder<'_>, op: Op) -> Option<Vec<Value>> {
    let (map, extremum) = if let Some(apply) = b.cast::<ApplyOp>(op) {
        (apply.map(b), Extremum::Min)
    } else if let Some(min) = b.cast::<MinOp>(op) {
        (min.map(b), Extremum::Min)
    } else if let Some(max) = b.cast::<MaxOp>(op) {
        (max.map(b), Extremum::Max)
    } else if let Some(split) = b.cast(op) {
        return Some(expand::delinearize(b, split));
    } else {
        return b.cast(op).map(|join| vec![expand::linearize(b, join)]);
    };
    let applied = Applied::new(map, op.operands(b));
    Some(vec![expand::extremum(b, &applied, extremum)])
}

/// Replaces a result of `op` with `value`, or with what has taken the place of `value` meanwhile.
fn replace(ir: &mut Ir, op: Op, index: usize, mut value: Value, replaced: &mut HashMap<Value, Value>) {
    let result = op.results(ir)[index];
    while let Some(&next) = replaced.get(&value) {
        value = next;
    }
    // Only in a graph region can an op fold to its own result, which then has no value.
    if value == result {
        let ty = result.ty(ir);
        value = reduce::unrealized(&mut Builder::before(ir, op), &[], ty);
    }
    result.replace_uses_with(ir, value);
    replaced.insert(result, value);
}

/// Builds an op whose dialect need not be loaded.
fn build_by_name(b: &mut Builder<'_>, name: &str, operands: &[Value], result_types: &[Type]) -> Op {
    let mut state = OpState::new(b, OpName::new(b, name), b.location());
    state.add_operands(operands.iter().copied()).add_result_types(result_types.iter().copied());
    b.create(&mut state)
}

fn index(b: &mut Builder<'_>, value: i64) -> Value {
    ConstantOp::index(b, value).result(b)
}
