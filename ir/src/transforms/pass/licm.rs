//! Loop-invariant code motion.

use std::collections::VecDeque;

use hashbrown::HashSet;

use super::Pass;
use crate::graph::{InsertPoint, Ir, Op, Region, Value};
use crate::prelude::interfaces::LoopLike;
use crate::support::diagnostic::Result;
use crate::verify::{Dominance, is_unordered};

/// Moves speculatable ops with no effects out of the [`LoopLike`] ops that they do not depend on.
#[derive(Clone, Copy, Default, Debug)]
pub struct LoopInvariantCodeMotion;

impl Pass for LoopInvariantCodeMotion {
    fn name(&self) -> &str {
        "loop-invariant-code-motion"
    }

    fn summary(&self) -> &str {
        "Move pure ops out of the loops that they do not depend on"
    }

    fn is_local(&self) -> bool {
        true
    }

    /// Inner loops go first, so that what leaves them can leave the outer ones too.
    fn run(&self, ir: &mut Ir, root: Op) -> Result<()> {
        let loops: Vec<LoopLike> = root
            .walk_post_order(ir)
            .filter(|&op| op != root && op.has_regions(ir))
            .filter_map(|op| ir.cast(op))
            .collect();
        for looped in loops {
            for index in 0..looped.loop_regions(ir).len() {
                hoist_from(ir, looped, looped.loop_regions(ir)[index]);
            }
        }
        root.repair_nested(ir);
        Ok(())
    }
}

fn hoist_from(ir: &mut Ir, looped: LoopLike, region: Region) {
    if let Some(block) = region.single_block(ir).filter(|&block| !is_unordered(ir, block)) {
        let mut next = block.first_op(ir);
        while let Some(op) = next {
            next = op.next(ir);
            if is_invariant(ir, looped, op) {
                op.move_to(ir, InsertPoint::Before(*looped));
            }
        }
        return;
    }
    // An op that cannot be reached may use a value that is defined after the loop.
    let mut dominance = Dominance::default();
    let blocks = region.blocks(ir).filter(|&block| dominance.is_reachable(ir, block));
    let mut pending: VecDeque<Op> = blocks.flat_map(|block| block.ops(ir)).collect();
    // Where a use comes before its definition, an op that had to stay may be freed later.
    let mut stayed = HashSet::new();
    while let Some(op) = pending.pop_front() {
        if is_invariant(ir, looped, op) {
            op.move_to(ir, InsertPoint::Before(*looped));
            let users = op.results(ir).iter().flat_map(|result| result.uses(ir)).map(|found| found.op);
            pending.extend(users.filter(|user| stayed.remove(user)));
        } else {
            stayed.insert(op);
        }
    }
}

fn is_invariant(ir: &Ir, looped: LoopLike, op: Op) -> bool {
    let is_available = |&value: &Value| looped.is_defined_outside(ir, value) || value.is_defined_inside(ir, op);
    op.operands(ir).iter().all(is_available)
        && !op.core_traits(ir).terminator
        && op.is_speculatable(ir)
        && op.has_no_effects(ir)
        && !op.result_types(ir).any(|ty| looped.cannot_capture(ir, ty))
        && (!op.has_regions(ir) || op.walk(ir).skip(1).all(|inner| inner.operands(ir).iter().all(is_available)))
}
