//! Values and their uses.

use tomlir::{Block, Definition, Op, Use};

use crate::api::prelude::*;

fn as_argument(value: MlirValue) -> (Locked, Block, usize) {
    let (ir, value) = value.open();
    let Definition::Argument(block, index) = value.definition(&ir) else { misuse("the value is not an argument") };
    (ir, block, index)
}

fn as_result(value: MlirValue) -> (Locked, Op, usize) {
    let (ir, value) = value.open();
    let Definition::Result(op, index) = value.definition(&ir) else { misuse("the value is not a result") };
    (ir, op, index)
}

fn set_type(value: MlirValue, ty: MlirType) {
    let (mut ir, value) = value.open();
    let ty = ir.get(ty);
    value.set_type(&mut ir, ty);
}

fn operand(found: Use) -> Operand {
    Operand { op: found.op, index: found.index }
}

export!(
    fn mlirValueEqual(left: MlirValue, right: MlirValue) -> bool {
        left == right
    }

    fn mlirValueIsABlockArgument(value: MlirValue) -> bool {
        value.read(|value, ir| value.defining_op(ir).is_none())
    }

    fn mlirValueIsAOpResult(value: MlirValue) -> bool {
        value.read(|value, ir| value.defining_op(ir).is_some())
    }

    fn mlirBlockArgumentGetOwner(value: MlirValue) -> MlirBlock {
        let (ir, block, _) = as_argument(value);
        ir.wrap(block)
    }

    fn mlirBlockArgumentGetArgNumber(value: MlirValue) -> isize {
        as_argument(value).2 as isize
    }

    fn mlirBlockArgumentSetType(value: MlirValue, type_: MlirType) {
        set_type(value, type_);
    }

    fn mlirBlockArgumentSetLocation(value: MlirValue, location: MlirLocation) {
        let (mut ir, value) = value.open();
        let location = ir.location(location);
        value.set_argument_location(&mut ir, location);
    }

    fn mlirOpResultGetOwner(value: MlirValue) -> MlirOperation {
        let (ir, op, _) = as_result(value);
        ir.wrap(op)
    }

    fn mlirOpResultGetResultNumber(value: MlirValue) -> isize {
        as_result(value).2 as isize
    }

    fn mlirValueGetType(value: MlirValue) -> MlirType {
        value.read(|value, ir| ir.wrap(value.ty(ir)))
    }

    fn mlirValueSetType(value: MlirValue, type_: MlirType) {
        set_type(value, type_);
    }

    fn mlirValueGetFirstUse(value: MlirValue) -> MlirOpOperand {
        value.non_null().map_or(Ref::NULL, |value| value.follow(|value, ir| value.uses(ir).next().map(operand)))
    }

    fn mlirValueReplaceAllUsesOfWith(old: MlirValue, replacement: MlirValue) {
        let (mut ir, old) = old.open();
        let new = ir.get(replacement);
        old.replace_uses_with(&mut ir, new);
    }

    fn mlirValueReplaceAllUsesExcept(
        old: MlirValue,
        replacement: MlirValue,
        count: isize,
        exceptions: MutArray<MlirOperation>,
    ) {
        let (mut ir, old) = old.open();
        let (new, exceptions) = (ir.get(replacement), ir.get_all(exceptions.items(count)));
        old.replace_uses_if(&mut ir, new, |_, found| !exceptions.contains(&found.op));
    }

    fn mlirValueGetLocation(value: MlirValue) -> MlirLocation {
        value.read(|value, ir| ir.wrap_location(value.location(ir)))
    }

    fn mlirValueGetContext(value: MlirValue) -> MlirContext {
        value.context().unwrap_or_default()
    }

    fn mlirOpOperandIsNull(operand: MlirOpOperand) -> bool {
        operand == Ref::NULL
    }

    fn mlirOpOperandGetValue(operand: MlirOpOperand) -> MlirValue {
        operand.follow(|Operand { op, index }, ir| op.operands(ir).get(index).copied())
    }

    fn mlirOpOperandGetOwner(operand: MlirOpOperand) -> MlirOperation {
        operand.follow(|operand, _| Some(operand.op))
    }

    fn mlirOpOperandGetOperandNumber(operand: MlirOpOperand) -> u32 {
        operand.read(|operand, _| operand.index as u32)
    }

    fn mlirOpOperandGetNextUse(last: MlirOpOperand) -> MlirOpOperand {
        let Some(last) = last.non_null() else { return Ref::NULL };
        last.follow(|Operand { op, index }, ir| op.operands(ir).get(index)?.use_after(ir, op, index).map(operand))
    }
);
