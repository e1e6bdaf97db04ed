//! `scf.for` and `scf.while`. Each gets a header block, whose arguments are what the loop carries.

use tomlir::builtin::DictionaryAttr;
use tomlir::rewrite::Failure;
use tomlir::{Block, Builder, Ir, Op, Rewrite};

use super::{body_of, move_arguments, split_before};
use crate::arith::{AddIOp, CmpIOp, CmpIPredicate};
use crate::cf::{BranchOp, CondBranchOp};
use crate::scf::{ConditionOp, ForOp, WhileOp};

pub(super) fn lower_for(op: ForOp, b: &mut Builder<'_>) -> Result<Rewrite, Failure> {
    let (head, tail) = split_before(b, *op)?;
    let (header, (body, terminator)) = (Block::new(b), body_of(b, op.region(b)));
    header.move_before(b, tail);
    body.move_before(b, tail);
    move_arguments(b, body, header)?;
    let (counter, upper, step) = (header.arguments(b)[0], op.upper_bound(b), op.step(b));

    let first = [&[op.lower_bound(b)], op.init_args(b)].concat();
    BranchOp::build(&mut b.inside(head), &first, header);

    let below = if op.unsigned_cmp(b) { CmpIPredicate::Ult } else { CmpIPredicate::Slt };
    let goes_on = CmpIOp::build(&mut b.inside(header), counter, upper, below).result(b);
    CondBranchOp::build(&mut b.inside(header), goes_on, &[], &[], body, tail);

    let stepped = AddIOp::build(&mut b.inside(body), counter, step).result(b);
    let next = [&[stepped], terminator.operands(b)].concat();
    terminator.erase(b)?;
    let latch = BranchOp::build(&mut b.inside(body), &next, header);
    keep_annotations(b, *op, *latch);
    Ok(Rewrite::values(&header.arguments(b)[1..]))
}

pub(super) fn lower_while(op: WhileOp, b: &mut Builder<'_>) -> Result<Rewrite, Failure> {
    let (head, tail) = split_before(b, *op)?;
    let ((header, test), (body, terminator)) = (body_of(b, op.before(b)), body_of(b, op.after(b)));
    let test: ConditionOp = b.cast(test).expect("the verifier demands an `scf.condition`");
    let (goes_on, passed, next) = (test.condition(b), test.args(b).to_vec(), terminator.operands(b).to_vec());
    header.move_before(b, tail);

    let inits = op.inits(b).to_vec();
    BranchOp::build(&mut b.inside(head), &inits, header);

    // A body that only hands its arguments back needs no block.
    let is_do_while = body.first_op(b) == Some(terminator) && body.arguments(b) == next;
    let target = if is_do_while { header } else { body };
    let mut latch = *CondBranchOp::build(&mut Builder::before(b, test), goes_on, &passed, &[], target, tail);
    test.erase(b)?;
    if !is_do_while {
        body.move_before(b, tail);
        latch = *BranchOp::build(&mut Builder::before(b, terminator), &next, header);
        terminator.erase(b)?;
    }
    keep_annotations(b, *op, latch);
    Ok(Rewrite::values(&passed))
}

/// LLVM looks for the annotations of a loop on the branch that closes it.
fn keep_annotations(ir: &mut Ir, from: Op, latch: Op) {
    let all = from.discardable_attributes(ir).entries(ir).iter();
    let kept: Vec<_> = all.filter(|entry| entry.value.dialect(ir) == "llvm").copied().collect();
    latch.set_discardable_attributes(ir, DictionaryAttr::new(ir, &kept));
}
