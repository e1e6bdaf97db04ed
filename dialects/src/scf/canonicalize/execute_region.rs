//! Inlining `scf.execute_region`.

use tomlir::interfaces::FunctionLike;
use tomlir::traits::SingleBlock;
use tomlir::{Builder, Ir, Op, Rewrite, Value};

use super::conditionals::simplify_results;
use super::{may_hold_graph, replace_with_body};
use crate::cf::{self, BranchOp};
use crate::scf::{ExecuteRegionOp, YieldOp};

pub(in crate::scf) fn simplify(op: ExecuteRegionOp, ir: &mut Ir) -> Option<Rewrite> {
    let inlined = match op.region(ir).single_block(ir) {
        _ if op.no_inline(ir) => None,
        Some(block) => replace_with_body(ir, *op, block, &[]),
        None => inline_into_function(op, ir),
    };
    inlined.or_else(|| simplify_results(ir, *op))
}

/// Several blocks can only join a region that is known to take branches.
fn inline_into_function(op: ExecuteRegionOp, ir: &mut Ir) -> Option<Rewrite> {
    let parent = op.parent_op(ir).filter(|parent| parent.is::<FunctionLike>(ir) || parent.is::<ExecuteRegionOp>(ir))?;
    let has_one_block = parent.has_trait::<SingleBlock>(ir) || may_hold_graph(ir, parent);
    if has_one_block || !crate::is_loaded(ir, cf::DIALECT) {
        return None;
    }
    // Splitting a block moves all that follows, so those further down go first, and each op moves once.
    let following =
        std::iter::successors(op.next(ir), |op| op.next(ir)).filter_map(|op| ir.cast::<ExecuteRegionOp>(op));
    let has_blocks = |op: &ExecuteRegionOp| op.region(ir).single_block(ir).is_none();
    let later: Vec<_> =
        following.filter(|op| has_blocks(op) && !op.no_inline(ir) && !op.is_trivially_dead(ir)).collect();
    for op in later.into_iter().rev().chain([op]) {
        inline_blocks(ir, op);
    }
    Some(Rewrite::DONE)
}

/// Splits the block at `op`, and puts its blocks between the halves. Each yield becomes a branch to the second half.
fn inline_blocks(ir: &mut Ir, op: ExecuteRegionOp) {
    let (region, location) = (op.region(ir), op.location(ir));
    let (head, entry) = op.parent_block(ir).zip(region.entry(ir)).expect("the op is in a block, and has one");
    let tail = op.split_block(ir);
    BranchOp::build(&mut Builder::before(ir, *op).inside(head), &[], entry);
    let yields: Vec<Op> = region.blocks(ir).filter_map(|it| it.last_op(ir)).filter(|it| it.is::<YieldOp>(ir)).collect();
    for exit in yields {
        let values = exit.operands(ir).to_vec();
        BranchOp::build(&mut Builder::before(ir, exit), &values, tail);
        exit.erase(ir).expect("a yield has no results to be used");
    }
    region.inline_before(ir, tail);
    let types: Vec<_> = op.result_types(ir).collect();
    let arguments: Vec<Value> = types.into_iter().map(|ty| tail.add_argument(ir, ty, location)).collect();
    op.replace_with(ir, &arguments).expect("there is an argument for each result");
}
