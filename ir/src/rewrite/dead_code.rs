//! Dead code that no look at a single op can find: unreachable blocks, and values that only feed
//! each other through block arguments.

use hashbrown::HashSet;

use crate::interfaces::BranchLike;
use crate::{Block, Definition, Ir, Op, Region, Result, Value};

fn branching_regions(ir: &Ir, root: Op) -> Vec<Region> {
    let regions = root.walk(ir).flat_map(|op| op.regions(ir)).copied();
    regions.filter(|region| region.entry(ir) != region.last_block(ir)).collect()
}

/// Says whether there were any.
pub(super) fn erase_unreachable_blocks(ir: &mut Ir, root: Op) -> Result<bool> {
    let mut has_changed = false;
    // Inner regions first, since erasing a block takes those inside it along.
    for region in branching_regions(ir, root).into_iter().rev() {
        let mut pending = Vec::from_iter(region.entry(ir));
        let mut reached: HashSet<Block> = pending.iter().copied().collect();
        while let Some(block) = pending.pop() {
            pending.extend(block.successors(ir).iter().filter(|&&next| reached.insert(next)));
        }
        let unreachable: Vec<Block> = region.blocks(ir).filter(|block| !reached.contains(block)).collect();
        has_changed |= !unreachable.is_empty();
        Block::erase_all(ir, &unreachable)?;
    }
    Ok(has_changed)
}

/// Erases the block arguments that nothing with an effect depends on, and the ops that only they
/// need. Says whether there were any.
pub(super) fn erase_dead_cycles(ir: &mut Ir, root: Op) -> Result<bool> {
    let regions = branching_regions(ir, root);
    let targets = regions.iter().flat_map(|region| region.blocks(ir).skip(1));
    let editable: Vec<Block> = targets.filter(|&block| has_editable_arguments(ir, block)).collect();
    if editable.is_empty() {
        return Ok(false);
    }
    let live = Liveness::of(ir, root, &editable);
    let is_dead = |value: &Value| !live.values.contains(value);
    let shrinking: Vec<Block> = editable.into_iter().filter(|block| block.arguments(ir).iter().any(is_dead)).collect();
    if shrinking.is_empty() {
        return Ok(false);
    }
    for &block in &shrinking {
        for (branch, successor) in branches_to(ir, block).collect::<Vec<_>>() {
            let pairs = block.arguments(ir).iter().zip(branch.successor_operands(ir, successor));
            let kept: Vec<Value> = pairs.filter(|(argument, _)| !is_dead(argument)).map(|(_, &value)| value).collect();
            branch.successor_operands_mut(ir, successor).assign(ir, &kept);
        }
    }
    let dead: Vec<Op> = root.walk_post_order(ir).filter(|&op| op != root && !live.ops.contains(&op)).collect();
    for op in &dead {
        op.splice_operands(ir, 0..op.operands(ir).len(), &[]);
    }
    dead.into_iter().try_for_each(|op| op.erase(ir))?;
    shrinking.into_iter().for_each(|block| block.erase_unused_arguments(ir, &|argument| is_dead(&argument)));
    Ok(true)
}

fn branches_to(ir: &Ir, block: Block) -> impl Iterator<Item = (BranchLike, usize)> {
    block.uses(ir).filter_map(|found| Some((ir.cast(found.op)?, found.index)))
}

/// Whether it has arguments, and every branch to it passes an operand for each.
fn has_editable_arguments(ir: &Ir, block: Block) -> bool {
    let count = block.arguments(ir).len();
    let passes_all =
        |&(branch, successor): &(BranchLike, usize)| branch.successor_operands(ir, successor).len() == count;
    count > 0 && branches_to(ir, block).filter(passes_all).count() == block.uses(ir).count()
}

#[derive(Default)]
struct Liveness {
    /// A branch to one of these keeps an operand alive only if its argument is.
    editable: HashSet<Block>,
    ops: HashSet<Op>,
    values: HashSet<Value>,
    pending: Vec<Value>,
}

impl Liveness {
    fn of(ir: &Ir, root: Op, editable: &[Block]) -> Self {
        let mut live = Self { editable: editable.iter().copied().collect(), ..Self::default() };
        root.walk(ir).filter(|op| !op.is_dead_if_unused(ir)).for_each(|op| live.keep(ir, op));
        while let Some(value) = live.pending.pop() {
            match value.definition(ir) {
                _ if !live.values.insert(value) => {}
                Definition::Result(op, _) => live.keep(ir, op),
                Definition::Argument(block, index) if live.editable.contains(&block) => {
                    let passed = branches_to(ir, block).map(|(branch, to)| branch.successor_operands(ir, to)[index]);
                    live.pending.extend(passed);
                }
                Definition::Argument(..) => {}
            }
        }
        live
    }

    fn keep(&mut self, ir: &Ir, op: Op) {
        if !self.ops.insert(op) {
            return;
        }
        let Some(branch) = ir.cast::<BranchLike>(op) else { return self.pending.extend(op.operands(ir)) };
        let mut is_needed = vec![true; op.operands(ir).len()];
        for (successor, block) in op.successors(ir).iter().enumerate() {
            if self.editable.contains(block) {
                is_needed[branch.successor_operands_mut(ir, successor).range(ir)].fill(false);
            }
        }
        self.pending
            .extend(op.operands(ir).iter().zip(is_needed).filter_map(|(&value, needed)| needed.then_some(value)));
    }
}
