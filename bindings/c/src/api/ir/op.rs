//! An op's parts and its place.

use tomlir::builtin::StringAttr;
use tomlir::reflect::{DialectDecl, OpDecl};
use tomlir::{Block, Diagnostic, InsertPoint, Ir, Mapping, Op, OpName, Result};

use crate::api::prelude::*;

type MlirWalkOrder = u32;
const PRE_ORDER: MlirWalkOrder = 0;

type MlirWalkResult = u32;
const INTERRUPT: MlirWalkResult = 1;
const SKIP: MlirWalkResult = 2;

type MlirOperationWalkCallback = Option<extern "C" fn(MlirOperation, UserData) -> MlirWalkResult>;

/// MLIR lets a client destroy an op before its users. The core does not, so such an op is only detached, and is freed
/// with the context.
pub(super) fn erase(ir: &mut Ir, op: Op) {
    op.detach(ir);
    _ = op.erase(ir);
}

pub(super) fn destroy(op: MlirOperation) {
    let (mut ir, op) = op.open();
    erase(&mut ir, op);
}

/// Refuses an unregistered op in `root` that the context or its dialect does not allow, as MLIR's verifier does.
pub(super) fn check_unregistered(ir: &Locked, root: Op) -> Result<()> {
    for op in root.walk(ir).filter(|op| !op.name(ir).is_registered(ir)) {
        let (name, prefix) = (op.name(ir).as_str(ir), op.name(ir).dialect(ir));
        let dialect = ir.dialect(prefix).map(DialectDecl::of);
        // An op that was made before its dialect was loaded stays unregistered.
        if dialect.is_some_and(|it| !it.allows_unknown_ops()) && OpName::registered(ir, name).is_none() {
            let message = format!(
                "unregistered operation '{name}' found in dialect ('{prefix}') that does not allow unknown operations"
            );
            return Err(Diagnostic::error(message).at_op(ir, op));
        } else if dialect.is_none() && !ir.settings().allows_unregistered {
            let message = "created with unregistered dialect. If this is intended, please call \
                allowUnregisteredDialects() on the MLIRContext, or use -allow-unregistered-dialect with the MLIR opt \
                tool used";
            return Err(op.error(ir, message));
        }
    }
    Ok(())
}

pub(crate) fn verify(ir: &Locked, op: Op) -> Result<()> {
    op.verify(ir).and_then(|()| check_unregistered(ir, op))
}

fn move_beside(op: MlirOperation, other: MlirOperation, point: fn(Op) -> InsertPoint) {
    let (mut ir, op) = op.open();
    let point = point(ir.get(other));
    op.move_to(&mut ir, point);
}

/// Tells whether the walk goes on. Each step is taken before the callback has the op, which it may then erase.
fn walk(op: MlirOperation, order: MlirWalkOrder, visit: &dyn Fn(MlirOperation) -> MlirWalkResult) -> bool {
    if order == PRE_ORDER {
        match visit(op) {
            INTERRUPT => return false,
            SKIP => return true,
            _ => {}
        }
    }
    for region in op.read(|op, ir| op.regions(ir).iter().map(|&region| ir.wrap(region)).collect::<Vec<MlirRegion>>()) {
        let mut next_block = region.follow(tomlir::Region::entry);
        while let Some(block) = next_block.non_null() {
            next_block = block.follow(Block::next);
            let mut next = block.follow(Block::first_op);
            while let Some(inner) = next.non_null() {
                next = inner.follow(Op::next);
                if !walk(inner, order, visit) {
                    return false;
                }
            }
        }
    }
    order == PRE_ORDER || visit(op) != INTERRUPT
}

