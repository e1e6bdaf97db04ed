//! Checking the plain ops of a long block on several threads, ahead of the walk.

use super::plan;
use crate::graph::{Block, Ir, MemoScope, Op};
use crate::support::parallel::{self, MIN_OPS, Threads};

/// The ops of one block that the walk must still visit.
pub(super) struct Sifted {
    pub(super) block: Block,
    /// The next is last.
    pub(super) left: Vec<Op>,
}

impl Sifted {
    /// `None` where it does not pay. The ops of a symbol table mostly have regions.
    pub(super) fn new(ir: &Ir, block: Block, threads: Threads) -> Option<Self> {
        if !block.seems_longer_than(ir, MIN_OPS) || block.parent_op(ir)?.core_traits(ir).symbol_table {
            return None;
        }
        let threads = Some(threads.count()).filter(|&count| count > 1)?;
        let mut ops = block.ops(ir);
        let mut runs = parallel::share(threads, &mut || ops.next(), &|runs| {
            let (_memos, mut left) = (MemoScope::new(ir), Vec::new());
            while let Some((start, ops)) = runs.next() {
                let mut doubtful = ops.to_vec();
                let ((), emitted) = ir.collect_diagnostics(|| doubtful.retain(|&op| !is_plainly_valid(ir, block, op)));
                // The walk emits those again, in order, unless an earlier error has ended it.
                left.push((start, if emitted.is_empty() { doubtful } else { ops.to_vec() }));
            }
            left
        });
        crate::support::sort::by_key(&mut runs, |run| run.0);
        let mut left = Vec::new();
        for (_, ops) in &mut runs {
            left.append(ops);
        }
        left.reverse();
        Some(Self { block, left })
    }
}

fn is_plainly_valid(ir: &Ir, block: Block, op: Op) -> bool {
    !op.has_regions(ir)
        && op.successors(ir).is_empty()
        && op.operands(ir).iter().all(|value| value.is_earlier_in(ir, block, op))
        && plan::check_whole(ir, op).is_ok()
}
