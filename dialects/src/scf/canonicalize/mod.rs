//! The canonicalizations of `scf`, a file for each family of ops, and the edits that they share.

pub(super) mod conditionals;
pub(super) mod execute_region;
pub(super) mod for_loops;
pub(super) mod parallel_loops;
mod passed_values;
pub(super) mod while_loops;

use tomlir::traits::{HasOnlyGraphRegion, MayHaveGraphRegions};
use tomlir::{Block, Builder, InsertPoint, Ir, Op, OpState, Region, Rewrite, Type, Value};

use super::YieldOp;

/// The op that ends a region of one block.
fn terminator(ir: &Ir, region: Region) -> Option<Op> {
    region.entry(ir)?.last_op(ir)
}

/// What a region of at most one block yields.
fn yielded(ir: &Ir, region: Region) -> Vec<Value> {
    terminator(ir, region).map_or(Vec::new(), |last| last.operands(ir).to_vec())
}

/// Whether `region` holds no more than a terminator.
fn is_idle(ir: &Ir, region: Region) -> bool {
    region.entry(ir).is_none_or(|block| block.first_op(ir) == block.last_op(ir))
}

fn is_defined_inside(ir: &Ir, value: Value, op: Op) -> bool {
    value.parent_block(ir).and_then(|block| block.parent_op(ir)).is_some_and(|owner| op.contains(ir, owner))
}

fn may_hold_graph(ir: &Ir, op: Op) -> bool {
    op.has_trait::<HasOnlyGraphRegion>(ir) || op.has_trait::<MayHaveGraphRegions>(ir)
}

/// Whether it or an op inside it uses one of its results, as it can in a graph region.
fn uses_own_result(ir: &Ir, op: Op) -> bool {
    uses_results_of(ir, op, op)
}

fn uses_results_of(ir: &Ir, user: Op, op: Op) -> bool {
    op.results(ir).iter().flat_map(|result| result.uses(ir)).any(|found| user.contains(ir, found.op))
}

/// Whether an affine op inside `op` could rely on where one of `values` is defined: on its being a symbol, or a
/// memref whose sizes are.
fn may_need_as_symbols(ir: &Ir, op: Op, mut values: impl Iterator<Item = Value>) -> bool {
    values.any(|value| value.ty(ir) == Type::INDEX || value.ty(ir).is_memref(ir))
        && op.walk(ir).any(|inner| inner.name(ir).dialect(ir) == "affine")
}

/// Moves the ops of `block` but for its terminator to `point`, and gives the operands that the terminator had.
fn inline_body(ir: &mut Ir, block: Block, point: InsertPoint, arguments: &[Value]) -> Vec<Value> {
    let terminator = block.last_op(ir).expect("a body ends in a terminator");
    block.inline_at(ir, point, arguments).expect("nothing branches to an entry block");
    let yielded = terminator.operands(ir).to_vec();
    terminator.erase(ir).expect("a terminator has no results to be used");
    yielded
}

/// Moves the ops of `block` before `op`, and replaces `op` with what the block yields.
fn replace_with_body(ir: &mut Ir, op: Op, block: Block, arguments: &[Value]) -> Option<Rewrite> {
    ir.cast::<YieldOp>(block.last_op(ir)?).filter(|last| block.can_replace_parent(ir, last.values(ir)))?;
    Some(Rewrite::values(&inline_body(ir, block, InsertPoint::Before(op), arguments)))
}

/// Leaves `region`, which has one block, with only the arguments `kept`, in that order. The others must be unused.
fn keep_arguments(ir: &mut Ir, region: Region, kept: &[Value]) {
    let (old, new) = (region.entry(ir).expect("the region has a block"), region.add_block(ir));
    for &argument in kept {
        let (ty, location) = (argument.ty(ir), argument.location(ir));
        let copy = new.add_argument(ir, ty, location);
        argument.replace_uses_with(ir, copy);
    }
    while let Some(op) = old.first_op(ir) {
        op.move_to(ir, InsertPoint::End(new));
    }
    old.erase(ir).expect("the other arguments are unused");
}

/// Replaces `op` with one that has only the results `kept`, in that order. The others must be unused.
fn keep_results(ir: &mut Ir, op: Op, kept: &[Value]) {
    let mut state = OpState::new(ir, op.name(ir), op.location(ir));
    state.add_operands(op.operands(ir).iter().copied()).add_result_types(kept.iter().map(|result| result.ty(ir)));
    for attribute in op.declared_attributes(ir).chain(op.discardable_attributes(ir).entries(ir).iter().copied()) {
        state.set_attribute(ir, attribute.name.as_str(ir), attribute.value);
    }
    for index in 0..op.regions(ir).len() {
        let region = Region::new(ir);
        op.regions(ir)[index].move_blocks_to(ir, region);
        state.add_region(region);
    }
    let new = Builder::before(ir, op).create(&mut state);
    for (index, result) in kept.iter().enumerate() {
        result.replace_uses_with(ir, new.results(ir)[index]);
    }
    op.erase(ir).expect("the other results are unused");
}
