//! The `lower-affine` pass.
//!
//! Ops are lowered outside in, each after folding it. Their results are replaced only at the end,
//! so that a loop bound or a condition can still compose the `affine.apply`s that feed it.

mod control;
mod expand;
mod memory;
mod reduce;

use std::collections::HashMap;

use tomlir::pass::Pass;
use tomlir::{Builder, Ir, Op, OpName, OpState, Result, Type, Value};

use super::applied::Applied;
use super::values::Extremum;
use super::{ApplyOp, MaxOp, MinOp};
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

    fn run(&self, ir: &mut Ir, root: Op) -> Result<()> {
        let is_lowered = |op: &Op| *op != root && has_lowering(ir, *op);
        let ops: Vec<Op> = root.walk(ir).filter(is_lowered).collect();
        ops.iter().try_for_each(|&op| check(ir, op))?;
        let lowered: Vec<_> = ops.iter().map(|&op| lower(&mut Builder::before(ir, op), op)).collect();

        let mut replaced = HashMap::new();
        for (&op, values) in ops.iter().zip(lowered) {
            for (index, value) in values.into_iter().enumerate() {
                replace(ir, op, index, value, &mut replaced);
            }
        }
        ops.into_iter().rev().try_for_each(|op| op.erase(ir))
    }
}

/// Whether `op` is of this dialect, and not just of its name. A yield goes with the op around it.
fn has_lowering(ir: &Ir, op: Op) -> bool {
    macro_rules! is_any {
        ($($kind:ident)*) => { $(op.is::<super::$kind>(ir))||* };
    }
    is_any! {
        ApplyOp MinOp MaxOp DelinearizeIndexOp LinearizeIndexOp
        LoadOp StoreOp VectorLoadOp VectorStoreOp PrefetchOp DmaStartOp DmaWaitOp
        ForOp ParallelOp IfOp ExecuteRegionOp
    }
}

/// Refuses what cannot be lowered, before anything has changed.
fn check(ir: &Ir, op: Op) -> Result<()> {
    let is_loaded = |name| OpName::registered(ir, name).is_some();
    if !is_loaded("scf.for") || !is_loaded("memref.load") {
        return Err(op.error(ir, "cannot be lowered without the scf and memref dialects"));
    }
    ir.cast(op).map_or(Ok(()), |op| control::check_parallel(ir, op))?;
    memory::check_dma(ir, op)
}

/// Builds the code for `op`, and returns the values for its results.
fn lower(b: &mut Builder<'_>, op: Op) -> Vec<Value> {
    if let Some(values) = op.fold_to_values(b) {
        return values;
    }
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
    // Only in a graph region or dead code can an op fold to its own result, which then has no value.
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
