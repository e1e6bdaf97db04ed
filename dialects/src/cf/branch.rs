//! `cf.br` and `cf.cond_br`.

use tomlir::interfaces::BranchLikeImpl;
use tomlir::rewrite::Rewrite;
use tomlir::{Block, Builder, InsertPoint, Ir, MutableOperands, Value};

use super::{BranchOp, BranchOpHooks, CondBranchOp, CondBranchOpHooks};

/// Replaces the op that `b` stands before with a `cf.br`.
pub(super) fn jump(b: &mut Builder<'_>, to: Block, operands: MutableOperands) -> Rewrite {
    let operands = operands.values(b).to_vec();
    BranchOp::build(b, &operands, to).into()
}

impl BranchLikeImpl for BranchOp {
    fn successor_operands_mut(self, _: &Ir, _: usize) -> MutableOperands {
        self.dest_operands_mut()
    }
}

impl BranchOpHooks for BranchOp {
    /// Merges a block into the only one that leads to it.
    fn canonicalize(self, b: &mut Builder<'_>) -> Option<Rewrite> {
        let (block, dest) = (self.parent_block(b)?, self.dest(b));
        let is_from_dest = |value: &Value| value.parent_block(b) == Some(dest);
        if dest == block || dest.uses(b).nth(1).is_some() || self.dest_operands(b).iter().any(is_from_dest) {
            return None;
        }
        let operands = self.dest_operands(b).to_vec();
        self.erase(b).ok()?;
        dest.inline_at(b, InsertPoint::End(block), &operands).expect("nothing else leads to the block");
        Some(Rewrite::DONE)
    }
}

impl BranchLikeImpl for CondBranchOp {
    fn successor_operands_mut(self, _: &Ir, successor: usize) -> MutableOperands {
        [self.true_dest_operands_mut(), self.false_dest_operands_mut()][successor]
    }
}

impl CondBranchOpHooks for CondBranchOp {
    /// Drops a condition that is constant, or that makes no difference.
    fn canonicalize(self, b: &mut Builder<'_>) -> Option<Rewrite> {
        let is_moot =
            self.true_dest(b) == self.false_dest(b) && self.true_dest_operands(b) == self.false_dest_operands(b);
        let taken = if is_moot { 0 } else { usize::from(self.condition(b).constant_i64(b)? == 0) };
        let (dest, operands) = (self.successors(b)[taken], self.successor_operands_mut(b, taken));
        Some(jump(b, dest, operands))
    }
}
