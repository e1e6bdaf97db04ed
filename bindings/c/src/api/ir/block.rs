//! Blocks: their arguments, their ops and their neighbours.

use tomlir::traits::Terminator;
use tomlir::{Block, InsertPoint, Ir, Op};

use super::region;
use crate::api::prelude::*;

/// Moves `op` to the point that `place` finds in `block`.
fn insert(block: MlirBlock, op: MlirOperation, place: impl FnOnce(Block, &Locked) -> InsertPoint) {
    let (mut ir, op) = op.open();
    let point = place(ir.bind_block(block), &ir);
    op.move_to(&mut ir, point);
}

fn sibling(block: Block, reference: MlirOperation, ir: &Locked) -> Option<Op> {
    let is_inside = |op: &Op| op.parent_block(ir) == Some(block);
    ir.get_optional(reference).map(|op| Some(op).filter(is_inside).or_misuse("the reference op is not in the block"))
}

fn add_argument(block: MlirBlock, position: Option<isize>, ty: MlirType, location: MlirLocation) -> MlirValue {
    let (mut ir, ty) = ty.open();
    let (block, location) = (ir.bind_block(block), ir.location(location));
    let argument = match position.map(|position| nth(0..=block.arguments(&ir).len(), position)) {
        Some(index) => block.insert_argument(&mut ir, index, ty, location),
        None => block.add_argument(&mut ir, ty, location),
    };
    ir.wrap(argument)
}

fn terminator(block: Block, ir: &Ir) -> Option<Op> {
    block.last_op(ir).filter(|last| last.has_trait::<Terminator>(ir))
}

export!(
    fn mlirBlockCreate(count: isize, types: Array<MlirType>, locations: Array<MlirLocation>) -> MlirBlock {
        let (arguments, block) = (types.items(count).iter().zip(locations.items(count)), Handle::new(Node::default()));
        arguments.for_each(|(&ty, &location)| _ = add_argument(block, None, ty, location));
        block
    }

    fn mlirBlockDestroy(block: MlirBlock) {
        let Some(block) = block.non_null() else { return };
        region::detach(block);
        match block.try_open() {
            Some((mut ir, block)) => region::erase_blocks(&mut ir, &[block]),
            None => block.destroy(),
        }
    }

    fn mlirBlockDetach(block: MlirBlock) {
        region::detach(block);
    }

    fn mlirBlockEqual(left: MlirBlock, right: MlirBlock) -> bool {
        left == right
    }

    fn mlirBlockGetParentOperation(block: MlirBlock) -> MlirOperation {
        block.follow(Block::parent_op)
    }

    fn mlirBlockGetParentRegion(block: MlirBlock) -> MlirRegion {
        region::parent_region(block)
    }

    fn mlirBlockGetNextInRegion(block: MlirBlock) -> MlirBlock {
        region::next_block(block)
    }

    fn mlirBlockGetFirstOperation(block: MlirBlock) -> MlirOperation {
        block.follow(Block::first_op)
    }

    fn mlirBlockGetTerminator(block: MlirBlock) -> MlirOperation {
        block.follow(terminator)
    }

    fn mlirBlockAppendOwnedOperation(block: MlirBlock, op: MlirOperation) {
        insert(block, op, |block, _| InsertPoint::End(block));
    }

    fn mlirBlockInsertOwnedOperation(block: MlirBlock, position: isize, op: MlirOperation) {
        insert(block, op, |block, ir| {
            nth(block.ops(ir).map(InsertPoint::Before).chain([InsertPoint::End(block)]), position)
        });
    }

    fn mlirBlockInsertOwnedOperationAfter(block: MlirBlock, reference: MlirOperation, op: MlirOperation) {
        insert(block, op, |block, ir| {
            sibling(block, reference, ir).map_or(InsertPoint::Start(block), InsertPoint::After)
        });
    }

    fn mlirBlockInsertOwnedOperationBefore(block: MlirBlock, reference: MlirOperation, op: MlirOperation) {
        insert(block, op, |block, ir| {
            sibling(block, reference, ir).map_or(InsertPoint::End(block), InsertPoint::Before)
        });
    }

    fn mlirBlockGetNumArguments(block: MlirBlock) -> isize {
        block.read(|block, ir| block.arguments(ir).len() as isize)
    }

    fn mlirBlockAddArgument(block: MlirBlock, type_: MlirType, location: MlirLocation) -> MlirValue {
        add_argument(block, None, type_, location)
    }

    /// An argument that is still used stays, with a diagnostic.
    fn mlirBlockEraseArgument(block: MlirBlock, position: u32) {
        let (mut ir, block) = block.open();
        let index = nth(0..block.arguments(&ir).len(), position as isize);
        ir.reporting(|ir| block.erase_argument(ir, index));
    }

    fn mlirBlockInsertArgument(
        block: MlirBlock,
        position: isize,
        type_: MlirType,
        location: MlirLocation,
    ) -> MlirValue {
        add_argument(block, Some(position), type_, location)
    }

    fn mlirBlockGetArgument(block: MlirBlock, position: isize) -> MlirValue {
        let (ir, block) = block.open();
        ir.wrap(at(block.arguments(&ir), position))
    }

    fn mlirBlockGetNumSuccessors(block: MlirBlock) -> isize {
        block.read(|block, ir| block.successors(ir).len() as isize)
    }

    fn mlirBlockGetSuccessor(block: MlirBlock, position: isize) -> MlirBlock {
        let (ir, block) = block.open();
        ir.wrap(at(block.successors(&ir), position))
    }

    fn mlirBlockGetNumPredecessors(block: MlirBlock) -> isize {
        block.read(|block, ir| block.predecessors(ir).count() as isize)
    }

    fn mlirBlockGetPredecessor(block: MlirBlock, position: isize) -> MlirBlock {
        let (ir, block) = block.open();
        ir.wrap(nth(block.predecessors(&ir), position))
    }
);
