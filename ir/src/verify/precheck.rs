//! Checking the simple ops of a long block on several threads, before the walk comes to them.
//!
//! This reports nothing. It only tells the walk which ops it can skip.

use super::plan::{self, Checks};
use crate::graph::{Block, Ir, MemoScope, Op};
use crate::support::parallel::{self, MIN_OPS, Threads};

/// The ops of one block that the walk must still visit.
pub(super) struct Unchecked {
    pub(super) block: Block,
    pub(super) left: std::vec::IntoIter<Op>,
}

impl Unchecked {
    /// `None` where it does not pay. The ops of a symbol table mostly have regions.
    pub(super) fn new(ir: &Ir, block: Block, checks: Checks, threads: Threads) -> Option<Self> {
        if !block.seems_longer_than(ir, MIN_OPS) || block.parent_op(ir)?.core_traits(ir).symbol_table {
            return None;
        }
        let threads = Some(threads.count()).filter(|&count| count > 1)?;
        let runs = parallel::map_runs(threads, &mut block.ops(ir), &|_| MemoScope::new(ir), &|_, ops| {
            let mut left = ops.to_vec();
            let ((), emitted) = ir.collect_diagnostics(|| left.retain(|&op| !is_plainly_valid(ir, op, checks)));
            // If a hook emitted something, the walk checks the whole run again, so that it comes out in order.
            if emitted.is_empty() { left } else { ops.to_vec() }
        });
        Some(Self { block, left: runs.concat().into_iter() })
    }
}

fn is_plainly_valid(ir: &Ir, op: Op, checks: Checks) -> bool {
    !op.has_regions(ir)
        && op.successors(ir).is_empty()
        && op.operands(ir).iter().all(|value| value.rank(ir).is_before(op.rank(ir)))
        && plan::check_whole(ir, op, checks).is_ok()
}
