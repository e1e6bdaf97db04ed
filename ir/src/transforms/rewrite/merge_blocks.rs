//! Merging the blocks of a region that do the same, though perhaps to different values.

use hashbrown::HashMap;

use super::dead_code::{branching_regions, incoming_operands};
use crate::context::{Attribute, OpName, Type};
use crate::graph::{Block, Ir, Op, Region, Use, Value};
use crate::prelude::interfaces::BranchLike;
use crate::prelude::traits::AffineScope;
use crate::support::diagnostic::Result;

/// A block is a list of these, which is the same for two blocks if they can be merged.
#[derive(PartialEq, Eq, Hash)]
enum BlockComponent {
    Op(OpName),
    Attribute(Option<Attribute>),
    Successor(Block),
    Definition(Type),
    /// A use of the block's own definition with this number.
    Inner(usize),
    /// A use of a value that could be passed in as an argument.
    Passable(Type),
    Fixed(Value),
}

/// Says whether there were any. All blocks must be reachable.
pub(super) fn merge_equal_blocks(ir: &mut Ir, root: Op) -> Result<bool> {
    let mut has_changed = false;
    for region in branching_regions(ir, root) {
        for group in equal_blocks(ir, region) {
            merge(ir, &group)?;
            has_changed = true;
        }
    }
    Ok(has_changed)
}

/// Where every branch passes the same value for an argument, uses that instead. Says whether it did.
pub(super) fn forward_arguments(ir: &mut Ir, root: Op) -> bool {
    let blocks: Vec<Block> = branching_regions(ir, root).into_iter().flat_map(|region| region.blocks(ir)).collect();
    let (incoming, mut has_changed) = (incoming_operands(ir, &blocks), false);
    for (block, sources) in blocks.iter().filter_map(|block| incoming.get_key_value(block)) {
        for index in 0..block.arguments(ir).len() {
            let argument = block.arguments(ir)[index];
            let passed = |&(branch, first): &(Op, usize)| branch.operands(ir)[first + index];
            let value = passed(&sources[0]);
            if argument.is_used(ir) && value.ty(ir) == argument.ty(ir) && sources.iter().all(|it| passed(it) == value) {
                argument.replace_uses_with(ir, value);
                has_changed = true;
            }
        }
    }
    has_changed
}

/// Groups of two or more, in the order of the region.
fn equal_blocks(ir: &Ir, region: Region) -> Vec<Vec<Block>> {
    let (mut groups, mut positions) = (Vec::<Vec<Block>>::new(), HashMap::new());
    for block in region.blocks(ir).skip(1).filter(|&block| is_self_contained(ir, block)) {
        let position = *positions.entry(components(ir, block)).or_insert(groups.len());
        if position == groups.len() {
            groups.push(Vec::new());
        }
        groups[position].push(block);
    }
    groups.retain(|group| group.len() > 1);
    groups
}

/// Whether it has no regions and no branch to itself, and no other block uses its values.
fn is_self_contained(ir: &Ir, block: Block) -> bool {
    let values = block.arguments(ir).iter().chain(block.ops(ir).flat_map(|op| op.results(ir)));
    block.ops(ir).all(|op| op.regions(ir).is_empty())
        && !block.successors(ir).contains(&block)
        && values.flat_map(|value| value.uses(ir)).all(|found| found.op.parent_block(ir) == Some(block))
}

fn components(ir: &Ir, block: Block) -> Vec<BlockComponent> {
    let can_append = |edge: Use| {
        ir.cast::<BranchLike>(edge.op).is_some_and(|branch| branch.successor_operands_mut(ir, edge.index).exists())
    };
    let takes_arguments = block.uses(ir).all(can_append);
    // Anywhere else an argument is no affine symbol, and nor is its size.
    let is_top_level = block.parent_op(ir).is_some_and(|op| op.has_trait::<AffineScope>(ir));
    let is_passable = |value: Value| {
        takes_arguments
            && (is_top_level || (value.ty(ir) != Type::INDEX && !value.ty(ir).is_memref(ir)))
            // A branch cannot pass its own result.
            && value.defining_op(ir).is_none_or(|op| op.successors(ir).is_empty())
    };
    let definitions = block.arguments(ir).iter().chain(block.ops(ir).flat_map(|op| op.results(ir)));
    let numbers: HashMap<Value, usize> = definitions.copied().zip(0..).collect();

    let mut components: Vec<BlockComponent> =
        block.arguments(ir).iter().map(|argument| BlockComponent::Definition(argument.ty(ir))).collect();
    for op in block.ops(ir) {
        components.extend([
            BlockComponent::Op(op.name(ir)),
            BlockComponent::Attribute(Some(op.discardable_attributes(ir).into())),
        ]);
        components.extend(op.slots(ir).iter().copied().map(BlockComponent::Attribute));
        components.extend(op.successors(ir).iter().copied().map(BlockComponent::Successor));
        components.extend(op.result_types(ir).map(BlockComponent::Definition));
        components.extend(op.operands(ir).iter().map(|&value| match numbers.get(&value) {
            Some(&number) => BlockComponent::Inner(number),
            None if is_passable(value) => BlockComponent::Passable(value.ty(ir)),
            None => BlockComponent::Fixed(value),
        }));
    }
    components
}

/// Keeps the first block, with a new argument for each operand in which the blocks differ.
fn merge(ir: &mut Ir, group: &[Block]) -> Result<()> {
    let outer_operands = |&block: &Block| -> Vec<(Use, Value)> {
        let operands = |op: Op| op.operands(ir).iter().zip(0..).map(move |(&value, index)| (Use { op, index }, value));
        block.ops(ir).flat_map(operands).filter(|(_, value)| value.parent_block(ir) != Some(block)).collect()
    };
    let (kept, operands) = (group[0], Vec::from_iter(group.iter().map(outer_operands)));
    let differs = |&at: &usize| operands.iter().any(|other| other[at].1 != operands[0][at].1);
    let differing: Vec<usize> = (0..operands[0].len()).filter(differs).collect();
    for &at in &differing {
        let (Use { op, index }, value) = operands[0][at];
        let (ty, location) = (value.ty(ir), value.location(ir));
        let argument = kept.add_argument(ir, ty, location);
        op.set_operand(ir, index, argument);
    }
    for (block, operands) in group.iter().zip(&operands) {
        let passed: Vec<Value> = differing.iter().map(|&at| operands[at].1).collect();
        for Use { op, index } in block.uses(ir).collect::<Vec<_>>() {
            if let Some(branch) = ir.cast::<BranchLike>(op).filter(|_| !passed.is_empty()) {
                branch.successor_operands_mut(ir, index).append(ir, &passed);
            }
            op.set_successor(ir, index, kept);
        }
    }
    Block::erase_all(ir, &group[1..])
}
