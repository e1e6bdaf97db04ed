//! The ops that run one of their regions once. Each region ends in a branch to the code that follows the op.

use tomlir::number::Integer;
use tomlir::rewrite::Failure;
use tomlir::{Block, Builder, Ir, Rewrite, Type};

use super::{add_arguments_like, inline_before, split_before};
use crate::arith::IndexCastOp;
use crate::cf::{BranchOp, CondBranchOp, SwitchOp};
use crate::scf::canonicalize::conditionals::swap_negated_sides;
use crate::scf::{ExecuteRegionOp, IfOp, IndexSwitchOp};

pub(super) fn lower_if(op: IfOp, b: &mut Builder<'_>) -> Result<Rewrite, Failure> {
    let (head, mut join) = split_before(b, *op)?;
    // MLIR's pass folds the op first, which comes to this.
    swap_negated_sides(op, b);
    // As in MLIR, the results are the arguments of a block of their own.
    if !op.outputs(b).is_empty() {
        let tail = std::mem::replace(&mut join, Block::new(b));
        join.move_before(b, tail);
        BranchOp::build(&mut b.inside(join), &[], tail);
    }
    let (condition, outputs) = (op.condition(b), op.outputs(b).to_vec());
    let results = add_arguments_like(b, join, &outputs);
    let then_block = inline_before(b, op.then_region(b), join)?;
    let else_block = inline_before(b, op.else_region(b), join)?;
    CondBranchOp::build(&mut b.inside(head), condition, &[], &[], then_block, else_block);
    Ok(Rewrite::values(&results))
}

pub(super) fn lower_index_switch(op: IndexSwitchOp, b: &mut Builder<'_>) -> Result<Rewrite, Failure> {
    let (head, tail) = split_before(b, *op)?;
    let (index, flag_type, outputs) = (op.arg(b), flag_type(b, op), op.outputs(b).to_vec());
    let results = add_arguments_like(b, tail, &outputs);
    let mut cases = Vec::new();
    for (number, region) in op.cases(b).to_vec().into_iter().zip(op.case_regions(b).to_vec()) {
        cases.push((Integer::from(number), inline_before(b, region, tail)?, &[][..]));
    }
    let default = inline_before(b, op.default_region(b), tail)?;
    let b = &mut b.inside(head);
    let flag = IndexCastOp::build(b, index, flag_type).results(b)[0];
    SwitchOp::build(b, flag, default, &[], &cases);
    Ok(Rewrite::values(&results))
}

/// `i32` as in MLIR, but only where dropping the high bits cannot make the wrong case match.
fn flag_type(ir: &Ir, op: IndexSwitchOp) -> Type {
    let (cases, fits) = (op.cases(ir), |number: i64| i32::try_from(number).is_ok());
    let is_narrow = op.arg(ir).constant_i64(ir).is_some_and(fits) && cases.iter().copied().all(fits);
    if cases.is_empty() || is_narrow { Type::I32 } else { Type::I64 }
}

pub(super) fn lower_execute_region(op: ExecuteRegionOp, b: &mut Builder<'_>) -> Result<Rewrite, Failure> {
    let (head, tail) = split_before(b, *op)?;
    let outputs = op.outputs(b).to_vec();
    let results = add_arguments_like(b, tail, &outputs);
    let entry = inline_before(b, op.region(b), tail)?;
    BranchOp::build(&mut b.inside(head), &[], entry);
    Ok(Rewrite::values(&results))
}