export!(
    fn mlirOperationClone(op: MlirOperation) -> MlirOperation {
        let (mut ir, op) = op.open();
        let copy = op.clone_with(&mut ir, &mut Mapping::default());
        ir.wrap(copy)
    }

    /// An op whose results are still used is only taken out of its block, and is freed with the context.
    fn mlirOperationDestroy(op: MlirOperation) {
        destroy(op);
    }

    fn mlirOperationRemoveFromParent(op: MlirOperation) {
        let (mut ir, op) = op.open();
        op.detach(&mut ir);
    }

    fn mlirOperationEqual(left: MlirOperation, right: MlirOperation) -> bool {
        left == right
    }

    fn mlirOperationHashValue(op: MlirOperation) -> usize {
        hash_value(op.address())
    }

    fn mlirOperationGetContext(op: MlirOperation) -> MlirContext {
        op.context().unwrap_or_default()
    }

    fn mlirOperationGetLocation(op: MlirOperation) -> MlirLocation {
        op.read(|op, ir| ir.wrap_location(op.location(ir)))
    }

    fn mlirOperationSetLocation(op: MlirOperation, location: MlirLocation) {
        let (mut ir, op) = op.open();
        let location = ir.location(location);
        op.set_location(&mut ir, location);
    }

    fn mlirOperationGetTypeID(op: MlirOperation) -> MlirTypeID {
        op.read(|op, ir| OpDecl::of(ir, op).map(|declaration| type_id(declaration.name())).unwrap_or_default())
    }

    fn mlirOperationGetName(op: MlirOperation) -> MlirIdentifier {
        op.read(|op, ir| ir.wrap(StringAttr::of(ir, op.name(ir).as_str(ir))))
    }

    fn mlirOperationGetBlock(op: MlirOperation) -> MlirBlock {
        op.follow(Op::parent_block)
    }

    fn mlirOperationGetParentOperation(op: MlirOperation) -> MlirOperation {
        op.follow(Op::parent_op)
    }

    fn mlirOperationGetNumRegions(op: MlirOperation) -> isize {
        op.read(|op, ir| op.regions(ir).len() as isize)
    }

    fn mlirOperationGetRegion(op: MlirOperation, position: isize) -> MlirRegion {
        op.read(|op, ir| ir.wrap(at(op.regions(ir), position)))
    }

    fn mlirOperationGetFirstRegion(op: MlirOperation) -> MlirRegion {
        op.follow(|op, ir| op.regions(ir).first().copied())
    }

    fn mlirOperationGetNextInBlock(op: MlirOperation) -> MlirOperation {
        op.follow(Op::next)
    }

    fn mlirOperationGetNumOperands(op: MlirOperation) -> isize {
        op.read(|op, ir| op.operands(ir).len() as isize)
    }

    fn mlirOperationGetOperand(op: MlirOperation, position: isize) -> MlirValue {
        op.read(|op, ir| ir.wrap(at(op.operands(ir), position)))
    }

    fn mlirOperationSetOperand(op: MlirOperation, position: isize, value: MlirValue) {
        let (mut ir, op) = op.open();
        let (index, value) = (nth(0..op.operands(&ir).len(), position), ir.get(value));
        op.set_operand(&mut ir, index, value);
    }

    fn mlirOperationSetOperands(op: MlirOperation, count: isize, values: Array<MlirValue>) {
        let (mut ir, op) = op.open();
        let (all, values) = (0..op.operands(&ir).len(), ir.get_all(values.items(count)));
        op.splice_operands(&mut ir, all, &values);
    }

    fn mlirOperationGetNumResults(op: MlirOperation) -> isize {
        op.read(|op, ir| op.results(ir).len() as isize)
    }

    fn mlirOperationGetResult(op: MlirOperation, position: isize) -> MlirValue {
        op.read(|op, ir| ir.wrap(at(op.results(ir), position)))
    }

    fn mlirOperationGetNumSuccessors(op: MlirOperation) -> isize {
        op.read(|op, ir| op.successors(ir).len() as isize)
    }

    fn mlirOperationGetSuccessor(op: MlirOperation, position: isize) -> MlirBlock {
        op.read(|op, ir| ir.wrap(at(op.successors(ir), position)))
    }

    fn mlirOperationSetSuccessor(op: MlirOperation, position: isize, block: MlirBlock) {
        let (mut ir, op) = op.open();
        let (index, block) = (nth(0..op.successors(&ir).len(), position), ir.bind_block(block));
        op.set_successor(&mut ir, index, block);
    }

    fn mlirOperationVerify(op: MlirOperation) -> bool {
        let (mut ir, op) = op.open();
        ir.reporting(|ir| verify(ir, op)).is_some()
    }

    fn mlirOperationMoveAfter(op: MlirOperation, other: MlirOperation) {
        move_beside(op, other, InsertPoint::After);
    }

    fn mlirOperationMoveBefore(op: MlirOperation, other: MlirOperation) {
        move_beside(op, other, InsertPoint::Before);
    }

    fn mlirOperationIsBeforeInBlock(op: MlirOperation, other: MlirOperation) -> bool {
        op.read(|op, ir| op.comes_before(ir, ir.get(other)))
    }

    fn mlirOperationWalk(
        op: MlirOperation,
        callback: MlirOperationWalkCallback,
        user_data: UserData,
        order: MlirWalkOrder,
    ) {
        let callback = callback.or_misuse("the callback is null");
        walk(op, order, &|op| callback(op, user_data));
    }

    fn mlirOperationReplaceUsesOfWith(op: MlirOperation, old: MlirValue, replacement: MlirValue) {
        let (mut ir, op) = op.open();
        let (old, new) = (ir.get(old), ir.get(replacement));
        for index in 0..op.operands(&ir).len() {
            if op.operands(&ir)[index] == old {
                op.set_operand(&mut ir, index, new);
            }
        }
    }
);
