//! The order of a round's first visits: that of the text, except that definitions go before uses.
//!
//! Otherwise a chain of ops that each fold to their operand would hand a growing list of uses from
//! one to the next, and a chain of blocks that merge, a growing list of ops.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use hashbrown::{HashMap, HashSet};

use crate::graph::{Block, Ir, Op, Region};

/// Room for this many ops spares a small function the growing of its lists.
const USUAL_OPS: usize = 64;

/// The ops inside `root` that can be reached, each before those inside it.
pub(super) fn definitions_first(ir: &Ir, root: Op) -> Vec<Op> {
    let (mut ordered, mut pending) = (Vec::with_capacity(USUAL_OPS), Vec::with_capacity(USUAL_OPS));
    pending.push(root);
    while let Some(op) = pending.pop() {
        if op != root {
            ordered.push(op);
        }
        if !op.has_regions(ir) {
            continue;
        }
        let start = pending.len();
        for &region in op.regions(ir) {
            match region.single_block(ir) {
                Some(block) if op.def(ir).is_none() || op.core_traits(ir).graph_regions => {
                    pending.extend(graph_ops(ir, block));
                }
                Some(block) => pending.extend(block.ops(ir)),
                None => pending.extend(blocks(ir, region).flat_map(|block| block.ops(ir))),
            }
        }
        pending[start..].reverse();
    }
    ordered
}

/// As [`definitions_first`], and then the ops that cannot be reached.
#[cfg(feature = "conversion")]
pub(crate) fn with_unreachable(ir: &Ir, root: Op) -> Vec<Op> {
    let mut ordered = definitions_first(ir, root);
    if root.walk(ir).skip(1).count() > ordered.len() {
        let reachable: HashSet<Op> = ordered.iter().copied().collect();
        ordered.extend(root.walk(ir).skip(1).filter(|op| !reachable.contains(op)));
    }
    ordered
}

/// Each block follows one of its predecessors, and so all the blocks that dominate it.
fn blocks(ir: &Ir, region: Region) -> impl Iterator<Item = Block> {
    let mut unreached: HashMap<Block, usize> = region.blocks(ir).zip(0..).skip(1).collect();
    let mut reached = BinaryHeap::from_iter(region.entry(ir).map(|entry| Reverse((0, entry))));
    std::iter::from_fn(move || {
        let Reverse((_, block)) = reached.pop()?;
        reached.extend(block.successors(ir).iter().filter_map(|&next| Some(Reverse((unreached.remove(&next)?, next)))));
        Some(block)
    })
}

/// Each op follows those that define its operands, but for one in each cycle.
fn graph_ops(ir: &Ir, block: Block) -> Vec<Op> {
    let (mut ordered, mut seen, mut pending) = (Vec::new(), HashSet::new(), Vec::new());
    for op in block.ops(ir) {
        pending.push((op, false));
        while let Some((op, is_ready)) = pending.pop() {
            if is_ready {
                ordered.push(op);
            } else if seen.insert(op) {
                let definitions = op.operands(ir).iter().filter_map(|value| value.defining_op(ir));
                pending.push((op, true));
                pending.extend(definitions.filter(|op| op.parent_block(ir) == Some(block)).map(|op| (op, false)));
            }
        }
    }
    ordered
}
