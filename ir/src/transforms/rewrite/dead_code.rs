//! Dead code that no look at a single op can find: unreachable blocks, and values that only feed
//! each other through block arguments.

use hashbrown::{HashMap, HashSet};

use crate::graph::field::retain_operands;
use crate::graph::{Block, Definition, Ir, Op, Region, Value};
use crate::prelude::interfaces::BranchLike;
use crate::support::diagnostic::Result;

pub(super) fn branching_regions(ir: &Ir, root: Op) -> Vec<Region> {
    let mut regions = Vec::new();
    for op in root.walk(ir).filter(|op| op.has_regions(ir)) {
        regions.extend(op.regions(ir).iter().filter(|region| region.entry(ir) != region.last_block(ir)));
    }
    regions
}

pub(super) fn unreachable_blocks(ir: &Ir, region: Region) -> Vec<Block> {
    let mut pending = Vec::from_iter(region.entry(ir));
    let mut reached: HashSet<Block> = pending.iter().copied().collect();
    while let Some(block) = pending.pop() {
        pending.extend(block.successors(ir).iter().filter(|&&next| reached.insert(next)));
    }
    region.blocks(ir).filter(|block| !reached.contains(block)).collect()
}

/// Says whether there were any.
pub(super) fn erase_unreachable_blocks(ir: &mut Ir, root: Op) -> Result<bool> {
    let mut has_changed = false;
    // Inner regions first, since erasing a block takes those inside it along.
    for region in branching_regions(ir, root).into_iter().rev() {
        let unreachable = unreachable_blocks(ir, region);
        has_changed |= !unreachable.is_empty();
        Block::erase_all(ir, &unreachable)?;
    }
    Ok(has_changed)
}

/// Erases the block arguments that nothing with an effect depends on, and the ops that only they
/// need. Says whether there were any.
pub(super) fn erase_dead_cycles(ir: &mut Ir, root: Op) -> Result<bool> {
    let regions = branching_regions(ir, root);
    if regions.is_empty() {
        return Ok(false);
    }
    let blocks: Vec<Block> = regions.iter().flat_map(|region| region.blocks(ir)).collect();
    let (branches, incoming) = (branches_of(ir, &blocks), incoming_operands(ir, &blocks));
    if incoming.is_empty() {
        return Ok(false);
    }
    let live = Liveness::of(ir, root, &incoming);
    let is_dead = |value: Value| !live.values.contains(&value);
    let is_shrinking =
        |block: &Block| incoming.contains_key(block) && block.arguments(ir).iter().any(|&it| is_dead(it));
    let mut shrinking: Vec<Block> = blocks.into_iter().filter(is_shrinking).collect();
    if shrinking.is_empty() {
        return Ok(false);
    }
    for branch in branches {
        let is_kept = operand_mask(ir, branch, &incoming, |argument| !is_dead(argument));
        if is_kept.contains(&false) {
            retain_operands(ir, *branch, &is_kept);
        }
    }
    let dead: Vec<Op> = root.walk_post_order(ir).filter(|&op| op != root && !live.ops.contains(&op)).collect();
    for op in &dead {
        op.splice_operands(ir, 0..op.operands(ir).len(), &[]);
    }
    dead.into_iter().try_for_each(|op| op.erase(ir))?;
    // Some were inside the ops that are gone.
    shrinking.retain(|block| block.is_live(ir));
    shrinking.into_iter().for_each(|block| block.erase_unused_arguments(ir, &is_dead));
    Ok(true)
}

/// For each block whose arguments all come from operands of its branches: each of those branches,
/// and the position of the first operand that it passes.
type Incoming = HashMap<Block, Vec<(Op, usize)>>;

fn branches_of(ir: &Ir, blocks: &[Block]) -> Vec<BranchLike> {
    blocks.iter().filter_map(|block| ir.cast(block.last_op(ir)?)).collect()
}

/// `blocks` are all those of some regions.
pub(super) fn incoming_operands(ir: &Ir, blocks: &[Block]) -> Incoming {
    let mut incoming = Incoming::new();
    for branch in branches_of(ir, blocks) {
        let mut edges: Vec<_> = branch.edges(ir).filter(|(_, range)| !range.is_empty()).collect();
        crate::support::sort::by_key(&mut edges, |(_, range)| range.start);
        // An operand that serves two successors cannot be dropped for one of them.
        let are_apart = edges.windows(2).all(|pair| pair[0].1.end <= pair[1].1.start);
        for (block, range) in edges {
            if are_apart && range.len() == block.arguments(ir).len() {
                incoming.entry(block).or_default().push((*branch, range.start));
            }
        }
    }
    incoming.retain(|block, sources| sources.len() == block.uses(ir).count());
    incoming
}

/// For each operand of `branch`, whether it is needed: for its own sake, or for an argument that
/// `is_wanted`.
fn operand_mask(ir: &Ir, branch: BranchLike, incoming: &Incoming, is_wanted: impl Fn(Value) -> bool) -> Vec<bool> {
    let mut mask = vec![true; branch.operands(ir).len()];
    for (block, range) in branch.edges(ir).filter(|(block, _)| incoming.contains_key(block)) {
        for (needed, &argument) in mask[range].iter_mut().zip(block.arguments(ir)) {
            *needed = is_wanted(argument);
        }
    }
    mask
}

#[derive(Default)]
struct Liveness {
    ops: HashSet<Op>,
    values: HashSet<Value>,
    pending: Vec<Value>,
}

impl Liveness {
    fn of(ir: &Ir, root: Op, incoming: &Incoming) -> Self {
        let mut live = Self::default();
        root.walk(ir).skip(1).filter(|op| !op.is_dead_if_unused(ir)).for_each(|op| live.keep(ir, op, incoming));
        while let Some(value) = live.pending.pop() {
            match value.definition(ir) {
                _ if !live.values.insert(value) => {}
                Definition::Result(op, _) => live.keep(ir, op, incoming),
                Definition::Argument(block, index) => {
                    let sources = incoming.get(&block).into_iter().flatten();
                    live.pending.extend(sources.map(|&(branch, first)| branch.operands(ir)[first + index]));
                }
            }
        }
        live
    }

    fn keep(&mut self, ir: &Ir, op: Op, incoming: &Incoming) {
        if !self.ops.insert(op) {
            return;
        }
        let Some(branch) = ir.cast::<BranchLike>(op) else { return self.pending.extend(op.operands(ir)) };
        let operands = op.operands(ir).iter().zip(operand_mask(ir, branch, incoming, |_| false));
        self.pending.extend(operands.filter_map(|(&value, is_needed)| is_needed.then_some(value)));
    }
}
