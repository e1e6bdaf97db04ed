//! Regions, and the order of the blocks in them.
//!
//! An unbound region keeps its own list of blocks, which are all unbound too. The first five functions here hide that.

use tomlir::{Block, Ir, Location, OpName, OpState, Region};

use crate::api::prelude::*;

fn first_block(region: MlirRegion) -> MlirBlock {
    let unbound = lock(&region.get().while_unbound).first().copied();
    unbound.unwrap_or_else(|| region.follow(Region::entry))
}

pub(super) fn parent_region(block: MlirBlock) -> MlirRegion {
    if block.context().is_some() { block.follow(Block::parent_region) } else { *lock(&block.get().while_unbound) }
}

pub(super) fn next_block(block: MlirBlock) -> MlirBlock {
    if block.context().is_some() {
        return block.follow(Block::next);
    }
    let Some(region) = parent_region(block).try_get() else { return Ref::NULL };
    lock(&region.while_unbound).iter().copied().skip_while(|&other| other != block).nth(1).unwrap_or_default()
}

pub(super) fn detach(block: MlirBlock) {
    if let Some((mut ir, block)) = block.try_open() {
        block.detach(&mut ir);
    } else if let Some(region) = std::mem::take(&mut *lock(&block.get().while_unbound)).try_get() {
        lock(&region.while_unbound).retain(|&other| other != block);
    }
}

/// Moves `block` to before `next` in `region`, or to its end if that is null.
fn insert(region: MlirRegion, next: MlirBlock, block: MlirBlock) {
    if next.non_null().is_some_and(|next| parent_region(next) != region) {
        misuse("the reference block is not in the region");
    }
    // The core detaches a bound block itself, once it has accepted the move.
    if block.context().is_none() {
        detach(block);
    }
    if let Some(mut ir) = region.context().or(block.context()).map(MlirContext::lock) {
        let (region, block) = (ir.bind_region(region), ir.bind_block(block));
        match ir.get_optional(next) {
            Some(next) => block.move_before(&mut ir, next),
            None => block.move_to_end(&mut ir, region),
        }
    } else {
        let mut blocks = lock(&region.get().while_unbound);
        let position = blocks.iter().position(|&other| other == next).unwrap_or(blocks.len());
        blocks.insert(position, block);
        *lock(&block.get().while_unbound) = region;
    }
}

/// As with ops, blocks that are still used are only detached, and are freed with the context.
pub(super) fn erase_blocks(ir: &mut Ir, blocks: &[Block]) {
    blocks.iter().for_each(|block| block.detach(ir));
    _ = Block::erase_all(ir, blocks);
}

fn clear(region: MlirRegion) {
    std::mem::take(&mut *lock(&region.get().while_unbound)).into_iter().for_each(Handle::destroy);
    if let Some((mut ir, region)) = region.try_open() {
        let blocks: Vec<Block> = region.blocks(&ir).collect();
        erase_blocks(&mut ir, &blocks);
    }
}

export!(
    fn mlirRegionCreate() -> MlirRegion {
        Handle::new(Node::default())
    }

    fn mlirRegionDestroy(region: MlirRegion) {
        let Some(region) = region.non_null() else { return };
        let Some((mut ir, region)) = region.try_open() else {
            clear(region);
            return region.destroy();
        };
        // The core erases a region only along with its op.
        let owner =
            OpState::new(&ir, OpName::new(&ir, "builtin.module"), Location::UNKNOWN).add_region(region).create(&mut ir);
        super::op::erase(&mut ir, owner);
    }

    fn mlirRegionEqual(left: MlirRegion, right: MlirRegion) -> bool {
        left == right
    }

    fn mlirRegionGetFirstBlock(region: MlirRegion) -> MlirBlock {
        first_block(region)
    }

    fn mlirRegionAppendOwnedBlock(region: MlirRegion, block: MlirBlock) {
        insert(region, Ref::NULL, block);
    }

    fn mlirRegionInsertOwnedBlock(region: MlirRegion, position: isize, block: MlirBlock) {
        let places = std::iter::successors(Some(first_block(region)), |place| place.non_null().map(next_block));
        insert(region, nth(places, position), block);
    }

    fn mlirRegionInsertOwnedBlockAfter(region: MlirRegion, reference: MlirBlock, block: MlirBlock) {
        insert(region, reference.non_null().map_or_else(|| first_block(region), next_block), block);
    }

    fn mlirRegionInsertOwnedBlockBefore(region: MlirRegion, reference: MlirBlock, block: MlirBlock) {
        insert(region, reference, block);
    }

    fn mlirRegionGetNextInOperation(region: MlirRegion) -> MlirRegion {
        region.follow(|region, ir| region.parent_op(ir)?.regions(ir).get(region.index_in_op(ir) + 1).copied())
    }

    fn mlirRegionTakeBody(target: MlirRegion, source: MlirRegion) {
        clear(target);
        while let Some(block) = first_block(source).non_null() {
            insert(target, Ref::NULL, block);
        }
    }
);
