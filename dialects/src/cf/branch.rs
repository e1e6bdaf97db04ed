//! `cf.br` and `cf.cond_br`.

use tomlir::interfaces::BranchLikeImpl;
use tomlir::{Ir, MutableOperands};

use super::{BranchOp, CondBranchOp};

impl BranchLikeImpl for BranchOp {
    fn successor_operands_mut(self, _: &Ir, _: usize) -> MutableOperands {
        self.dest_operands_mut()
    }
}

impl BranchLikeImpl for CondBranchOp {
    fn successor_operands_mut(self, _: &Ir, successor: usize) -> MutableOperands {
        [self.true_dest_operands_mut(), self.false_dest_operands_mut()][successor]
    }
}
